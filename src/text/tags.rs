//! Parts of speech and grammemes, as a pack declares them.

use rustc_hash::FxHashMap;

/// A set of tags, one bit each.
pub type Tags = u128;

/// A grammatical category, such as case, with its values.
#[derive(Debug, Clone)]
pub struct Category {
    pub name: String,
    pub tags: Tags,
}

/// The tags of one language.
#[derive(Debug, Clone, Default)]
pub struct TagSet {
    names: Vec<String>,
    bits: FxHashMap<String, Tags>,
    categories: Vec<Category>,
}

impl TagSet {
    /// Adds a tag to a category. Returns `false` if the set is full.
    pub fn declare(&mut self, category: &str, name: &str) -> bool {
        if !self.bits.contains_key(name) {
            let Some(bit) = Tags::checked_shl(1, self.names.len() as u32) else { return false };
            self.bits.insert(name.to_owned(), bit);
            self.names.push(name.to_owned());
        }
        let bit = self.bits[name];
        match self.categories.iter_mut().find(|known| known.name == category) {
            Some(known) => known.tags |= bit,
            None => self.categories.push(Category { name: category.to_owned(), tags: bit }),
        }
        true
    }

    pub fn tag(&self, name: &str) -> Option<Tags> {
        self.bits.get(name).copied()
    }

    /// The declared tags among `names`. An analyser may know more than the pack cares for.
    pub fn known_among<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Tags {
        names.into_iter().filter_map(|name| self.tag(name)).fold(0, |all, bit| all | bit)
    }

    pub fn category(&self, name: &str) -> Option<Tags> {
        self.categories.iter().find(|category| category.name == name).map(|category| category.tags)
    }

    pub fn categories(&self) -> &[Category] {
        &self.categories
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The tags' names, in the order of their declaration.
    pub fn describe(&self, tags: Tags) -> String {
        bit_positions(tags).map(|bit| self.names[bit].as_str()).collect::<Vec<_>>().join(",")
    }
}

/// The positions of the set bits, lowest first.
pub fn bit_positions(mut tags: Tags) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if tags == 0 {
            return None;
        }
        let bit = tags.trailing_zeros() as usize;
        tags &= tags - 1;
        Some(bit)
    })
}
