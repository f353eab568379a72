//! What each rule, feature and lexicon entry does over a corpus, and how two packs differ on one.

mod comparison;
mod corpus;
mod decisions;
mod entries;
mod record;
mod rows;
mod sides;

use serde::Serialize;

pub use comparison::{Comparison, Difference, compare_packs};
pub use corpus::Corpus;
pub use rows::{Kind, Order, Row, sort_rows};

use self::corpus::Text;
use self::decisions::Counter;
use self::record::Records;
use self::rows::RowMaker;
use super::explain::{Topic, parser_for};
use crate::engine::Scan;
use crate::error::Result;
use crate::model::Model;
use crate::pack::Pack;
use crate::syntax::Subject;

#[derive(Debug, Default, Serialize)]
pub struct Scoreboard {
    /// Each task's rules, then its features by group, then its lexicons.
    pub rows: Vec<Row>,
    /// What was read for each task, and how many of each lexicon's entries occur in it.
    pub notes: Vec<String>,
    /// The files that could not be read.
    pub problems: Vec<String>,
}

/// With no task: for the pack's first task that marks text, and for its connectives.
pub fn scoreboard(
    pack: &Pack,
    task: Option<&str>,
    model: Option<&str>,
    corpus: &Corpus,
) -> Result<Scoreboard> {
    let topics = task.map_or_else(
        || Topic::usual(pack, model),
        |task| Ok(vec![Topic::find(pack, task, model)?]),
    )?;
    let mut board = Scoreboard::default();
    for topic in &topics {
        board.add(pack, topic, corpus)?;
    }
    Ok(board)
}

/// The lexicons that a topic reads.
fn lexicons_of(pack: &Pack, topic: &Topic) -> Vec<usize> {
    let mut lexicons: Vec<usize> = match topic {
        Topic::Lexicon(number) => vec![*number],
        Topic::Pattern(_) => Vec::new(),
        Topic::Model(spec) => {
            let own = if topic.is_parsing() {
                &pack.settings.relations.lexicon
            } else {
                &spec.task.lexicon
            };
            let own = own.as_ref().and_then(|name| pack.program.lexicon_number(name));
            spec.features()
                .into_iter()
                .flat_map(|feature| feature.lexicons.clone())
                .chain(own)
                .collect()
        }
    };
    lexicons.sort_unstable();
    lexicons.dedup();
    lexicons
}

impl Scoreboard {
    fn add(&mut self, pack: &Pack, topic: &Topic, corpus: &Corpus) -> Result<()> {
        let spec = if let Topic::Model(spec) = topic { Some(spec) } else { None };
        let model =
            spec.map(|spec| Model::open(pack, spec.task_name, Some(spec.name))).transpose()?;
        let parser = spec
            .filter(|spec| topic.is_parsing() && spec.subject() == Subject::Pair)
            .map(parser_for)
            .transpose()?;
        let (task, lexicons) = (topic.name(pack), lexicons_of(pack, topic));
        let count = |text: &Text| {
            let (mut records, document) = (Records::default(), &text.gold.document);
            let mut scan = spec
                .map_or_else(|| Scan::new(&pack.program, document), |spec| text.gold.scan(spec));
            if let Some(model) = &model {
                Counter { model, parser: parser.as_ref() }.count(text, &mut scan, &mut records);
            }
            entries::count(pack, text, &scan, &lexicons, &mut records);
            (
                records,
                document.word_count(document.whole()) as usize,
                text.is_marked || text.gold.tree.is_some(),
            )
        };
        let (source, results) = corpus.map(pack, topic, count)?;
        let (mut records, mut texts, mut words, mut with_gold) = (Records::default(), 0, 0, 0);
        for result in results {
            match result.map_err(|error| error.to_string()) {
                Ok((more, length, has_gold)) => {
                    records.merge(more);
                    (texts, words, with_gold) =
                        (texts + 1, words + length, with_gold + usize::from(has_gold));
                }
                Err(problem) if self.problems.contains(&problem) => {}
                Err(problem) => self.problems.push(problem),
            }
        }
        if texts == 0 {
            return Ok(());
        }
        self.notes.push(format!(
            "{task}: {words} words in {source} (texts: {texts}, with gold: {with_gold})"
        ));
        let maker = RowMaker::new(pack, task, &records, model.as_ref());
        self.rows.extend(model.iter().flat_map(|model| maker.of_model(model)));
        for number in lexicons {
            let (rows, lexicon) = (maker.of_lexicon(number), &pack.program.lexicons[number]);
            let occur =
                rows.iter().filter(|row| row.kind == Kind::Entry && row.idle.is_none()).count();
            self.notes.push(format!(
                "{task}: {occur} of the {} entries of `{}` occur",
                lexicon.entries.len(),
                lexicon.name
            ));
            self.rows.extend(rows);
        }
        Ok(())
    }
}
