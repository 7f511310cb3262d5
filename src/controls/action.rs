//! Everything that a player can ask for, and the table of the keys that ask for it by default.

use crate::look::Language;
use crate::rules::{Column, OfferId, Row};

/// What a player means, whichever key or button they used to say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // In a match. Each of the first four also starts a round.
    MoveLeft,
    MoveRight,
    /// Drops a piece that hovers, hurries one that is steered, or moves an aim down.
    Drop,
    /// Rotates the piece, moves an aim up, or starts the next round once this one is over.
    Rotate,
    /// Rotates the piece, and does nothing else.
    RotateForward,
    RotateBack,
    RotateHalf,
    /// Puts the piece aside, in a mod that has `hold`.
    Hold,
    /// Lets the piece go from where it is, whether it hovers or is steered.
    LetGo,
    /// Plays with the piece's leftmost cell in this column.
    PlayColumn(Column),
    NextOffer,
    PreviousOffer,
    Undo,
    Redo,
    Hint,
    Review,
    /// Pauses, or goes on after a pause.
    Pause,
    /// Plays at the aim, continues the match that the prompt offers, or plays on from a replay.
    Continue,
    Help,
    /// Opens the page that saves a round as a GIF, or copies it.
    Share,

    // On the first screen.
    PlayComputer,
    ChooseGame,
    OpenPuzzles,

    // When another player has asked for something.
    Accept,
    Decline,

    // On every screen.
    Mute,
    FullScreen,
    /// Opens the menu, or leaves the page or the replay that is open.
    Back,
    Quit,

    // In a replay or a review.
    StepBack,
    StepForward,
    SkipBack,
    SkipForward,
    GoToStart,
    GoToEnd,
    /// Plays the round out, or stops.
    Watch,

    // In the menu.
    PreviousRow,
    NextRow,
    PreviousValue,
    NextValue,
    Choose,
    PreviousPage,
    NextPage,
    FirstRow,
    LastRow,

    // The rest come from the mouse, the menu or the system, and have no key.
    /// The pointer moved over this place, or off the board.
    PointAt(Option<BoardPoint>),
    /// Any of the three clicks also goes on from the prompt, from a result or from a pause.
    ClickBoard(BoardPoint),
    ClickOffer(OfferId),
    ClickElsewhere,
    /// Rotates the piece. Unlike `Rotate`, it never starts a round.
    RotateWithMouse,
    /// Shows the position after so many moves of a replay.
    GoToMove(usize),
    /// Starts the next round at once. An unfinished round counts for nobody.
    Restart,
    /// The player has left the window, which pauses a steered piece.
    LookAway,
}

/// A place that the pointer is at. Above the cells, it has no row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardPoint {
    pub column: Column,
    pub row: Option<Row>,
}

/// The screen on top, which decides what a key means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyContext {
    Match,
    /// The first screen has these keys beside those of a match, which take precedence.
    FirstScreen,
    /// The same goes for a question from another player.
    Question,
    Replay,
    Menu,
}

const MATCH: &[KeyContext] = &[KeyContext::Match];
const FIRST_SCREEN: &[KeyContext] = &[KeyContext::FirstScreen];
const QUESTION: &[KeyContext] = &[KeyContext::Question];
const REPLAY: &[KeyContext] = &[KeyContext::Replay];
const MENU: &[KeyContext] = &[KeyContext::Menu];
const BOARD: &[KeyContext] = &[KeyContext::Match, KeyContext::Replay];
const ANYWHERE: &[KeyContext] = &[KeyContext::Match, KeyContext::Replay, KeyContext::Menu];

