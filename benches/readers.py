#!/usr/bin/env python3
"""Time `ritor formulae` on one dialogue in every input format, and fail if any costs over twice the plain text."""

import argparse
import csv
import html
import io
import json
import re
import resource
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from texts import DOCX

ROOT = Path(__file__).resolve().parent.parent
MOST = 2.0
Turns = list[tuple[str, str]]


def dialogue(words: int) -> Turns:
    """The project's own scenes and transcripts, repeated to this length."""
    paths = sorted((ROOT / "labels/ru/formulae/dialogues").glob("s[cp]*.txt"))
    text = re.sub(r"\{\{|(\|\w+)?\}\}", "", "".join(path.read_text(encoding="utf-8") for path in paths))
    turns = [(name, said) for name, said in re.findall(r"^(\w+)[.:] (.+)$", text, re.MULTILINE)]
    return turns * (1 + words // sum(len(said.split()) for _, said in turns))


def clock(second: int, point: str) -> str:
    return f"{second // 3600:02}:{second // 60 % 60:02}:{second % 60:02}{point}000"


def zipped(parts: dict[str, str]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def table(rows: list[list[str]]) -> str:
    buffer = io.StringIO()
    csv.writer(buffer).writerows(rows)
    return buffer.getvalue()


def workbook(rows: list[list[str]]) -> bytes:
    def row(cells: list[str]) -> str:
        return "".join(f'<c t="inlineStr"><is><t>{html.escape(cell)}</t></is></c>' for cell in cells)

    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = '<Relationships><Relationship Id="a" Type="' + kind + '/{}" Target="{}"/></Relationships>'
    sheet = "".join(f"<row>{row(cells)}</row>" for cells in rows)
    return zipped(
        {
            "_rels/.rels": link.format("officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets><sheet name="a" r:id="a"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": link.format("worksheet", "worksheets/a.xml"),
            "xl/worksheets/a.xml": f"<worksheet><sheetData>{sheet}</sheetData></worksheet>",
        }
    )


def elan(turns: Turns) -> str:
    slots = "".join(f'<TIME_SLOT TIME_SLOT_ID="t{at}" TIME_VALUE="{at}000"/>\n' for at in range(len(turns) + 1))
    tiers: dict[str, list[str]] = {}
    for at, (name, said) in enumerate(turns):
        tiers.setdefault(name, []).append(
            f'<ANNOTATION>\n<ALIGNABLE_ANNOTATION ANNOTATION_ID="a{at}" TIME_SLOT_REF1="t{at}" '
            f'TIME_SLOT_REF2="t{at + 1}">\n<ANNOTATION_VALUE>{html.escape(said)}</ANNOTATION_VALUE>\n'
            "</ALIGNABLE_ANNOTATION>\n</ANNOTATION>\n"
        )
    body = "".join(f'<TIER TIER_ID="{name}">{"".join(own)}</TIER>' for name, own in tiers.items())
    return f"<ANNOTATION_DOCUMENT><TIME_ORDER>{slots}</TIME_ORDER>{body}</ANNOTATION_DOCUMENT>"


def in_every_format(turns: Turns) -> dict[str, str | bytes]:
    def each(line: str, escape: bool = False, point: str = ".") -> str:
        return "".join(
            line.format(
                at=at + 1,
                name=name,
                said=html.escape(said) if escape else said,
                start=clock(at, point),
                end=clock(at + 1, point),
            )
            for at, (name, said) in enumerate(turns)
        )

    paragraphs = each("<p>— {said}</p>\n", escape=True)
    rows = [["speaker", "year", "text"], *([name, "2020", said] for name, said in turns)]
    objects = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
    package = '<package><item id="a" href="a.html" media-type="text/html"/><itemref idref="a"/></package>'
    book = {"META-INF/container.xml": '<rootfile full-path="a.opf"/>', "a.opf": package, "a.html": paragraphs}
    return {
        "plain text": each("— {said}\n"),
        "chat": each("12.03.2021, 14:05 - {name}: {said}\n"),
        "SRT": each("{at}\n{start} --> {end}\n{said}\n\n", point=","),
        "WebVTT": "WEBVTT\n\n" + each("{start} --> {end}\n<v {name}>{said}\n\n"),
        "ASS": "[Events]\n" + each("Dialogue: 0,{start},{end},Default,{name},0,0,0,,{said}\n"),
        "ELAN": elan(turns),
        "CSV": table(rows),
        "CSV, a document a row": table([row[1:] for row in rows]),
        "xlsx": workbook(rows),
        "JSON Lines": "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in objects),
        "JSON Lines, escaped": "".join(json.dumps(row) + "\n" for row in objects),
        "JSON Lines, a document a line": "".join(
            json.dumps({"text": said}, ensure_ascii=False) + "\n" for _, said in turns
        ),
        "TEI": "<TEI>" + each('<u who="#{name}">{said}</u>\n', escape=True) + "</TEI>",
        "FB2": f"<FictionBook><body>{paragraphs}</body></FictionBook>",
        "HTML": f"<html><body>{paragraphs}</body></html>",
        "EPUB": zipped(book),
        "Markdown": "# 1\n\n" + each("— {said}\n\n"),
        "Word": zipped({"word/document.xml": DOCX.format(each("<w:p><w:r><w:t>— {said}</w:t></w:r></w:p>", True))}),
    }


def cpu_seconds(ritor: str, path: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [ritor, "formulae", str(path), "--threads", "1", "--format", "jsonl"]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True, cwd=path.parent)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ritor", type=Path, help="the binary")
    parser.add_argument("--words", type=int, default=500_000)
    args = parser.parse_args()
    seconds = {}
    with tempfile.TemporaryDirectory() as work:
        path = Path(work) / "input"
        for name, content in in_every_format(dialogue(args.words)).items():
            path.write_bytes(content.encode() if isinstance(content, str) else content)
            seconds[name] = min(cpu_seconds(str(args.ritor.resolve()), path) for _ in range(3))
            print(f"{name:32}{seconds[name]:6.2f} s {seconds[name] / seconds['plain text']:6.2f}×", flush=True)
    return int(max(seconds.values()) > MOST * seconds["plain text"])


if __name__ == "__main__":
    sys.exit(main())
