"""Long texts: a play in TEI, and a tree of 500 words, from the keyboard and in a narrow window."""

import re

from playwright.sync_api import expect

from .bench import FORMULAE, Bench, require

NARROW = 1000
SPEECHES = [
    ("Анна", "Ты придёшь, если я позову?"),
    ("Борис", "Ещё бы! <stage>Встаёт.</stage> Только позови, потому что я жду."),
    ("Анна", "Вот как!"),
]


def words_of_samples(bench: Bench, count: int) -> str:
    samples = sorted((bench.pack / "snapshots/ru/samples").glob("article*.txt"))
    text = "\n".join(path.read_text("utf-8") for path in samples * 4)
    return " ".join(re.sub(r"\{\{|(\|\w+)?\}\}", "", text).split(" ")[:count])


def require_nothing_cut_off(bench: Bench, *selectors: str) -> None:
    for selector in ["html", "#left", "#right", *selectors]:
        fits = bench.page.locator(selector).evaluate("part => part.scrollWidth <= part.clientWidth")
        require(fits, f"{selector} fits {NARROW} pixels")


def a_play_shows_its_speech_and_its_hits(bench: Bench) -> None:
    page, play = bench.page, bench.pack.parent / "play.xml"
    page.set_viewport_size({"width": NARROW, "height": 760})
    speeches = "".join(f"<sp><speaker>{name}</speaker>\n<p>{words}</p></sp>\n" for name, words in SPEECHES * 40)
    play.write_text(f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{speeches}</body></text></TEI>', "utf-8")
    page.set_input_files("#text-file", play)
    expect(page.locator("#text")).to_have_value(re.compile("^Анна: Ты придёшь, если я позову.\nБорис: Ещё бы! +Только"))
    expect(page.locator("#sample option:checked")).to_have_text("play.xml")
    page.locator("#legend").get_by_label("connectives").uncheck()
    expect(page.locator("#marks .connective")).to_have_count(0)
    page.click("#hit-count")
    expect(page.locator("#hits > div")).to_have_count(80)
    bench.press("F8", "F8")
    expect(bench.card()).to_contain_text("“Вот как” is a formula")
    bench.press("Shift+F8", "Shift+F8")
    expect(page.locator("#hit-count")).to_have_text("Hit 80 of 80")
    expect(page.locator("#marks .asked")).to_be_in_viewport()
    page.locator("#hits").press("Enter")
    expect(page.locator("#file")).to_have_value(FORMULAE)
    expect(bench.editor()).to_be_focused()
    require_nothing_cut_off(bench, "#paper")
    bench.picture("play")
    page.click("#as-typed")
    expect(page.locator("#text")).to_have_value(re.compile("^<TEI"))
    expect(page.locator("#marks .marked").first).to_have_text("Ещё бы")


def a_long_tree_goes_down_the_page(bench: Bench) -> None:
    page, units = bench.page, bench.page.locator("#tree [data-unit]")
    page.set_viewport_size({"width": NARROW, "height": 760})
    bench.set_text(words_of_samples(bench, 500))
    expect(units.nth(40)).to_be_attached()
    count = units.count()
    expect(units.first).to_be_in_viewport()
    require_nothing_cut_off(bench, "#tree")
    page.focus("#text")
    bench.press("F6")
    expect(page.locator("#tree")).to_be_focused()
    bench.press(*["ArrowDown"] * 4)
    expect(bench.card()).to_contain_text("Between “")
    expect(page.locator("#marks .spanned.second").first).to_be_attached()
    bench.picture("tree")
    bench.press("ArrowLeft")
    expect(page.locator("#tree [data-folded]")).to_have_count(1)
    require(units.count() < count, "a folded node hides its units")
    page.locator("#tree [data-folded] .fold").click()
    expect(units).to_have_count(count)
    height = page.locator("#tree svg").get_attribute("height") or ""
    page.click("#zoom-out")
    expect(page.locator("#tree svg")).not_to_have_attribute("height", height)
    page.click("#overview")
    expect(units).not_to_have_count(count)
    bench.picture("overview")


STEPS = [a_play_shows_its_speech_and_its_hits, a_long_tree_goes_down_the_page]
