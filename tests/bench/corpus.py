#!/usr/bin/env python3
"""Time reading a corpus beside Python's ElementTree, and the window on it, at its size and at ten times that.

Run it under a display, such as xvfb-run's, on a machine that is doing nothing else.
"""
import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ELEMENT_TREE = """
import json, pathlib, sys, xml.etree.ElementTree as tree
entries = triples = texts = 0
for file in sorted(pathlib.Path(sys.argv[1]).rglob("*.xml")):
    for entry in tree.parse(file).iter("entry"):
        entries += 1
        triples += len(entry.find("modifiedtripleset"))
        texts += len(entry.findall("lex"))
print(json.dumps({"entries": entries, "triples": triples, "texts": texts}))
"""


def run(*command) -> dict:
    """The command's JSON, with its start and wall time in milliseconds and its peak memory in megabytes."""
    start = time.monotonic() * 1000
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed")
    return json.loads(output) | {"start": start, "ms": time.monotonic() * 1000 - start, "mb": usage.ru_maxrss / 1024}


def multiply(corpus: Path, copies: int, destination: Path) -> Path:
    """Each copy gets categories of its own, so that its entries do not merge with the others'."""
    for copy in range(copies):
        for file in corpus.rglob("*.xml"):
            target = destination / file.relative_to(corpus).with_stem(f"{file.stem}{copy}")
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(file.read_bytes().replace(b'category="', b'category="%d' % copy))
    return destination


def measure(corpus: Path, project: Path, programs: Path) -> dict[str, str]:
    def median(runs: list[dict], value, digits: int = 0) -> float:
        return round(statistics.median(map(value, runs)), digits or None)

    cli = programs / "verbena-cli"
    ours, theirs = zip(*[(run(cli, "stats", corpus, "--json"), run(sys.executable, "-c", ELEMENT_TREE, corpus))
                         for _ in range(7)])
    assert ours[0]["entries"] == theirs[0]["entries"] and ours[0]["triples"] == theirs[0]["triples"]
    our_ms, their_ms = (median(runs, lambda one: one["ms"]) for runs in (ours, theirs))
    run(cli, "project", "create", project, corpus, "--json")
    windows = [run(programs / "bench-window", project) for _ in range(3)]

    def keystroke(place: str) -> str:
        return ", ".join(str(median(windows, lambda one: one[place][kind], 1)) for kind in ("mean", "worst")) + " ms"

    return {
        "Entries": f"{ours[0]['entries']:,}",
        "`stats`": f"{our_ms} ms",
        "ElementTree": f"{their_ms} ms ({their_ms / our_ms:.1f} times as long)",
        "From the program's start to a saved project on screen":
            f"{median(windows, lambda one: one['on_screen_at'] - one['start'])} ms",
        "A key in the search: mean, worst": keystroke("search"),
        "A key in a text: mean, worst": keystroke("editor"),
        "The window's peak memory": f"{median(windows, lambda one: one['mb'])} MB",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder of WebNLG XML files")
    parser.add_argument("--programs", type=Path, default=Path(__file__).resolve().parents[2] / "build/bin")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ.update(XDG_CONFIG_HOME=name, XDG_DATA_HOME=name, XDG_RUNTIME_DIR=name)
        once = measure(args.corpus, scratch / "once", args.programs)
        tenfold = measure(multiply(args.corpus, 10, scratch / "corpus"), scratch / "tenfold", args.programs)
    print("| | The corpus | Ten copies |\n|---|---|---|")
    for row, value in once.items():
        print(f"| {row} | {value} | {tenfold[row]} |")


if __name__ == "__main__":
    main()
