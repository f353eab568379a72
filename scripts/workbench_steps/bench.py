"""A workbench in a browser, with the pack that it edits."""

import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Locator, Page, expect

RULES = "rules/ru/formulae.rules"
FORMULAE = "lexicons/ru/formulae.lex"
CONNECTIVES = "lexicons/ru/connectives.lex"
SAMPLE_PATH = "snapshots/ru/samples/berries.txt"
SAMPLE = "— Куда ты собрался?\n— Крыжовник собирать!\n— Возьми корзину, потому что ведро занято.\n"
RULE = '\nrule berries: clause is formula\n  if starts with "крыжовник" [INFN]\n'


def require(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"not so: {claim}")


@dataclass
class Server:
    ritor: Path
    pack: Path
    address: str = ""
    process: "subprocess.Popen[str] | None" = field(default=None, repr=False)

    def start(self) -> None:
        """On the port that it had before, if it has run."""
        port = self.address.rstrip("/").rpartition(":")[2] or "0"
        command = [str(self.ritor), "serve", "--port", port]
        self.process = subprocess.Popen(
            command, cwd=self.pack, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self.address = self.process.stdout.readline().split()[-1] if self.process.stdout else ""

    def stop(self) -> None:
        if self.process:
            self.process.terminate()
            self.process.wait()


@dataclass
class Bench:
    page: Page
    server: Server
    pictures: Path | None
    # What the next prompt is answered with.
    reply: str = ""

    @property
    def pack(self) -> Path:
        return self.server.pack

    def read(self, path: str) -> str:
        return (self.pack / path).read_text("utf-8")

    def write(self, path: str, text: str) -> None:
        (self.pack / path).write_text(text, "utf-8")

    def editor(self) -> Locator:
        return self.page.locator("#editor textarea:visible")

    def open(self, path: str) -> None:
        self.page.select_option("#file", path)
        expect(self.editor()).to_have_attribute("aria-label", path)

    def new_file(self, name: str) -> None:
        self.reply = name
        self.page.click("#new-file")
        expect(self.page.locator(f"#editor textarea[aria-label$='/{name}']")).to_be_focused()

    def append(self, text: str) -> None:
        self.editor().press("Control+End")
        self.page.keyboard.insert_text(text)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.page.keyboard.press(key)

    def caret_line(self) -> str:
        script = "a => a.value.split('\\n')[a.value.slice(0, a.selectionStart).split('\\n').length - 1]"
        return str(self.editor().evaluate(script))

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True).first

    def tab(self, name: str) -> None:
        self.page.get_by_role("tab", name=name).click()

    def card(self) -> Locator:
        return self.page.locator("#explanation .card").first

    def set_text(self, text: str) -> None:
        """Types a text, and waits until it has been analysed."""
        with self.page.expect_response(lambda got: got.url.endswith("/draw")):
            self.page.fill("#text", text)

    def click_on(self, words: str) -> None:
        """The marks lie under the textarea, so the click goes to the place of the words among them."""
        expect(self.page.locator("#marks")).to_contain_text(words)
        script = """(marks, words) => {
            const texts = document.createTreeWalker(marks, NodeFilter.SHOW_TEXT);
            while (texts.nextNode() && !texts.currentNode.data.includes(words));
            const range = new Range(), start = texts.currentNode.data.indexOf(words);
            range.setStart(texts.currentNode, start + 1);
            range.setEnd(texts.currentNode, start + 2);
            texts.currentNode.parentElement.scrollIntoView({ block: "nearest" });
            return range.getBoundingClientRect().toJSON();
        }"""
        box = self.page.locator("#marks").evaluate(script, words)
        self.page.mouse.click(box["x"] + 1, box["y"] + box["height"] / 2)

    def picture(self, name: str) -> None:
        if self.pictures:
            # The pack lies in a temporary folder, whose name would only distract.
            self.page.locator("#folder").evaluate("folder => (folder.style.visibility = 'hidden')")
            self.page.screenshot(path=self.pictures / f"{name}.png")
