//! `ritor test`: the examples in rules and lexicons.

use crate::common::packs::small_pack;

const RULES: &str = "rules/ru/my.rules";

#[test]
fn a_known_failure_must_fail() {
    let pack = small_pack();
    pack.write(RULES, "pattern yes = \"да\"\n  failing example \"Ага.\"\n");
    assert!(pack.run(&["test"]).success().contains("0 failed, 1 known failure"));
    pack.write(RULES, "pattern yes = \"да\" | \"ага\"\n  failing example \"Ага.\"\n");
    assert!(
        pack.run(&["test"]).failure(1).starts_with("rules/ru/my.rules:2  pattern `yes`: mended")
    );
}
