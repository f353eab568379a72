//! How long a pattern's match can be.

/// In tokens.
#[derive(Clone, Copy)]
pub struct Length {
    pub fewest: u32,
    /// `None` if there is no bound.
    pub most: Option<u32>,
}

impl Length {
    pub const NONE: Self = Self::between(0, 0);
    /// Also stands in for a part that has an error, so that the error is reported once.
    pub const ONE: Self = Self::between(1, 1);

    pub const fn between(fewest: u32, most: u32) -> Self {
        Self { fewest, most: Some(most) }
    }

    pub fn then(self, next: Self) -> Self {
        let most = self.most.zip(next.most).map(|(one, other)| one.saturating_add(other));
        Self { fewest: self.fewest.saturating_add(next.fewest), most }
    }

    pub fn or(self, other: Self) -> Self {
        let most = self.most.zip(other.most).map(|(one, other)| one.max(other));
        Self { fewest: self.fewest.min(other.fewest), most }
    }
}
