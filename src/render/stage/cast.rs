//! How a cell looks, wherever it is: on the board, in the air, in the tray or in the preview.

use super::grid::Grid;
use super::signs;
use crate::look::{Color, Figure, Layer, Look, Skin};
use crate::render::Palette;
use crate::render::paint::{Canvas, Joins, Point, Pose, Rect, Stamp, mix};
use crate::rules::{Board, Cell, Owner, Player, Ruleset, Tile};
use rustc_hash::FxHashMap;

/// A disc's size, in cells.
pub const DISC: f32 = 0.84;

/// One cell to draw.
#[derive(Clone, Copy)]
pub struct Spot {
    pub tile: Tile,
    pub centre: Point,
    pub joins: Joins,
    pub opacity: f32,
    /// For a disc that is alive.
    pub pose: Option<Pose>,
    pub shade: Shade,
}

/// How full of light a block is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shade {
    Hollow,
    Plain,
    Bright,
}

impl Spot {
    pub fn new(tile: Tile, centre: Point) -> Self {
        Self { tile, centre, joins: Joins::NONE, opacity: 1.0, pose: None, shade: Shade::Plain }
    }

    /// The cells of a board.
    pub fn standing(grid: Grid, board: &Board) -> impl Iterator<Item = (Cell, Self)> {
        board.cells().filter_map(move |cell| {
            let tile = board.get(cell)?;
            let joins = joins(cell, |row, column| {
                board.cell(row.into(), column.into()).and_then(|it| board.get(it)) == Some(tile)
            });
            Some((cell, Self { joins, ..Self::new(tile, grid.centre(cell)) }))
        })
    }

    /// Cells that join up among themselves, each centred where `place` says.
    pub fn group(cells: &[(Cell, Tile)], place: impl Fn(Cell) -> Point) -> Vec<Self> {
        let key = |cell: Cell| (i32::from(cell.row), i32::from(cell.column));
        let tiles: FxHashMap<_, _> = cells.iter().map(|&(cell, tile)| (key(cell), tile)).collect();
        let spot = |&(cell, tile): &(Cell, Tile)| Self {
            joins: joins(cell, |row, column| tiles.get(&(row, column)) == Some(&tile)),
            ..Self::new(tile, place(cell))
        };
        cells.iter().map(spot).collect()
    }

    pub fn piece(tile: Tile, cells: &[Cell], place: impl Fn(Cell) -> Point) -> Vec<Self> {
        Self::group(&cells.iter().map(|&cell| (cell, tile)).collect::<Vec<_>>(), place)
    }
}

pub fn joins(cell: Cell, alike: impl Fn(i32, i32) -> bool) -> Joins {
    Joins::new(|down, right| alike(i32::from(cell.row) + down, i32::from(cell.column) + right))
}

/// A stamp, and its place about a cell's centre.
type Part = (Stamp, Point);

#[derive(Clone, Copy)]
pub struct Cast<'a> {
    pub rules: &'a Ruleset,
    pub look: &'a Look,
    pub palette: Palette,
}

impl<'a> Cast<'a> {
    pub fn player_color(&self, player: Player) -> Color {
        self.palette.ink(self.look.players[player.index()].color)
    }

    /// Alone, a player sees cells in their piece's colour.
    pub fn color(&self, tile: Tile) -> Color {
        let own = self.own_color(tile);
        match tile.owner() {
            Owner::Player(player) => {
                own.filter(|_| self.rules.players == 1).unwrap_or(self.player_color(player))
            }
            Owner::Neutral => own.filter(|_| tile.piece() > 0).unwrap_or_else(|| {
                let stone = Color { red: 150, green: 155, blue: 170 };
                self.palette.ink(mix(stone, self.palette.grid, 0.2))
            }),
        }
    }

    fn own_color(&self, tile: Tile) -> Option<Color> {
        self.look.offers[usize::from(tile.piece())].color.map(|color| self.palette.ink(color))
    }

    /// Whether the cell is a square that joins its like, and not a drawing of its own.
    pub fn is_block(&self, tile: Tile) -> bool {
        let piece = self.rules.offer(tile.piece()).piece();
        tile.owner() != Owner::Neutral && piece.is_some_and(|piece| !piece.is_disc())
    }

    /// The drawing of a cell, and the owner's in small if that one does not tell who they are.
    fn skins(&self, tile: Tile) -> (&'a Skin, Option<&'a Skin>) {
        let own = self.look.offers[usize::from(tile.piece())].skin.as_ref();
        let Owner::Player(player) = tile.owner() else {
            return (own.filter(|_| tile.piece() > 0).unwrap_or(&signs::NEUTRAL), None);
        };
        let character = &self.look.players[player.index()].skin;
        let is_action = self.rules.offer(tile.piece()).piece().is_none();
        match own.or(is_action.then_some(&*signs::BOLT)) {
            Some(own) => (own, Some(character).filter(|_| self.rules.players > 1 && !is_action)),
            None => (character, None),
        }
    }

    /// Roughly what it costs to draw a cell layer by layer, in segments of a path.
    pub fn intricacy(&self, tile: Tile) -> usize {
        const LAYER: usize = 20;
        let size = |layer: &Layer| match layer.frames.first() {
            Some(Figure::Path(segments)) => segments.len(),
            Some(Figure::Pixels(rows)) => rows.len() * 2,
            None => 0,
        };
        self.skins(tile).0.layers.iter().map(|layer| LAYER + size(layer)).sum()
    }

