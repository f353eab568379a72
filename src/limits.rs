//! The stated limits on input. Anything beyond one is refused at once, with a message that names
//! it.

/// The largest input file, in bytes.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// The words, marks and lines of one text. Memory follows these rather than bytes.
pub const TEXT_PIECES: usize = 20_000_000;

/// The tokens of a text that is parsed into one tree.
pub const TREE_TOKENS: u32 = 3_000_000;

/// The most that a zipped document or workbook may unpack to, in bytes.
pub const MAX_UNPACKED_BYTES: u64 = 256 << 20;

/// The fields of metadata that a text, a turn or a table of hits keeps, and the bytes kept of each.
pub const METADATA_FIELDS: usize = 100;
pub const METADATA_BYTES: usize = 1000;

/// The deepest nesting of elements in an XML file.
pub const MAX_XML_DEPTH: usize = 256;

/// The longest speaker's name in a plain-text play, in bytes.
pub const MAX_NAME_BYTES: usize = 200;

/// A longer run of letters is cut into several tokens. In bytes.
pub const WORD_BYTES: usize = 1024;

/// A longer sentence is cut into several, so that work on one stays bounded.
pub const SENTENCE_TOKENS: usize = 1000;

/// Bags of symbols are read from this many tokens of a place: half from each end of a longer one.
pub const READ_TOKENS: u32 = 128;

/// The largest rule, lexicon or settings file, in bytes.
pub const PACK_FILE_BYTES: usize = 16 << 20;

/// How deep a YAML file nests.
pub const YAML_DEPTH: usize = 64;

/// The values and brackets of a YAML file, with its aliases written out.
pub const YAML_ITEMS: usize = 200_000;

/// The mistakes of a pack that are shown at once. The rest are counted.
pub const SHOWN_MISTAKES: usize = 200;

/// The comparisons of unknown names with known ones in one pack. Past it, a mistake comes without
/// the nearest name.
pub const COMPARED_NAMES: usize = 200_000;

/// How deep brackets nest in a rule, and how deep patterns and lexicons use one another.
pub const RULE_NESTING: usize = 32;

/// The tokens that `...` may skip when it gives no number.
pub const GAP_TOKENS: u32 = 30;

/// The largest count in `{m,n}`, `...n` and `first n words`.
pub const REPEATS: u32 = 100;

/// The longest context, in tokens.
pub const CONTEXT_TOKENS: u32 = 100;

/// The agreements in one pattern.
pub const AGREEMENTS: usize = 4;

/// The size of one pattern with its repeats and named patterns written out.
pub const PATTERN_INSTRUCTIONS: usize = 20_000;

/// The steps that one pattern, with its contexts, may take for each token.
pub const PATTERN_COST: u64 = 100_000;

/// The size of one compiled regular expression, and of all the different ones in a pack. In bytes.
pub const REGEX_BYTES: usize = 4 << 20;
pub const PACK_REGEX_BYTES: usize = 64 << 20;

/// The combinations of places in one feature.
pub const FEATURE_PLACES: usize = 64;

/// The longest n-gram.
pub const GRAM_LENGTH: i32 = 10;

/// The symbols kept of one `a by b`.
pub const CROSSED_SYMBOLS: usize = 256;

/// The classes of one model.
pub const CLASSES: usize = 128;

/// The words kept of a file of vectors, and the most dimensions that it may have.
pub const VECTOR_WORDS: usize = 200_000;
pub const VECTOR_DIMENSIONS: usize = 1024;

/// The largest file of an encoder that is downloaded, in bytes.
pub const ENCODER_BYTES: u64 = 8 << 30;

/// The tokens that one explanation covers.
pub const EXPLAINED_TOKENS: u32 = 2000;

/// The variants that the ranked list keeps of one headword. Later ones add only to its count.
pub const LISTED_VARIANTS: usize = 100;

/// One request to the workbench, and the text that it redraws as one types. In bytes.
pub const WORKBENCH_REQUEST_BYTES: usize = 8 << 20;
pub const WORKBENCH_TEXT_BYTES: usize = 1 << 20;

/// The longest text whose tree the workbench draws, in words.
pub const WORKBENCH_TREE_WORDS: u32 = 3000;
