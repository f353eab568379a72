//! Input that is far too large, deep or odd gets a result or a refusal that names the limit.

use xxhash_rust::xxh3::xxh3_64;

use crate::common::tiny;

// As docs/limits.md gives them.
const TEXT_PIECES: usize = 20_000_000;
const TREE_TOKENS: usize = 3_000_000;

#[test]
fn a_pack_past_a_limit_is_refused_briefly() {
    let feature =
        |body: String| ("rules/ru/big.rules", format!("features f on clause\n  f = {body}"));
    let pattern = |body: String| ("rules/ru/big.rules", format!("pattern p = {body}"));
    let model = |body: String| {
        ("rules/ru/big.yaml", format!("tasks: {{t: {{labels: [x], models: {{{body}}}}}}}"))
    };
    let doubling = (0..30)
        .map(|n| format!("m{}: {{learner: &a{0} {{vote: {{members: [*a{n}, *a{n}]}}}}}}, ", n + 1));
    let chain: String = (0..40).map(|n| format!("p{n}\npattern p{n} = ")).collect();
    for ((path, text), cause) in [
        (pattern("(".repeat(100_000)), "nest 32 deep"),
        (pattern("«".repeat(100_000)), "never closed"),
        (pattern(" ".repeat(100_000) + "nothing"), "no pattern or lexicon"),
        (pattern("((\"a\"{100}){100}){100}".into()), "too large"),
        (pattern("\"a\"{99999999999}".into()), "at most 100"),
        (pattern("\"a\" after \"b\"+".into()), "at most 100 tokens"),
        (pattern(chain + "\"a\""), "32 deep"),
        (pattern(r"[/\w{1000}/]".into()), "expression takes more than 4 MB"),
        (
            pattern((0..300).map(|n| format!(r"[/\w{{50}}{n}/] ")).collect()),
            "expressions take more than 64 MB",
        ),
        (feature("band of ".repeat(5000) + "length"), "nest 32 deep"),
        (feature("share in corpus where ".repeat(5000) + "length > 1"), "nest 32 deep"),
        (feature("(length > 1 and ".repeat(99) + "length > 1" + &")".repeat(99)), "nest 32 deep"),
        (feature("word by ".repeat(1000) + "word"), "may join 32"),
        (feature("word of ".to_owned() + &"next word of ".repeat(1000) + "this"), "may join 32"),
        (feature("word of tokens 1..9 by word of tokens 1..9".into()), "64 combinations"),
        (("rules/ru/big.rules", "nonsense\n".repeat(1000)), "and 800 more"),
        (
            model(
                format!("m: {{learner: {}", "{select: {by: {svm: {}}, then: ".repeat(99))
                    + "{svm: {}}"
                    + &"}}".repeat(99)
                    + "}",
            ),
            "may nest 64 deep",
        ),
        (
            model(format!("m0: {{learner: &a0 {{svm: {{}}}}}}, {}", doubling.collect::<String>())),
            "aliases written out",
        ),
    ] {
        let message = tiny::folder().write(path, &text).run(&["check"]).failure(1);
        assert!(message.contains(cause) && message.len() < 100_000, "{cause}: {message:.2000}");
    }
}

#[test]
fn a_regular_expression_counts_once_however_often_it_is_used() {
    let rules = format!("pattern p = {}", r"[/\w{50}/] ".repeat(300));
    tiny::folder().write("rules/ru/big.rules", rules).pipe("а", &["find", "p", "-"]).success();
}

#[test]
fn a_text_past_a_limit_is_refused() {
    let folder = tiny::folder();
    assert!(
        folder
            .pipe(",".repeat(TEXT_PIECES + 2), &["connectives", "-"])
            .failure(1)
            .contains("20 million")
    );
    assert!(
        folder
            .pipe(",".repeat(TREE_TOKENS + 1), &["parse", "-"])
            .failure(1)
            .contains("limit for one tree")
    );
}

#[test]
fn patterns_that_branch_without_end_still_finish() {
    let folder = tiny::folder();
    let text = "а ".repeat(5000);
    for pattern in [
        "([]*)* \"б\"",
        "(\"а\" | \"а а\" | [])+ \"б\"",
        "[] ... [] ... [] ... [] ... \"б\"",
        "([]?){40} \"б\"",
    ] {
        assert_eq!(folder.pipe(&text, &["find", pattern, "-"]).success(), "");
    }
}

#[test]
fn thousands_of_mistakes_are_all_counted_and_only_the_first_get_the_nearest_name() {
    let pair = |n| format!("pattern word_{n} = \"a\"\npattern use_{n} = wrod_{n}\n");
    let names: String = (0..5000).map(pair).collect();
    let report = tiny::folder().write("rules/ru/big.rules", names).run(&["check"]).failure(1);
    for expected in ["did you mean `word_0`?", "check again for the nearest name", "5000 errors"] {
        assert!(report.contains(expected), "{expected}: {report:.2000}");
    }
    // Each line is taken for the heading of one more lexicon.
    let list: String =
        (0..50_000).map(|n| format!("w{:x}\n", xxh3_64(n.to_string().as_bytes()))).collect();
    let report = tiny::folder().write("lexicons/ru/list.lex", list).run(&["check"]).failure(1);
    assert!(
        report.contains("stands at the margin") && report.contains("49999 errors"),
        "{report:.2000}"
    );
}
