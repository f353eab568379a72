//! The stated limits on input. Anything beyond one is refused at once, with a message that names it.

/// The largest input file, in bytes.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// The most that a zipped document or workbook may unpack to, in bytes.
pub const MAX_UNPACKED_BYTES: u64 = 256 << 20;

/// The deepest nesting of elements in a TEI file.
pub const MAX_XML_DEPTH: usize = 256;

/// The longest speaker's name in a plain-text play, in bytes.
pub const MAX_NAME_BYTES: usize = 200;
