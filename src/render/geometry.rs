//! Places on the picture, in pixels from its top left corner.

pub type Point = [f32; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    /// A negative size, which a tiny window can lead to, becomes an empty one.
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width: width.max(0.0), height: height.max(0.0) }
    }

    pub fn around([x, y]: Point, width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    pub fn contains(self, [x, y]: Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// Smaller by so much on each side, or larger for negative amounts.
    pub fn inset(self, across: f32, down: f32) -> Self {
        Self::around(self.centre(), self.width - 2.0 * across, self.height - 2.0 * down)
    }

    /// Removes a strip from the top and returns it.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self::new(self.x, self.y, self.width, height.min(self.height));
        *self = Self::new(self.x, strip.bottom(), self.width, self.height - strip.height);
        strip
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let rest = self.cut_top(self.height - height);
        std::mem::replace(self, rest)
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self::new(self.x, self.y, width.min(self.width), self.height);
        *self = Self::new(strip.right(), self.y, self.width - strip.width, self.height);
        strip
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        let rest = self.cut_left(self.width - width);
        std::mem::replace(self, rest)
    }
}

/// A rectangle of whole pixels, without its right column and bottom row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PixelRect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

/// The nearest pixel, kept far enough from the ends of `i32` that sums cannot overflow.
pub fn snap(position: f32) -> i32 {
    const FAR: f32 = 1e6;
    ((position.clamp(-FAR, FAR) + 0.5) as f64 + FAR as f64) as i32 - FAR as i32
}

impl PixelRect {
    pub fn sized(left: i32, top: i32, width: usize, height: usize) -> Self {
        Self { left, top, right: left + width as i32, bottom: top + height as i32 }
    }

    pub fn width(self) -> usize {
        (self.right - self.left).max(0) as usize
    }

    pub fn height(self) -> usize {
        (self.bottom - self.top).max(0) as usize
    }

    pub fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    /// The part that the two share.
    pub fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest rectangle that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn grown(self, by: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
    }

    /// The rectangle scaled about the origin.
    pub fn scaled(self, factor: f32) -> Self {
        let scale = |edge: i32| snap(edge as f32 * factor);
        Self {
            left: scale(self.left),
            top: scale(self.top),
            right: scale(self.right),
            bottom: scale(self.bottom),
        }
    }

    pub fn moved(self, x: i32, y: i32) -> Self {
        Self::sized(self.left + x, self.top + y, self.width(), self.height())
    }
}

impl From<Rect> for PixelRect {
    fn from(rect: Rect) -> Self {
        let [left, top, right, bottom] = [rect.x, rect.y, rect.right(), rect.bottom()].map(snap);
        Self { left, top, right, bottom }
    }
}
