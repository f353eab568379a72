"""Record what scikit-learn and LightGBM learn from a small synthetic data set.

The learners' tests compare against the result. Run from the repository's root.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
from lightgbm import LGBMClassifier
from sklearn import ensemble, linear_model, multiclass, neural_network, svm

ROWS, TRAINING, SPARSE, DENSE = 1000, 600, 40, 3
FIXTURE = Path("tests/fixtures/learn/reference.json")


def make_data() -> tuple[Any, Any]:
    """Rows of indicators and signed values, with three classes that no plane separates."""
    random = np.random.default_rng(1)
    sparse = random.random((ROWS, SPARSE)) < 0.5 / np.arange(1, SPARSE + 1) ** 0.6
    dense = random.uniform(-1, 1, (ROWS, DENSE)).round(2)
    rows = np.hstack([sparse, dense])
    scores = rows @ random.normal(size=(SPARSE + DENSE, 3)) + random.normal(0, 0.3, (ROWS, 3))
    scores[:, 1] += 4 * (sparse[:, 0] ^ sparse[:, 1]) - 2
    scores[:, 2] += 4 * (np.abs(dense[:, 0]) > 0.5) - 2
    return rows, scores.argmax(axis=1)


def linear_models() -> dict[str, Any]:
    """Each key is the same learner as ritor spells it, less the closing braces."""
    exact: dict[str, Any] = {"tol": 1e-8, "max_iter": 100_000, "random_state": 0}
    logistic = linear_model.LogisticRegression
    return {
        "svm: {c: 0.5, sharpness: 1": svm.LinearSVC(C=0.5, **exact),
        "svm: {c: 0.1, sharpness: 1, penalty: l1": svm.LinearSVC(C=0.1, penalty="l1", dual=False, **exact),
        "logistic: {c: 2": logistic(C=2, solver="liblinear", **exact),
        "logistic: {class_weight: {b: 5}": logistic(class_weight={1: 5}, solver="liblinear", **exact),
        "logistic: {class_weight: balanced": logistic(class_weight="balanced", solver="liblinear", **exact),
        "logistic: {c: 0.5, penalty: l1": logistic(C=0.5, l1_ratio=1, solver="liblinear", **exact),
        "ridge: {alpha: 3, sharpness: 1": linear_model.RidgeClassifier(alpha=3),
    }


def other_models() -> dict[str, Any]:
    """Each key is the same learner as ritor spells it."""
    return {
        "logistic: {}": multiclass.OneVsRestClassifier(linear_model.LogisticRegression(solver="liblinear")),
        "forest: {trees: 60}": ensemble.RandomForestClassifier(60, criterion="entropy", random_state=0),
        "boosting: {growth: leafwise, leaves: 8, rounds: 80}": LGBMClassifier(
            num_leaves=8, n_estimators=80, reg_lambda=1, min_child_samples=1, min_child_weight=1, n_jobs=1, verbose=-1
        ),
        "network: {width: 32, epochs: 30, dropout: 0, input_dropout: 0}": neural_network.MLPClassifier(
            (32,), alpha=0.1, max_iter=2000, random_state=0
        ),
        "kernel_svm: {c: 3, gamma: 0.2}": multiclass.OneVsRestClassifier(svm.SVC(C=3, gamma=0.2)),
        "kernel_svm: {kernel: linear}": multiclass.OneVsRestClassifier(svm.SVC(kernel="linear")),
        "kernel_svm: {kernel: polynomial, gamma: 0.3}": multiclass.OneVsRestClassifier(
            svm.SVC(kernel="poly", degree=2, gamma=0.3, coef0=1)
        ),
    }


def main() -> None:
    """Write the data, the linear models' weights for class 1 against the rest, and the others' predictions."""
    rows, labels = make_data()
    weights = {}
    for name, model in linear_models().items():
        model.fit(rows[:TRAINING], (labels[:TRAINING] == 1).astype(int))
        weights[name] = np.append(model.coef_, model.intercept_).round(4).tolist()
    predictions = {
        name: model.fit(rows[:TRAINING], labels[:TRAINING]).predict(rows[TRAINING:]).tolist()
        for name, model in other_models().items()
    }
    fixture = {
        "training": TRAINING,
        "columns": SPARSE + DENSE,
        "rows": [[[column, value] for column, value in enumerate(row) if value] for row in rows.tolist()],
        "labels": labels.tolist(),
        "weights": weights,
        "predictions": predictions,
    }
    FIXTURE.write_text(json.dumps(fixture, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
