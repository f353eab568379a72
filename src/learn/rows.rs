//! Sparse rows, stored end to end.

/// Columns and their values, sorted by column, with no column twice. An absent column is 0.
pub type Row<'a> = &'a [(u32, f32)];

/// A sparse matrix that grows by rows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rows {
    ends: Vec<usize>,
    entries: Vec<(u32, f32)>,
}

impl Rows {
    pub fn push(&mut self, row: Row) {
        self.push_entries(row.iter().copied());
    }

    pub(super) fn push_entries(&mut self, entries: impl IntoIterator<Item = (u32, f32)>) {
        self.entries.extend(entries);
        self.ends.push(self.entries.len());
    }

    pub fn clear(&mut self) {
        self.ends.clear();
        self.entries.clear();
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    #[inline]
    pub fn row(&self, index: usize) -> Row<'_> {
        let start = if index == 0 { 0 } else { self.ends[index - 1] };
        &self.entries[start..self.ends[index]]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Row<'_>> + DoubleEndedIterator + Clone {
        (0..self.len()).map(|index| self.row(index))
    }

    pub(super) fn entries(&self) -> &[(u32, f32)] {
        &self.entries
    }

    pub(super) fn entries_mut(&mut self) -> &mut [(u32, f32)] {
        &mut self.entries
    }

    /// One row for each column, holding row numbers and values.
    pub(super) fn transposed(&self, columns: usize) -> Rows {
        // A counting sort. `next` holds each column's count, then where its next entry goes, and so
        // finally where it ends.
        let mut next = vec![0; columns];
        for &(column, _) in &self.entries {
            next[column as usize] += 1;
        }
        let mut total = 0;
        for position in &mut next {
            let count = *position;
            *position = total;
            total += count;
        }
        let mut entries = vec![(0, 0.0); total];
        for (index, row) in self.iter().enumerate() {
            for &(column, value) in row {
                entries[next[column as usize]] = (index as u32, value);
                next[column as usize] += 1;
            }
        }
        Rows { ends: next, entries }
    }
}

impl<'a> FromIterator<Row<'a>> for Rows {
    fn from_iter<I: IntoIterator<Item = Row<'a>>>(source: I) -> Self {
        let mut rows = Rows::default();
        for row in source {
            rows.push(row);
        }
        rows
    }
}
