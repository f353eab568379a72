use rand::Rng;

use super::gradient::{Pass, Targets};
use super::layers::{Dropout, Sizes};
use super::*;
use crate::learn::blob::Blob;
use crate::learn::folds::random;
use crate::learn::link::{best_class, softmax};

/// Six units of two tokens. Column 1 opens a unit, and column 2 or 3 opens the right side of the
/// root and gives its class. The rest branches to the right.
fn example(root: usize, class: usize) -> TreeExample {
    let mut passage = Passage { sequences: vec![0..6, 6..12], ..Passage::default() };
    for token in 0..12 {
        let column = if token == 2 * root + 2 { 2 + class } else { 1 - token % 2 };
        passage.rows.push(&[(column as u32, 1.0)]);
        passage.vectors.extend([token as i16 * 40, 100]);
    }
    let unit =
        |unit: usize| UnitLayout { tokens: 2 * unit..2 * unit + 2, sentence: 0, paragraph: 0 };
    let mut nodes = vec![(Split { first: 0, split: root, last: 5 }, Some(class))];
    for (first, last) in [(0, root), (root + 1, 5)] {
        nodes.extend((first..last).map(|first| (Split { first, split: first, last }, None)));
    }
    TreeExample { passage, units: (0..6).map(unit).collect(), nodes, weight: 1.0 }
}

fn settings() -> NetworkSettings {
    let yaml = "{members: 2, feature_width: 8, input_width: 16, token_width: 8, unit_width: 16, \
        split_width: 16, relation_width: 16, epochs: 200, rate: 0.01, input_rate: 0.1, dropout: 0.05, \
        input_dropout: 0}";
    serde_saphyr::from_str(yaml).unwrap()
}

fn examples() -> Vec<TreeExample> {
    (0..10).map(|number| example(number % 5, number % 2)).collect()
}

fn answers(network: &TreeNetwork, example: &TreeExample) -> (Vec<bool>, usize, usize) {
    let mut tokens = TokenStates::default();
    network.read_tokens(&example.passage, &mut tokens);
    let units = network.read_units(&tokens, example.units.clone());
    let split = best_class(&network.splits(&units, &Vec::from_iter(Split::all(0, 5))));
    let class = best_class(&network.classes(&units, Split { first: 0, split, last: 5 }));
    (tokens.boundaries.iter().map(|score| *score > 0.5).collect(), split, class)
}

#[test]
fn it_learns_boundaries_splits_and_classes_and_names_the_cue() {
    let network = settings().fit(&examples(), [4, 2], None, 1, &|_| {}).unwrap();
    assert!(network.is_sound(4, 2) && !network.is_sound(5, 2));
    for (root, class) in [(0, 1), (2, 0), (3, 1), (4, 0)] {
        assert_eq!(
            answers(&network, &example(root, class)),
            ([true, false].repeat(6), root, class)
        );
    }
    let asked = example(3, 1);
    let question = Question::Class(asked.nodes[0].0, 1);
    let all = network.contributions(&asked.passage, &asked.units, question);
    let cue = all.iter().find(|one| one.column == Some(3)).unwrap();
    assert!(cue.token == 8 && cue.effect > 0.0);
}

#[test]
fn it_goes_on_from_another_network_with_its_columns_and_classes_renumbered() {
    let network = settings().fit(&examples(), [4, 2], None, 1, &|_| {}).unwrap();
    let columns = vec![Some(0), Some(1), Some(3), Some(2), None];
    let start = Start { network: &network, columns, classes: vec![Some(1), Some(0)] };
    let idle = NetworkSettings { epochs: 1, rate: 1e-6, input_rate: 1e-6, ..settings() };
    let heir = idle.fit(&examples(), [5, 2], Some(start), 2, &|_| {}).unwrap();
    assert_eq!(answers(&heir, &example(1, 1)), ([true, false].repeat(6), 1, 1));
}

#[test]
fn the_thread_count_does_not_change_it() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let brief = NetworkSettings { epochs: 2, ..settings() };
        postcard::to_stdvec(
            &pool.install(|| brief.fit(&examples(), [4, 2], None, 1, &|_| {}).unwrap()),
        )
        .unwrap()
    };
    assert!(on(1) == on(3));
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let (example, mut random) = (example(2, 1), random(5, 0));
    let (centres, factors) = (Blob(vec![0.0; 2]), Blob(vec![0.01; 2]));
    let sizes = Sizes {
        centres,
        factors,
        feature: 3,
        input: 6,
        token: 4,
        unit: 6,
        split: 5,
        relation: 5,
        classes: 2,
    };
    let (layers, targets): (_, Targets) = (&sizes.layers(), train::targets_of(&example));
    let vectors = &sizes.standardised(&example.passage.vectors);
    let features: &Vec<f32> = &(0..36).map(|_| random.random_range(-1.0..1.0)).collect();
    let (sequences, units) = (&example.passage.sequences, &example.units);
    let loss = |parameters: &[f32]| {
        let tokens =
            layers.read_tokens(parameters, [vectors, features], sequences, &mut Dropout::none());
        let mut pooled = Vec::new();
        for (number, states) in tokens.states.chunks(16).enumerate() {
            layers.pool(states, units, number, &mut pooled);
        }
        let states = layers.read_units(parameters, &pooled, &mut Dropout::none()).states;
        let surprise = |mut logits: Vec<f32>, right: usize| {
            softmax(&mut logits);
            -f64::from(logits[right]).ln()
        };
        let logits = |layer: pair::PairLayer, splits: &[Split]| {
            let hidden =
                layer.hidden(parameters, &layer.project(parameters, &states), units, splits);
            let mut logits = Vec::new();
            layer.output.forward(parameters, &hidden, &mut logits);
            logits
        };
        let mut loss = surprise(logits(layers.relation, &[example.nodes[0].0]), 1);
        for (token, logit) in tokens.boundary_logits.iter().enumerate() {
            loss += surprise(vec![*logit, 0.0], token % 2);
        }
        for node in &targets.splits {
            let splits = Vec::from_iter(Split::all(node.first, node.last));
            loss += surprise(logits(layers.split, &splits), node.split - node.first);
        }
        loss
    };
    let mut parameters = layers.initial_parameters(&mut random);
    for parameter in &mut parameters {
        *parameter += random.random_range(-0.1..0.1);
    }
    let mut gradient = vec![0.0; parameters.len()];
    Pass {
        layers,
        parameters: &parameters,
        vectors,
        features,
        sequences,
        units,
        targets: &targets,
    }
    .run(&mut Dropout::none(), &mut gradient);
    let mut wrong = 0;
    for (at, derivative) in gradient.iter().enumerate() {
        let moved = |step: f32| {
            let mut moved = parameters.clone();
            moved[at] += step;
            loss(&moved)
        };
        let slope = ((moved(1e-3) - moved(-1e-3)) / 2e-3) as f32;
        wrong += usize::from((slope - derivative).abs() > 2e-3 + 0.03 * slope.abs());
    }
    // A step may cross the bend of a ReLU.
    assert!(wrong * 200 < gradient.len(), "{wrong} of {}", gradient.len());
    assert!(gradient.iter().filter(|derivative| derivative.abs() > 5e-3).count() > 300);
}
