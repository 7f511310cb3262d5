//! How held keys move a steered piece.

/// All are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    /// The wait before a held Left or Right repeats.
    pub repeat_delay: u16,
    /// The time between its repeats. At 0 the piece goes straight to the wall.
    pub repeat_interval: u16,
    /// The time for each row while Down is held. At 0 the piece goes straight down.
    pub soft_drop: u16,
}

impl Default for Handling {
    fn default() -> Self {
        Self { repeat_delay: 167, repeat_interval: 33, soft_drop: 33 }
    }
}

/// One of the three times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandlingTime {
    RepeatDelay,
    RepeatInterval,
    SoftDrop,
}

impl HandlingTime {
    pub const ALL: [Self; 3] = [Self::RepeatDelay, Self::RepeatInterval, Self::SoftDrop];

    /// Its name in the settings file.
    pub fn name(self) -> &'static str {
        match self {
            Self::RepeatDelay => "repeat_delay",
            Self::RepeatInterval => "repeat_interval",
            Self::SoftDrop => "soft_drop",
        }
    }

    /// Each can be from 0 to this.
    pub fn most(self) -> u16 {
        match self {
            Self::RepeatDelay => 1000,
            Self::RepeatInterval | Self::SoftDrop => 500,
        }
    }
}

impl Handling {
    pub fn get(mut self, time: HandlingTime) -> u16 {
        *self.get_mut(time)
    }

    pub fn get_mut(&mut self, time: HandlingTime) -> &mut u16 {
        match time {
            HandlingTime::RepeatDelay => &mut self.repeat_delay,
            HandlingTime::RepeatInterval => &mut self.repeat_interval,
            HandlingTime::SoftDrop => &mut self.soft_drop,
        }
    }
}
