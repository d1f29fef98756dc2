//! Puzzles: positions in which one move alone wins.
