//! Sparse rows in, scores out.
