//! A front end for tests, which mirrors its session's match with a referee of its own.

use crate::mods::{LoadedMod, Origin, Sources, Watchdog, testing};
use crate::net::*;
use crate::play::{Match, Record, Seat};
use crate::rules::{Chance, Player, Referee};
use crate::store::{MatchId, RelayChoice};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Only a test that is about to fail waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);
pub const TWO_SEATS: [Seat; 2] = [Seat::Human, Seat::Remote];
pub const PERSON: GuestRole = GuestRole::Plays(Seat::Human);

pub fn player(number: u8) -> Player {
    number.try_into().unwrap()
}

pub fn bundled(name: &'static str) -> Arc<Sources> {
    testing::bundled(name).sources
}

pub fn written(source: &str) -> Arc<Sources> {
    let main = "own.lua".to_owned();
    Sources { files: [(main.clone(), source.to_owned())].into(), main, ..Sources::default() }.into()
}

/// A new home folder, with no relay and only loopback.
pub struct TestHome {
    pub net: NetOptions,
    _folder: TempDir,
}

impl TestHome {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let net = NetOptions {
            relay: RelayChoice::None,
            bind: Some("127.0.0.1:0".parse().unwrap()),
            secrets: folder.path().join("network"),
            timeouts: NetTimeouts::default(),
        };
        Self { net, _folder: folder }
    }

    pub fn start_hosting(&self, sources: Arc<Sources>, seats: &[Seat]) -> TestEnd {
        let record = Record { seed: 7, ..Record::default() };
        let options = HostOptions { net: self.net.clone(), sources, record, seats: seats.into() };
        TestEnd::start(|wake| NetSession::host(options, wake))
    }

    pub fn host(&self, sources: Arc<Sources>, seats: &[Seat]) -> TestEnd {
        self.start_hosting(sources, seats).in_match()
    }

    pub fn start_joining(&self, invite: &Invite, name: &str, role: GuestRole) -> TestEnd {
        let invite = invite.to_string().parse().unwrap();
        let name = name.parse().unwrap();
        let options = JoinOptions { net: self.net.clone(), invite, name, role };
        TestEnd::start(|wake| NetSession::join(options, wake))
    }

    pub fn join(&self, host: &TestEnd, role: GuestRole) -> TestEnd {
        self.start_joining(&host.invite(), "", role).in_match()
    }

    pub fn resume(&self, id: &MatchId) -> TestEnd {
        TestEnd::start(|wake| NetSession::resume(id.clone(), self.net.clone(), wake))
    }
}

pub struct TestEnd {
    pub session: NetSession,
    woken: Receiver<()>,
    pub match_id: Option<MatchId>,
    pub epoch: Epoch,
    pub seats: Vec<Seat>,
    pub attendance: Attendance,
    mirror: Option<(Referee, Match)>,
}

impl TestEnd {
    fn start(open: impl FnOnce(Box<dyn Fn() + Send + Sync>) -> NetSession) -> Self {
        let (wake, woken) = channel();
        Self {
            session: open(Box::new(move || _ = wake.send(()))),
            woken,
            match_id: None,
            epoch: Epoch::default(),
            seats: Vec::new(),
            attendance: Attendance::default(),
            mirror: None,
        }
    }

    pub fn in_match(mut self) -> Self {
        self.wait_until(|end| !end.attendance.seats.is_empty());
        self
    }

    pub fn invite(&self) -> Invite {
        self.session.invite().unwrap()
    }

    pub fn play(&self) -> &Match {
        &self.mirror.as_ref().unwrap().1
    }

    pub fn moves(&self) -> Vec<String> {
        self.play().record().moves
    }

    pub fn is_to_move(&self) -> bool {
        let game = self.play().game();
        !game.is_over() && self.seats[game.player().index()] != Seat::Remote
    }

    pub fn make_move(&mut self, text: &str) {
        let index = self.mirror_move(text);
        self.session.send(NetCommand::Move { epoch: self.epoch, index, text: text.into() });
    }

    pub fn make_random_move(&mut self, chance: &mut Chance) -> String {
        let (referee, play) = self.mirror.as_ref().unwrap();
        let text =
            play.rules().write_move(referee.random_move(play.game(), chance).unwrap().unwrap());
        self.make_move(&text);
        text
    }

