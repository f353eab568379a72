//! Stable 64-bit keys, which stand for strings on the hot path and in model files.

/// The key of a string. Model files store what is derived from it, so it never changes.
pub const fn key_of(text: &str) -> u64 {
    xxhash_rust::const_xxh3::xxh3_64(text.as_bytes())
}

/// The key of `first` followed by `second`.
#[inline]
pub const fn mix(first: u64, second: u64) -> u64 {
    let product = (first.rotate_left(23) ^ second)
        .wrapping_add(0x2545_f491_4f6c_dd1d)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ (product >> 29)
}
