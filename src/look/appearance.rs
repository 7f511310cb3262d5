//! What a mod declares about its appearance.

use super::color::Color;
use super::player_name::PlayerName;
use super::skin::Skin;
use super::text::Text;
use std::sync::Arc;

/// All that a mod says about its appearance.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub name: Text,
    pub description: Option<Text>,
    pub theme: Theme,
    /// The players, in turn order.
    pub players: Vec<Character>,
    /// The pieces and then the actions, in the order of the ruleset's offers.
    pub offers: Vec<OfferLook>,
    /// In the order of the ruleset's kinds.
    pub kinds: Vec<KindLook>,
    pub hud: Hud,
    pub credits: Credits,
}

impl Look {
    /// Gives the players the names that people chose. A shared look is copied only if one changes.
    pub fn give_names(self: &mut Arc<Self>, names: &[PlayerName]) {
        for index in 0..self.players.len() {
            let name = match names.get(index) {
                Some(name) if !name.is_empty() => name.as_str().into(),
                _ => self.players[index].name_in_mod.clone(),
            };
            if self.players[index].name != name {
                Arc::make_mut(self).players[index].name = name;
            }
        }
    }
}

/// What the window shows around the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hud {
    /// It takes the place of the win length.
    pub goal: Option<Text>,
    pub always_shows_score: bool,
    pub counters: Vec<Counter>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Counter {
    pub label: Text,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Credits {
    pub author: Option<Text>,
    pub version: Option<Text>,
    pub license: Option<Text>,
}

/// A kind of cell as the window shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct KindLook {
    pub label: Text,
    pub color: Color,
    pub skin: Skin,
    /// A few characters to write on the cell.
    pub text: Option<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    pub ground: Color,
    pub frame: Color,
    pub grid: Color,
    pub line: Color,
    pub text: Color,
}

/// A player as the window shows them.
#[derive(Clone, Debug, PartialEq)]
pub struct Character {
    pub name: Text,
    /// The name to go back to when a person who gave another one leaves the seat.
    pub name_in_mod: Text,
    pub color: Color,
    pub skin: Skin,
}

/// A piece or an action as the window shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct OfferLook {
    /// The offer's name where the mod gives no label.
    pub label: Text,
    pub description: Option<Text>,
    pub color: Option<Color>,
    pub skin: Option<Skin>,
}
