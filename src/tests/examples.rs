//! The examples in rules and lexicons, and what is said when they fail.

use super::common::packs::small_pack;
use crate::authoring::examples::{
    Verdict::{self, Idle, Malformed, Missing, Noisy, Passed, Wrong},
    run_examples,
};
use crate::pack::{Pack, PackFiles};

/// Adds a file to the small pack. Each of its examples must have the given verdict, and these words
/// in its detail.
#[track_caller]
fn assert_verdicts(path: &str, text: &str, expected: &[(Verdict, &str)]) {
    let folder = small_pack();
    let parser = "tasks:\n  relations: {learns: relations, models: {rules: {}}}\n  \
                  units: {learns: boundaries, models: {rules: {}}}\n";
    folder.write("rules/ru/parser.yaml", parser).write(path, text);
    let files = PackFiles::locate(Some(&folder.path("")), None).unwrap();
    let pack = Pack::open(files).unwrap_or_else(|error| panic!("{error}"));
    let mut results = run_examples(&pack);
    results.retain(|result| pack.sources.position(result.at).file == path);
    assert_eq!(results.len(), expected.len());
    for (result, (verdict, words)) in results.iter().zip(expected) {
        assert!(result.verdict == *verdict && result.detail.contains(words), "{result:?}");
    }
}

const RULES: &str = "rules/ru/my.rules";

#[test]
fn a_pattern_must_match_exactly_its_mark() {
    let rules = r#"pattern group = [ADJF] [NOUN]
        example "Вот {{старый дом}}."
        example "Вот старый дом."
        example "Вот старый {{дом}}."
        example "Вот {{старый бежал}}."
        counter "Вот старый дом."
        counter "{{Вот}} старый дом.""#;
    let expected = [
        (Passed, ""),
        (Passed, ""),
        (Wrong, "“старый дом”"),
        (Missing, "fails at “бежал”"),
        (Noisy, ""),
        (Passed, ""),
    ];
    assert_verdicts(RULES, rules, &expected);
}

#[test]
fn a_rule_fires_on_each_marked_unit_of_a_dialogue() {
    let rules = r#"rule reply: clause is formula
        if previous turn ends with "?"
        and length <= 2
        example "— Идёшь? — {{Ещё бы}}!"
        example "Идёшь?\n{{Ещё бы}}!"
        example "Идёшь? {{Ещё бы}}!"
        example "— Идёшь? — {{Да}}, {{я уже давно иду}}."
        counter "— Идёшь? — Да, {{я уже давно иду}}."
        counter "— Идёшь? — Да, я уже давно иду.""#;
    let too_long = "`length <= 2` (rules/ru/my.rules:3) fails: it is 4";
    let expected = [
        (Passed, ""),
        (Passed, ""),
        (Missing, "previous turn"),
        (Missing, too_long),
        (Passed, ""),
        (Noisy, "“Да,”"),
    ];
    assert_verdicts(RULES, rules, &expected);
}

#[test]
fn rules_on_pairs_and_tokens_take_their_own_marks() {
    let rules = r#"rule opens: pair takes each signals of connectives at start of right
        if left ends with ","
        example "{{Мы ушли}}, {{так как стемнело}}." -> "cause"
        example "Мы ушли, так как стемнело."
        example "{{Мы ушли}}, {{так как стемнело}}." -> "contrast"
        example "{{Мы ушли}}, {{стемнело}}."
        example "Мы ушли, {{так как стемнело}}."
rule cut: token is boundary
        if previous token matches ","
        example "Мы ушли, {{так как стемнело}}."
        counter "Мы {{ушли, так как}} стемнело.""#;
    let expected = [
        (Passed, ""),
        (Passed, ""),
        (Wrong, "`cause`"),
        (Missing, "no label"),
        (Malformed, "two marks"),
        (Passed, ""),
        (Passed, ""),
    ];
    assert_verdicts(RULES, rules, &expected);
}

#[test]
fn a_correction_gives_its_result() {
    let rules = r#"correct close: B <I> O -> L
        example "B I O" -> "B L O"
        example "B I O" -> "B U O"
        example "B I I" -> "B I L"
        counter "ну/B да/I ./O"
        counter "B L O"
        example "B I O" -> "B L"
        example "B X" -> "B L""#;
    let expected = [
        (Passed, ""),
        (Wrong, "“B L O”"),
        (Missing, ""),
        (Noisy, ""),
        (Passed, ""),
        (Malformed, "3 tags"),
        (Malformed, "`X`"),
    ];
    assert_verdicts(RULES, rules, &expected);
}

#[test]
fn an_entry_that_fails_says_what_took_its_place() {
    let lexicon = r#"connectives signalling condition
  если ... то  "{{Если}} стемнеет, {{то}} уйдём."  "{{Если}} стемнеет, то уйдём."
  потому       "Ушли, {{потому}} что стемнело."  counter "Потому и ушли."
  раз          "Ещё {{раз}}."  "{{Два}}."
    if position in clause = 1"#;
    let taken = "the entry `потому что` (lexicons/ru/base.lex:2)";
    let expected = [
        (Passed, ""),
        (Wrong, "“Если … то”"),
        (Wrong, taken),
        (Noisy, ""),
        (Missing, "it is 2"),
        (Missing, "“Два”"),
    ];
    assert_verdicts("lexicons/ru/my.lex", lexicon, &expected);
}

#[test]
fn an_exclusion_cancels_its_counter_examples_and_spares_its_examples() {
    let rules = r#"exclude question from connectives
        if sentence ends with "?"
        counter "Так как же быть?"
        example "{{Так как}} стемнело, ушли."
        example "{{Так как}} же быть?"
        counter "Так как стемнело, ушли."
        counter "Как быть?""#;
    let expected = [
        (Passed, ""),
        (Passed, ""),
        (Missing, "the exclusion `question`"),
        (Noisy, "sentence ends with"),
        (Idle, ""),
    ];
    assert_verdicts(RULES, rules, &expected);
}
