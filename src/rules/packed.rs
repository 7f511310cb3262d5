//! A position in a few bytes, for holding millions. Equal positions, and no others, pack alike.

use super::variables::Variables;
use super::{
    CellType, Deal, FilledOffer, Game, KindId, OfferId, Owner, Player, Row, Ruleset, Tile, Variable,
};
use std::cell::RefCell;
use twox_hash::XxHash3_128;

const PLAYER: u8 = 0b111;
const OVER: u8 = 1 << 3;
const SCORED: u8 = 1 << 4;

impl Game {
    /// Appends the position, and whether the round is over.
    pub fn pack(&self, rules: &Ruleset, bytes: &mut Vec<u8>) {
        self.pack_board(rules, bytes);
        self.pack_rest(rules, bytes);
    }

    /// A hash of the position, so long that two different ones are never expected to share it.
    pub fn digest(&self, rules: &Ruleset) -> u128 {
        thread_local!(static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });
        BYTES.with_borrow_mut(|bytes| {
            bytes.clear();
            bytes.extend_from_slice(bytemuck::cast_slice(self.board().tiles()));
            self.pack_rest(rules, bytes);
            XxHash3_128::oneshot(bytes)
        })
    }

    fn pack_rest(&self, rules: &Ruleset, bytes: &mut Vec<u8>) {
        let position = &self.position;
        let scores = &position.scores[..rules.players.into()];
        let scored = scores.iter().any(|&score| score != 0);
        let flags = (u8::from(self.is_over()) * OVER) | (u8::from(scored) * SCORED);
        bytes.push(position.player.number() | flags);
        if rules.deal != Deal::Choose {
            put_piece(bytes, rules, position.dealer.current);
            for &piece in &position.dealer.upcoming {
                put_piece(bytes, rules, Some(piece));
            }
            put_piece(bytes, rules, None);
            put(bytes, position.dealer.bag);
            for hold in &position.dealer.holds {
                put_piece(bytes, rules, hold.piece);
                bytes.push(hold.is_spent.into());
            }
        }
        position.spent.iter().for_each(|&spent| put(bytes, spent.into()));
        if scored {
            scores.iter().for_each(|&score| put_signed(bytes, score));
        }
        for (name, value) in position.variables.iter() {
            put_text(bytes, name);
            match value {
                Variable::Boolean(truth) => bytes.push((*truth).into()),
                Variable::Integer(number) => {
                    bytes.push(2);
                    put_signed(bytes, *number);
                }
                Variable::Text(text) => {
                    bytes.push(3);
                    put_text(bytes, text);
                }
            }
        }
    }

    /// A copy of this game in the packed position, unless the round was over there.
    pub fn unpacked(&self, rules: &Ruleset, mut bytes: &[u8]) -> Option<Self> {
        let bytes = &mut bytes;
        let mut game = self.clone();
        game.unpack_board(rules, bytes);
        let head = take(bytes) as u8;
        game.position.player = Player::numbered((head & PLAYER).into(), rules.players)?;
        let position = &mut game.position;
        if rules.deal != Deal::Choose {
            position.dealer.current = take_piece(bytes, rules);
            position.dealer.upcoming = std::iter::from_fn(|| take_piece(bytes, rules)).collect();
            position.dealer.bag = take(bytes);
            for hold in &mut position.dealer.holds {
                hold.piece = take_piece(bytes, rules);
                hold.is_spent = take(bytes) == 1;
            }
        }
        position.spent.fill_with(|| take(bytes) as u32);
        let score = || if head & SCORED == 0 { 0 } else { take_signed(bytes) };
        position.scores[..rules.players.into()].fill_with(score);
        position.variables = Variables::default();
        while !bytes.is_empty() {
            let name = take_text(bytes);
            let value = match take(bytes) {
                2 => Variable::Integer(take_signed(bytes)),
                3 => Variable::Text(take_text(bytes).into()),
                truth => Variable::Boolean(truth == 1),
            };
            position
                .variables
                .set(name, Some(value))
                .expect("a packed position was within the limits");
        }
        (head & OVER == 0).then_some(game)
    }

    /// The number of empty rows at the top, then a few bits for each cell under them.
    fn pack_board(&self, rules: &Ruleset, bytes: &mut Vec<u8>) {
        let board = self.board();
        let is_empty = |&row: &Row| board.row(row).iter().all(Option::is_none);
        let top = Row::all(board.rows()).take_while(is_empty).count() as u8;
        bytes.push(top);
        let width = tile_bits(rules);
        let owners = u32::from(rules.players) + 1;
        let kinds = rules.kinds.len() as u32;
        let code = |tile: Tile| {
            let cell_type = match tile.cell_type() {
                CellType::Kind(kind) => u32::from(kind.0),
                CellType::Piece(piece) => kinds + u32::from(piece.0),
            };
            1 + u32::from(tile.owner().number()) + cell_type * owners
        };
        let mut held = 0u32;
        let mut count = 0;
        for row in top..board.rows() {
            for tile in board.row(Row(row)) {
                held |= tile.map_or(0, code) << count;
                count += width;
                while count >= 8 {
                    bytes.push(held as u8);
                    held >>= 8;
                    count -= 8;
                }
            }
        }
        bytes.extend((count > 0).then_some(held as u8));
    }

    fn unpack_board(&mut self, rules: &Ruleset, bytes: &mut &[u8]) {
        let top = take(bytes) as u8;
        let width = tile_bits(rules);
        let owners = u32::from(rules.players) + 1;
        let tile = |code: u32| {
            let owner = Owner::numbered((code.checked_sub(1)? % owners).into(), rules.players)?;
            let cell_type = ((code - 1) / owners) as u8;
            Some(match cell_type.checked_sub(rules.kinds.len() as u8) {
                Some(piece) => Tile::new(owner, OfferId(piece)),
                None => Tile::new(owner, KindId(cell_type)),
            })
        };
        let mut held = 0u32;
        let mut count = 0;
        for cell in self.position.board.cells() {
            let mut code = 0;
            if cell.row >= Row(top) {
                while count < width {
                    held |= u32::from(bytes[0]) << count;
                    *bytes = &bytes[1..];
                    count += 8;
                }
                code = held & ((1 << width) - 1);
                held >>= width;
                count -= width;
            }
            self.position.board.set(cell, tile(code));
        }
    }
}

