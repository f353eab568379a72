//! A browser counts text in UTF-16 units, and the library in bytes.

/// Quick when asked in text order.
pub(super) struct Utf16<'a> {
    text: &'a str,
    byte: usize,
    units: usize,
}

impl<'a> Utf16<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, byte: 0, units: 0 }
    }

    pub fn at(&mut self, byte: usize) -> usize {
        let between = self.text[self.byte.min(byte)..self.byte.max(byte)].encode_utf16().count();
        self.units = if byte < self.byte { self.units - between } else { self.units + between };
        self.byte = byte;
        self.units
    }
}

/// An offset inside a character, or past the end, moves to the next edge.
pub(super) fn utf16_to_byte(text: &str, offset: usize) -> usize {
    let mut units = 0;
    for (at, letter) in text.char_indices() {
        if units >= offset {
            return at;
        }
        units += letter.len_utf16();
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_outside_the_basic_plane_counts_twice() {
        let (text, mut offsets) = ("é😀x", Utf16::new("é😀x"));
        assert_eq!([7, 2, 6].map(|byte| offsets.at(byte)), [4, 1, 3]);
        assert_eq!([0, 1, 2, 3, 9].map(|offset| utf16_to_byte(text, offset)), [0, 2, 6, 6, 7]);
    }
}