    /// Draws cells that are `side` pixels wide.
    pub fn draw(&self, canvas: &mut Canvas, side: f32, spots: &[Spot]) {
        let corner = |[x, y]: Point| [x - side / 2.0, y - side / 2.0];
        let mut halos = FxHashMap::default();
        for spot in spots.iter().filter(|spot| spot.shade != Shade::Hollow) {
            if side >= 10.0 && self.palette.glows() && self.is_block(spot.tile) {
                let make = || canvas.tile_halo(side as usize, self.color(spot.tile));
                let halo = halos.entry(spot.tile).or_insert_with(make);
                let strength = if spot.shade == Shade::Bright { 1.0 } else { 0.55 };
                canvas.stamp(halo, corner(spot.centre), spot.opacity * strength);
            }
        }
        // Finding a stamp hashes its drawing, which is too slow for each cell of a large board.
        let mut known: FxHashMap<_, Vec<Part>> = FxHashMap::default();
        for spot in spots {
            let block = self.is_block(spot.tile);
            let alive = spot.pose.filter(|_| !block);
            if let Some(pose) = alive {
                let square = Rect::around(spot.centre, side * DISC, side * DISC);
                let (skin, _) = self.skins(spot.tile);
                canvas.skin(skin, square, self.color(spot.tile), pose, spot.opacity);
            }
            let key = (spot.tile, block.then_some((spot.joins, spot.shade)), alive.is_some());
            let parts = known.entry(key).or_insert_with(|| match block {
                true => self.block(canvas, side, spot),
                false => self.disc(canvas, side, spot.tile, alive.is_none()),
            });
            for (stamp, [x, y]) in parts {
                canvas.stamp(stamp, [spot.centre[0] + *x, spot.centre[1] + *y], spot.opacity);
            }
        }
    }

    fn disc(&self, canvas: &mut Canvas, side: f32, tile: Tile, with_body: bool) -> Vec<Part> {
        let (color, (skin, badge)) = (self.color(tile), self.skins(tile));
        let body = with_body.then(|| (canvas.still(skin, color, side * DISC), [0.0; 2]));
        let badge = badge.into_iter().flat_map(|badge| {
            let backing = canvas.dot(side * 0.4, self.palette.ground);
            [backing, canvas.still(badge, color, side * 0.34)].map(|it| (it, [side * 0.29; 2]))
        });
        let mut parts: Vec<Part> = body.into_iter().chain(badge).collect();
        parts.extend(self.accent(canvas, side * 0.15, tile).map(|it| (it, [side * -0.37; 2])));
        parts
    }

    fn block(&self, canvas: &mut Canvas, side: f32, spot: &Spot) -> Vec<Part> {
        let Spot { tile, joins, shade, .. } = *spot;
        let (color, shared) = (self.color(tile), self.rules.players > 1);
        // Where cells are too small for a mark to be made out, every other player's are fuller.
        let full = !shared || tile.owner().number() % 2 == 1 && side < 16.0;
        let body = match shade {
            Shade::Hollow => 0.0,
            Shade::Plain => 0.1 + 0.18 * f32::from(full),
            Shade::Bright => 0.2 + 0.22 * f32::from(full),
        };
        let mut parts = vec![(canvas.tile(side as usize, joins, color, body), [-side / 2.0; 2])];
        let (skin, character) = self.skins(tile);
        let has_own = self.look.offers[usize::from(tile.piece())].skin.is_some();
        if shade != Shade::Hollow && side >= 8.0 && (shared || has_own) {
            parts.push((canvas.still(character.unwrap_or(skin), color, side * 0.56), [0.0; 2]));
            parts.extend(self.accent(canvas, side * 0.11, tile).map(|it| (it, [side * -0.27; 2])));
        }
        parts
    }

    /// A dot of the piece's colour, on a cell that takes its owner's.
    fn accent(&self, canvas: &mut Canvas, size: f32, tile: Tile) -> Option<Stamp> {
        let shared = self.rules.players > 1 && tile.owner() != Owner::Neutral;
        self.own_color(tile).filter(|_| shared && size >= 2.0).map(|color| canvas.dot(size, color))
    }

    /// Draws a player's piece or action in `rect`, with cells no larger than `largest`.
    pub fn icon(&self, canvas: &mut Canvas, rect: Rect, tile: Tile, largest: f32, opacity: f32) {
        if !self.is_block(tile) {
            let size = rect.width.min(rect.height).min(largest * 2.0);
            let color = self.own_color(tile).unwrap_or(self.color(tile));
            let stamp = canvas.still(self.skins(tile).0, color, size);
            return canvas.stamp(&stamp, rect.centre(), opacity);
        }
        let Some(piece) = self.rules.offer(tile.piece()).piece() else { return };
        let shape = piece.shape(0);
        let [width, height] = [shape.width, shape.height].map(f32::from);
        let side = (rect.width / width).min(rect.height / height).min(largest).floor().max(1.0);
        let area = Rect::around(rect.centre(), side * width, side * height);
        let origin = [area.x.round(), area.y.round()];
        let grid = Grid { origin, side, rim: 0.0, columns: shape.width, rows: shape.height };
        let mut spots = Spot::piece(tile, &shape.cells, |cell| grid.centre(cell));
        spots.iter_mut().for_each(|spot| spot.opacity = opacity);
        self.draw(canvas, side, &spots);
    }
}
