//! What the settings of all learners share, and the macro that declares them.

mod class_weight;

pub use class_weight::ClassWeight;

/// The settings of every learner that reads columns itself.
pub struct Common<'a> {
    pub features: &'a [String],
    pub without: &'a [String],
    pub min_rows: usize,
    pub max_columns: Option<usize>,
    pub class_weight: Option<&'a ClassWeight>,
    pub balance: f64,
}

impl Common<'_> {
    pub fn problems(&self, feature_names: &[String]) -> Vec<String> {
        let mut problems = Vec::new();
        for name in self.features.iter().chain(self.without) {
            if !feature_names.iter().any(|feature| names_feature(name, feature)) {
                problems.push(unknown_feature(name, feature_names));
            }
        }
        if let Some(ClassWeight::Named(weights)) = self.class_weight {
            problems.extend(
                weights.iter().filter_map(|(class, weight)| out_of_range(class, weight, 0.0, 1e6)),
            );
        }
        if matches!(self.class_weight, Some(ClassWeight::Balanced)) && self.balance != 0.0 {
            problems
                .push("`class_weight: balanced` means `balance: 1`: give only one of them".into());
        }
        problems
    }
}

/// Whether `name` is the feature or its group.
pub fn names_feature(name: &str, feature: &str) -> bool {
    feature.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

fn unknown_feature(name: &str, feature_names: &[String]) -> String {
    // Each pair is what the user may have had in mind and how it is written.
    let spellings = feature_names.iter().flat_map(|full| {
        let (group, feature) = full.split_once('.').unwrap_or((full, full));
        [(group, group), (full.as_str(), full.as_str()), (feature, full.as_str())]
    });
    let nearest = spellings.min_by_key(|(meant, _)| strsim::damerau_levenshtein(name, meant));
    let hint =
        nearest.map(|(_, written)| format!("; the nearest is `{written}`")).unwrap_or_default();
    format!("there is no feature or group `{name}`{hint}")
}

/// A setting that may hold a number.
pub trait Numeric {
    fn number(&self) -> Option<f64>;
}

impl Numeric for f64 {
    fn number(&self) -> Option<f64> {
        Some(*self)
    }
}

impl Numeric for usize {
    fn number(&self) -> Option<f64> {
        Some(*self as f64)
    }
}

impl<T: Numeric> Numeric for Option<T> {
    fn number(&self) -> Option<f64> {
        self.as_ref()?.number()
    }
}

pub fn out_of_range(setting: &str, value: &impl Numeric, low: f64, high: f64) -> Option<String> {
    let value = value.number()?;
    if (low..=high).contains(&value) {
        return None;
    }
    Some(format!("`{setting}` must be from {low} to {high}, not {value}"))
}

/// Declares the settings of a learner that reads columns itself: the common ones, whose defaults
/// for `min_rows` and `max_columns` are given, and its own, each as
/// `name: type = default, lowest => highest;`.
macro_rules! leaf_settings {
    (
        $(#[$doc:meta])*
        $name:ident(min_rows = $min_rows:expr, max_columns = $max_columns:expr) { $($own:tt)* }
    ) => {
        leaf_settings! {
            @all $(#[$doc])* $name
            name: Option<String> = None;
            features: Vec<String> = Vec::new();
            without: Vec<String> = Vec::new();
            min_rows: usize = $min_rows, 1.0 => 1e9;
            max_columns: Option<usize> = $max_columns, 1.0 => 1e9;
            class_weight: Option<$crate::learn::settings::ClassWeight> = None;
            balance: f64 = 0.0, 0.0 => 1.0;
            $($own)*
        }
    };
    (@all $(#[$doc:meta])* $name:ident
        $(
            $(#[$field_doc:meta])*
            $field:ident: $type:ty = $default:expr $(, $low:expr => $high:expr)?;
        )*
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $($(#[$field_doc])* pub(in $crate::learn) $field: $type,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl $crate::learn::settings::LeafSettings for $name {
            fn name(&self) -> Option<&str> {
                self.name.as_deref()
            }

            fn common(&self) -> $crate::learn::settings::Common<'_> {
                $crate::learn::settings::Common {
                    features: &self.features,
                    without: &self.without,
                    min_rows: self.min_rows,
                    max_columns: self.max_columns,
                    class_weight: self.class_weight.as_ref(),
                    balance: self.balance,
                }
            }

            fn range_problems(&self) -> Vec<String> {
                use $crate::learn::settings::out_of_range;
                let mut problems = Vec::new();
                $($(
                    problems.extend(out_of_range(stringify!($field), &self.$field, $low, $high));
                )?)*
                problems
            }
        }
    };
}
pub(super) use leaf_settings;

pub trait LeafSettings {
    fn name(&self) -> Option<&str>;
    fn common(&self) -> Common<'_>;
    fn range_problems(&self) -> Vec<String>;
}
