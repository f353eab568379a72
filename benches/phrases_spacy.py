#!/usr/bin/env python3
"""Time spaCy's PhraseMatcher with its tokeniser, without start-up: phrases_spacy.py PHRASES.txt TEXT..."""

import json
import sys
import time
from pathlib import Path

import spacy
from spacy.matcher import PhraseMatcher


def main(phrases: Path, paths: list[Path]) -> None:
    language = spacy.blank("ru")
    matcher = PhraseMatcher(language.vocab, attr="LOWER")
    matcher.add("phrase", list(language.tokenizer.pipe(phrases.read_text(encoding="utf-8").splitlines())))
    texts = [path.read_text(encoding="utf-8") for path in paths]
    words = sum(len(text.split()) for text in texts)
    started = time.process_time()
    hits = sum(len(matcher(document)) for document in language.tokenizer.pipe(texts))
    speed = round(words / (time.process_time() - started))
    print(json.dumps({"words": words, "hits": hits, "words_per_cpu_second": speed}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(path) for path in sys.argv[2:]]) if sys.argv[2:] else sys.exit(__doc__)
