#!/usr/bin/env python3
"""Times dnet's predict and structure search beside pyAgrum's, and compares their results. dnet's time is that of its
whole process; pyAgrum's leaves out its start.

    micromamba create -y -p ENV -c conda-forge python numpy pyagrum
    ENV/bin/python benchmarks/peers/learning.py alarm.bif HYPOVOLEMIA plants_train.csv
"""
import argparse
import csv
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import pyagrum as gum

DNET = Path(__file__).resolve().parents[2] / "dnet"
CASES = 100_000


def dnet(*arguments):
    """The fastest of three runs, and its output."""
    runs = []
    for _ in range(3):
        start = time.perf_counter()
        done = subprocess.run([DNET, *map(str, arguments)], check=True, capture_output=True, text=True)
        runs.append((time.perf_counter() - start, done.stdout))
    return min(runs)


def predict(network, target, folder):
    cases = folder / "cases.csv"
    dnet("sample", network, "--rows", CASES, "--out", cases, "--force")
    ours, output = dnet("predict", network, cases, "--target", target)

    peer = gum.loadBN(str(network))
    start = time.perf_counter()
    engine = gum.LazyPropagation(peer)
    engine.addTarget(target)
    expected = []
    with open(cases, newline="") as rows:
        for row in csv.DictReader(rows):
            del row[target]
            engine.updateEvidence(row)
            engine.makeInference()
            expected.append(engine.posterior(target)[0])
    theirs = time.perf_counter() - start

    column = f"p({target} = {peer.variable(target).label(0)})"
    found = [float(row[column]) for row in csv.DictReader(output.splitlines())]
    print(f"predict, {CASES:,} cases: dnet {ours:.2f} s, pyAgrum {theirs:.2f} s, {theirs / ours:.1f}x;"
          f" largest difference {np.abs(np.subtract(found, expected)).max():.1e}")


def bic(columns, parents):
    """The BIC of a structure, computed here so that neither tool marks its own work."""
    score = 0
    for child, given in parents.items():
        family = [columns[name] for name in [*given, child]]
        counts = np.zeros([column.max() + 1 for column in family])
        np.add.at(counts, tuple(family), 1)
        seen = counts > 0
        totals = np.broadcast_to(counts.sum(-1, keepdims=True), counts.shape)
        score += (counts[seen] * np.log(counts[seen] / totals[seen])).sum()
        score -= np.log(len(family[-1])) / 2 * counts[..., 1:].size
    return score


def search(data):
    ours, model = dnet("new", data, "--learn", "bic")
    heads = [line[2:-1].replace("|", ",").split(",") for line in model.splitlines() if line.startswith("p(")]
    found = {head[0].strip(): [name.strip() for name in head[1:]] for head in heads}

    start = time.perf_counter()
    learner = gum.BNLearner(str(data))
    learner.useScoreBIC()
    learner.useNoPrior()
    learner.useGreedyHillClimbing()
    graph = learner.learnDAG()
    theirs = time.perf_counter() - start
    climbed = {learner.nameFromId(v): [learner.nameFromId(p) for p in graph.parents(v)] for v in graph.nodes()}

    with open(data, newline="") as rows:
        columns = {name: np.unique(cells, return_inverse=True)[1] for name, *cells in zip(*csv.reader(rows))}
    print(f"structure search: dnet {ours:.2f} s, BIC {bic(columns, found):.1f};"
          f" pyAgrum {theirs:.2f} s, BIC {bic(columns, climbed):.1f}; {theirs / ours:.1f}x")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("network", type=Path, help="a BIF file")
    parser.add_argument("target", help="the variable to predict")
    parser.add_argument("data", type=Path, help="a complete CSV file of discrete columns with plain names")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        predict(options.network, options.target, Path(folder))
    search(options.data)


if __name__ == "__main__":
    main()
