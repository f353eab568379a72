//! What training produces, and its file.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::spec::Spec;
use crate::engine::{Feature, LexiconEntry, Statistics};
use crate::error::Result;
use crate::learn::{Classifier, TreeNetwork};
use crate::limits::CLASSES;
use crate::pack::{Class, FileStamp};

/// Then the format's version, a checksum of the rest, and the rest in postcard: a [`Trained`] and,
/// from format 2 on, its additions.
const MAGIC: &[u8; 12] = b"ritor model\n";
const VERSION: u32 = 2;

/// The magic, the version and the checksum.
const HEADER: usize = MAGIC.len() + 4 + 8;

/// By name, the default first.
pub type Thresholds = Vec<(String, f32)>;

#[derive(Serialize, Deserialize)]
pub struct Trained {
    pub classes: Vec<Class>,
    pub features: Vec<LearntFeature>,
    /// Each column's key, feature by feature. Zero for a column that the classifier does not use.
    pub(super) keys: Vec<u32>,
    pub classifier: Classifier,
    pub(super) calibration: Option<Classifier>,
    pub thresholds: Thresholds,
    pub(super) statistics: Statistics,
    /// The models whose scores are among the features, in the order of those features.
    pub(super) stacked: Vec<Arc<Trained>>,
    /// They follow it in the file. A stacked model has none.
    #[serde(skip)]
    pub(super) additions: Vec<Addition>,
    #[serde(skip)]
    pub(super) columns: OnceLock<FxHashMap<u32, u32>>,
}

/// What only some models have. A new kind goes at the end, since a file knows each by its number.
#[derive(Serialize, Deserialize)]
pub(super) enum Addition {
    /// The keys of the headwords that its lexicon had, ascending.
    Entries(Vec<u64>),
    /// The fingerprint of the encoder that its features read.
    Encoder(u64),
    Network(TreeNetwork),
    /// From the evidence for a node to the probability that it is right.
    NodeCalibration(Classifier),
}

/// The numbers that a node's calibration reads.
pub const NODE_EVIDENCE: usize = 7;

/// A feature as it was when the model learnt it.
#[derive(Serialize, Deserialize)]
pub struct LearntFeature {
    pub name: String,
    pub definition: String,
    /// How many of the columns are this feature's.
    pub columns: u32,
}

/// What a feature must still be for a model to be valid.
pub(super) fn definition(spec: &Spec, feature: &Feature) -> Result<String> {
    let mut definition = feature.definition.clone();
    if feature.needs_vectors {
        definition += &format!("\nvectors {:016x}", spec.pack.vectors()?.fingerprint());
    }
    // Its weights are compared once it is opened, which a mere check must not do.
    if feature.needs_encoder
        && let Some(encoder) = &spec.pack.settings.encoder
    {
        definition += &format!("\nlayers {:?}", encoder.layers);
    }
    Ok(definition)
}

impl Trained {
    /// A model that has nothing to read features with.
    pub fn without_learner(classes: Vec<Class>) -> Self {
        Self {
            classifier: Classifier::uniform(classes.len()),
            classes,
            features: Vec::new(),
            keys: Vec::new(),
            calibration: None,
            thresholds: Vec::new(),
            statistics: Statistics::default(),
            stacked: Vec::new(),
            additions: Vec::new(),
            columns: OnceLock::new(),
        }
    }

    pub(super) fn encoder(&self) -> Option<u64> {
        self.additions.iter().find_map(|addition| match addition {
            Addition::Encoder(fingerprint) => Some(*fingerprint),
            _ => None,
        })
    }

    pub(super) fn network(&self) -> Option<&TreeNetwork> {
        self.additions.iter().find_map(|addition| match addition {
            Addition::Network(network) => Some(network),
            _ => None,
        })
    }

    pub fn node_calibration(&self) -> Option<&Classifier> {
        self.additions.iter().find_map(|addition| match addition {
            Addition::NodeCalibration(calibration) => Some(calibration),
            _ => None,
        })
    }

