//! Colours as mods write them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
}

impl Color {
    /// Reads `#rrggbb` or `#rgb`, in either case.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#')?.chars();
        let digits: Vec<u8> = digits.map(|c| Some(c.to_digit(16)? as u8)).collect::<Option<_>>()?;
        let [red, green, blue] = match digits[..] {
            [r, g, b] => [r * 17, g * 17, b * 17],
            [r, r2, g, g2, b, b2] => [r * 16 + r2, g * 16 + g2, b * 16 + b2],
            _ => return None,
        };
        Some(Self { red, green, blue })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_spellings_are_read_in_either_case() {
        let orange = Some(Color { red: 255, green: 170, blue: 0 });
        assert_eq!(Color::parse("#fA0"), orange);
        assert_eq!(Color::parse("#FFaa00"), orange);
        for wrong in ["fa0", "#", "#fa", "#fa00", "#ggg", "#+1+1+1", "#ééé"] {
            assert_eq!(Color::parse(wrong), None, "{wrong}");
        }
    }
}
