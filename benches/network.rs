//! How quick network play is on loopback, with no relay:
//! `cargo bench --features internals --bench network`.

use neondrop::internals::mods::testing;
use neondrop::internals::net::{
    Epoch, GuestRole, HostOptions, JoinOptions, NetCommand, NetEvent, NetOptions, NetSession,
    NetTimeouts,
};
use neondrop::internals::play::{Record, Seat};
use neondrop::internals::store::RelayChoice;
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

const MOVES: usize = 200;
/// About a frame, in which the watchers catch up as they would between the moves of people.
const PAUSE: Duration = Duration::from_millis(16);
const MOD: &str = "return { columns = 16, rows = 16, win_length = false }";

struct End {
    session: NetSession,
    woken: Receiver<()>,
    epoch: Epoch,
}

impl End {
    fn start(open: impl FnOnce(Box<dyn Fn() + Send + Sync>) -> NetSession) -> Self {
        let (wake, woken) = channel();
        let session = open(Box::new(move || _ = wake.send(())));
        let mut end = Self { session, woken, epoch: Epoch::default() };
        end.wait_for(|event| matches!(event, NetEvent::Round { .. }));
        end
    }

    fn wait_for(&mut self, is_awaited: impl Fn(&NetEvent) -> bool) {
        loop {
            match self.session.try_next() {
                Some(NetEvent::Stopped(error)) => panic!("{error}"),
                Some(event) => {
                    if let NetEvent::Round { epoch, .. } = event {
                        self.epoch = epoch;
                    }
                    if is_awaited(&event) {
                        return;
                    }
                }
                None => self.woken.recv_timeout(Duration::from_secs(30)).unwrap(),
            }
        }
    }
}

fn measure(watchers: usize, secrets: &Path) {
    let net = NetOptions {
        relay: RelayChoice::None,
        bind: Some("127.0.0.1:0".parse().unwrap()),
        secrets: secrets.into(),
        timeouts: NetTimeouts::default(),
    };
    let options = HostOptions {
        net: net.clone(),
        sources: testing::inline(MOD).sources,
        record: Record::default(),
        seats: vec![Seat::Human, Seat::Remote],
    };
    let host = End::start(|wake| NetSession::host(options, wake));
    let invite = host.session.invite().unwrap();
    let join = |role| {
        let invite = invite.clone();
        let options = JoinOptions { net: net.clone(), invite, name: Default::default(), role };
        End::start(|wake| NetSession::join(options, wake))
    };
    let _watchers: Vec<End> = (0..watchers).map(|_| join(GuestRole::Watches)).collect();
    let started = Instant::now();
    let mut players = [host, join(GuestRole::Plays(Seat::Human))];
    let joining = started.elapsed();

    let mut times = Vec::new();
    for index in 0..MOVES {
        std::thread::sleep(PAUSE);
        let mover = &players[index % 2];
        let text = (index % 16 + 1).to_string();
        let started = Instant::now();
        mover.session.send(NetCommand::Move { epoch: mover.epoch, index, text });
        players[1 - index % 2].wait_for(|event| matches!(event, NetEvent::Moved { .. }));
        times.push(started.elapsed());
    }
    times.sort();
    let started = Instant::now();
    let [host, _guest] = players;
    host.session.close();
    println!(
        "{watchers:2} watchers: joining {joining:.1?}, a move {:.1?} (median) and {:.1?} (95%), closing {:.1?}",
        times[MOVES / 2],
        times[MOVES * 95 / 100],
        started.elapsed(),
    );
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    for watchers in [0, 16] {
        measure(watchers, folder.path());
    }
}
