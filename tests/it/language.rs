//! The rules that the reference of the rule language shows.

use crate::common::cases::blocks;
use crate::common::tiny;

#[test]
fn the_rules_of_the_reference_compile_and_pass_their_examples() {
    let folder = tiny::folder();
    folder
        .write("rules/ru/tiny.rules", blocks("rules"))
        .write("lexicons/ru/connectives.lex", blocks("lexicon"));
    let tasks = "tasks:\n  formulae: {labels: [formula], models: {baseline: {}, token: {on: \
        token}}}\n  \
                 relations: {learns: relations, models: {rules: {}}}";
    folder.write("rules/ru/tasks.yaml", tasks);
    folder.run(&["check"]).success();
    folder.run(&["test"]).success();
}
