use crate::support::{Folder, project};

#[test]
fn every_layout_of_a_scene_gives_the_same_formulae() {
    let folder = Folder::new();
    for model in ["default", "paper", "baseline", "token"] {
        let found = |path: &std::path::Path| -> Vec<String> {
            let hits =
                folder.run(&["formulae", path.to_str().unwrap(), "--model", model, "--format", "jsonl"]).json_lines();
            hits.iter().map(|hit| hit["formula"].as_str().unwrap().to_owned()).collect()
        };
        let clean = found(&project("tests/cases/plays/clean.txt"));
        assert!(!clean.is_empty(), "{model}");
        for path in ritor::formats::folder::files_under(&project("tests/cases/plays")).map(Result::unwrap) {
            assert_eq!(found(&path), clean, "{model} on {}", path.display());
        }
    }
}

#[test]
fn a_bad_file_is_named_and_stops_no_other() {
    let folder = Folder::new();
    folder.write("plays/a.txt", [0, 1, 2, 0, 0xff]).write("plays/b.txt", "— Придёшь?\n— Ну и что же?");
    let messages =
        folder.run(&["formulae", "plays", "--model", "baseline", "--format", "braces", "--out", "out"]).failure(1);
    assert!(messages.contains("a.txt"), "{messages}");
    assert_eq!(folder.read("out/b.txt"), "— Придёшь?\n— {{Ну и что же}}?");
}

#[test]
fn the_default_model_tells_a_reply_from_a_parenthesis() {
    let scene = "— Он приедет?\n— Может быть.\n— А сестра, может быть, останется дома.";
    let hits = Folder::new().pipe(scene, &["formulae", "-", "--format", "jsonl"]).json_lines();
    let found: Vec<_> =
        hits.iter().map(|hit| (hit["formula"].as_str().unwrap(), hit["line"].as_u64().unwrap())).collect();
    assert_eq!(found, [("может быть", 2)]);
}
