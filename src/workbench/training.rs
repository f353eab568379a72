//! Retrains one model in the background, and tells how far it is.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Instant;

use serde::Serialize;

use super::bench::{Bench, lock};
use super::files::{keep_inside, require_writable};
use super::refusal::{Answer, Refusal};
use crate::authoring::train::Training as Ended;
use crate::authoring::train::{Data, chosen, train};
use crate::error::Result;
use crate::pack::Pack;

#[derive(Clone, Default, Serialize)]
pub(super) struct Training {
    running: bool,
    /// The task and the model.
    subject: String,
    /// Each with the second at which it began.
    steps: Vec<(f32, String)>,
    /// Each model that it has stored.
    results: Vec<Scores>,
    error: Option<String>,
    /// How long it has run.
    seconds: f32,
    #[serde(skip)]
    began: Option<Instant>,
}

/// Held-out scores, where they are known.
#[derive(Clone, Serialize)]
struct Scores {
    model: String,
    before: Option<String>,
    after: Option<String>,
}

impl Training {
    pub fn now(&mut self) -> &mut Self {
        if self.running
            && let Some(began) = self.began
        {
            self.seconds = began.elapsed().as_secs_f32();
        }
        self
    }
}

/// Trains on the pack as it is saved, since that is what the model's file must fit.
pub(super) fn start(bench: &Arc<Bench>, task: String, model: String) -> Answer<()> {
    require_writable(&bench.files)?;
    let pack = Pack::open(bench.files.clone())?;
    for spec in chosen(&pack, Some(&task), Some(&model))? {
        keep_inside(&bench.files, &spec.path())?;
        keep_inside(&bench.files, &format!(".replaced/{}", spec.path()))?;
    }
    let mut training = lock(&bench.training);
    if training.running {
        return Err(Refusal::conflict(format!("{} is still being trained", training.subject)));
    }
    let subject = format!("{task} {model}");
    *training =
        Training { running: true, subject, began: Some(Instant::now()), ..Training::default() };
    let bench = Arc::clone(bench);
    tokio::task::spawn_blocking(move || {
        let ended = catch_unwind(AssertUnwindSafe(|| run(&bench, &pack, &task, &model)));
        let mut training = lock(&bench.training);
        training.now().running = false;
        training.error = match ended {
            Ok(Ok(())) => None,
            Ok(Err(error)) => Some(error.to_string()),
            Err(_) => Some("training stopped unexpectedly".into()),
        };
    });
    Ok(())
}

fn run(bench: &Bench, pack: &Pack, task: &str, model: &str) -> Result<()> {
    let note = |step: &str| {
        let mut training = lock(&bench.training);
        let seconds = training.now().seconds;
        training.steps.push((seconds, step.to_owned()));
    };
    for spec in chosen(pack, Some(task), Some(model))? {
        if let Ended::Stored(stored) = train(spec, &Data::of(pack, None), &note)? {
            note(&format!("wrote {}, learnt from {} files", spec.path(), stored.files));
            lock(&bench.training).results.push(Scores {
                model: format!("{} {}", spec.task_name, spec.name),
                before: stored.score_before,
                after: stored.score.map(|score| score.to_string()),
            });
        }
    }
    Ok(())
}