    pub fn calibrate_nodes(&mut self, calibration: Classifier) {
        self.additions.push(Addition::NodeCalibration(calibration));
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let body =
            postcard::to_stdvec(&(self, &self.additions)).expect("a model holds only plain data");
        [MAGIC.as_slice(), &VERSION.to_le_bytes(), &xxh3_64(&body).to_le_bytes(), &body].concat()
    }

    /// The stored model of a recipe. A workbench reopens its pack at every key, so the last of each
    /// is kept.
    pub fn load(spec: &Spec) -> Result<Arc<Self>> {
        static OPENED: Mutex<BTreeMap<String, (FileStamp, Arc<Trained>)>> =
            Mutex::new(BTreeMap::new());
        let path = spec.path();
        if !spec.pack.files.exists(&path) {
            return Err(spec.needs_training("has not been trained"));
        }
        let stamp = spec.pack.files.stamp(&path, HEADER)?;
        let mut opened = OPENED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, known)) = opened.get(&path).filter(|(known, _)| *known == stamp) {
            return Ok(Arc::clone(known));
        }
        let bytes = spec.pack.files.read(&path)?;
        let damaged = || spec.needs_training(format!("is damaged ({path})"));
        let (version, rest) =
            bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or_else(damaged)?;
        let (checksum, body) = rest.split_first_chunk().ok_or_else(damaged)?;
        let (version, checksum) = (u32::from_le_bytes(*version), u64::from_le_bytes(*checksum));
        if !(1..=VERSION).contains(&version) {
            return Err(spec.needs_training(format!(
                "is in format {version}, and this ritor reads formats up to {VERSION}: upgrade \
                 ritor, or train it again"
            )));
        } else if xxh3_64(body) != checksum {
            return Err(damaged());
        }
        let trained =
            Arc::new(Self::from_body(body, version).filter(Self::is_sound).ok_or_else(damaged)?);
        opened.insert(path, (stamp, Arc::clone(&trained)));
        Ok(trained)
    }

    fn from_body(body: &[u8], version: u32) -> Option<Self> {
        let (mut trained, rest): (Self, _) = postcard::take_from_bytes(body).ok()?;
        if version > 1 {
            trained.additions = postcard::from_bytes(rest).ok()?;
        }
        Some(trained)
    }

    /// Whether an entry has been added since training, in a model that lets such entries stand.
    pub(super) fn defers_to(&self, entry: &LexiconEntry) -> bool {
        self.additions.iter().any(|addition| match addition {
            Addition::Entries(keys) => keys.binary_search(&entry.headword.key).is_err(),
            _ => false,
        })
    }

    fn is_sound(&self) -> bool {
        self.features.iter().map(|feature| feature.columns as usize).sum::<usize>()
            == self.keys.len()
            && (1..=CLASSES).contains(&self.classes.len())
            && self.classifier.is_sound(self.keys.len(), self.classes.len())
            && self
                .calibration
                .as_ref()
                .is_none_or(|calibration| self.classes.len() == 2 && calibration.is_sound(1, 2))
            && self.stacked.iter().all(|stacked| stacked.is_sound())
            && self
                .network()
                .is_none_or(|network| network.is_sound(self.keys.len(), self.classes.len()))
            && self
                .node_calibration()
                .is_none_or(|calibration| calibration.is_sound(NODE_EVIDENCE, 2))
    }

    pub(super) fn usual_threshold(&self) -> f32 {
        self.thresholds.first().map_or(0.5, |(_, threshold)| *threshold)
    }

    pub fn column_count(&self) -> usize {
        self.keys.len()
    }

    /// Each feature with its columns.
    pub fn feature_columns(
        &self,
    ) -> impl Iterator<Item = (&LearntFeature, std::ops::Range<usize>)> {
        let mut end = 0;
        self.features.iter().map(move |feature| {
            end += feature.columns as usize;
            (feature, end - feature.columns as usize..end)
        })
    }

    pub(super) fn columns(&self) -> &FxHashMap<u32, u32> {
        self.columns.get_or_init(|| {
            let mut columns = FxHashMap::with_capacity_and_hasher(
                self.keys.iter().filter(|key| **key != 0).count(),
                Default::default(),
            );
            columns.extend(self.keys.iter().copied().zip(0..).filter(|(key, _)| *key != 0));
            columns
        })
    }
}
