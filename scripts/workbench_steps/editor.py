"""Typing: undo, indents, finding, and the editor's help."""

import re

from playwright.sync_api import expect

from .bench import FORMULAE, RULE, RULES, SAMPLE, Bench, require


def edit_mend_and_save(bench: Bench) -> None:
    page = bench.page
    page.fill("#text", SAMPLE)
    bench.append(RULE.replace("INFN", "INFM"))
    expect(page.locator("#problems")).to_contain_text("did you mean INFN?")
    expect(page.locator("#code .flaw")).to_have_text("INFM")
    expect(page.locator("#status")).to_have_text("1 error")
    bench.press("ArrowLeft", "ArrowLeft", "Backspace", "N")
    expect(page.locator("#code .flaw")).to_have_count(0)
    expect(page.locator("#code .definition").last).to_have_text("berries")
    expect(page.locator("#marks .marked", has_text="Крыжовник собирать")).to_be_visible()
    require("berries" not in bench.read(RULES), "an edit stays off the disk until it is saved")
    bench.press("Control+s")
    expect(page.locator("#saved")).to_have_text("Saved")
    require(bench.read(RULES).endswith(RULE), "the rule is saved")


def each_file_has_its_own_history(bench: Bench) -> None:
    rules, lexicon = bench.read(RULES), bench.read(FORMULAE)
    bench.editor().press("Control+End")
    bench.page.keyboard.type("# number two")
    bench.open(FORMULAE)
    bench.editor().press("Control+z")
    bench.press("Control+Home", "Shift+ArrowDown", "Shift+ArrowDown", "Delete")
    bench.append("  вставка\n")
    bench.page.focus("#text")
    bench.press("Control+z")
    bench.open(RULES)
    expect(bench.editor()).to_have_value(rules + "# number two")
    bench.editor().press("Control+z")
    expect(bench.editor()).to_have_value(rules + "# number ")
    bench.press("Control+Shift+z")
    expect(bench.editor()).to_have_value(rules + "# number two")
    bench.press(*["Control+z"] * 5)
    expect(bench.editor()).to_have_value(rules)
    bench.open(FORMULAE)
    expect(bench.editor()).to_have_value(lexicon.split("\n", 2)[2] + "  вставка\n")
    bench.editor().focus()
    bench.press("Control+z", "Control+z")
    expect(bench.editor()).to_have_value(lexicon)
    expect(bench.page.locator("#saved")).to_have_text("Saved")


def tab_indents_and_never_traps(bench: Bench) -> None:
    bench.new_file("tabs.rules")
    bench.page.keyboard.insert_text("# a\n# b\n")
    bench.press("Control+a", "Tab")
    expect(bench.editor()).to_have_value("  # a\n  # b\n")
    bench.press("Control+End", "Tab", "#", "Enter", "#", "Shift+Tab")
    expect(bench.editor()).to_have_value("  # a\n  # b\n  #\n#")
    bench.press("Escape", "Tab")
    expect(bench.editor()).not_to_be_focused()


def find_replace_and_go_to_a_line(bench: Bench) -> None:
    page, rules = bench.page, bench.read(RULES)
    bench.editor().press("Control+f")
    page.keyboard.type("HOW_are_you")
    expect(page.locator("#match-count")).to_have_text("1 of 2")
    bench.press("Enter")
    expect(page.locator("#match-count")).to_have_text("2 of 2")
    expect(page.locator("#code .match.current")).to_be_in_viewport()
    page.fill("#replacement", "$&news")
    bench.press("Enter")
    expect(bench.editor()).to_have_value(rules.replace("contains how_are_you", "contains $&news"))
    page.fill("#sought", "outcry")
    page.click("#replace-all")
    require("outcry" not in bench.editor().input_value(), "every match is replaced")
    bench.press("Escape", "Control+z", "Control+z")
    expect(bench.editor()).to_have_value(rules)
    bench.press("Control+g", "9", "9", "Enter")
    expect(bench.editor()).to_be_focused()
    require(bench.caret_line() == rules.split("\n")[98], "the caret is in line 99")


def complete_help_and_go_to_a_definition(bench: Bench) -> None:
    page = bench.page
    bench.new_file("help.rules")
    offered = page.locator("#completions [aria-selected=true]")
    for typed, wanted in [("patt", "pattern"), (" mine = [NOUN, da", "dative"), ("] how_a", "how_are_you")]:
        page.keyboard.type(typed)
        expect(offered).to_contain_text(wanted)
        bench.picture("completion")
        bench.press("Tab")
    line = "pattern mine = [NOUN, datv] how_are_you"
    expect(bench.editor()).to_have_value(line)
    # A row is drawn anew when its colours arrive, so the word is found and measured in one step.
    script = """() => [...document.querySelectorAll("#code .label")]
        .find((word) => word.textContent === "NOUN")?.getBoundingClientRect().toJSON()"""
    expect(page.locator("#code .label", has_text="NOUN")).to_be_visible()
    box = page.evaluate(script)
    page.mouse.move(box["x"] + 12, box["y"] + 6)
    expect(page.locator("#tip")).to_contain_text("noun (pos)")
    bench.press("Control+b")
    expect(page.locator("#file")).to_have_value(RULES)
    expect(page.locator("#code .sought")).to_have_text(re.compile("^pattern how_are_you"))


STEPS = [
    edit_mend_and_save,
    each_file_has_its_own_history,
    tab_indents_and_never_traps,
    find_replace_and_go_to_a_line,
    complete_help_and_go_to_a_definition,
]
