//! The requests that wait for answers. There is at most one of each kind.

use crate::net::values::{MatchRequest, Peer, RequestId};

pub struct OpenRequest {
    pub id: RequestId,
    pub request: MatchRequest,
    pub by: Peer,
    /// The asker is among them.
    accepted_by: Vec<Peer>,
}

#[derive(Default)]
pub struct OpenRequests {
    open: Vec<OpenRequest>,
    opened: u64,
}

impl OpenRequests {
    pub fn open(&mut self, request: MatchRequest, by: Peer) -> &OpenRequest {
        self.opened += 1;
        self.open.push(OpenRequest {
            id: RequestId(self.opened),
            request,
            by,
            accepted_by: vec![by],
        });
        &self.open[self.open.len() - 1]
    }

    pub fn of_kind(&self, request: MatchRequest) -> Option<&OpenRequest> {
        self.open.iter().find(|open| open.request == request)
    }

    pub fn awaiting(&self, voter: Peer) -> impl Iterator<Item = &OpenRequest> {
        self.open.iter().filter(move |open| !open.accepted_by.contains(&voter))
    }

    pub fn accept(&mut self, id: RequestId, voter: Peer) {
        for open in &mut self.open {
            if open.id == id && !open.accepted_by.contains(&voter) {
                open.accepted_by.push(voter);
            }
        }
    }

    /// Takes out a request that all the voters have accepted.
    pub fn take_agreed(&mut self, voters: &[Peer]) -> Option<OpenRequest> {
        self.take(|open| voters.iter().all(|voter| open.accepted_by.contains(voter)))
    }

    /// Takes out the first request that passes the test.
    pub fn take(&mut self, test: impl Fn(&OpenRequest) -> bool) -> Option<OpenRequest> {
        let index = self.open.iter().position(test)?;
        Some(self.open.remove(index))
    }
}
