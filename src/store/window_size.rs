//! The size that the window had when it was last closed.
