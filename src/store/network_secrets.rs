//! The secret keys and ports of network matches.
