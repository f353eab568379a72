//! Documents: tokens, readings, units and true offsets.