fn tile_bits(rules: &Ruleset) -> u32 {
    let cell_types = rules.kinds.len() + rules.pieces().count();
    let highest_code = (u32::from(rules.players) + 1) * cell_types as u32;
    highest_code.ilog2() + 1
}

/// The piece's number, which is 0 for none, and then the kind in each of its slots.
fn put_piece(bytes: &mut Vec<u8>, rules: &Ruleset, piece: Option<FilledOffer>) {
    bytes.push(piece.map_or(0, |piece| piece.offer.0 + 1));
    if let Some(piece) = piece {
        bytes.extend(piece.slots.0[..rules.slot_count(piece.offer)].iter().map(|kind| kind.0));
    }
}

fn take_piece(bytes: &mut &[u8], rules: &Ruleset) -> Option<FilledOffer> {
    let mut piece = FilledOffer::bare(OfferId((take(bytes) as u8).checked_sub(1)?));
    piece.slots.0[..rules.slot_count(piece.offer)].fill_with(|| KindId(take(bytes) as u8));
    Some(piece)
}

/// Seven bits a byte, the lowest first, with the top bit set while more follow.
fn put(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn take(bytes: &mut &[u8]) -> u64 {
    let length = 1 + bytes.iter().take_while(|&&byte| byte >= 0x80).count();
    let (written, rest) = bytes.split_at(length);
    *bytes = rest;
    written.iter().rev().fold(0, |number, &byte| number << 7 | u64::from(byte & 0x7f))
}

/// With the sign in the lowest bit, so that small negative numbers stay short.
fn put_signed(bytes: &mut Vec<u8>, number: i64) {
    put(bytes, ((number << 1) ^ (number >> 63)) as u64);
}

fn take_signed(bytes: &mut &[u8]) -> i64 {
    let folded = take(bytes);
    (folded >> 1) as i64 ^ -((folded & 1) as i64)
}

pub(super) fn put_text(bytes: &mut Vec<u8>, text: &[u8]) {
    put(bytes, text.len() as u64);
    bytes.extend_from_slice(text);
}

pub(super) fn take_text<'a>(bytes: &mut &'a [u8]) -> &'a [u8] {
    let length = take(bytes) as usize;
    let (text, rest) = bytes.split_at(length);
    *bytes = rest;
    text
}
