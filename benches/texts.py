"""The benchmark's inputs, made from the corpora."""

import html
import json
import re
import zipfile
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

SENTENCES = {
    "ru": "Ну и что, если завтра пойдёт дождь?",
    "de": "Na und, wenn es morgen regnet?",
    "en": "So what, if it rains tomorrow?",
}
DOCX = '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>{}</w:body></w:document>'


def words(paths: Iterable[Path]) -> int:
    return sum(len(path.read_text(encoding="utf-8").split()) for path in paths)


def write(path: Path, text: str, encoding: str = "utf-8") -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding=encoding, errors="replace")
    return path


def linked(folder: Path, files: Iterable[Path]) -> Path:
    folder.mkdir(parents=True)
    for file in files:
        (folder / file.name).symlink_to(file)
    return folder


def play_as_text(tei: Path) -> str:
    """One `SPEAKER (direction). Speech` turn a line, as the formula peer needs."""

    def flat(element: ElementTree.Element) -> str:
        name = element.tag.rpartition("}")[2]
        text = " ".join([element.text or "", *(flat(child) + (child.tail or "") for child in element)])
        text = "" if name == "note" else " ".join(text.split())
        return "(" + re.sub(r"[()]", "", text).rstrip(".") + ")" if name == "stage" else text

    lines = []
    for turn in ElementTree.parse(tei).iterfind(".//{*}sp"):
        rest = [child for child in turn if not child.tag.endswith("speaker")]
        label = (turn.findtext("{*}speaker") or turn.get("who", "").replace("#", "")).upper()
        label = " ".join(label.split()).rstrip(".")
        if rest and rest[0].tag.endswith("stage"):
            label += " " + flat(rest.pop(0))
        lines.append(f"{label}. {' '.join(map(flat, rest))}\n")
    return "".join(lines)


def tree_as_text(rs3: Path) -> str:
    units = re.findall(r"<segment[^>]*>([^<]*)</segment>", rs3.read_text(encoding="utf-8"))
    paragraphs = re.split(r"#{5,}|<P>", html.unescape(" ".join(units)))
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs if paragraph.strip()) + "\n"


def first_words(texts: Iterable[str], count: int) -> list[str]:
    """The first texts that together have this many words."""
    taken = []
    for text in texts:
        taken.append(text)
        count -= len(text.split())
        if count <= 0:
            break
    return taken


def in_each_format(folder: Path, texts: list[str], language: str) -> dict[str, Path]:
    """The same documents in each input format: a folder, or one file of JSON Lines."""
    legacy = "cp1251" if language == "ru" else "cp1252"
    for number, text in enumerate(texts):
        paragraphs = [html.escape(line) for line in text.splitlines() if line]
        for encoding in ("utf-8", "utf-16", legacy):
            write(folder / encoding / f"{number}.txt", text, encoding)
        turns = "".join(f"<sp><speaker>A</speaker><p>{line}</p></sp>" for line in paragraphs)
        write(folder / "tei" / f"{number}.xml", f"<TEI><text><body>{turns}</body></text></TEI>")
        write(folder / "edus" / f"{number}.edus", re.sub(r"(?<=\w[,.!?]) (?=\w)", "\n", text))
        write(folder / "conllu" / f"{number}.conllu", as_conllu(text))
        with zipfile.ZipFile(write(folder / "docx" / f"{number}.docx", ""), "w", zipfile.ZIP_DEFLATED) as docx:
            body = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in paragraphs)
            docx.writestr("word/document.xml", DOCX.format(body))
    lines = "".join(json.dumps({"text": text}, ensure_ascii=False) + "\n" for text in texts)
    folders = {name: folder / name for name in ("utf-8", "utf-16", legacy, "tei", "docx", "conllu", "edus")}
    return folders | {"jsonl": write(folder / "texts.jsonl", lines)}


def as_conllu(text: str) -> str:
    def sentence(tokens: list[str]) -> str:
        return "".join(f"{at}\t{token}\t{token.lower()}\tX" + "\t_" * 6 + "\n" for at, token in enumerate(tokens, 1))

    sentences = (re.findall(r"\w+|\S", piece) for piece in re.split(r"(?<=[.!?])\s+", text))
    return "".join(sentence(tokens) + "\n" for tokens in sentences if tokens)
