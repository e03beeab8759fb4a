#!/usr/bin/env python3
"""Times each command's whole process at a usual size and at ten times that, in a 2 GB heap: growth.py [JOB ...]"""
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

DNET = Path(__file__).resolve().parents[1] / "dnet"
COLUMNS = 20


def rows(count):
    return "; ".join(", ".join(str(random.randint(1, 99)) for _ in range(3)) for _ in range(count))


def network(size, form="weights", header="", ahead=False):
    """Each variable depends on two of the five before it, and in a dependency network on the next too."""
    lines = [header, f"var {', '.join(f'X{i}' for i in range(size))} : {{a, b, c}}"]
    for i in range(size):
        parents = random.sample(range(max(0, i - 5), i), min(i, 2)) + [i + 1] * (ahead and i + 1 < size)
        given = " | " + ", ".join(f"X{j}" for j in parents) if parents else ""
        lines.append(f"p(X{i}{given})" + (f" = {form}<{rows(3 ** len(parents))}>" if form else ""))
    return "\n".join(lines) + "\n"


def cases(count, missing=0.0):
    lines = [",".join(f"X{i}" for i in range(COLUMNS))]
    for _ in range(count):
        state, row = "a", []
        for _ in range(COLUMNS):
            state = state if random.random() < 0.5 else random.choice("abc")
            row.append("" if random.random() < missing else state)
        lines.append(",".join(row))
    return "\n".join(lines) + "\n"


def fitted():
    names = [f"X{i}" for i in range(COLUMNS)]
    return (f"dependency network Fitted\nvar {', '.join(names)} : {{a, b, c}}\ndata \"d.csv\"\n"
            + "".join(f"p({name} | *) = fit logistic\n" for name in names))


def on_network(*arguments, **form):
    return "variables", 300, lambda n: ({"m.dnet": network(n, **form)}, [a.format(last=n - 1) for a in arguments])


def on_cases(usual, model, *arguments, missing=0.0):
    return "rows", usual, lambda n: ({"m.dnet": model(), "d.csv": cases(n, missing)}, [a.format(n=n) for a in arguments])


def learned():
    return network(COLUMNS, form="", header='data "d.csv"')


CYCLIC = {"header": "dependency network Sparse", "ahead": True}
JOBS = {
    "check": on_network("check", "m.dnet"),
    "check-conflicts": on_network("check", "m.dnet", **CYCLIC),
    "format": on_network("format", "m.dnet"),
    "compile": on_network("compile", "m.dnet"),
    "convert": on_network("convert", "m.dnet", "m.bif"),
    "report": on_network("run", "m.dnet", "--query", "marginals", "--report", "m.html"),
    "marginals": on_network("run", "m.dnet", "--query", "marginals(X{last} = a)"),
    "mpe": on_network("run", "m.dnet", "--query", "mpe(X{last} = a)"),
    "sensitivity": on_network("run", "m.dnet", "--query", "sensitivity(p(X9 = a | X{last} = a))", form="dirichlet"),
    "markov": on_network("run", "m.dnet", "--query", "marginals", **CYCLIC),
    "missing": on_cases(1000, learned, "run", "m.dnet", "--query", "p(X3 = a | X9 = b)", missing=0.1),
    "fit": on_cases(5000, fitted, "check", "m.dnet"),
    "impute": on_cases(300, fitted, "impute", "m.dnet", "--m", "5", missing=0.03),
    "learn": on_cases(10_000, str, "new", "d.csv", "--learn", "bic"),
    "predict": on_cases(10_000, lambda: network(COLUMNS), "predict", "m.dnet", "d.csv", "--target", "X5", missing=0.1),
    "score": on_cases(10_000, lambda: network(COLUMNS), "run", "m.dnet", "--query", 'score("d.csv")'),
    "sample": on_cases(10_000, lambda: network(COLUMNS), "sample", "m.dnet", "--rows", "{n}"),
}


def seconds(files, arguments):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text)
        start = time.perf_counter()
        done = subprocess.run([DNET, *arguments], cwd=folder, env={**os.environ, "DNET_JAVA_OPTS": "-Xmx2g"},
                              stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, timeout=300)
        if done.returncode:
            sys.exit(f"dnet {' '.join(arguments)} failed: {done.stderr[-500:]}")
        return time.perf_counter() - start


def main():
    subprocess.run([DNET, "--version"], check=True)
    for name in sys.argv[1:] or JOBS:
        unit, usual, job = JOBS[name]
        random.seed(name)
        small, large = (seconds(*job(size)) for size in (usual, 10 * usual))
        print(f"{name:16}{usual:7,} {unit:10}{small:6.2f} s   ten times that {large:6.2f} s", flush=True)


if __name__ == "__main__":
    main()
