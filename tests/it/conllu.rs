//! Morphology from word tables, from a trained tagger and from CoNLL-U input.

use crate::common::{Folder, project};

/// CoNLL-U from sentences of `form/UPOS` or `form/UPOS/lemma` words.
fn conllu(sentences: &[&str]) -> String {
    let word = |(id, word): (usize, &str)| {
        let cells: Vec<&str> = word.split('/').chain(["_", "_"]).collect();
        format!("{id}\t{}\t{}\t{}\t_\t_\t_\t_\t_\t_\n", cells[0], cells[2], cells[1])
    };
    sentences
        .iter()
        .map(|sentence| (1..).zip(sentence.split(' ')).map(word).collect::<String>() + "\n")
        .collect()
}

fn found(folder: &Folder, pattern: &str, text: &str) -> Vec<String> {
    let hits = folder.pipe(text, &["find", pattern, "-", "--format", "jsonl"]).json_lines();
    hits.iter().map(|hit| hit["text"].as_str().unwrap().to_owned()).collect()
}

/// The second and last cells of the lines that have `key` in the last.
fn marked(output: &str, key: &str) -> Vec<String> {
    let words = output
        .lines()
        .filter(|line| line.contains(key))
        .map(|line| line.split('\t').collect::<Vec<_>>());
    words.map(|cells| format!("{} {}", cells[1], cells[9])).collect()
}

fn pack_with_tagger() -> Folder {
    let folder = Folder::new();
    for name in ["rules/common/tagger.rules", "rules/common/universal.rules"] {
        folder.write(name, std::fs::read(project(name)).unwrap());
    }
    let recipe = "{learns: tags, data: [path: ud], models: {default: {features: [tagger], learner: \
        {svm: {c: 1}}}}}";
    folder.write("rules/xx/pack.yaml", format!("tasks:\n  tagger: {recipe}\n"));
    folder.write("rules/xx/words.rules", "import common/tagger\nreadings\n  *ed -> * [VERB]\n");
    folder
}

#[test]
fn a_word_table_comes_before_the_longest_ending() {
    let folder = Folder::new();
    let rules = "tags pos: N V\ntags number: Sg Pl\nreadings\n  on | ovat -> olla [V]\n  \
        kuusi [N, Sg] [V]\n  \
                 *t -> * [N, Pl]\n  *vat -> *a [V, Pl]\n";
    folder.write("rules/xx/pack.yaml", "name: X\n").write("rules/xx/words.rules", rules);
    let text = "Talot ovat. Kissat puhuvat, kuusi on. Et";
    assert_eq!(found(&folder, "[best V]", text), ["ovat", "puhuvat", "on"]);
    assert_eq!(found(&folder, "[V, not Pl]", text), ["ovat", "kuusi", "on"]);
    assert_eq!(found(&folder, "[N, Pl]", text), ["Talot", "Kissat"]);
    assert_eq!(
        found(&folder, "[lemma \"olla\" | lemma \"puhua\" | lemma \"talo\"]", text),
        ["Talot", "ovat", "puhuvat", "on"]
    );
}

#[test]
fn a_tagger_learns_from_a_treebank_and_yields_to_a_tagged_file() {
    let folder = pack_with_tagger();
    let sentences = [
        "the/DET walk/NOUN ended/VERB ./PUNCT",
        "we/PRON walk/VERB ./PUNCT",
        "the/DET talk/NOUN started/VERB ./PUNCT",
        "we/PRON talk/VERB ./PUNCT",
    ];
    folder.write("data/ud/train.conllu", conllu(&sentences).repeat(10));
    assert!(folder.pipe("a", &["find", "[VERB]", "-"]).failure(1).contains("ritor train tagger"));
    folder.run(&["train", "tagger"]).success();
    assert!(folder.run(&["eval", "tagger"]).success().contains("100.00"));
    assert_eq!(found(&folder, "[VERB]", "the talk halted. we walk."), ["halted", "walk"]);
    assert_eq!(found(&folder, "[lemma \"halt\"]", "the talk halted."), ["halted"]);
    assert_eq!(found(&folder, "[VERB]", &conllu(&["the/VERB talk/NOUN halted/ADJ"])), ["the"]);
    assert_eq!(found(&folder, "[VERB]", &conllu(&["the talk halted"])), ["halted"]);
}

