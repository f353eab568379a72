"""The tests, the scoreboard and training."""

import re
import subprocess

from playwright.sync_api import expect

from .bench import RULE, RULES, SAMPLE_PATH, Bench, require
from .reading import NARROW, require_nothing_cut_off

BASKET = '\nrule basket: clause is formula\n  if starts with "возьми" "корзину"\n'
TASK = """tasks:
  replies:
    labels: [reply]
    data: [{path: replies}]
    models:
      small: {on: clause, features: [seen], own_rules_only: true, learner: {logistic: {c: 10}}}
"""


def reject_and_accept(bench: Bench) -> None:
    page, accepted = bench.page, "snapshots/ru/accepted/berries.txt"
    before, changes = bench.read(accepted), page.locator(".change")
    bench.append(RULE + BASKET)
    bench.tab("Tests")
    expect(changes).to_have_count(2)
    changes.first.get_by_role("button", name="Reject").click()
    expect(changes.first).to_contain_text("Rejected")
    expect(bench.editor()).to_be_focused()
    require(bench.caret_line().startswith("rule berries"), "Reject goes to the cause")
    require(bench.read(accepted) == before, "rejecting changes no file")
    bench.button("Reconsider").click()
    bench.append('  counter "— {{Возьми корзину}}."\n')
    expect(bench.button("Save and accept")).to_be_disabled()
    bench.press("Control+z")
    bench.picture("tests")
    # A slow double click, whose second half lands on the next change's button.
    bench.button("Save and accept").click()
    expect(changes).to_have_count(1)
    bench.button("Accept").dispatch_event("click", {"detail": 2})
    page.wait_for_timeout(500)
    require("{{Возьми корзину}}" not in bench.read(accepted), "a double click takes one change")
    bench.button("Accept").click()
    expect(page.locator("#tests")).to_contain_text("All tests pass")
    subprocess.run([bench.server.ritor, "test"], cwd=bench.pack, check=True, capture_output=True)


def a_sample_is_followed_and_checked(bench: Bench) -> None:
    page = bench.page
    page.select_option("#sample", SAMPLE_PATH)
    bench.open(SAMPLE_PATH)
    bench.append("— {{Вот как")
    expect(page.locator("#problems")).to_contain_text("never closed")
    expect(page.locator("#status")).to_have_text("1 error")
    bench.append("}}!\n")
    expect(page.locator("#text")).to_have_value(re.compile("— Вот как!\n$"))
    expect(page.locator("#status")).to_have_text("No errors")


def read_the_scoreboard(bench: Bench) -> None:
    page, rows = bench.page, bench.page.locator("#scores tr")
    page.set_viewport_size({"width": NARROW, "height": 760})
    bench.tab("Scoreboard")
    bench.button("Entries").click()
    for _ in range(2):
        page.locator("#scores th", has_text="precision").get_by_role("button").click()
        expect(rows.nth(1).locator("td").nth(3)).to_contain_text("%")
    require_nothing_cut_off(bench, "#scores")
    bench.picture("scoreboard")
    for spelling in ["ЕЩЕ БЫ", "ещё бы"]:
        page.fill("#score-filter", spelling)
        expect(rows.nth(1)).to_contain_text("ещё бы")
        page.fill("#score-filter", "no such name")
        expect(rows).to_have_count(0)
    page.fill("#score-filter", "")
    bench.button("Rules").click()
    bench.append(RULE)
    expect(page.locator("#score-stale")).to_be_visible()
    expect(rows.filter(has_text="berries")).to_contain_text("Крыжовник собирать")
    expect(page.locator("#score-stale")).to_be_hidden()
    page.select_option("#score-corpus", "data")
    expect(page.locator("#score-notes")).to_contain_text("ritor data get")
    expect(rows).to_have_count(0)


def training_marks_what_is_stale_and_scores_it(bench: Bench) -> None:
    page, model = bench.page, bench.page.locator(".model", has_text="replies")
    (bench.pack / "data/replies").mkdir(parents=True)
    for number in range(10):
        bench.write(f"data/replies/{number}.txt", f"— Пойдёшь в {number} часов?\n— {{{{Да}}}}!\n— Куда?\n— Домой!\n")
    bench.write("rules/ru/replies.yaml", TASK)
    bench.append("\nfeatures seen on clause\n  mark = each mark\n")
    bench.tab("Training")
    expect(model).to_contain_text("has not been trained")
    model.get_by_role("button").dblclick()
    expect(page.locator("#progress")).to_contain_text("Before: not recorded. After: F1 0.")
    expect(model).not_to_contain_text("out of date")
    expect(page.locator("#toast")).to_be_hidden()
    bench.append("  words = each word\n")
    expect(model).to_contain_text("has not learnt seen.words yet")
    model.get_by_role("button").click()
    expect(page.locator("#progress")).to_contain_text(re.compile(r"Before: F1 0\.\d+\. After: F1 1\.00"))
    require("words = each word" in bench.read(RULES), "training saves the files")
    bench.picture("training")
    bench.button("Train").click()
    expect(page.locator("#progress")).to_contain_text("ritor data get")


STEPS = [
    reject_and_accept,
    a_sample_is_followed_and_checked,
    read_the_scoreboard,
    training_marks_what_is_stale_and_scores_it,
]
