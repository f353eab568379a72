"""How long a key takes to be painted, and to show in the marks, on a page of text."""

import statistics

from .bench import CONNECTIVES, FORMULAE, RULES, Bench
from .reading import words_of_samples

PAGE_WORDS = 400
KEYS = 25

# The paint is timed as the work that the key causes: its handlers, and then the next frame's layout and painting. The
# wait for that frame is the screen's, and is left out. The result has been drawn when the page has read its answer.
WATCH = """() => {
    const times = (window.times = { paint: [], result: [] });
    let pressed = 0;
    addEventListener("beforeinput", () => (pressed = performance.now()), true);
    addEventListener("input", () => {
        const handlers = performance.now() - pressed;
        requestAnimationFrame(() => {
            const [began, channel] = [performance.now(), new MessageChannel()];
            channel.port1.onmessage = () => times.paint.push(handlers + performance.now() - began);
            channel.port2.postMessage(0);
        });
    });
    const send = fetch;
    window.fetch = async (address, request) => {
        const [began, response] = [pressed, await send(address, request)];
        const read = response.json.bind(response);
        const done = () => setTimeout(() => times.result.push(performance.now() - began));
        if (address.endsWith("/analyse")) response.json = () => read().finally(done);
        return response;
    };
}"""


def time_edits(bench: Bench) -> None:
    page = bench.page
    bench.set_text(words_of_samples(bench, PAGE_WORDS))
    page.evaluate(WATCH)
    for path in [None, RULES, FORMULAE, CONNECTIVES]:
        if path:
            bench.open(path)
            bench.editor().press("Control+g")
            page.keyboard.type(f"{bench.read(path).count(chr(10)) // 2}\n")
            bench.press("End")
            page.keyboard.insert_text(" # ")
        else:
            page.locator("#text").press("Control+End")
        page.wait_for_timeout(2000)
        page.evaluate("() => (times.paint.length = times.result.length = 0)")
        page.keyboard.type("x" * KEYS, delay=200)
        paint, result = (statistics.median(page.evaluate(f"() => times.{name}")) for name in ["paint", "result"])
        print(f"a key in {path or 'the text'}: painted in {paint:.0f} ms, its result in {result:.0f} ms (medians)")


STEPS = [time_edits]
