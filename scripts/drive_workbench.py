#!/usr/bin/env python3
"""Drive the workbench in a headless browser, as a linguist would. Each step has a fresh copy of the Russian pack."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, Playwright, expect, sync_playwright
from workbench_steps import editor, explanations, files, panes, reading, timing
from workbench_steps.bench import SAMPLE, SAMPLE_PATH, Bench, Server, require

CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def launch(playwright: Playwright, firefox: bool) -> Browser:
    names = ["firefox-esr", "firefox"] if firefox else ["chromium"]
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        sys.exit(f"{names[-1]} is not on PATH")
    if firefox:
        return playwright.firefox.launch(channel="moz-firefox", executable_path=program)
    return playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)


def run(step: Callable[[Bench], None], browser: Browser, server: Server, arguments: argparse.Namespace) -> None:
    page = browser.new_page(viewport={"width": 1360, "height": 860})
    bench, faults = Bench(page, server, arguments.pictures), list[str]()
    page.on("dialog", lambda dialog: dialog.accept(bench.reply if dialog.type == "prompt" else None))
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("console", lambda line: faults.append(line.text) if "Security Policy" in line.text else None)
    page.on("request", lambda sent: None if sent.url.startswith(server.address) else faults.append(sent.url))
    if folder := arguments.page:
        own = f"{server.address}{{,*.js,*.css}}"
        page.route(own, lambda route: route.fulfill(path=folder / (route.request.url.split("/")[-1] or "index.html")))
    try:
        page.goto(server.address)
        expect(page.locator("#tree svg")).to_be_visible()
        expect(bench.editor()).to_be_visible()
        step(bench)
    except BaseException:
        bench.picture("failure")
        raise
    finally:
        page.close()
    require(not faults, f"the page has no error and asks no other address: {faults}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ritor", type=Path, help="the binary")
    parser.add_argument("--firefox", action="store_true", help="the editor's steps in Firefox, in place of Chromium")
    parser.add_argument("--only", default="", help="only the steps whose names have these letters")
    parser.add_argument("--page", type=Path, help="a folder with the page's files, in place of the binary's")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    parser.add_argument("--time", action="store_true", help="print how long an edit takes, and check nothing")
    arguments = parser.parse_args()
    parts = [editor] if arguments.firefox else [editor, files, explanations, reading, panes]
    steps = timing.STEPS if arguments.time else [step for part in parts for step in part.STEPS]
    ritor = arguments.ritor.resolve()
    expect.set_options(timeout=30_000)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        first = Path(folder, "first")
        subprocess.run([ritor, "new", first, "--lang", "ru"], check=True, capture_output=True)
        (first / SAMPLE_PATH).write_text(SAMPLE, "utf-8")
        subprocess.run([ritor, "test", "--accept"], cwd=first, check=True, capture_output=True)
        browser = launch(playwright, arguments.firefox)
        for step in steps:
            if arguments.only not in step.__name__:
                continue
            server = Server(ritor, shutil.copytree(first, Path(folder, "my-pack")))
            server.start()
            try:
                run(step, browser, server, arguments)
            finally:
                server.stop()
                shutil.rmtree(server.pack)
            print(f"ok: {step.__name__.replace('_', ' ')}", flush=True)


if __name__ == "__main__":
    main()
