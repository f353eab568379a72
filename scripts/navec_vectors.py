#!/usr/bin/env python3
"""Write the commonest words of navec's news vectors, on their principal axes, as word2vec text.

    navec_vectors.py OUT.vec
    ritor vectors OUT.vec --out models/ru/words.vectors --force

Needs: pip install natasha
"""

import sys
from pathlib import Path

import numpy as np
from natasha import NewsEmbedding

WORDS = 64_000
DIMENSIONS = 64


def main(out: Path) -> None:
    navec = NewsEmbedding()
    counted = zip(navec.vocab.words, navec.vocab.counts, strict=True)
    ranked = sorted((-count, word) for word, count in counted if not word.startswith("<"))
    words = [word for _, word in ranked[:WORDS]]
    vectors = np.stack([navec[word] for word in words]).astype(np.float64)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors -= vectors.mean(axis=0)
    axes = np.linalg.eigh(vectors.T @ vectors)[1][:, ::-1][:, :DIMENSIONS]
    with out.open("w", encoding="utf-8") as file:
        print(len(words), DIMENSIONS, file=file)
        for word, vector in zip(words, vectors @ axes, strict=True):
            print(word, *(f"{value:.4f}" for value in vector), file=file)


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
