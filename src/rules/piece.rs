//! A piece, and its shape in each rotation.

use super::rotating::Transition;
use super::{
    Cell, Column, Drawing, Fill, FilledOffer, KickEntry, KindId, OfferId, Row, Shape, Slots,
};

pub const MAX_ROTATIONS: usize = 4;
/// The side of the largest box that a rotation is written in.
pub const MAX_BOX: usize = 8;

#[derive(Clone, Debug)]
pub struct Piece {
    /// They are in the order in which the piece rotates.
    pub rotations: Vec<Shape>,
    /// The width of the box that the piece rotates in.
    pub(super) box_width: u8,
    /// The row of the top cell when the piece appears to be steered.
    pub(super) spawn_row: Row,
    /// By rotation, the other rotations that one key can take it to.
    pub(super) transitions: Vec<Vec<Transition>>,
    pub(super) has_own_kicks: bool,
    /// Whether its moves say that their last movement was a rotation.
    pub has_spin: bool,
    pub slot_count: u8,
    /// The kinds that a slot can be dealt. One that is listed twice is twice as likely.
    pub slot_kinds: Vec<KindId>,
}

impl Piece {
    /// Each drawing has a cell filled. Smaller ones are centred in the box of the largest.
    pub fn new(drawings: &[Drawing], slot_kinds: Vec<KindId>, hidden_rows: u8) -> Self {
        let box_height = drawings.iter().map(Vec::len).max().unwrap_or(1);
        let box_width = drawings.iter().map(|rows| rows[0].len()).max().unwrap_or(1);
        let mut rotations: Vec<Shape> = Vec::new();
        for rows in drawings {
            let top = Row((box_height - rows.len()) as u8 / 2);
            let left = Column((box_width - rows[0].len()) as u8 / 2);
            let mut shape = Shape::of_drawing(rows, Cell::new(top, left));
            let is_twin = |other: &Shape| other.cells == shape.cells && other.fills == shape.fills;
            shape.first_twin = rotations.iter().position(is_twin).unwrap_or(rotations.len()) as u8;
            rotations.push(shape);
        }
        let standard = |from| vec![Transition::standard(&rotations, from)];
        let slot_number = |fill: &Fill| if let Fill::Slot(slot) = fill { slot + 1 } else { 0 };
        Self {
            box_width: box_width as u8,
            spawn_row: Row(hidden_rows.saturating_sub(rotations[0].height)),
            slot_count: rotations[0].fills.iter().map(slot_number).max().unwrap_or(0),
            slot_kinds,
            transitions: (0..rotations.len() as u8).map(standard).collect(),
            has_own_kicks: false,
            has_spin: false,
            rotations,
        }
    }

    /// This piece, making only the rotations that `entries` list.
    pub fn with_kicks(mut self, entries: &[KickEntry], has_spin: bool) -> Self {
        self.transitions.fill(Vec::new());
        for KickEntry { from, to, shifts } in entries {
            let transition = Transition::with_box_shifts(&self.rotations, *from, *to, shifts);
            self.transitions[usize::from(*from)].push(transition);
        }
        Self { has_own_kicks: true, has_spin, ..self }
    }

    pub fn shape(&self, rotation: u8) -> &Shape {
        &self.rotations[usize::from(rotation)]
    }

    /// The rotation that comes so many steps after another.
    pub fn rotation_after(&self, rotation: u8, steps: u8) -> u8 {
        (rotation + steps) % self.rotations.len() as u8
    }

    /// The first rotation that puts the same kinds in the same cells. It stands for this one in moves.
    #[inline]
    pub fn first_alike(&self, rotation: u8, slots: Slots) -> u8 {
        let shape = self.shape(rotation);
        if self.slot_count == 0 {
            return shape.first_twin;
        }
        let filled = FilledOffer { offer: OfferId::FIRST, slots };
        let is_alike = |other: &Shape| {
            let mut fills = other.fills.iter().zip(&shape.fills);
            other.cells == shape.cells
                && fills.all(|(&one, &other)| filled.cell_type(one) == filled.cell_type(other))
        };
        self.rotations.iter().position(is_alike).map_or(rotation, |index| index as u8)
    }

    /// The rotations that stand for themselves.
    pub fn distinct(&self, slots: Slots) -> impl Iterator<Item = (u8, &Shape)> {
        let rotations = (0..).zip(&self.rotations);
        rotations.filter(move |&(rotation, _)| self.first_alike(rotation, slots) == rotation)
    }

    /// Whether rotating it can ever make a difference.
    pub fn can_rotate(&self) -> bool {
        self.rotations.iter().any(|shape| shape.first_twin != 0)
    }

    /// Whether it is one cell of no kind, and does not rotate.
    #[inline]
    pub fn is_plain_disc(&self) -> bool {
        matches!(&self.rotations[..], [only] if only.fills == [super::Fill::Plain])
    }

    /// Whether it has one cell in every rotation.
    #[inline]
    pub fn is_disc(&self) -> bool {
        self.rotations.iter().all(|shape| shape.cells.len() == 1)
    }
}
