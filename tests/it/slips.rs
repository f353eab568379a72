//! Slips that a linguist might make, each with the message that it gets.

use rayon::prelude::*;

use crate::common::packs::small_pack;
use crate::common::project;

fn assert_message(name: &str, message: &str) {
    assert!(message.contains("help: "), "{name} passes without a word");
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(project("tests/snapshots/slips"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, message));
}

#[test]
fn the_small_pack_is_sound() {
    assert!(small_pack().run(&["check"]).success().starts_with("0 errors, 0 warnings"));
}

/// In `slips.txt`, `=== NAME PATH` opens a file to add to the small pack.
#[test]
fn each_slip_is_told_what_to_type() {
    let cases = std::fs::read_to_string(project("tests/cases/slips.txt")).unwrap();
    let check = |case: &str| {
        let (heading, text) = case.split_once('\n').unwrap();
        let (name, path) = heading.trim().split_once(' ').unwrap();
        (name.to_owned(), small_pack().write(path, text).run(&["check"]).stdout)
    };
    let messages: Vec<_> =
        cases.split("=== ").skip(1).collect::<Vec<_>>().into_par_iter().map(check).collect();
    for (name, message) in &messages {
        assert_message(name, message);
    }
}

#[test]
fn mistakes_in_several_files_are_reported_at_once_with_columns_in_characters() {
    let pack = small_pack();
    pack.write("rules/ru/my.rules", "pattern щётка = \"щётка\" [NUON]\n");
    pack.write("lexicons/ru/my.lex", "connectives signalling cause\r\n  ибо  primray\r\n");
    let report = pack.run(&["check"]).failure(1);
    assert!(
        report.contains("rules/ru/my.rules:1:26") && report.contains("lexicons/ru/my.lex:2:8"),
        "{report}"
    );
}

#[test]
fn a_model_that_cannot_run_names_the_command_that_trains_it() {
    let pack = small_pack();
    let recipe = "    models:\n      default: {features: [form], learner: {logistic: {}}}\n";
    pack.write("rules/ru/my.yaml", format!("tasks:\n  thanks:\n    labels: [thanks]\n{recipe}"));
    pack.write("rules/ru/my.rules", "features form on clause\n  words = each word\n");
    pack.write("gold.txt", "{{Спасибо}}! Вот деньги. {{Благодарю}}. Я ухожу.");
    assert_message("untrained_model", &pack.run(&["check"]).failure(1));
    pack.run(&["train", "thanks", "gold.txt"]).success();
    pack.write("rules/ru/my.rules", "features form on clause\n  words = each lemma\n");
    assert_message("stale_model", &pack.run(&["check"]).failure(1));
    pack.write("models/ru/thanks.default.model", "ritor model\n");
    assert_message("damaged_model", &pack.run(&["check"]).failure(1));
}
