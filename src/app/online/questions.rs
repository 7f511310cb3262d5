//! The questions that wait for an answer at this end. The oldest is asked first.

use crate::net::{KnockId, MatchRequest, NetCommand, RequestId};
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum QuestionTopic {
    Request(RequestId, MatchRequest),
    Knock(KnockId),
}

#[derive(Default)]
pub struct OpenQuestions(VecDeque<(QuestionTopic, String)>);

impl OpenQuestions {
    pub fn first(&self) -> Option<&str> {
        self.0.front().map(|(_, text)| text.as_str())
    }

    pub fn first_is_about(&self, wanted: MatchRequest) -> bool {
        matches!(self.0.front(), Some((QuestionTopic::Request(_, request), _)) if *request == wanted)
    }

    pub fn add(&mut self, topic: QuestionTopic, text: String) {
        if let QuestionTopic::Request(_, request) = topic {
            self.close_request(request);
        }
        self.0.push_back((topic, text));
    }

    pub fn answer_first(&mut self, is_yes: bool) -> Option<NetCommand> {
        Some(match self.0.pop_front()? {
            (QuestionTopic::Request(id, _), _) => NetCommand::Answer { id, accepts: is_yes },
            (QuestionTopic::Knock(id), _) => NetCommand::AnswerKnock { id, admits: is_yes },
        })
    }

    pub fn close_request(&mut self, closed: MatchRequest) {
        self.0.retain(
            |(topic, _)| !matches!(topic, QuestionTopic::Request(_, request) if *request == closed),
        );
    }

    pub fn close_knock(&mut self, id: KnockId) {
        self.0.retain(|(topic, _)| *topic != QuestionTopic::Knock(id));
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }
}
