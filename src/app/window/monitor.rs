//! The screen that the window opens on, and the size at which it opens there.

/// In the pixels of a screen of ordinary density.
const USUAL_SIZE: [f32; 2] = [1080.0, 700.0];
/// Nothing can be read in a smaller window, so none opens that way.
const LEAST_SIZE: [usize; 2] = [320, 240];
const ORDINARY_DPI: f32 = 96.0;
/// The rest of the screen is left to the title bar and the desktop's panels.
const MAX_SHARE: f32 = 0.9;

#[derive(Clone, Copy, Debug, Default)]
pub struct Monitor {
    /// In the same pixels as a window's size, if the system says.
    pub size: Option<[usize; 2]>,
    /// The density that the user has set, where the system leaves it to programs to follow.
    pub dpi: Option<f32>,
}

impl Monitor {
    pub fn opening_size(self, remembered: Option<[usize; 2]>) -> [usize; 2] {
        remembered.filter(|size| self.fits(*size)).unwrap_or_else(|| self.usual_size())
    }

    fn fits(self, size: [usize; 2]) -> bool {
        // Where the screen's size is unknown, that of a common large one stands in.
        let room = self.size.unwrap_or([3840, 2160]);
        (0..2).all(|axis| (LEAST_SIZE[axis]..=room[axis]).contains(&size[axis]))
    }

    fn usual_size(self) -> [usize; 2] {
        let dpi = self.dpi.filter(|dpi| dpi.is_finite()).unwrap_or(ORDINARY_DPI);
        let mut scale = (dpi / ORDINARY_DPI).clamp(1.0, 4.0);
        for (room, usual) in self.size.into_iter().flatten().zip(USUAL_SIZE) {
            scale = scale.min(room as f32 * MAX_SHARE / usual);
        }
        USUAL_SIZE.map(|length| (length * scale).round().max(1.0) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_size_follows_the_density_as_far_as_the_screen_allows() {
        for (size, dpi, expected) in [
            ([1920, 1080], None, [1080, 700]),
            ([3840, 2160], Some(192.0), [2160, 1400]),
            ([2560, 1440], Some(144.0), [1620, 1050]),
            ([1920, 1000], Some(192.0), [1389, 900]),
            ([600, 800], None, [540, 350]),
            ([1920, 1080], Some(-5.0), [1080, 700]),
            ([1920, 1080], Some(f32::NAN), [1080, 700]),
        ] {
            assert_eq!(Monitor { size: Some(size), dpi }.opening_size(None), expected, "{dpi:?}");
        }
    }

    #[test]
    fn a_remembered_size_is_taken_only_if_it_fits_and_can_be_read() {
        let monitor = Monitor { size: Some([1920, 1080]), dpi: None };
        for kept in [[800, 600], [1920, 1080], [320, 240]] {
            assert_eq!(monitor.opening_size(Some(kept)), kept);
        }
        for ignored in [[1921, 600], [800, 1081], [1, 1], [0, 600], [usize::MAX; 2]] {
            assert_eq!(monitor.opening_size(Some(ignored)), [1080, 700]);
        }
    }
}
