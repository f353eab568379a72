//! Every match of one pattern.

use super::hits::{Finder, Hit, Value};
use crate::engine::{Match, Matcher, Scan, compile_pattern};
use crate::error::{Error, Mistakes, Result};
use crate::pack::Pack;
use crate::syntax::{Diagnostics, parse_pattern};

pub struct Concordance {
    pub matcher: Matcher,
    /// The pattern's named parts.
    parts: Vec<String>,
}

impl Concordance {
    /// `pattern` may use the pack's tags, named patterns and lexicons.
    pub fn new(pack: &Pack, pattern: &str) -> Result<Self> {
        let (mut sources, mut diagnostics) = (pack.sources.clone(), Diagnostics::default());
        let file = sources.add("pattern", pattern);
        let parsed = parse_pattern(file, &sources, &mut diagnostics);
        match parsed
            .map(|parsed| compile_pattern(&pack.program, &parsed, &sources, &mut diagnostics))
        {
            Some(matcher) if !diagnostics.has_errors() => {
                Ok(Self { parts: matcher.part_names(), matcher })
            }
            _ => Err(Error::Mistakes(Box::new(Mistakes { sources, diagnostics }))),
        }
    }
}

impl Finder for Concordance {
    fn fields(&self) -> Vec<&str> {
        ["form"].into_iter().chain((!self.parts.is_empty()).then_some("parts")).collect()
    }

    fn hits<'a>(&'a self, scan: &Scan) -> Vec<Hit<'a>> {
        let document = scan.document;
        let hit = |found: &Match| {
            let mut values = vec![Value::Text(document.normal_text(found.span).into())];
            if !self.parts.is_empty() {
                let parts = found.named_parts().map(|(name, span)| (name, document.spoken(span)));
                values.push(Value::Json(parts.collect()));
            }
            Hit { parts: smallvec::smallvec![found.span], label: None, values }
        };
        self.matcher.find_all(scan, document.whole()).iter().map(hit).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::speech::layout::Layout;
    use crate::model::Reader;

    #[test]
    fn a_long_choice_matches_as_a_short_one_does() {
        let pack = Pack::built_in("ru").unwrap();
        let document = Reader::new(&pack)
            .unwrap()
            .read("Ну да, ну и что? Дом ну и ну".into(), Layout::Prose)
            .unwrap();
        let found = |pattern: String| {
            let concordance = Concordance::new(&pack, &pattern).unwrap();
            let hits = concordance.hits(&Scan::new(&pack.program, &document));
            hits.into_iter()
                .map(|hit| (hit.span(), format!("{:?}", hit.values)))
                .collect::<Vec<_>>()
        };
        let unused: String = (0..20).map(|number| format!(r#" | "слово{number}""#)).collect();
        let short = r#""ну" | "ну и что" | a:[capitalised] | b:"дом" | "и"? "да" | "ну"+ "и""#;
        for (before, after) in [("", ""), ("[word] ", ""), ("", "+"), ("[word] ", "?")] {
            let expected = found(format!("{before}({short}){after}"));
            assert!(expected.len() > 1);
            assert_eq!(found(format!("{before}({short}{unused}){after}")), expected);
        }
    }
}
