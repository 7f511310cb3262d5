//! Why there is no window.

#[derive(Debug, thiserror::Error)]
#[error(
    "cannot open a window: {0}\n\
     Add --text to play, resume, host or join in the terminal, and --gif or --json to replay. \
     The other commands, such as show and simulate, need no display."
)]
pub struct NoDisplay(String);

impl NoDisplay {
    pub fn because(reason: impl ToString) -> Self {
        Self(reason.to_string())
    }
}

impl From<minifb::Error> for NoDisplay {
    fn from(error: minifb::Error) -> Self {
        match error {
            // minifb leaves the reason out when it displays these two.
            minifb::Error::WindowCreate(reason) | minifb::Error::UpdateFailed(reason) => {
                Self::because(reason)
            }
            other => Self::because(other),
        }
    }
}
