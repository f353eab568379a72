//! Files as bytes: finding them, decoding them, and writing them whole.

pub mod atomic;
pub mod decode;
pub mod folder;
