//! Checks the settings of the parser's network, its decoder and the encoder.

use super::recipe::Complain;
use crate::pack::{Decoder, Pack, Recipe, Task};
use crate::syntax::{Diagnostics, FileId};

pub(super) fn check_network(pack: &Pack, recipe: &Recipe, complain: Complain) {
    let features = pack.features_of(recipe);
    match &recipe.network {
        Some(network) if recipe.learner.is_none() && !recipe.features.is_empty() => {
            for problem in network.problems() {
                complain(&["network"], problem, "docs/learners.md lists the settings");
            }
            for problem in recipe.network_without_text.iter().flat_map(|other| other.problems()) {
                complain(&["network_without_text"], problem, "docs/learners.md lists the settings");
            }
        }
        _ => complain(
            &[],
            "a model of trees has features and a network, and no learner".into(),
            "write `{features: [GROUP], network: {}}`",
        ),
    }
    for feature in features {
        if feature.reads_labels
            || !feature.stacked_on.is_empty()
            || !feature.counted.is_empty()
            || feature.needs_list
        {
            let message = format!(
                "`{}` reads labels, scores or counts, and a network cannot",
                feature.name.text
            );
            complain(&["features"], message, "name it under `without`");
        }
    }
}

pub(super) fn check_decoding(task: &Task, recipe: &Recipe, complain: Complain) {
    if recipe.network.is_some() && !task.is_network() {
        complain(
            &["network"],
            "only a task that learns `trees` has a `network`".into(),
            "for a feed-forward network, write `learner: {network: {}}`",
        );
    }
    if !(0.0..=1.0).contains(&recipe.network_share)
        || recipe.network_share > 0.0 && !task.is_parser_step()
    {
        complain(
            &["network_share"],
            "`network_share` is from 0 to 1, and is for a step of the parser".into(),
            "0.6 is usual",
        );
    }
    if !(0.001..=1.0).contains(&recipe.least_probability) {
        complain(
            &["least_probability"],
            "`least_probability` is from 0.001 to 1".into(),
            "0.02 is usual",
        );
    }
    let has_scores = recipe.learner.is_some() || recipe.network_share > 0.0;
    match recipe.decoder {
        Decoder::TopDown if !task.builds_trees() || !has_scores => complain(
            &["decoder"],
            "top-down splitting is for a model of joins that has a learner or a share of the network".into(),
            "leave it out",
        ),
        Decoder::Greedy if task.builds_trees() && recipe.network_share > 0.0 => {
            complain(&["network_share"], "the network scores splits, and not joins".into(), "add `decoder: top_down`");
        }
        _ => {}
    }
}

pub(super) fn check_encoder(pack: &Pack, main: FileId, diagnostics: &mut Diagnostics) {
    let Some(encoder) = &pack.settings.encoder else { return };
    let is_plain = |name: &str| {
        let is_fit = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
        name.split('/')
            .all(|part| !part.is_empty() && !part.starts_with('.') && part.chars().all(is_fit))
    };
    let is_named =
        encoder.folder.is_some() || is_plain(&encoder.name) && is_plain(&encoder.revision);
    let mut layers = encoder.layers.clone();
    layers.sort_unstable();
    layers.dedup();
    if !is_named || layers.is_empty() || layers.len() < encoder.layers.len() {
        diagnostics.error(
            pack.place_in_yaml(main, &["encoder"]).at,
            "an encoder needs a `name` on Hugging Face or a `folder`, and the `layers` to read, each once",
            "write `encoder: {name: OWNER/MODEL, layers: [6, 8]}`",
        );
    }
}
