#!/usr/bin/env python3
"""Table 2's vote from Chistova et al., five-fold, on scikit-learn and LightGBM, with the features of section 4.3.

    relations_sklearn.py CONNECTIVES.lex TREE.rs3...

The trees are those of Ru-RSTreebank 1.0. Folds keep a document's nodes together.
"""

import html
import importlib
import json
import math
import re
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import numpy as np
import pymorphy3
from lightgbm import LGBMClassifier
from natasha import NewsEmbedding
from scipy.sparse import csr_matrix, hstack
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import VotingClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.feature_selection import SelectFromModel
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import GroupKFold, KFold, cross_val_predict
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MaxAbsScaler
from sklearn.svm import LinearSVC

MONONUCLEAR = ["attribution", "background", "cause", "condition", "evaluation", "evidence", "preparation", "purpose"]
RELATIONS = {name: name for name in [*MONONUCLEAR, "comparison", "contrast", "sequence"]} | {
    "effect": "cause",
    "cause-effect": "cause",
    "interpretation": "evaluation",
    "interpretation-evaluation": "evaluation",
}
TOKEN = re.compile(r"\w+(?:-\w+)*|\S")
LONGEST_CUE = 5
MORPH = pymorphy3.MorphAnalyzer()
NAVEC = NewsEmbedding()

Cues = set[tuple[str, ...]]


class Pair(NamedTuple):
    document: str
    left: str
    right: str
    nuclearity: str
    relation: str


def lenient_reader() -> Any:
    """The reference scorer, made to read HTML entities and to pass over nodes that join distant units."""
    sys.path.append(str(Path(__file__).resolve().parent.parent / "scripts/scorers"))
    scorer: Any = importlib.import_module("score_rst")
    strict_join = scorer.join

    def load_xml(path: Path) -> ElementTree.Element:
        text = path.read_text(encoding="utf-8-sig").lstrip()
        return ElementTree.fromstring(re.sub(r"&(#?\w+;)?", lambda found: html.escape(html.unescape(found[0])), text))

    def join(left: Any, right: Any, *rest: Any) -> Any:
        return (
            strict_join(left, right, *rest) if left.last + 1 == right.first else scorer.Extent(left.first, right.last)
        )

    scorer.load_xml, scorer.join = load_xml, join
    return scorer


def read_pairs(paths: list[Path]) -> Iterator[Pair]:
    scorer = lenient_reader()
    for path in paths:
        try:
            units, nodes = scorer.read_rs3(path)
        except (scorer.BadFile, ElementTree.ParseError) as error:
            print(f"{path}: left out: {error}", file=sys.stderr)
            continue
        for node in nodes:
            if node.relation in RELATIONS:
                sides = units[node.first : node.split + 1], units[node.split + 1 : node.last + 1]
                left, right = (" ".join(side).replace("#####", "") for side in sides)
                yield Pair(path.stem, left, right, node.nuclearity, RELATIONS[node.relation])


def read_cues(lexicon: Path) -> Cues:
    """Each connective as its example shows it."""
    marked = re.findall(r"\{\{(.*?)\}\}", lexicon.read_text(encoding="utf-8"))
    return {tuple(TOKEN.findall(phrase.lower())) for phrase in marked}


@cache
def analysed(token: str) -> tuple[str, str, list[str], Any]:
    """Its lemma, part of speech, grammemes and vector."""
    best = MORPH.parse(token)[0]
    grammemes = re.split("[ ,]", str(best.tag))
    return best.normal_form, grammemes[0], grammemes, NAVEC.get(best.normal_form)


def grams(items: list[str], size: int) -> Counter[tuple[str, ...]]:
    return Counter(zip(*(items[start:] for start in range(size)), strict=False))


def bleu(left: list[str], right: list[str]) -> float:
    precisions = [((grams(left, n) & grams(right, n)).total() + 1) / (max(len(left) - n, 0) + 2) for n in range(1, 5)]
    return math.exp(min(0, 1 - len(right) / max(len(left), 1)) + sum(map(math.log, precisions)) / 4)


def jaccard(left: set[str], right: set[str]) -> float:
    return len(left & right) / max(len(left | right), 1)


def cosine(left: Counter[str], right: Counter[str]) -> float:
    lengths = math.hypot(*left.values()) * math.hypot(*right.values())
    return sum(count * right[key] for key, count in left.items()) / (lengths or 1)


