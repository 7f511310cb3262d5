//! How a cell looks, wherever it is: on the board, in the air, in the tray or in the preview.
//!
//! A cell of a kind or of a one-cell piece is a disc, which is drawn as a skin. A plain cell of a
//! larger piece is a block, which is a square that joins the like cells around it.

use super::grid::BoardGrid;
use super::placed_cell::{BlockFill, PlacedCell};
use super::symbols;
use crate::look::{Color, Figure, Language, Layer, Look, Skin};
use crate::render::paint::{CachedSprite, Canvas, Point, Rect, TextStyle, WHITE, mix};
use crate::render::palette::Palette;
use crate::rules::{
    Allegiance, Cell, CellType, FilledOffer, OfferId, Owner, Player, Ruleset, Tile,
};
use rustc_hash::FxHashMap;

/// A disc's size, in cells.
const DISC_SIZE: f32 = 0.84;
/// In cells of fewer pixels than this, a kind's text could not be read.
const MIN_TEXT_SIDE: f32 = 7.0;

/// One of the sprites that a cell is made of.
struct CellPart {
    sprite: CachedSprite,
    /// From the cell's centre. It is the same across and down.
    offset: f32,
}

#[derive(Clone, Copy)]
pub struct CellPainter<'a> {
    pub rules: &'a Ruleset,
    pub look: &'a Look,
    pub palette: Palette,
}

impl<'a> CellPainter<'a> {
    pub fn player_color(&self, player: Player) -> Color {
        self.palette.legible(self.look.players[player.index()].color)
    }

    /// A cell takes its owner's colour, unless there are no owners to tell apart.
    pub fn color(&self, tile: Tile) -> Color {
        match (tile.owner(), self.own_color(tile)) {
            (Owner::Player(_), Some(color)) if !self.shows_owner(tile) || self.is_wild(tile) => {
                color
            }
            (Owner::Player(player), _) => self.player_color(player),
            (Owner::Neutral, Some(color)) if !is_stone(tile) => color,
            (Owner::Neutral, _) => {
                let stone = Color { red: 150, green: 155, blue: 170 };
                self.palette.legible(mix(stone, self.palette.grid, 0.2))
            }
        }
    }

    /// A wild cell counts for every side, so it keeps its own colour, and only its badge says whose it is.
    fn is_wild(&self, tile: Tile) -> bool {
        self.rules.allegiance(tile) == Allegiance::Wild
    }

    fn shows_owner(&self, tile: Tile) -> bool {
        let has_rivals = if tile.kind().is_some() {
            self.rules.tells_owners_apart()
        } else {
            self.rules.players > 1
        };
        has_rivals && tile.owner() != Owner::Neutral
    }

    /// The colour of the cell's piece or kind.
    fn own_color(&self, tile: Tile) -> Option<Color> {
        let color = match tile.cell_type() {
            CellType::Piece(piece) => self.look.offers[piece.index()].color?,
            CellType::Kind(kind) => self.look.kinds[kind.index()].color,
        };
        Some(self.palette.legible(color))
    }

