//! Keeps the encoder's states on disk, for those who train on the same texts again and again.

use std::path::PathBuf;

use xxhash_rust::xxh3::xxh3_128;

use super::source::variable;

pub(super) struct KeptStates(PathBuf);

impl KeptStates {
    /// Only if `RITOR_STATES` names a folder.
    pub fn asked_for(fingerprint: u64, layers: &[usize]) -> Option<Self> {
        let layers: Vec<String> = layers.iter().map(usize::to_string).collect();
        let own = format!("{fingerprint:016x}-{}", layers.join("-"));
        Some(Self(PathBuf::from(variable("RITOR_STATES")?).join(own)))
    }

    pub fn get_or_add(
        &self,
        subwords: &[u32],
        length: usize,
        run: impl FnOnce() -> Vec<f32>,
    ) -> Vec<f32> {
        let key: Vec<u8> = subwords.iter().flat_map(|subword| subword.to_le_bytes()).collect();
        let path = self.0.join(format!("{:032x}", xxh3_128(&key)));
        // A file that is still being written, or was cut short, has another length.
        if let Ok(bytes) = std::fs::read(&path)
            && bytes.len() == 4 * length
        {
            return bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        }
        let states = run();
        let bytes: Vec<u8> = states.iter().flat_map(|value| value.to_le_bytes()).collect();
        // They can be worked out again, so a full disk is no reason to stop.
        let _ = std::fs::create_dir_all(&self.0).and_then(|()| std::fs::write(path, bytes));
        states
    }
}
