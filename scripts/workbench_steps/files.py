"""No work is lost: other programs' changes, reloads, and a server that stops."""

import re

from playwright.sync_api import expect

from .bench import FORMULAE, RULE, RULES, SAMPLE_PATH, Bench, require


def a_renamed_file_blocks_no_other(bench: Bench) -> None:
    page = bench.page
    bench.write("rules/ru/notes.rules", "# notes\n")
    bench.open("rules/ru/notes.rules")
    bench.append("# mine\n")
    bench.open(FORMULAE)
    bench.append("# also mine\n")
    (bench.pack / "rules/ru/notes.rules").rename(bench.pack / "rules/ru/moved.rules")
    page.click("#save")
    expect(page.locator("#conflict")).to_contain_text("no longer on disk")
    expect(page.locator("#saved")).to_have_text("1 file not saved")
    require(bench.read(FORMULAE).endswith("# also mine\n"), "the other file is saved")
    bench.button("Write it again").click()
    expect(page.locator("#saved")).to_have_text("Saved")
    require(bench.read("rules/ru/notes.rules") == "# notes\n# mine\n", "the file is written again")
    bench.open("rules/ru/moved.rules")
    bench.append("# in vain\n")
    (bench.pack / "rules/ru/moved.rules").unlink()
    bench.button("Drop it").click()
    expect(page.locator("#saved")).to_have_text("Saved")
    expect(page.locator("#file")).not_to_contain_text("moved.rules")


def a_new_file_is_renamed_and_discarded(bench: Bench) -> None:
    bench.new_file("frist.rules")
    bench.page.keyboard.insert_text("# kept")
    bench.reply = "first.rules"
    bench.page.click("#rename")
    expect(bench.page.locator("#file")).to_have_value("rules/ru/first.rules")
    expect(bench.editor()).to_have_value("# kept")
    bench.page.click("#discard")
    expect(bench.page.locator("#saved")).to_have_text("Saved")
    expect(bench.page.locator("#file")).not_to_contain_text(re.compile("first|frist"))


def edits_are_merged_with_the_disks(bench: Bench) -> None:
    page, rules = bench.page, bench.read(RULES)
    bench.append("# mine\n")
    bench.write(RULES, "# theirs\n" + rules)
    page.click("#save")
    expect(page.locator("#saved")).to_have_text("Saved")
    merged = f"# theirs\n{rules}# mine\n"
    require(bench.read(RULES) == merged, "edits that do not overlap are both saved")
    bench.append("# here\n")
    bench.write(RULES, merged + "# there\n")
    page.click("#save")
    expect(page.locator(".overlap pre")).to_have_text(["# here", "# there"])
    require(bench.read(RULES) == merged + "# there\n", "an overlap is not overwritten")
    bench.picture("overlap")
    bench.button("Take the disk's").click()
    expect(bench.editor()).to_have_value(merged + "# there\n")
    bench.editor().press("Control+z")
    expect(bench.editor()).to_have_value(merged + "# here\n")


def the_caret_stays_when_a_file_follows_the_disk(bench: Bench) -> None:
    bench.editor().press("Control+g")
    bench.press("9", "9", "Enter")
    line, theirs = bench.caret_line(), f"# one\n# two\n{bench.read(RULES)}# three\n"
    bench.write(RULES, theirs)
    expect(bench.editor()).to_have_value(theirs)
    require(bench.caret_line() == line, "the caret is in its line")
    expect(bench.page.locator("#code > div", has_text=line.strip()).first).to_be_in_viewport()
    bench.press("Control+z")
    expect(bench.editor()).to_have_value(theirs)


def a_reload_and_a_sample_discard_nothing(bench: Bench) -> None:
    page, pasted = bench.page, "— Мой собственный текст."
    page.fill("#text", pasted)
    own = page.locator("#sample").input_value()
    page.select_option("#sample", SAMPLE_PATH)
    expect(page.locator("#text")).to_have_value(re.compile("Крыжовник"))
    bench.append(RULE)
    bench.tab("Tests")
    bench.button("Reject").click()
    page.reload()
    expect(bench.editor()).to_have_value(bench.read(RULES) + RULE)
    page.select_option("#sample", own)
    expect(page.locator("#text")).to_have_value(pasted)
    bench.tab("Tests")
    expect(page.locator(".change.rejected")).to_have_count(1)


def the_page_outlives_its_server(bench: Bench) -> None:
    page = bench.page
    running = {"running": True, "subject": "a", "steps": [], "results": [], "error": None, "seconds": 1}
    page.route("**/api/training", lambda route: route.fulfill(json=running))
    page.reload()
    bench.tab("Training")
    expect(bench.button("Train")).to_be_disabled()
    bench.server.stop()
    page.unroute("**/api/training")
    bench.append(RULE)
    expect(page.locator("#offline")).to_be_visible()
    bench.server.start()
    expect(page.locator("#offline")).to_be_hidden()
    expect(page.locator("#test-count")).to_have_text("1")
    expect(bench.button("Train")).to_be_enabled()


STEPS = [
    a_renamed_file_blocks_no_other,
    a_new_file_is_renamed_and_discarded,
    edits_are_merged_with_the_disks,
    the_caret_stays_when_a_file_follows_the_disk,
    a_reload_and_a_sample_discard_nothing,
    the_page_outlives_its_server,
]
