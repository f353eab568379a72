//! The German and English packs.

use crate::common::Folder;

fn texts(command: &str, language: &str, text: &str) -> Vec<String> {
    let hits = Folder::new()
        .pipe(text, &[command, "-", "--lang", language, "--format", "jsonl"])
        .json_lines();
    hits.iter().map(|hit| hit["text"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_packs_pass_their_own_tests() {
    for language in ["de", "en"] {
        Folder::new().run(&["test", "--lang", language]).success();
    }
}

#[test]
fn formulae_are_found_with_no_labelled_data() {
    assert_eq!(
        texts("formulae", "de", "— Es regnet.\n— Na und? Ich weiß nicht, ob das stört."),
        ["Na und"]
    );
    assert_eq!(texts("formulae", "en", "— It’s late.\n— So what? I see a light."), ["So what"]);
}

#[test]
fn old_and_typographic_spellings_match() {
    assert_eq!(texts("connectives", "de", "Es fror, so daß der See trug."), ["so daß"]);
    assert_eq!(texts("formulae", "en", "— He left.\n— I don’t know."), ["I don’t know"]);
}

#[test]
fn each_parser_cuts_at_a_subordinate_clause() {
    for (language, main, reason) in [
        ("de", "Das Spiel fiel aus,", "weil der Platz gefroren war."),
        ("en", "The match was cancelled", "because the pitch was frozen."),
    ] {
        for model in [&[][..], &["--model", "rules"]] {
            let arguments =
                [&["parse", "-", "--lang", language, "--format", "rs3"], model].concat();
            let tree = Folder::new().pipe(format!("{main} {reason}"), &arguments).success();
            assert!(
                tree.contains(&format!(">{main}<")) && tree.contains(&format!(">{reason}<")),
                "{tree}"
            );
        }
    }
}
