//! The game itself: board, pieces, lines, the turn, notation and seeded chance.