    fn own_skin(&self, tile: Tile) -> Option<&'a Skin> {
        match tile.cell_type() {
            CellType::Piece(piece) => self.look.offers[piece.index()].skin.as_ref(),
            CellType::Kind(kind) => Some(&self.look.kinds[kind.index()].skin),
        }
    }

    fn is_action(&self, tile: Tile) -> bool {
        matches!(tile.cell_type(), CellType::Piece(offer) if self.rules.offer(offer).piece().is_none())
    }

    /// Whether the cell is a square that joins its like, and not a drawing of its own.
    pub fn is_block(&self, tile: Tile) -> bool {
        let CellType::Piece(offer) = tile.cell_type() else { return false };
        let piece = self.rules.offer(offer).piece();
        tile.owner() != Owner::Neutral && piece.is_some_and(|piece| !piece.is_disc())
    }

    /// Whether the board holds discs, rather than nothing but blocks.
    pub fn has_discs(&self) -> bool {
        !self.rules.kinds.is_empty() || self.rules.pieces().any(|(_, piece)| piece.is_disc())
    }

    fn skin(&self, tile: Tile) -> &'a Skin {
        match (tile.owner(), self.own_skin(tile)) {
            (Owner::Neutral, Some(skin)) if !is_stone(tile) => skin,
            (Owner::Neutral, _) => &symbols::NEUTRAL,
            (Owner::Player(_), Some(skin)) => skin,
            (Owner::Player(_), None) if self.is_action(tile) => &symbols::BOLT,
            (Owner::Player(player), None) => &self.look.players[player.index()].skin,
        }
    }

    /// A cell with a skin of its own does not show whose it is, so it wears its owner's in small.
    fn badge(&self, tile: Tile) -> Option<&'a Skin> {
        let Owner::Player(player) = tile.owner() else { return None };
        let hides_owner = self.own_skin(tile).is_some() && !self.is_action(tile);
        (hides_owner && self.shows_owner(tile)).then(|| &self.look.players[player.index()].skin)
    }

    /// Takes the poses away from cells that would be too slow to draw layer by layer.
    pub fn keep_still_if_costly(&self, cells: &mut [PlacedCell]) {
        /// This is about the cost of a hundred stock characters.
        const MAX_ANIMATION_COST: usize = 12_000;
        let posed = cells.iter().filter(|cell| cell.pose.is_some());
        let cost: usize = posed.map(|cell| self.animation_cost(cell.tile)).sum();
        if cost > MAX_ANIMATION_COST {
            for cell in cells {
                cell.pose = None;
            }
        }
    }

    /// Roughly what it costs to draw a cell layer by layer, in segments of a path.
    fn animation_cost(&self, tile: Tile) -> usize {
        const COST_OF_A_LAYER: usize = 20;
        let size = |layer: &Layer| match layer.frames.first() {
            Some(Figure::Path(path)) => path.segments().len(),
            Some(Figure::Pixels(rows)) => rows.len() * 2,
            None => 0,
        };
        self.skin(tile).layers.iter().map(|layer| COST_OF_A_LAYER + size(layer)).sum()
    }

    /// Draws cells that are `side` pixels wide.
    pub fn draw(&self, canvas: &mut Canvas, side: f32, cells: &[PlacedCell]) {
        if side >= 10.0 && self.palette.glows() {
            self.draw_halos(canvas, side, cells);
        }
        // Finding a sprite takes a hash of all its layers, which is too slow to do for each cell of
        // a large board. Cells that look alike share one look-up.
        let mut known_parts: FxHashMap<_, Vec<CellPart>> = FxHashMap::default();
        for cell in cells {
            let is_block = self.is_block(cell.tile);
            let pose = if is_block { None } else { cell.pose };
            if let Some(pose) = pose {
                let square = Rect::around(cell.centre, side * DISC_SIZE, side * DISC_SIZE);
                let color = self.color(cell.tile);
                canvas.skin(self.skin(cell.tile), square, color, pose, cell.opacity);
            }
            let key =
                (cell.tile.untagged(), is_block.then_some((cell.joins, cell.fill)), pose.is_some());
            let parts = known_parts.entry(key).or_insert_with(|| {
                if is_block {
                    self.block_parts(canvas, side, cell)
                } else {
                    self.disc_parts(canvas, side, cell.tile, pose.is_none())
                }
            });
            for part in parts {
                let at = cell.centre.map(|centre| centre + part.offset);
                canvas.stamp(&part.sprite, at, cell.opacity);
            }
            self.draw_text(canvas, cell.tile, cell.centre, side, cell.opacity);
        }
    }

    /// Writes a kind's text on its cell, as large as the cell allows.
    fn draw_text(&self, canvas: &mut Canvas, tile: Tile, centre: Point, side: f32, opacity: f32) {
        let text = tile.kind().and_then(|kind| self.look.kinds[kind.index()].text.as_ref());
        let Some(text) = text.map(|text| text.get(Language::ENGLISH)) else { return };
        if side < MIN_TEXT_SIDE {
            return;
        }
        let paleness = if self.palette.glows() { 0.6 } else { 0.0 };
        let style = TextStyle::plain(side * 0.66, mix(self.color(tile), WHITE, paleness));
        let shrink = (side * 0.58 / canvas.text_width(text, style).max(1.0)).min(1.0);
        let style = TextStyle { size: (style.size * shrink).floor(), ..style }.faded(opacity);
        canvas.text(text, style.one_line_in(Rect::around(centre, side, side)), style);
    }

    /// The halos all go first, so that none lies over a neighbouring block.
    fn draw_halos(&self, canvas: &mut Canvas, side: f32, cells: &[PlacedCell]) {
        let mut halos = FxHashMap::default();
        for cell in cells {
            if cell.fill == BlockFill::Hollow || !self.is_block(cell.tile) {
                continue;
            }
            let halo = halos
                .entry(cell.tile.untagged())
                .or_insert_with(|| canvas.block_halo_sprite(side as usize, self.color(cell.tile)));
            let strength = if cell.fill == BlockFill::Bright { 1.0 } else { 0.55 };
            let corner = cell.centre.map(|centre| centre - side / 2.0);
            canvas.stamp(halo, corner, cell.opacity * strength);
        }
    }

    fn disc_parts(&self, canvas: &mut Canvas, side: f32, tile: Tile, body: bool) -> Vec<CellPart> {
        let color = self.color(tile);
        let mut parts = Vec::new();
        if body {
            let sprite = canvas.skin_sprite(self.skin(tile), color, side * DISC_SIZE);
            parts.push(CellPart { sprite, offset: 0.0 });
        }
        if let Some(badge) = self.badge(tile) {
            let color = tile.owner().player().map_or(color, |player| self.player_color(player));
            let offset = side * 0.29;
            let backing = canvas.dot_sprite(side * 0.4, self.palette.ground);
            parts.push(CellPart { sprite: backing, offset });
            parts.push(CellPart { sprite: canvas.skin_sprite(badge, color, side * 0.34), offset });
        }
        if let Some(sprite) = self.own_color_dot(canvas, side * 0.15, tile) {
            parts.push(CellPart { sprite, offset: side * -0.37 });
        }
        parts
    }

    fn block_parts(&self, canvas: &mut Canvas, side: f32, cell: &PlacedCell) -> Vec<CellPart> {
        let PlacedCell { tile, joins, fill, .. } = *cell;
        let color = self.color(tile);
        let has_rivals = self.rules.players > 1;
        // In cells too small for a mark to be made out, every other player's blocks are fuller, so
        // that the sides differ by more than colour.
        let is_fuller = !has_rivals || (tile.owner().number() % 2 == 1 && side < 16.0);
        let inside_opacity = match fill {
            BlockFill::Hollow => 0.0,
            BlockFill::Plain => 0.1 + 0.18 * f32::from(is_fuller),
            BlockFill::Bright => 0.2 + 0.22 * f32::from(is_fuller),
        };
        let sprite = canvas.block_sprite(side as usize, joins, color, inside_opacity);
        let mut parts = vec![CellPart { sprite, offset: -side / 2.0 }];
        let has_mark = has_rivals || self.own_skin(tile).is_some();
        if has_mark && fill != BlockFill::Hollow && side >= 8.0 {
            let mark = self.badge(tile).unwrap_or(self.skin(tile));
            let sprite = canvas.skin_sprite(mark, color, side * 0.56);
            parts.push(CellPart { sprite, offset: 0.0 });
            if let Some(sprite) = self.own_color_dot(canvas, side * 0.11, tile) {
                parts.push(CellPart { sprite, offset: side * -0.27 });
            }
        }
        parts
    }

    /// A dot of the colour of its piece or kind, for a cell that is drawn in its owner's.
    fn own_color_dot(&self, canvas: &mut Canvas, size: f32, tile: Tile) -> Option<CachedSprite> {
        if !self.shows_owner(tile) || self.is_wild(tile) || size < 2.0 {
            return None;
        }
        Some(canvas.dot_sprite(size, self.own_color(tile)?))
    }

    /// Draws a player's piece or action in `rect`, with cells no larger than `largest`.
    pub fn draw_icon(
        &self,
        canvas: &mut Canvas,
        rect: Rect,
        filled: FilledOffer,
        player: Player,
        largest: f32,
        opacity: f32,
    ) {
        let owner = Owner::Player(player);
        let shape = self.rules.offer(filled.offer).piece().map(|piece| piece.shape(0));
        let tiles: Vec<_> = match shape {
            Some(shape) => shape.tiles_at(Cell::default(), filled, owner).collect(),
            None => vec![(Cell::default(), Tile::new(owner, filled.offer))],
        };
        let (_, tile) = tiles[0];
        let Some(shape) = shape.filter(|_| tiles.len() > 1 || self.is_block(tile)) else {
            let size = rect.width.min(rect.height).min(largest * 2.0);
            let color = self.own_color(tile).unwrap_or(self.color(tile));
            let sprite = canvas.skin_sprite(self.skin(tile), color, size);
            canvas.stamp(&sprite, rect.centre(), opacity);
            return self.draw_text(canvas, tile, rect.centre(), size / DISC_SIZE, opacity);
        };
        let width = f32::from(shape.width);
        let height = f32::from(shape.height);
        let side = (rect.width / width).min(rect.height / height).min(largest).floor().max(1.0);
        let area = Rect::around(rect.centre(), side * width, side * height);
        let origin = [area.x.round(), area.y.round()];
        let grid = BoardGrid {
            origin,
            side,
            rim: 0.0,
            hidden_rows: 0,
            columns: shape.width,
            rows: shape.height,
        };
        let mut cells = PlacedCell::of_group(&tiles, |cell| grid.centre(cell));
        for cell in &mut cells {
            cell.opacity = opacity;
        }
        self.draw(canvas, side, &cells);
    }
}

/// A neutral cell of the first piece is a stone, whatever that piece looks like.
fn is_stone(tile: Tile) -> bool {
    tile == Tile::new(Owner::Neutral, OfferId::FIRST)
}
