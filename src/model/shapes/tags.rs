//! `learns: tags`: each token's tags, from a treebank in CoNLL-U.

use super::Instance;
use crate::error::{Error, Result};
use crate::formats::speech::conllu::{Conllu, is_conllu, universal_parts};
use crate::model::gold::Gold;
use crate::model::spec::Spec;
use crate::pack::Class;
use crate::text::{Tags, bit_positions};

pub(super) fn instances(spec: &Spec, gold: &Gold) -> Vec<Instance> {
    let tagged = gold.foci(spec).into_iter().zip(&gold.tags);
    tagged.map(|(focus, class)| Instance { focus, class: class.clone() }).collect()
}

/// The documents of a treebank. A token's class is those of its tags that the pack declares.
pub fn read_treebank(spec: &Spec, text: &str) -> Result<Vec<Gold>> {
    let language = &spec.pack.program.language;
    if !is_conllu(text) {
        return Err(Error::Input("a tagger learns from CoNLL-U, and this is not".into()));
    } else if universal_parts(&language.tags) == 0 {
        let hint = "add `import common/universal` to a rule file";
        return Err(Error::Input(format!(
            "the pack does not declare the treebank's parts of speech: {hint}"
        )));
    }
    let class = |tags: Tags| match tags {
        0 => Class::background(),
        _ => Class::new(bit_positions(tags).map(|bit| &language.tags.names()[bit])),
    };
    let whole = Conllu::parse(text)?;
    let mut classes = whole.tags(&language.tags)?.into_iter().map(class);
    let mut golds = Vec::new();
    for part in whole.documents() {
        let document = Conllu::parse(part)?.untagged_document(language);
        let tags = classes.by_ref().take(document.whole().len() as usize).collect();
        golds.push(Gold { tags, ..Gold::unlabelled(document) });
    }
    Ok(golds)
}
