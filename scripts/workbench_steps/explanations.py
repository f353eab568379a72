"""A click says why, goes to the cause, and offers the edit."""

import re

from playwright.sync_api import expect

from .bench import CONNECTIVES, FORMULAE, Bench, require

SCENE = """— Ты придёшь, если я позову?
— Ещё бы! Только позови заранее, потому что я живу далеко.
— А если пойдёт дождь?
— Ну и что! Возьму зонт.
"""


def a_click_goes_to_the_cause(bench: Bench) -> None:
    page = bench.page
    bench.set_text(SCENE)
    for words, sentence, file, entry in [
        ("потому что", "“потому что” is a connective, and here it signals cause.", CONNECTIVES, "потому (,)? что"),
        ("Ну и что", "“Ну и что” is a formula", FORMULAE, "что"),
        ("Ещё бы", "“Ещё бы” is a formula, and here it signals", FORMULAE, "ещё бы"),
    ]:
        bench.click_on(words)
        expect(bench.card().locator(".decision")).to_contain_text(sentence)
        expect(page.locator("#file")).to_have_value(file)
        expect(page.locator("#code .sought")).to_contain_text(entry)
        expect(bench.editor()).to_be_focused()
    expect(bench.card()).to_contain_text("The lexicon lists it as “ещё бы”")
    expect(bench.card()).to_contain_text("What spoke most for this: ")
    bench.picture("workbench")
    bench.card().get_by_text("Figures").click()
    expect(bench.card().locator(".key")).to_contain_text("The score from which the model says yes.")
    bench.picture("figures")
    bench.click_on("Ещё бы")
    expect(page.locator("#text")).to_be_focused()


def a_miss_is_added_to_the_lexicon(bench: Bench) -> None:
    page = bench.page
    bench.set_text("— Дашь взаймы?\n— Чайник тебе!")
    bench.click_on("Чайник")
    expect(bench.card()).to_contain_text("if you add it to the lexicon")
    expect(page.locator("#file")).to_have_value(FORMULAE)
    bench.button("Add this to the lexicon").click()
    expect(page.locator("#toast")).to_contain_text("First choose")
    bench.card().locator("select").select_option("refusal")
    bench.button("Add this to the lexicon").click()
    expect(page.locator("#code .sought")).to_have_text(re.compile("чайник тебе .*Дашь взаймы.*{{Чайник тебе}}!"))
    expect(bench.card()).to_contain_text("“Чайник тебе” is a formula, and here it signals refusal.")
    expect(page.locator("#status")).to_have_text("No errors")
    bench.press("Control+z")
    expect(bench.editor()).to_have_value(bench.read(FORMULAE))


def keys_after_a_click_go_to_the_text(bench: Bench) -> None:
    bench.set_text(SCENE)
    bench.click_on("Ещё бы")
    expect(bench.editor()).to_be_focused()
    bench.press("Backspace", "x")
    expect(bench.page.locator("#text")).to_have_value(SCENE.replace("Ещё", "xщё"))
    expect(bench.page.locator("#saved")).to_have_text("Saved")


def selected_words_are_added(bench: Bench) -> None:
    bench.set_text("— Да ты что, брат, спятил совсем!")
    bench.page.locator("#text").evaluate("text => text.setSelectionRange(13, 25)")
    bench.press("Control+Enter")
    bench.page.locator("#explanation select").first.select_option("surprise")
    bench.button("Add the selection to the lexicon").click()
    expect(bench.page.locator("#code .sought")).to_contain_text("брат (,)? спятил ")


def a_wrong_mark_gets_a_counter_example(bench: Bench) -> None:
    page = bench.page
    bench.set_text(SCENE)
    bench.click_on("Ещё бы")
    bench.button("This is wrong").click()
    expect(page.locator("#code .sought")).to_contain_text("counter")
    require("{{Ещё бы}}" in bench.caret_line(), "the caret is at the counter-example")
    bench.tab("Tests")
    expect(page.locator("#tests .card").first).to_contain_text("noisyentry ещё бы")


def markup_stays_text(bench: Bench) -> None:
    page, upload = bench.page, bench.pack.parent / "markup.txt"
    markup = (
        '<img src=x onerror="document.title=1"> Мы ушли, потому что <b>стемнело</b> & </text></svg><script>1</script>.'
    )
    upload.write_text(f"Вот так. {markup}\r\n", "cp1251")
    page.set_input_files("#text-file", upload)
    expect(page.locator("#marks")).to_contain_text(markup)
    expect(page.locator("#tree")).to_contain_text("<b>")
    bench.click_on("потому что")
    expect(page.locator("#explanation")).to_contain_text("onerror")
    expect(page.locator("main :is(img, script), #marks b, #tree b")).to_have_count(0)
    expect(page).to_have_title("ritor workbench")


STEPS = [
    a_click_goes_to_the_cause,
    a_miss_is_added_to_the_lexicon,
    keys_after_a_click_go_to_the_text,
    selected_words_are_added,
    a_wrong_mark_gets_a_counter_example,
    markup_stays_text,
]