class Unit:
    def __init__(self, text: str, cues: Cues) -> None:
        typed = TOKEN.findall(text) or ["."]
        tokens = [token.lower() for token in typed]
        lemmas, parts, grammemes, vectors = zip(*map(analysed, tokens), strict=True)
        self.lemmas: list[str] = list(lemmas)
        self.grammemes = Counter(grammeme for each in grammemes for grammeme in each)
        self.vector = np.mean([vector for vector in vectors if vector is not None] or [NAVEC["<pad>"]], axis=0)
        self.features: dict[str, float] = {
            "words": len(tokens),
            "word length": sum(map(len, tokens)) / len(tokens),
            "capitals": sum(map(str.isupper, text)),
            "capitalised": sum(token[0].isupper() for token in typed),
            f"first {parts[:2]}": 1,
            f"last {parts[-2:]}": 1,
            **self.grammemes,
        }
        words = [token for token in tokens if token[0].isalnum()]
        for size in range(1, LONGEST_CUE + 1):
            self.features |= {f"count {gram}": count for gram, count in grams(tokens, size).items() if gram in cues}
            edges = (("start", tuple(words[:size])), ("end", tuple(words[-size:])))
            self.features |= {f"{edge} {gram}": 1 for edge, gram in edges if gram in cues}


def describe(pair: Pair, cues: Cues) -> tuple[dict[str, float], Any]:
    left, right = Unit(pair.left, cues), Unit(pair.right, cues)
    lengths = np.linalg.norm(left.vector) * np.linalg.norm(right.vector)
    features = {
        "bleu": bleu(left.lemmas, right.lemmas),
        "jaccard": jaccard(set(left.lemmas), set(right.lemmas)),
        "grammeme cosine": cosine(left.grammemes, right.grammemes),
        "grammeme jaccard": jaccard(set(left.grammemes), set(right.grammemes)),
        "vector cosine": float(left.vector @ right.vector / (lengths or 1)),
    }
    for side, unit in (("left", left), ("right", right)):
        features |= {f"{side} {name}": value for name, value in unit.features.items()}
    return features, np.concatenate([left.vector, right.vector])


def with_tfidf(table: Any, pairs: list[Pair], train: Any) -> Any:
    tfidf = TfidfVectorizer(min_df=5).fit([text for row in train for text in (pairs[row].left, pairs[row].right)])
    left, right = tfidf.transform([pair.left for pair in pairs]), tfidf.transform([pair.right for pair in pairs])
    rows = hstack([table, left, right, csr_matrix(left.multiply(right).sum(axis=1))]).tocsr()
    rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
    return MaxAbsScaler().fit(rows[train]).transform(rows)


def with_nuclearity(rows: Any, nuclearity: Any, train: Any) -> Any:
    """A training row gets the probabilities of a model that did not see it."""
    model = OneVsRestClassifier(LogisticRegression(C=0.3, solver="liblinear"))
    scores = model.fit(rows[train], nuclearity[train]).predict_proba(rows)
    scores[train] = cross_val_predict(model, rows[train], nuclearity[train], cv=3, method="predict_proba")
    return hstack([rows, csr_matrix(scores)]).tocsr()


def vote() -> Any:
    lasso = OneVsRestClassifier(LogisticRegression(l1_ratio=1, solver="liblinear", random_state=0))
    selection = SelectFromModel(
        lasso, threshold=1e-5, importance_getter=lambda fitted: np.vstack([each.coef_ for each in fitted.estimators_])
    )
    trees = make_pipeline(selection, LGBMClassifier(class_weight="balanced", n_jobs=1, random_state=0, verbose=-1))
    svm = CalibratedClassifierCV(LinearSVC(C=0.05, class_weight="balanced"), cv=KFold(3, shuffle=True, random_state=0))
    return VotingClassifier([("trees", trees), ("svm", svm)], voting="soft")


def main(lexicon: Path, trees: list[Path]) -> None:
    cues, pairs = read_cues(lexicon), list(read_pairs(trees))
    features, vectors = zip(*(describe(pair, cues) for pair in pairs), strict=True)
    table = hstack([DictVectorizer().fit_transform(features), csr_matrix(np.stack(vectors))])
    documents, _, _, nuclearity, relations = map(
        np.array, zip(*(p._replace(left="", right="") for p in pairs), strict=True)
    )
    scores = []
    for train, test in GroupKFold(5).split(relations, groups=documents):
        rows = with_nuclearity(with_tfidf(table, pairs, train), nuclearity, train)
        predicted = vote().fit(rows[train], relations[train]).predict(rows[test])
        scores.append(100 * f1_score(relations[test], predicted, average="macro"))
    print(json.dumps({"nodes": len(pairs), "macro_f1": round(float(np.mean(scores)), 2)}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(path) for path in sys.argv[2:]]) if sys.argv[2:] else sys.exit(__doc__)