/// Every action that has keys, in the order in which the help and the menu list them.
pub const ACTIONS: &[ActionEntry] = &[
    entry(Action::MoveLeft, "action.move_left", MATCH, &["left"]).repeating().in_help("help.move"),
    entry(Action::MoveRight, "action.move_right", MATCH, &["right"])
        .repeating()
        .in_help("help.move"),
    entry(Action::Drop, "action.drop", MATCH, &["down"]).repeating().in_help("help.drop"),
    entry(Action::Rotate, "action.rotate", MATCH, &["up"]).repeating().in_help("help.rotate"),
    entry(Action::RotateBack, "action.rotate_back", MATCH, &["z"]).in_help("help.rotate_both"),
    entry(Action::RotateForward, "action.rotate_forward", MATCH, &["x"])
        .in_help("help.rotate_both"),
    // Many players steer with W, A, S and D.
    entry(Action::RotateHalf, "action.rotate_half", MATCH, &["a"])
        .with_spare_key("b")
        .in_help("help.rotate_half"),
    entry(Action::Hold, "action.hold", MATCH, &["c"]).in_help("help.hold"),
    entry(Action::LetGo, "action.let_go", MATCH, &["space"]).in_help("help.let_go"),
    entry(Action::NextOffer, "action.next_choice", MATCH, &["tab"]).in_help("help.choose"),
    entry(Action::PreviousOffer, "action.previous_choice", MATCH, &["shift+tab"]),
    entry(Action::Undo, "action.undo", BOARD, &["u", "ctrl+z"]).repeating().in_help("help.undo"),
    entry(Action::Redo, "action.redo", BOARD, &["r", "ctrl+y", "ctrl+shift+z"])
        .repeating()
        .in_help("help.undo"),
    entry(Action::Hint, "action.hint", MATCH, &["h"]).in_help("help.hint"),
    entry(Action::Review, "action.review", BOARD, &["v"]).in_help("help.review"),
    entry(Action::Share, "action.share", BOARD, &["ctrl+e"]).in_help("action.share"),
    entry(Action::Pause, "action.pause", BOARD, &["p", "pause"]).in_help("help.pause"),
    entry(Action::Continue, "action.continue", BOARD, &["enter"]),
    entry(Action::Mute, "action.mute", ANYWHERE, &["m"]).in_help("help.mute"),
    entry(Action::FullScreen, "action.full_screen", ANYWHERE, &["f11"])
        .in_help("action.full_screen"),
    entry(Action::Back, "action.menu", ANYWHERE, &["esc"]).in_help("help.menu"),
    entry(Action::Help, "action.help", MATCH, &["f1"]),
    entry(Action::Quit, "action.quit", ANYWHERE, &["ctrl+q"]),
    entry(Action::PlayComputer, "action.play_computer", FIRST_SCREEN, &["o"]),
    entry(Action::ChooseGame, "action.choose_game", FIRST_SCREEN, &["g"]),
    entry(Action::OpenPuzzles, "action.puzzles", FIRST_SCREEN, &["t"]),
    entry(Action::Accept, "action.accept", QUESTION, &["y"]),
    entry(Action::Decline, "action.decline", QUESTION, &["n"]),
    entry(Action::PlayColumn(Column(0)), "action.column_1", MATCH, &["1"]).in_help("help.digits"),
    entry(Action::PlayColumn(Column(1)), "action.column_2", MATCH, &["2"]).in_help("help.digits"),
    entry(Action::PlayColumn(Column(2)), "action.column_3", MATCH, &["3"]).in_help("help.digits"),
    entry(Action::PlayColumn(Column(3)), "action.column_4", MATCH, &["4"]).in_help("help.digits"),
    entry(Action::PlayColumn(Column(4)), "action.column_5", MATCH, &["5"]).in_help("help.digits"),
    entry(Action::PlayColumn(Column(5)), "action.column_6", MATCH, &["6"]).in_help("help.digits"),
    entry(Action::PlayColumn(Column(6)), "action.column_7", MATCH, &["7"]).in_help("help.digits"),
    entry(Action::PlayColumn(Column(7)), "action.column_8", MATCH, &["8"]).in_help("help.digits"),
    entry(Action::PlayColumn(Column(8)), "action.column_9", MATCH, &["9"]).in_help("help.digits"),
    entry(Action::StepBack, "action.replay_back", REPLAY, &["left"]).repeating(),
    entry(Action::StepForward, "action.replay_forward", REPLAY, &["right"]).repeating(),
    entry(Action::SkipBack, "action.replay_skip_back", REPLAY, &["page_up"]).repeating(),
    entry(Action::SkipForward, "action.replay_skip_forward", REPLAY, &["page_down"]).repeating(),
    entry(Action::GoToStart, "action.replay_start", REPLAY, &["home", "up"]),
    entry(Action::GoToEnd, "action.replay_end", REPLAY, &["end", "down"]),
    entry(Action::Watch, "action.replay_watch", REPLAY, &["space"]),
    entry(Action::PreviousRow, "action.menu_up", MENU, &["up", "shift+tab"]).repeating(),
    entry(Action::NextRow, "action.menu_down", MENU, &["down", "tab"]).repeating(),
    entry(Action::PreviousValue, "action.menu_left", MENU, &["left"]).repeating(),
    entry(Action::NextValue, "action.menu_right", MENU, &["right"]).repeating(),
    entry(Action::Choose, "action.menu_choose", MENU, &["enter", "space"]),
    entry(Action::PreviousPage, "action.menu_page_up", MENU, &["page_up"]).repeating(),
    entry(Action::NextPage, "action.menu_page_down", MENU, &["page_down"]).repeating(),
    entry(Action::FirstRow, "action.menu_first", MENU, &["home"]),
    entry(Action::LastRow, "action.menu_last", MENU, &["end"]),
];

