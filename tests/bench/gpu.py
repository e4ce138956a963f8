#!/usr/bin/env python3
"""Check Verbena on a GPU: the parity tests, two ranks against one, and its speed beside Transformers'.

Run it after ./bootstrap test has built the tests, with the packages of peers/requirements.txt. It ends with status 1
unless everything passes, training is 3 times as fast as Transformers' in bf16, and beam search 5 times.
"""
import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from models import HERE, output_of

BATCH = 8
TRAINING_TARGET = 3
GENERATION_TARGET = 5


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--train", required=True, help="corpus to train on")
    parser.add_argument("--test", required=True, help="corpus to generate for")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--model", default="google/mt5-base", help="a hub name or a folder")
    parser.add_argument("--steps", type=int, default=2000, help="training of the model that generates")
    parser.add_argument("--bin", type=Path, default=HERE.parents[1] / "build/bin")
    return parser.parse_args()


def count_gpus(args: argparse.Namespace) -> int:
    devices = json.loads(output_of(args.bin / "verbena-worker", "--devices"))
    if obstacle := devices["gpu_obstacle"]:
        reason = obstacle["pattern"]
        for number, argument in enumerate(obstacle["arguments"], 1):
            reason = reason.replace(f"%{number}", str(argument))
        sys.exit(f"No GPU can be used: {reason}.")
    return sum(gpu["obstacle"] is None for gpu in devices["gpus"])


def parity(args: argparse.Namespace, scratch: Path) -> tuple[str, bool]:
    report = scratch / "tests.json"
    status = subprocess.run([args.bin / "test-engine", "--gtest_filter=*cuda*:*Cuda*", "--gtest_brief=1",
                             f"--gtest_output=json:{report}"], check=False).returncode
    suites = json.loads(report.read_text())["testsuites"] if report.exists() else []
    tests = [test for suite in suites for test in suite["testsuite"]]
    passed = sum(test["result"] == "COMPLETED" and "failures" not in test for test in tests)
    return f"{passed} of {len(tests)} passed", status == 0 and 0 < passed == len(tests)


def train(args: argparse.Namespace, run: Path, steps: int, *flags) -> dict:
    return json.loads(output_of(args.bin / "verbena-cli", "train", "--model", args.model, "--train", args.train,
                                "--lang", args.lang, "--out", run, "--batch", BATCH, "--max-steps", steps,
                                "--device", "cuda", "--now", "--json", *flags))


def two_ranks(args: argparse.Namespace, scratch: Path) -> tuple[str, bool]:
    one, two = (train(args, scratch / f"ranks-{ranks}", 20, "--ranks", ranks, "--dropout", 0, "--precision", "fp32")
                ["last_loss"] for ranks in (1, 2))
    return f"loss {two:.4f} against {one:.4f}", abs(two - one) <= 0.01 * one


def ratio_in(tables: str, ours: str, theirs: str) -> float:
    """Of the first figures in the two rows, within the first table that has both."""
    for table in tables.split("\n\n"):
        rows = [[cell.strip() for cell in line.split("|")] for line in table.splitlines() if line.startswith("|")]
        figures = {row[1]: row[2].replace(",", "") for row in rows}
        if ours in figures and theirs in figures:
            return float(figures[ours]) / float(figures[theirs])
    sys.exit(f"models.py printed no table with {ours} and {theirs}.")


def main() -> None:
    args = parse_arguments()
    gpus = count_gpus(args)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        checks = {"Parity tests": parity(args, scratch)}
        if gpus > 1:
            checks["Two ranks against one"] = two_ranks(args, scratch)
        trained = train(args, scratch / "plain", args.steps)
        tables = output_of(sys.executable, HERE / "models.py", "--device", "cuda", "--cli", args.bin / "verbena-cli",
                           "--model", args.model, "--batch", BATCH, "--train", args.train, "--lang", args.lang,
                           "--trained", trained["model"], "--test", args.test, "--entries", 100_000)
        print(tables)
        for name, ours, target in [("Training", "Verbena", TRAINING_TARGET),
                                   ("Beam search", "Verbena, bf16", GENERATION_TARGET)]:
            ratio = ratio_in(tables, ours, "Transformers, bf16")
            checks[f"{name}, at least {target} times Transformers"] = f"{ratio:.2f} times", ratio >= target
        try:
            graphs = train(args, scratch / "graphs", args.steps, "--cuda-graphs")
            checks["CUDA graphs"] = (f"{graphs['tokens_per_second'] / trained['tokens_per_second']:.2f} times as fast, "
                                     f"loss {graphs['last_loss']:.3f} against {trained['last_loss']:.3f}",
                                     abs(graphs["last_loss"] - trained["last_loss"]) <= 0.1 * trained["last_loss"])
        except subprocess.CalledProcessError:
            checks["CUDA graphs"] = "training failed", False

    print("| Check | Result | |\n|---|---|---|")
    for name, (result, passed) in checks.items():
        print(f"| {name} | {result} | {'passed' if passed else 'FAILED'} |")
    if gpus == 1:
        print("| Two ranks against one | there is one GPU | not run |")
    sys.exit(0 if all(passed for _, passed in checks.values()) else 1)


if __name__ == "__main__":
    main()