#[test]
fn a_tagger_refuses_gold_without_tags() {
    let folder = pack_with_tagger();
    folder.write("data/ud/train.conllu", conllu(&["we/PRON walk"]));
    assert!(
        folder
            .run(&["train", "tagger"])
            .failure(1)
            .contains("line 2: malformed CoNLL-U: a tagger learns from")
    );
    folder.write("data/ud/train.conllu", "We walk.");
    assert!(folder.run(&["train", "tagger"]).failure(1).contains("learns from CoNLL-U"));
}

#[test]
fn a_pack_with_other_tags_keeps_its_analyser_and_heeds_the_lemma() {
    let (folder, text) =
        (Folder::new(), conllu(&["Из/ADP/из стали/NOUN/сталь", "Мы/PRON/мы стали/VERB/стать"]));
    let lines = |pattern| {
        let hits = folder.pipe(&text, &["find", pattern, "-", "--format", "jsonl"]).json_lines();
        hits.iter().map(|hit| hit["line"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!([lines("[best NOUN]"), lines("[best VERB]"), lines("[NPRO]")], [[2], [5], [4]]);
}

#[test]
fn parse_adds_units_and_connectives_to_the_file() {
    let folder = Folder::new();
    let text = "# sent_id = 1\n".to_owned() + &conllu(&["Мы ушли , потому что стемнело ."]);
    let written =
        folder.pipe(&text, &["parse", "-", "--model", "rules", "--format", "conllu"]).success();
    assert_eq!(marked(&written, "=B-"), ["Мы Seg=B-seg", "потому Seg=B-seg|Conn=B-conn"]);
    assert_eq!(marked(&written, "=I-"), ["что Conn=I-conn"]);
    let first_nine = |text: &str| {
        text.lines().map(|line| line.split('\t').take(9).collect()).collect::<Vec<String>>()
    };
    assert_eq!(first_nine(&written), first_nine(&text));
    assert_eq!(
        folder.pipe(&written, &["parse", "-", "--model", "rules", "--format", "conllu"]).success(),
        written
    );

    let moved = written.replace("Seg=B-seg|", "").replace("Conn=I-conn", "Seg=B-seg");
    let units = folder
        .pipe(moved, &["parse", "-", "--edus", "--model", "rules", "--format", "rs3"])
        .success();
    assert!(units.contains(">что стемнело .<"), "{units}");
    assert!(
        folder
            .pipe(&text, &["parse", "-", "--edus", "--model", "rules"])
            .failure(1)
            .contains("Seg=B-seg")
    );
}

#[test]
fn plain_text_is_written_with_its_tags_and_spacing() {
    let text = "If it rains, then we won't go.";
    let written = Folder::new()
        .pipe(text, &["connectives", "-", "--lang", "en", "--format", "conllu"])
        .success();
    assert!(
        written
            .contains(&format!("# newpar\n# sent_id = --1\n# text = {text}\n1\tIf\tif\tSCONJ\t")),
        "{written}"
    );
    assert_eq!(marked(&written, "Conn"), ["If Conn=B-conn", "then Conn=B-conn"]);
    assert_eq!(
        marked(&written, "Space"),
        ["rains SpaceAfter=No", "wo SpaceAfter=No", "go SpaceAfter=No"]
    );
}

#[test]
fn a_damaged_file_is_refused_by_its_line() {
    let text = conllu(&["Ну и что"]).replace("3\tчто", "3 что");
    assert!(
        Folder::new()
            .pipe(text, &["connectives", "-"])
            .failure(1)
            .contains("line 3: malformed CoNLL-U")
    );
}
