//! The screens' functions as methods, for the callers that are written that way.

use super::{
    ListPage, ModCard, NoticePlace, ScreenPainter, Timeline, draw_fault_strip, draw_help,
    draw_list_page, draw_notice, draw_timeline,
};
use crate::render::keys::KeyHint;
use crate::render::paint::Rect;
use crate::rules::Fault;

impl ScreenPainter<'_> {
    pub fn fault_strip(&mut self, room: Rect, fault: &Fault) {
        draw_fault_strip(self, room, fault);
    }

    pub fn help(
        &mut self,
        title: &str,
        controls: &[(Vec<&str>, &str)],
        card: &ModCard,
        hints: &[KeyHint],
    ) {
        draw_help(self, title, controls, card, hints);
    }

    pub fn notice(&mut self, text: &str, place: NoticePlace, is_offer: bool) {
        draw_notice(self, text, place, is_offer);
    }

    pub fn sheet(&mut self, page: &ListPage) {
        draw_list_page(self, page);
    }

    pub fn timeline(&mut self, room: Rect, timeline: &Timeline) {
        draw_timeline(self, room, timeline);
    }
}
