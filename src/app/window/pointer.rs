//! Follows the pointer. minifb reports no movement, and only tells where it is when asked.

use crate::app::event::WindowEvent;
use crate::render::paint::Point;
use minifb::MouseMode;

#[derive(Default)]
pub struct PointerTracker {
    /// Where it was last seen, in the window or out of it.
    place: Option<Point>,
    is_inside: bool,
}

impl PointerTracker {
    /// Looks at the pointer, and reports a move within the window or across its edge.
    pub fn follow(&mut self, window: &minifb::Window) -> Option<WindowEvent> {
        let place = Point::from(window.get_mouse_pos(MouseMode::Pass)?);
        let was_inside = self.is_inside;
        self.is_inside = window.get_mouse_pos(MouseMode::Discard).is_some();
        // A pointer that merely lies where the window opened has not chosen a column.
        let has_moved = self.place.is_some_and(|before| before != place);
        self.place = Some(place);
        (has_moved && (self.is_inside || was_inside)).then_some(WindowEvent::PointerMoved(place))
    }

    #[cfg(not(target_os = "linux"))]
    pub fn place_inside(&self) -> Option<Point> {
        if self.is_inside { self.place } else { None }
    }
}
