#!/usr/bin/env python3
"""Drive the workbench in headless Chromium, on a fresh copy of the Russian pack, as a linguist would."""

import argparse
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Locator, Page, expect, sync_playwright

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
RULES = "rules/ru/formulae.rules"
LEXICON = "lexicons/ru/connectives.lex"
SAMPLE = "— Куда ты собрался?\n— Крыжовник собирать!\n— Возьми корзину, потому что ведро занято.\n"
RULE = '\nrule berries: clause is formula\nif starts with "крыжовник" [{tag}]\n'
MARKUP = '<img src=x onerror="document.title=1"> Мы ушли, потому что <b>стемнело</b> & </text></svg><script>1</script>.'
PAGE_WORDS = 400


@dataclass
class Bench:
    page: Page
    pack: Path
    ritor: Path
    pictures: Path | None

    def editor(self) -> Locator:
        return self.page.locator("#editor textarea:visible")

    def open(self, path: str) -> None:
        self.page.select_option("#file", path)
        expect(self.editor()).to_have_attribute("aria-label", path)

    def append(self, text: str) -> None:
        self.editor().press("Control+End")
        self.page.keyboard.type(text)

    def tab(self, name: str) -> None:
        self.page.get_by_role("tab", name=name).click()

    def click_on(self, kind: str, words: str) -> None:
        """The marks lie under the textarea and may be redrawn at any time, so the click goes to their place."""
        boxes: list[dict[str, float]] = []
        while not boxes:
            marks = self.page.locator(f"#marks .{kind}", has_text=words)
            expect(marks.first).to_be_visible()
            boxes = marks.evaluate_all("all => all.flatMap(m => [...m.getClientRects()].map(b => b.toJSON()))")
        box = boxes[0]
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def picture(self, name: str) -> None:
        if self.pictures:
            self.page.screenshot(path=self.pictures / f"{name}.png")


def require(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"not so: {claim}")


def explain_a_formula(bench: Bench) -> None:
    bench.page.fill("#text", "— Ты придёшь, если я позову?\n— Ещё бы! Только позови.")
    bench.click_on("marked", "Ещё бы")
    expect(bench.page.locator("#explanation .card").first).to_contain_text("Ещё быformula")
    bench.picture("formula")


def edit_mend_and_save(bench: Bench) -> None:
    page = bench.page
    page.fill("#text", SAMPLE)
    bench.open(RULES)
    bench.append(RULE.format(tag="INFM"))
    expect(page.locator("#problems")).to_contain_text("did you mean INFN?")
    expect(page.locator("#code .flaw")).to_have_text("INFM")
    expect(page.locator("#status")).to_have_text("1 error")
    bench.picture("error")
    for key in ["ArrowLeft", "ArrowLeft", "Backspace", "N"]:
        page.keyboard.press(key)
    expect(page.locator("#code .flaw")).to_have_count(0)
    expect(page.locator("#code .definition").last).to_have_text("berries")
    expect(page.locator("#marks .marked", has_text="Крыжовник собирать")).to_be_visible()
    require("berries" not in (bench.pack / RULES).read_text("utf-8"), "an edit stays off the disk until it is saved")
    page.keyboard.press("Control+s")
    expect(page.locator("#saved")).to_have_text("Saved")
    require((bench.pack / RULES).read_text("utf-8").endswith(RULE.format(tag="INFN")), "the rule is saved")


def click_to_explain(bench: Bench) -> None:
    page, first = bench.page, bench.page.locator("#explanation .card").first
    bench.click_on("connective", "потому что")
    expect(first).to_contain_text("signals cause")
    expect(page.locator("#file")).to_have_value(LEXICON)
    expect(page.locator("#code .sought")).to_contain_text("потому")
    bench.click_on("marked", "Крыжовник")
    expect(first).to_contain_text("rule berries is formula")
    expect(page.locator("#code .sought")).to_contain_text("rule berries")
    bench.picture("explanation")
    page.locator("#tree [data-node] text").last.click()
    expect(first).to_contain_text("‖")
    expect(first).to_contain_text("Features for and against")
    bench.picture("relation")


def reject_and_accept(bench: Bench) -> None:
    page, accepted = bench.page, bench.pack / "snapshots/ru/accepted/berries.txt"
    before = accepted.read_text("utf-8")
    bench.tab("Tests")
    change = page.locator(".change", has_text="berries.txt").filter(has_text="rule berries").first
    change.get_by_role("button", name="Reject").click()
    expect(change).to_contain_text("Rejected")
    require(accepted.read_text("utf-8") == before, "rejecting changes no file")
    change.get_by_role("button", name="Reconsider").click()
    bench.picture("tests")
    change.get_by_role("button", name="Accept").click()
    expect(page.locator("#tests")).to_contain_text("All tests pass")
    require("{{Крыжовник собирать}}" in accepted.read_text("utf-8"), "the change is in the snapshot")
    subprocess.run([bench.ritor, "test"], cwd=bench.pack, check=True, stdout=subprocess.DEVNULL)


