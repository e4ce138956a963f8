#!/usr/bin/env python3
"""Generate a test set whole, under each fixed split and guided by facts, and print how they compare.

Texts that are already in --out are not generated again.
"""
import argparse
import json
import subprocess
from pathlib import Path

SPLITS = {
    "whole": ["--split", "whole"],
    "subject": ["--split", "subject"],
    "subject-3": ["--split", "subject", "--max-triples", "3"],
    "subject-2": ["--split", "subject", "--max-triples", "2"],
    "single": ["--split", "single"],
    "auto": ["--split", "auto"],
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True, help="a run folder")
    parser.add_argument("--test", required=True, help="the corpus to generate for and to score on")
    parser.add_argument("--train", help="a corpus for the fact check to learn from")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--out", type=Path, required=True, help="a folder for the texts")
    parser.add_argument("--cli", default=Path(__file__).resolve().parents[2] / "build/bin/verbena-cli")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()

    def run(*words) -> dict:
        command = [arguments.cli, *words, "--lang", arguments.lang, "--json"]
        return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)

    learning = ["--learn-from", arguments.train] if arguments.train else []
    arguments.out.mkdir(parents=True, exist_ok=True)
    files = {name: arguments.out / f"{name}.txt" for name in SPLITS}
    seconds = {}
    for name, flags in SPLITS.items():
        if not files[name].exists():
            flags = flags + learning if name == "auto" else flags
            seconds[name] = run("generate", arguments.test, "--model", arguments.model, "--out", files[name], *flags)["seconds"]

    compared = run("compare", *files.values(), "--corpus", arguments.test, *learning,
                   "--metrics", "bleu,chrf++,coverage", "--facts", "--baseline", "auto")
    verdicts = compared["facts"]["all"][0]["systems"]
    lacking = {name: tally["missing"] + tally["wrong"] for name, tally in verdicts.items()}
    print("| Split | BLEU | p against auto | chrF++ | Coverage | Missing or wrong | Seconds |\n|---|---|---|---|---|---|---|")
    for system in compared["systems"]:
        name, scores = system["name"], system["scores"]
        p = f'{system["tests"]["bleu"]["p"]:.3f}' if system["tests"] else ""
        time = f"{seconds[name]:.0f}" if name in seconds else ""
        print(f'| {name} | {scores["bleu"]:.2f} | {p} | {scores["chrf++"]:.2f} | {scores["coverage"]:.1f} '
              f"| {lacking[name]:.0f} | {time} |")
    print(f'\nThe references\' own coverage is {compared["reference_coverage"]:.1f}.')
    if lacking["whole"] > 0:
        print(f'Guidance cuts the missing and wrong facts by {1 - lacking["auto"] / lacking["whole"]:.0%}.')


if __name__ == "__main__":
    main()
