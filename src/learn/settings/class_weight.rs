//! The `class_weight` setting.

use std::collections::BTreeMap;

use serde::de::{self, MapAccess, Unexpected, Visitor, value::MapAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const BALANCED: &str = "balanced";

#[derive(Clone, Debug)]
pub enum ClassWeight {
    /// Every class weighs the same in all.
    Balanced,
    /// A factor for each named class.
    Named(BTreeMap<String, f64>),
}

impl Serialize for ClassWeight {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Balanced => BALANCED.serialize(serializer),
            Self::Named(weights) => weights.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for ClassWeight {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WordOrMap)
    }
}

struct WordOrMap;

impl<'de> Visitor<'de> for WordOrMap {
    type Value = ClassWeight;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "`{BALANCED}`, or classes with their weights, as in {{some_class: 30}}")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<ClassWeight, E> {
        if word == BALANCED {
            Ok(ClassWeight::Balanced)
        } else {
            Err(E::invalid_value(Unexpected::Str(word), &self))
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<ClassWeight, A::Error> {
        BTreeMap::deserialize(MapAccessDeserializer::new(map)).map(ClassWeight::Named)
    }
}
