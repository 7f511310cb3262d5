//! All that can happen to a session, in the one queue that its thread reads.

use super::command::NetCommand;
use super::transport::LinkEvent;

pub enum SessionInput {
    Command(NetCommand),
    Link(LinkEvent),
    Close,
    #[cfg(test)]
    Vanish,
}