    pub fn ask(&self, request: MatchRequest) {
        self.session.send(NetCommand::Ask { epoch: self.epoch, request });
    }

    /// Waits to be asked, and answers.
    pub fn answer(&mut self, expected: MatchRequest, accepts: bool) {
        let id = self.wait_for(|event| match event {
            NetEvent::Asked { id, request, .. } if *request == expected => Some(*id),
            _ => None,
        });
        self.session.send(NetCommand::Answer { id, accepts });
    }

    pub fn wait_for<T>(&mut self, pick: impl Fn(&NetEvent) -> Option<T>) -> T {
        loop {
            let event = self.next_event();
            if let Some(picked) = pick(&event) {
                return picked;
            }
            assert!(!matches!(event, NetEvent::Stopped(_)), "{event:?}");
        }
    }

    pub fn expect(&mut self, expected: NetEvent) {
        self.wait_for(|event| (*event == expected).then_some(()));
    }

    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            self.wait_for(|event| (!matches!(event, NetEvent::Stopped(_))).then_some(()));
        }
    }

    pub fn wait_for_moves(&mut self, count: usize) {
        self.wait_until(|end| end.play().round().history().played() == count);
    }

    pub fn wait_for_round(&mut self) {
        let before = self.epoch;
        self.wait_until(|end| end.epoch > before);
    }

    pub fn stop_reason(&mut self) -> NetError {
        self.wait_for(|event| match event {
            NetEvent::Stopped(error) => Some(error.clone()),
            _ => None,
        })
    }

    fn next_event(&mut self) -> NetEvent {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(event) = self.session.try_next() {
                self.take_on(&event);
                return event;
            }
            let left = deadline.saturating_duration_since(Instant::now());
            self.woken.recv_timeout(left).expect("no event came");
        }
    }

    fn take_on(&mut self, event: &NetEvent) {
        match event {
            NetEvent::Opened { match_id, .. } => self.match_id = Some(match_id.clone()),
            NetEvent::Round { epoch, sources, record, seats, .. } => {
                let referee = match sources {
                    Some(sources) => {
                        let origin = Origin::Saved(Arc::clone(sources));
                        Referee::new(&LoadedMod::load(&origin, &Watchdog::new()).unwrap().rules)
                            .unwrap()
                    }
                    None => self.mirror.take().unwrap().0,
                };
                let (play, stopped) = Match::restore(&referee, record).unwrap();
                assert_eq!(stopped, None);
                self.mirror = Some((referee, play));
                self.epoch = *epoch;
                self.seats = seats.clone();
            }
            NetEvent::Moved { epoch, index, text } => {
                assert_eq!(*epoch, self.epoch);
                assert!(!self.is_to_move());
                assert_eq!(self.mirror_move(text), *index);
            }
            NetEvent::Seats(attendance) => self.attendance = attendance.clone(),
            _ => {}
        }
    }

    /// Gives the index that the move has.
    fn mirror_move(&mut self, text: &str) -> usize {
        let (referee, play) = self.mirror.as_mut().unwrap();
        let mv = play.rules().read_move(play.game(), text).unwrap();
        play.round_mut().play_at_once(referee, mv).unwrap();
        play.round().history().played() - 1
    }
}

/// Has each of the moves made by the end whose turn it is, and waits until all have seen it.
pub fn play_moves(ends: &mut [&mut TestEnd], moves: &str) {
    for text in moves.split(' ') {
        let mover = ends.iter_mut().find(|end| end.is_to_move()).unwrap();
        mover.make_move(text);
        let count = mover.moves().len();
        ends.iter_mut().for_each(|end| end.wait_for_moves(count));
    }
}

/// Makes up to `most` random moves in the same way, and gives them.
pub fn play_randomly(ends: &mut [&mut TestEnd], most: usize, chance: &mut Chance) -> Vec<String> {
    let mut made = Vec::new();
    while made.len() < most
        && let Some(mover) = ends.iter_mut().find(|end| end.is_to_move())
    {
        made.push(mover.make_random_move(chance));
        let count = mover.moves().len();
        ends.iter_mut().for_each(|end| end.wait_for_moves(count));
    }
    made
}
