//! Why a move or a position was refused, in words.
