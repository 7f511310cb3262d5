//! Keeps neighbouring pieces of one colour distinct in the picture.
//!
//! The rules do not know which piece a cell came with, and must not, since that would tell apart
//! positions that play alike. So the match keeps a second board for the picture. There each piece's
//! tiles get a tag as it lands, and the painter joins only tiles that are wholly equal.

use crate::rules::{Board, Cell, CellType, Event, Owner, Tile};

const TAGS: u8 = 15;

/// Does to `board` what `events` did to the game's, and gives the events the tags of their tiles.
pub(super) fn follow(board: &mut Board, events: &mut [Event], turn: u32) {
    for event in events {
        match event {
            Event::Landed { tiles, .. } => {
                let tag = unused_tag(board, tiles, turn);
                for (_, tile) in tiles.iter_mut().filter(|(_, tile)| can_join(*tile)) {
                    *tile = tile.tagged(tag);
                }
            }
            Event::Removed { cell: from, tile } | Event::Fell { from, tile, .. } => {
                *tile = board.get(*from).unwrap_or(*tile);
            }
            Event::Slid(cells) => {
                for cell in cells {
                    cell.tile = board.get(cell.from).unwrap_or(cell.tile);
                }
            }
            _ => {}
        }
        event.apply(board);
    }
}

fn can_join(tile: Tile) -> bool {
    matches!(tile.cell_type(), CellType::Piece(_)) && tile.owner() != Owner::Neutral
}

/// A tag that no piece like this one has. If all are taken, one that no neighbour has will do.
fn unused_tag(board: &Board, tiles: &[(Cell, Tile)], turn: u32) -> u8 {
    let is_free = |tag: u8, reach: u8| {
        let mut others = board.cells().filter_map(|cell| Some((cell, board.get(cell)?)));
        !others.any(|(other_cell, other)| {
            tiles.iter().any(|(cell, tile)| {
                let rows = cell.row.0.abs_diff(other_cell.row.0);
                other == tile.tagged(tag)
                    && rows + cell.column.0.abs_diff(other_cell.column.0) <= reach
            })
        })
    };
    let tags = (0..TAGS).map(|offset| 1 + (offset + (turn % u32::from(TAGS)) as u8) % TAGS);
    [u8::MAX, 1]
        .into_iter()
        .find_map(|reach| tags.clone().find(|&tag| is_free(tag, reach)))
        .unwrap_or(1)
}
