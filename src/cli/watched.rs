//! Guards a command that runs a mod's Lua. The command moves to a worker, and the main thread waits
//! with the watchdog, so that a mod which never returns ends in an error and not in a hang.

use super::failure::Failure;
use crate::mods::Watchdog;

/// Runs a command on a worker, and fails it if a mod gets stuck on any of its threads.
pub fn watched<A: Send + 'static>(
    command: fn(A, &Watchdog) -> Result<(), Failure>,
    args: A,
    watchdog: &Watchdog,
) -> Result<(), Failure> {
    let guard = watchdog.clone();
    watchdog.run(move || command(args, &guard))?
}