def read_the_scoreboard(bench: Bench) -> None:
    bench.tab("Scoreboard")
    bench.page.get_by_role("button", name="Features").wait_for()
    bench.picture("scoreboard")
    bench.page.get_by_role("button", name="Rules", exact=True).click()
    expect(bench.page.locator("#scores tr", has_text="berries")).to_contain_text("Крыжовник собирать")


def train_without_data(bench: Bench) -> None:
    bench.tab("Training")
    bench.page.get_by_role("button", name="Train", exact=True).first.click()
    expect(bench.page.locator("#progress")).to_contain_text("ritor data get")
    bench.picture("training")


def markup_stays_text(bench: Bench) -> None:
    page = bench.page
    bench.tab("Text")
    upload = bench.pack.parent / "markup.txt"
    upload.write_text(f"Вот так. {MARKUP}\r\n", "cp1251")
    page.set_input_files("#text-file", upload)
    expect(page.locator("#marks")).to_contain_text(MARKUP)
    expect(page.locator("#tree")).to_contain_text("<b>")
    bench.click_on("connective", "потому что")
    expect(page.locator("#explanation")).to_contain_text("onerror")
    expect(page.locator("main :is(img, script), #marks b, #tree b")).to_have_count(0)
    expect(page).to_have_title("ritor workbench")


def keep_a_change_on_disk(bench: Bench) -> None:
    page, path = bench.page, bench.pack / RULES
    bench.open(RULES)
    bench.append("# mine")
    theirs = path.read_text("utf-8") + "# theirs\n"
    path.write_text(theirs, "utf-8")
    page.click("#save")
    expect(page.locator("#conflict")).to_contain_text("has changed on disk")
    require(path.read_text("utf-8") == theirs, "a change on disk is not overwritten")
    page.get_by_role("button", name="Load the disk's").click()
    expect(bench.editor()).to_have_value(theirs)


def time_edits(bench: Bench) -> None:
    """Prints how long the page waits for the answer to a key, on a page of text."""
    page = bench.page
    texts = [path.read_text("utf-8") for path in sorted((bench.pack / "snapshots/ru/samples").glob("*.txt"))]
    words = re.sub(r"\{\{|(\|\w+)?\}\}", "", "\n".join(texts * 4)).split(" ")
    page.fill("#text", " ".join(words[:PAGE_WORDS]))
    for name, path in [("the text", None), ("a rule file", RULES), ("the lexicon", LEXICON)]:
        if path:
            bench.open(path)
            bench.append("\n#")
        else:
            page.locator("#text").press("Control+End")
        waits = []
        for _ in range(15):
            time.sleep(0.2)
            with page.expect_request_finished(lambda request: request.url.endswith("/analyse")) as finished:
                page.keyboard.type("x")
            waits.append(finished.value.timing["responseEnd"])
        print(f"an edit to {name}: median {statistics.median(waits):.0f} ms")


@contextmanager
def serving(ritor: Path, pack: Path) -> Iterator[str]:
    with subprocess.Popen([ritor, "serve", "--port", "0"], cwd=pack, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1] if server.stdout else ""
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ritor", type=Path, help="the binary")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    parser.add_argument("--time", action="store_true", help="also print how long an edit takes")
    arguments = parser.parse_args()
    ritor, chromium = arguments.ritor.resolve(), shutil.which("chromium")
    require(chromium is not None, "chromium is on PATH")
    expect.set_options(timeout=30_000)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        pack = Path(folder, "my-pack")
        subprocess.run([ritor, "new", pack, "--lang", "ru"], check=True, capture_output=True)
        (pack / "snapshots/ru/samples/berries.txt").write_text(SAMPLE, "utf-8")
        subprocess.run([ritor, "test", "--accept"], cwd=pack, check=True, capture_output=True)
        with serving(ritor, pack) as address:
            browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
            page = browser.new_page(viewport={"width": 1360, "height": 860})
            faults: list[str] = []
            page.on("pageerror", lambda error: faults.append(error.message))
            page.on("console", lambda line: faults.append(line.text) if "Security Policy" in line.text else None)
            page.on("request", lambda sent: None if sent.url.startswith(address) else faults.append(sent.url))
            page.goto(address)
            expect(page.locator("#tree svg")).to_be_visible()
            bench = Bench(page, pack, ritor, arguments.pictures)
            steps = [
                explain_a_formula,
                edit_mend_and_save,
                click_to_explain,
                reject_and_accept,
                read_the_scoreboard,
                train_without_data,
            ]
            for step in [*steps, markup_stays_text, keep_a_change_on_disk, *[time_edits] * arguments.time]:
                step(bench)
                print(f"ok: {step.__name__.replace('_', ' ')}")
            require(not faults, f"the page has no error and asks no other address: {faults}")


if __name__ == "__main__":
    main()
