//! What a replay or a review says about the position that it shows.

use super::analysis::Analysis;
use crate::ai::{LosingMove, Proof, Review};
use crate::app::open_match::OpenMatch;
use crate::app::words;
use crate::controls::Action;
use crate::look::Language;
use crate::render::KeyHint;
use crate::render::screens::{EvaluationCurve, Timeline};
use crate::rules::{Move, Player};

pub struct Captions<'a> {
    pub shown: &'a OpenMatch,
    pub analysis: Option<&'a Analysis>,
    pub language: Language,
}

impl Captions<'_> {
    /// How many moves lead to the position shown.
    fn index(&self) -> usize {
        self.shown.play.history().played()
    }

    fn total(&self) -> usize {
        self.shown.play.history().total()
    }

    fn review(&self) -> Option<&Review> {
        self.analysis?.review()
    }

    /// The losing move, if it is the next one.
    fn losing_move_here(&self) -> Option<LosingMove> {
        self.analysis?.losing_move().filter(|mistake| mistake.index == self.index())
    }

    pub fn title(&self) -> String {
        let screen = if self.analysis.is_some() { "viewer.review" } else { "viewer.replay" };
        format!("{} {}/{}", self.language.phrase(screen), self.index(), self.total())
    }

    /// The move that the computer would play next.
    pub fn better_move(&self) -> Option<Move> {
        let instead_of_mistake = self.losing_move_here().map(|mistake| mistake.better);
        instead_of_mistake.or_else(|| self.review()?.best[self.index()])
    }

    /// Who stands better.
    pub fn verdict(&self) -> Option<String> {
        if self.shown.play.game().is_over() {
            return None;
        }
        let value = self.review()?.values[self.index()]?;
        // The line under this one says that the same player goes on to lose.
        if let Some(Proof::Win { player, moves }) = value.proof
            && self.losing_move_here().is_some_and(|mistake| mistake.player == player)
        {
            let name = words::name(self.shown.look(), player, self.language);
            return Some(
                self.language.fill("verdict.could_win", &[("name", &name), ("number", &moves)]),
            );
        }
        Some(words::verdict(self.shown, value, self.language))
    }

    /// What was played next, and what the computer makes of it.
    pub fn comment(&self) -> Option<String> {
        let played = self.shown.play.history().undone_moves().next()?;
        let better = self.better_move();
        let phrase = match (better, self.losing_move_here()) {
            (_, Some(mistake)) if mistake.proved => "viewer.loses",
            (_, Some(_)) => "viewer.may_lose",
            (Some(better), None) if better == played => "viewer.agrees",
            (Some(_), None) => "viewer.prefers",
            (None, None) => "viewer.plays",
        };
        let name = words::name(self.shown.look(), self.shown.play.game().player(), self.language);
        let better = words::a_move(self.shown, better.unwrap_or(played), self.language);
        let played = words::a_move(self.shown, played, self.language);
        Some(
            self.language
                .fill(phrase, &[("name", &name), ("played", &played), ("better", &better)]),
        )
    }

    pub fn key_hints(&self) -> Vec<KeyHint> {
        let hint = |actions: &[Action], phrase| KeyHint::new(actions, self.language.phrase(phrase));
        let play = &self.shown.play;
        let watch = if play.has_moves_waiting() { "viewer.stop" } else { "viewer.run" };
        let review = match self.analysis {
            None => hint(&[Action::Review], "viewer.review"),
            Some(analysis) => hint(&[Action::Review], "viewer.to_mistake")
                .working(analysis.losing_move().is_some()),
        };
        vec![
            hint(&[Action::StepBack, Action::StepForward], "viewer.step"),
            hint(&[Action::Watch], watch),
            review,
            hint(&[Action::Continue], "viewer.branch").working(!play.game().is_over()),
            hint(&[Action::Back], "menu.back"),
        ]
    }

    pub fn timeline(&self) -> Timeline {
        let blanks: [(&str, &dyn std::fmt::Display); 2] =
            [("at", &self.index()), ("of", &self.total())];
        let mut timeline = Timeline {
            moves: self.total(),
            at: self.index(),
            captions: [self.language.fill("viewer.position", &blanks), String::new()],
            ..Timeline::default()
        };
        if let Some(analysis) = self.analysis {
            let players = Player::all(self.shown.play.rules().players);
            timeline.curves = players.map(|player| self.curve(player)).collect();
            timeline.captions[1] = self.summary(analysis);
            timeline.mistake = analysis.losing_move().map(|mistake| mistake.index);
        }
        timeline
    }

    fn curve(&self, player: Player) -> EvaluationCurve {
        let values = self.review().into_iter().flat_map(|review| &review.values);
        let points =
            values.map(|value| value.map(|known| (known.share(player), known.proof.is_some())));
        let color = self.shown.look().players[player.index()].color;
        EvaluationCurve { color, points: points.collect() }
    }

    fn summary(&self, analysis: &Analysis) -> String {
        if let Some(mistake) = analysis.settled_losing_move() {
            let phrase = if mistake.proved { "viewer.lost_at" } else { "viewer.likely_lost_at" };
            let name = words::name(self.shown.look(), mistake.player, self.language);
            return self
                .language
                .fill(phrase, &[("name", &name), ("number", &(mistake.index + 1))]);
        }
        if !analysis.is_running() {
            return self.language.phrase("viewer.no_mistake").into();
        }
        let known = self.review().map_or(0, |review| review.values.iter().flatten().count());
        self.language.fill("viewer.analysing", &[("number", &(100 * known / (self.total() + 1)))])
    }
}
