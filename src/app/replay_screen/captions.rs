//! What a replay or a review says about the position that it shows.

use super::analysis::Analysis;
use crate::ai::{JudgedMove, Review, Verdict};
use crate::app::open_match::OpenMatch;
use crate::app::words;
use crate::controls::Action;
use crate::look::Language;
use crate::render::KeyHint;
use crate::render::screens::{EvaluationCurve, Timeline, VerdictMark};
use crate::rules::{Cell, Move, Player};

pub struct Captions<'a> {
    pub shown: &'a OpenMatch,
    pub analysis: Option<&'a Analysis>,
    pub language: Language,
}

impl Captions<'_> {
    /// How many moves lead to the position shown.
    fn index(&self) -> usize {
        self.shown.play.round().history().played()
    }

    fn total(&self) -> usize {
        self.shown.play.round().history().total()
    }

    fn review(&self) -> Option<&Review> {
        self.analysis?.review()
    }

    /// The next move, if it is known to be an error.
    fn error_here(&self) -> Option<&JudgedMove> {
        let judged = self.review()?.moves.get(self.index())?.as_ref()?;
        (judged.verdict != Verdict::Good).then_some(judged)
    }

    /// The cells of the win that the next move misses or allows, and whose they are.
    pub fn threat(&self) -> Option<(Player, Vec<Cell>)> {
        let threat = self.error_here()?.threat.as_ref()?;
        Some((threat.player, threat.cells.clone()))
    }

    pub fn title(&self) -> String {
        let screen = if self.analysis.is_some() { "viewer.review" } else { "viewer.replay" };
        format!("{} {}/{}", self.language.phrase(screen), self.index(), self.total())
    }

    /// The move that the computer would play next.
    pub fn better_move(&self) -> Option<Move> {
        let instead_of_error = self.error_here().and_then(|error| error.better);
        instead_of_error.or_else(|| self.review()?.best[self.index()])
    }

    /// What kind of error comes next, or else who stands better.
    pub fn verdict(&self) -> Option<String> {
        if let Some(error) = self.error_here() {
            let kind = self.language.phrase(match error.verdict {
                Verdict::MissedWin => "verdict.missed_win",
                Verdict::MissedBlock => "verdict.missed_block",
                Verdict::Blunder => "verdict.blunder",
                Verdict::Mistake | Verdict::Good => "verdict.mistake",
            });
            return Some(
                self.language
                    .fill("viewer.error_at", &[("number", &(self.index() + 1)), ("kind", &kind)]),
            );
        }
        if self.shown.play.game().is_over() {
            return None;
        }
        Some(words::verdict(self.shown, self.review()?.values[self.index()]?, self.language))
    }

    /// One sentence on the next move: what was played, and what was missed.
    pub fn comment(&self) -> Option<String> {
        let play = &self.shown.play;
        let played = play.round().history().undone_moves().next()?;
        let mover = play.game().player();
        let better = self.better_move();
        let threat = self.error_here().and_then(|error| error.threat.as_ref());
        let is_own_threat =
            threat.map(|threat| play.rules().teams.are_partners(threat.player, mover));
        let phrase = match (self.error_here().map(|error| error.verdict), is_own_threat) {
            (Some(Verdict::MissedWin), _) => "viewer.missed_win",
            (Some(Verdict::MissedBlock), Some(_)) => "viewer.missed_block",
            (Some(_), Some(true)) => "viewer.lets_win_go",
            (Some(_), Some(false)) => "viewer.allows_win",
            (Some(Verdict::Mistake), None) => "viewer.may_lose",
            (Some(_), None) => "viewer.spoils",
            (None, _) if better == Some(played) => "viewer.agrees",
            (None, _) if better.is_some() => "viewer.prefers",
            (None, _) => "viewer.plays",
        };
        let name = |player| words::name(self.shown.look(), player, self.language);
        let a_move = |mv| words::a_move(self.shown, mv, self.language);
        let blanks: [(&str, &dyn std::fmt::Display); 5] = [
            ("name", &name(mover)),
            ("played", &a_move(played)),
            ("better", &a_move(better.unwrap_or(played))),
            ("rival", &name(threat.map_or(mover, |threat| threat.player))),
            ("threat", &a_move(threat.map_or(played, |threat| threat.mv))),
        ];
        Some(self.language.fill(phrase, &blanks))
    }

    pub fn key_hints(&self) -> Vec<KeyHint> {
        let hint = |actions: &[Action], phrase| KeyHint::new(actions, self.language.phrase(phrase));
        let play = &self.shown.play;
        let watch = if play.round().has_moves_waiting() { "viewer.stop" } else { "viewer.run" };
        let branch = if self.error_here().is_some() { "puzzle.again" } else { "viewer.branch" };
        let review = match self.analysis {
            None => hint(&[Action::Review], "viewer.review"),
            Some(analysis) => {
                hint(&[Action::Review], "viewer.to_mistake").working(analysis.key_move().is_some())
            }
        };
        vec![
            hint(&[Action::StepBack, Action::StepForward], "viewer.step"),
            hint(&[Action::Watch], watch),
            review,
            hint(&[Action::Continue], branch).working(!play.game().is_over()),
            hint(&[Action::Share], "menu.share"),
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
            timeline.key_move = analysis.key_move();
            let judged = self.review().into_iter().flat_map(|review| &review.moves);
            timeline.marks = judged.map(|judged| Some(mark(judged.as_ref()?.verdict))).collect();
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
        if let Some(review) = self.review().filter(|review| review.finished) {
            let accuracy = |player| {
                let name = words::name(self.shown.look(), player, self.language);
                let percent = self
                    .language
                    .fill("settings.percent", &[("number", &review.accuracy(player)?)]);
                Some(format!("{name} {percent}"))
            };
            let each: Vec<_> =
                Player::all(self.shown.play.rules().players).filter_map(accuracy).collect();
            return self.language.fill("viewer.accuracy", &[("players", &each.join(" · "))]);
        }
        if !analysis.is_running() {
            return String::new();
        }
        let known = self.review().map_or(0, |review| review.values.iter().flatten().count());
        self.language.fill("viewer.analysing", &[("number", &(100 * known / (self.total() + 1)))])
    }
}

fn mark(verdict: Verdict) -> VerdictMark {
    match verdict {
        Verdict::Good => VerdictMark::Good,
        Verdict::Mistake => VerdictMark::Doubtful,
        Verdict::Blunder => VerdictMark::Bad,
        Verdict::MissedBlock | Verdict::MissedWin => VerdictMark::Missed,
    }
}
