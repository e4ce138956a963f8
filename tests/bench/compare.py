#!/usr/bin/env python3
"""Time the Compare page on sixteen systems: from turning to it until the scores are drawn, and a change of filter.

Run it under a display, such as xvfb-run's, on a machine that is doing nothing else.
"""
import argparse
import os
import statistics
import tempfile
from pathlib import Path

from corpus import run

SYSTEMS = 16


def write_systems(outputs: Path, destination: Path) -> Path:
    """The real systems, and then copies of them that lack one word a line, so that no score can be reused."""
    files = sorted(outputs.glob("*.txt"))
    destination.mkdir()
    for number in range(SYSTEMS):
        copy, file = number // len(files), files[number % len(files)]
        lines = [line.split(" ") for line in file.read_text(encoding="utf-8").removesuffix("\n").split("\n")]
        texts = (" ".join(word for place, word in enumerate(line) if not copy or place != copy) for line in lines)
        name = f"{file.stem} less word {copy + 1}.txt" if copy else file.name
        (destination / name).write_text("\n".join(texts) + "\n", encoding="utf-8")
    return destination


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a test set with references")
    parser.add_argument("outputs", type=Path, help="a folder with systems' outputs for it")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--programs", type=Path, default=Path(__file__).resolve().parents[2] / "build/bin")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(XDG_CONFIG_HOME=name, XDG_DATA_HOME=name, XDG_RUNTIME_DIR=name)
        cli, project = args.programs / "verbena-cli", Path(name) / "project"
        systems = write_systems(args.outputs, Path(name) / "systems")
        run(cli, "project", "create", project, args.corpus, "--json")
        run(cli, "project", "import-outputs", project, systems, "--lang", args.lang, "--json")
        runs = [run(args.programs / "bench-compare", project) for _ in range(args.runs)]

    def median(value) -> int:
        return round(statistics.median(map(value, runs)))

    print("| | Time |\n|---|---|")
    print(f"| {runs[0]['systems']} systems, four metrics, 1,000 resamples | {median(lambda one: one['scoring'])} ms |")
    for tab in runs[0]["filter"]:
        mean, worst = (median(lambda one: one["filter"][tab][kind]) for kind in ("mean", "worst"))
        print(f"| A change of filter in {tab}: mean, worst | {mean}, {worst} ms |")


if __name__ == "__main__":
    main()
