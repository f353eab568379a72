//! Arrays of numbers that are saved as bytes, and so load at the speed of a copy.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

pub trait Number: Copy + Default + PartialEq {
    fn write(self, bytes: &mut Vec<u8>);
    fn read_all(bytes: &[u8]) -> Vec<Self>;
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Number for $number {
            fn write(self, bytes: &mut Vec<u8>) {
                bytes.extend(self.to_le_bytes());
            }

            fn read_all(bytes: &[u8]) -> Vec<Self> {
                bytes.as_chunks().0.iter().map(|&chunk| Self::from_le_bytes(chunk)).collect()
            }
        }
    )*};
}
numbers!(u8, i8, i16, u32, f32);

/// When a quarter or more of the numbers are 0, those take one bit each on disk.
#[derive(Clone, Debug, Default)]
pub struct Blob<T>(pub Vec<T>);

#[derive(Serialize, Deserialize)]
struct Saved<'a> {
    length: usize,
    /// A bit for each number that is in `numbers`; empty when all are.
    #[serde(serialize_with = "as_bytes")]
    mask: &'a [u8],
    #[serde(serialize_with = "as_bytes")]
    numbers: &'a [u8],
}

fn as_bytes<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

impl<T: Number> Serialize for Blob<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_set = |number: &T| *number != T::default();
        let is_sparse = self.iter().filter(|number| is_set(number)).count() * 4 <= self.len() * 3;
        let mask = if is_sparse { pack_bits(self.iter().map(is_set)) } else { Vec::new() };
        let mut numbers = Vec::new();
        for number in self.iter() {
            if !is_sparse || is_set(number) {
                number.write(&mut numbers);
            }
        }
        Saved { length: self.len(), mask: &mask, numbers: &numbers }.serialize(serializer)
    }
}

impl<'de, T: Number> Deserialize<'de> for Blob<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { length, mask, numbers } = Saved::deserialize(deserializer)?;
        let numbers = T::read_all(numbers);
        if mask.is_empty() {
            return Ok(Self(numbers));
        }
        if mask.len() != length.div_ceil(8) {
            return Err(D::Error::custom("an array's mask has the wrong length"));
        }
        let mut all = vec![T::default(); mask.len() * 8];
        for (index, number) in set_bits(mask).zip(numbers) {
            all[index] = number;
        }
        all.truncate(length);
        Ok(Self(all))
    }
}

impl<T> std::ops::Deref for Blob<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> FromIterator<T> for Blob<T> {
    fn from_iter<I: IntoIterator<Item = T>>(numbers: I) -> Self {
        Self(numbers.into_iter().collect())
    }
}

pub fn pack_bits(bits: impl ExactSizeIterator<Item = bool>) -> Vec<u8> {
    let mut bytes = vec![0; bits.len().div_ceil(8)];
    for (index, bit) in bits.enumerate() {
        bytes[index / 8] |= u8::from(bit) << (index % 8);
    }
    bytes
}

/// The indices of the bits that are 1, ascending.
pub fn set_bits(bytes: &[u8]) -> impl Iterator<Item = usize> {
    bytes.chunks(8).enumerate().flat_map(|(index, chunk)| {
        let mut word = chunk.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        std::iter::from_fn(move || {
            if word == 0 {
                return None;
            }
            let bit = index * 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(bit)
        })
    })
}