/// One row of [`ACTIONS`].
#[derive(Debug)]
pub struct ActionEntry {
    pub action: Action,
    /// The phrase that names the action on screen.
    phrase: &'static str,
    pub contexts: &'static [KeyContext],
    pub default_keys: &'static [&'static str],
    /// The key that it moves to when a player gives its default key to another action.
    pub spare_key: Option<&'static str>,
    /// Whether holding its key asks for it again and again.
    pub repeats: bool,
    /// The phrase that explains it in the help. Neighbours with the same phrase share a line.
    pub help: Option<&'static str>,
}

const fn entry(
    action: Action,
    phrase: &'static str,
    contexts: &'static [KeyContext],
    default_keys: &'static [&'static str],
) -> ActionEntry {
    ActionEntry {
        action,
        phrase,
        contexts,
        default_keys,
        spare_key: None,
        repeats: false,
        help: None,
    }
}

impl ActionEntry {
    const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    const fn with_spare_key(self, key: &'static str) -> Self {
        Self { spare_key: Some(key), ..self }
    }

    const fn in_help(self, phrase: &'static str) -> Self {
        Self { help: Some(phrase), ..self }
    }

    /// The action's name in the settings file, which is the last part of its phrase's key.
    pub fn name(&self) -> &'static str {
        self.phrase.trim_start_matches("action.")
    }

    pub fn label(&self, language: Language) -> &'static str {
        language.phrase(self.phrase)
    }

    /// Whether some screen knows both actions, so that they cannot have the same key.
    pub fn meets(&self, other: &Self) -> bool {
        self.contexts.iter().any(|context| other.contexts.contains(context))
    }
}

impl PartialEq for ActionEntry {
    fn eq(&self, other: &Self) -> bool {
        self.action == other.action
    }
}

impl Eq for ActionEntry {}

impl Action {
    /// The action that goes the other way. Of two such that are held, only the later one repeats.
    pub fn opposite(self) -> Option<Self> {
        const PAIRS: [[Action; 2]; 3] = [
            [Action::MoveLeft, Action::MoveRight],
            [Action::StepBack, Action::StepForward],
            [Action::PreviousValue, Action::NextValue],
        ];
        let pair = PAIRS.into_iter().find(|pair| pair.contains(&self))?;
        pair.into_iter().find(|other| *other != self)
    }

    /// Whether a key asks for it, rather than the mouse, the menu or the system.
    pub fn has_keys(self) -> bool {
        ACTIONS.iter().any(|entry| entry.action == self)
    }

    pub fn is_click(self) -> bool {
        matches!(self, Self::ClickBoard(_) | Self::ClickOffer(_) | Self::ClickElsewhere)
    }

    /// Whether it shifts, rotates or holds a steered piece.
    pub fn steers(self) -> bool {
        use Action::{Hold, MoveLeft, MoveRight, Rotate, RotateBack, RotateForward, RotateHalf};
        matches!(
            self,
            MoveLeft | MoveRight | Rotate | RotateForward | RotateBack | RotateHalf | Hold
        )
    }

    /// Whether it can make a move, and so run the mod's hooks.
    pub fn can_play_a_move(self) -> bool {
        matches!(
            self,
            Self::Drop
                | Self::LetGo
                | Self::Continue
                | Self::Hold
                | Self::PlayColumn(_)
                | Self::ClickBoard(_)
        )
    }
}
