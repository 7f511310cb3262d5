//! Which relay network play may use. It is a setting, so it exists in a build without that too.

use std::fmt;
use std::str::FromStr;

const MAX_URL_BYTES: usize = 200;

/// The relay that helps to cross home routers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum RelayChoice {
    /// Those that the makers of iroh run.
    #[default]
    Public,
    /// Nothing is sent to any outside service, and no name is looked up.
    None,
    /// An `iroh-relay` at this address.
    Url(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a relay is public, none, or an address such as https://relay.example.org")]
pub struct UnknownRelay;

impl FromStr for RelayChoice {
    type Err = UnknownRelay;

    fn from_str(text: &str) -> Result<Self, UnknownRelay> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("public") {
            return Ok(Self::Public);
        }
        if text.eq_ignore_ascii_case("none") {
            return Ok(Self::None);
        }
        let place = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
        let has_host = place.is_some_and(|place| {
            place.starts_with(|first: char| first.is_ascii_alphanumeric() || first == '[')
        });
        let is_one_word = text.bytes().all(|byte| byte.is_ascii_graphic());
        if !has_host || !is_one_word || text.len() > MAX_URL_BYTES {
            return Err(UnknownRelay);
        }
        Ok(Self::Url(text.to_owned()))
    }
}

impl fmt::Display for RelayChoice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Public => "public",
            Self::None => "none",
            Self::Url(url) => url,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relay_is_one_of_two_words_or_a_web_address() {
        assert_eq!(" None ".parse(), Ok(RelayChoice::None));
        assert_eq!("public".parse(), Ok(RelayChoice::Public));
        let url = "http://127.0.0.1:3340";
        assert_eq!(url.parse(), Ok(RelayChoice::Url(url.into())));
        for wrong in ["", "no", "relay.example.org", "https://", "https:///a", "http://a b"] {
            assert_eq!(wrong.parse::<RelayChoice>(), Err(UnknownRelay), "{wrong}");
        }
    }
}
