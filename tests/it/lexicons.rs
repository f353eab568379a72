use crate::common::Folder;
use crate::support::single_spaced;

const SETTINGS: &str = "\
spelling: {alphabet: абвгдеёжзийклмнопрстуфхцчшщъыьэюя, lookalikes: {a: а}}
relations: {lexicon: links, mononuclear: [cause, condition], multinuclear: [joint]}
imported:
  senses: {contingency: cause, condition: condition satellite, conjunction: joint nuclei}
  classes: {csu: subordinator}
tasks:
  relations: {learns: relations, models: {rules: {}}}
";

const LINKS: &str = concat!(
    r#"links signalling cause, in the satellite
  ибо | (а)? посему (,)?  primary linker  also joint  "#,
    r#""Он сказал \"<нет>\", {{ибо}} устал."  failing counter "= & ибо"
    if (position in clause = 1)  # a comment
    or next word matches "ведь" | [/#/]
links signalling condition, joint
  коли ...9 так  # another
"#
);

fn small_pack() -> Folder {
    let folder = Folder::new();
    folder.write("rules/xx/pack.yaml", SETTINGS).write("lexicons/xx/links.lex", LINKS);
    folder
}

fn squeezed(text: &str) -> Vec<String> {
    text.lines().map(single_spaced).filter(|line| !line.is_empty()).collect()
}

#[test]
fn an_export_comes_back_whole() {
    let folder = small_pack();
    let expected = [
        "links signalling cause, in the satellite",
        concat!(
            "ибо | (а)? посему (,)? primary linker also joint ",
            r#"example "Он сказал \"<нет>\", {{ибо}} устал." failing counter "= & ибо""#
        ),
        r#"if (position in clause = 1) or next word matches "ведь" | [/#/]"#,
        "links signalling condition",
        "коли ...9 так also joint",
    ];
    for name in ["out.xml", "out.csv", "out.xlsx"] {
        folder.run(&["lexicon", "export", "links", "--out", name]).success();
        assert_eq!(
            squeezed(&folder.run(&["lexicon", "import", name, "--all"]).success()),
            expected,
            "{name}"
        );
        assert!(
            folder
                .run(&["lexicon", "import", name])
                .failure(0)
                .contains("0 for `links`, 2 left out")
        );
    }
    assert!(folder.read("out.xml").contains("<part type=\"single\">так</part>"));
}

#[test]
fn foreign_dimlex_is_put_in_the_packs_terms() {
    let entry = |parts: &str, sense: &str| {
        let parts: String = parts.split('+').map(|part| format!("<part>{part}</part>")).collect();
        format!(
            "<entry><orths><orth>{parts}</orth></orths><syn><cat>csu</cat><sem>\
             <pdtb3_relation sense='{sense}'/></sem></syn></entry>"
        )
    };
    let file = |entries: &[(&str, &str)]| {
        let entries: String = entries.iter().map(|(parts, sense)| entry(parts, sense)).collect();
        format!("\u{feff}<!DOCTYPE dimlex SYSTEM \"dimlex.dtd\">\n<dimlex>{entries}</dimlex>")
    };
    let folder = small_pack();
    folder.write(
        "in.xml",
        file(&[
            ("Если..то ", "Contingency.Condition.Arg2-as-cond"),
            ("если+то", "Expansion.Conjunction"),
            ("a", "conjunction"),
            ("затем(‚) что", "Contingency.Purpose"),
            ("коли...так", "Contingency"),
        ]),
    );
    folder.run(&["lexicon", "import", "in.xml", "--out", "lexicons/xx/more.lex"]).success();
    let expected = [
        "links signalling cause",
        "затем (,)? что primary subordinator",
        "links signalling condition, in the satellite",
        "если ... то primary subordinator also joint",
        "links signalling joint, in the nuclei",
        "а primary subordinator",
    ];
    assert_eq!(squeezed(&folder.read("lexicons/xx/more.lex")), expected);
    assert!(folder.run(&["check"]).success().starts_with("0 errors"));

    folder.write("in.xml", file(&[("едва", "Temporal.Synchronous")]));
    assert!(
        folder
            .run(&["lexicon", "import", "in.xml"])
            .failure(1)
            .contains("links: [temporal-synchronous]")
    );
    folder.write("in.xml", "<?xml version='1.0'?>\n<dimlex>\n<entry></dimlex>");
    assert!(folder.run(&["lexicon", "import", "in.xml"]).failure(1).contains("line 3"));
}

#[test]
fn a_mistake_in_a_spreadsheet_is_shown() {
    let folder = small_pack();
    folder.write("in.csv", "Pattern;Signals\nраз [TYPO];cause\n;cause\n");
    let messages = folder
        .run(&[
            "lexicon",
            "import",
            "in.csv",
            "--all",
            "--replace",
            "--out",
            "lexicons/xx/links.lex",
        ])
        .failure(1);
    assert_eq!(folder.read("lexicons/xx/links.lex"), LINKS);
    assert!(messages.contains("no tag `TYPO`") && messages.contains("row 3"), "{messages}");
}

#[test]
fn variants_expand_a_list() {
    let folder = small_pack();
    folder.write(
        "rules/xx/my.rules",
        "variants of words\n  optional \"ну\" at start\n  swap \"вы\" for \"ты\"\n",
    );
    folder.write("lexicons/xx/words.lex", "words\n  что ты\n");
    assert_eq!(folder.run(&["lexicon", "export", "words"]).success(), "что ты\n");
    assert_eq!(
        folder.run(&["lexicon", "export", "words", "--variants"]).success(),
        "что ты\nну что ты\nчто вы\n"
    );
}

#[test]
fn a_phrase_that_predicts_a_relation_is_suggested_until_it_is_pasted_in() {
    let folder = small_pack();
    for (number, noun) in ["дождь", "снег", "град", "туман", "ветер"].into_iter().enumerate()
    {
        for (relation, opening) in [("cause", "по вине"), ("condition", "ибо")] {
            let tree = format!(
                "<rst><header><relations><rel name='{relation}' type='rst'/></relations></header>\
                 <body>\
                 <segment id='1'>Мы ушли,</segment>\
                 <segment id='2' parent='1' relname='{relation}'>{opening} {noun}.</segment></body>\
                 </rst>"
            );
            folder.write(&format!("trees/{relation}{number}.rs3"), tree);
        }
    }
    let lines = folder.run(&["lexicon", "suggest", "trees", "--top", "1"]).success();
    let expected = [
        "links signalling cause, in the satellite",
        "по вине secondary # 1: G² 14, 5 of 5 uses, 5 documents",
    ];
    assert_eq!(squeezed(&lines), expected);
    folder.write("lexicons/xx/more.lex", lines);
    assert_eq!(folder.run(&["lexicon", "suggest", "trees"]).success(), "");
}

#[test]
fn an_entry_that_is_listed_twice_shifts_no_row_of_an_export() {
    let folder = small_pack();
    let twice = "links signalling cause\n  ибо\nlinks signalling joint\n  ибо\n  также\n";
    folder.write("lexicons/xx/links.lex", twice);
    let table = folder.run(&["lexicon", "export", "links", "--format", "csv"]).success();
    let rows: Vec<&str> = table.lines().skip(1).collect();
    assert_eq!(rows.len(), 3);
    assert!(rows[2].starts_with("links,также,,также,joint"), "{table}");
}
