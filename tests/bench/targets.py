#!/usr/bin/env python3
"""Measure training and generation on the CPU against their targets, beside each peer at its best, and print the table.

Run it with the packages of peers/requirements.txt, on a machine that is doing nothing else.
"""
import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from functools import cached_property
from pathlib import Path

from huggingface_hub import snapshot_download
from tokenizers import Tokenizer

from models import HERE, output_of, peer
from shapes import FRED_T5_XL, MT5_BASE, operations_per_token, write_random_model

CORES = len(os.sched_getaffinity(0))
BEAMS = 4
SIDES = ("source", "target")


def lines_of(file: Path) -> list[str]:
    return file.read_text("utf-8").split("\n")[:-1]


def field_of(file: Path, key: str) -> list[str]:
    return [json.loads(line)[key] for line in lines_of(file)]


def count_tokens(model: Path, texts: list[str]) -> int:
    return sum(map(len, Tokenizer.from_file(str(model / "tokenizer.json")).encode_batch(texts)))


def peak_bytes(*command) -> int:
    """Of the largest process that the command starts and waits for."""
    report = subprocess.run(["/usr/bin/time", "-f", "%M", *map(str, command)], check=True, capture_output=True, text=True)
    return 1024 * int(report.stderr.split()[-1])


def speed_after_warm_up(run: Path) -> float:
    """The peer leaves out its first three steps, which fill the memory and compile kernels, and so does this."""
    reports = [event for event in map(json.loads, lines_of(run / "events.jsonl")) if event["event"] == "trained"]
    first, last = next(report for report in reports if report["step"] >= 3), reports[-1]
    tokens = last["tokens_per_second"] * last["seconds"] - first["tokens_per_second"] * first["seconds"]
    return tokens / (last["seconds"] - first["seconds"])


def cached(name: str) -> Path:
    return Path(snapshot_download(name, allow_patterns=["*.json", "*.safetensors", "*.model"]))


class Bench:
    def __init__(self, args: argparse.Namespace, scratch: Path):
        self.args = args
        self.scratch = scratch
        self.cli = args.bin / "verbena-cli"
        self.peaks = json.loads(output_of(args.bin / "bench-engine"))
        self.training_numbers = "bf16" if "bf16" in self.peaks else "fp32"
        self.pairs = self.write("pairs.jsonl", self.prompt_lines(args.train, "--targets"))
        self.prompts = self.write("prompts.jsonl", self.prompt_lines(args.test))
        self.texts = scratch / "texts.txt"
        self.run = scratch / "run"

    def prompt_lines(self, corpus: str, *flags: str) -> list[str]:
        return output_of(self.cli, "prompts", corpus, "--lang", "en", *flags).split("\n")[:-1]

    def write(self, name: str, lines: list[str]) -> Path:
        (self.scratch / name).write_text("".join(line + "\n" for line in lines), "utf-8")
        return self.scratch / name

    def row(self, work: str, ours: str, theirs="", ratio=None, must="", operations=0.0, numbers="") -> None:
        share = f"{operations / self.peaks[numbers] / CORES:.0%} of {numbers}" if numbers in self.peaks else ""
        print(f"| {work} | {ours} | {theirs} | {f'{ratio:.2f}' if ratio else ''} | {must} | {share} |", flush=True)

    def train(self, model: Path, *flags, pairs=None) -> dict:
        shutil.rmtree(self.run, ignore_errors=True)
        return json.loads(output_of(self.cli, "train", "--model", model, "--train", pairs or self.pairs, "--out",
                                    self.run, "--device", "cpu", "--json", *flags))

    def generate(self, model: Path, prompts: Path, *flags) -> float:
        return json.loads(output_of(self.cli, "generate", prompts, "--model", model, "--out", self.texts, "--force",
                                    "--device", "cpu", "--json", *flags))["seconds"]

    def training_row(self, title: str, model: Path, must: float, lora=False, flags=()) -> None:
        shared = ["--batch", 16, *["--lora"] * lora, *flags]
        self.train(model, "--max-minutes", self.args.seconds / 60, *shared)
        ours = speed_after_warm_up(self.run)
        theirs = peer("train_transformers.py", self.pairs, "--model", model, "--seconds", self.args.seconds,
                      "--precision", self.training_numbers, *shared)["tokens_per_second"]
        ours_model = model if lora else self.run / "model"
        counts = [count_tokens(ours_model, field_of(self.pairs, key)[::20]) for key in SIDES]
        forward = sum(count * work for count, work in zip(counts, operations_per_token(ours_model))) / sum(counts)
        self.row(f"Training {title}", f"{ours:,.0f} tokens/s", f"{theirs:,.0f}", ours / theirs, must,
                 ours * forward * (2 if lora else 3), self.training_numbers)

    def generation_row(self, title: str, ours: tuple, theirs: tuple, prompts: Path, must: float, length=None) -> None:
        """Each side is a model and a precision."""
        limit = ["--max-new-tokens", length or 200]
        seconds = self.generate(ours[0], prompts, "--precision", ours[1], *limit)
        entries = len(lines_of(prompts))
        written = length * entries if length else count_tokens(ours[0], lines_of(self.texts))
        per_source, per_target = operations_per_token(ours[0])
        work = per_source * count_tokens(ours[0], field_of(prompts, "source")) + per_target * BEAMS * written
        other = peer("generate.py", "ctranslate2", theirs[0], prompts, "--precision", theirs[1], *limit,
                     "--min-new-tokens", length or 0)["seconds"]
        self.row(title, f"{entries / seconds:.1f} entries/s", f"{entries / other:.1f}", other / seconds, must,
                 work / seconds, theirs[1])

    @cached_property
    def mt5(self) -> Path:
        return write_random_model(self.scratch / "mt5", MT5_BASE)

    def training_memory(self, model: Path, *flags) -> int:
        """The command line does not wait for its worker, so the job that it made is run again, directly."""
        self.train(model, "--max-steps", 1, *flags)
        again = self.scratch / "again"
        shutil.rmtree(again, ignore_errors=True)
        again.mkdir()
        shutil.copy(self.run / "train.jsonl", again)
        job = json.loads((self.run / "run.json").read_text("utf-8"))
        job["train"]["training"]["length"]["steps"] = self.args.memory_steps
        (again / "run.json").write_text(json.dumps(job), "utf-8")
        return peak_bytes(self.args.bin / "verbena-worker", again)

    def rows_training(self) -> None:
        for name in ("google-t5/t5-small", "google/flan-t5-base"):
            for lora in (False, True):
                self.training_row(f"`{name.split('/')[1]}`, {'LoRA' if lora else 'full'}", cached(name), 2.5, lora)

    def rows_generation(self) -> None:
        model = self.args.trained[0]
        self.generation_row("Beam 4, the test set", (model, "auto"), (model, "int8"), self.prompts, 2)
        third = self.write("third.jsonl", lines_of(self.prompts)[::3])
        self.generation_row("A third of it in fp32", (model, "fp32"), (model, "fp32"), third, 1.3)

    def rows_latency(self) -> None:
        model = self.args.trained[0]
        parts = [json.loads(line)["entry"] for line in self.prompt_lines(self.args.test, "--split", "single")]
        of_three = [line for line in lines_of(self.prompts) if parts.count(json.loads(line)["entry"]) == 3]
        prompts = self.write("three.jsonl", of_three[:30])
        ours = json.loads(output_of(self.args.bin / "bench-engine", model, prompts))["seconds"]
        theirs = min(peer("generate.py", "ctranslate2", model, prompts, "--precision", "int8", "--alone", threads)["seconds"]
                     for threads in {1, CORES}) / len(lines_of(prompts))
        self.row("One three-triple entry, model loaded", f"{1000 * ours:.0f} ms", f"{1000 * theirs:.0f}", theirs / ours, 1.5)
        began = time.perf_counter()
        self.generate(model, self.write("one.jsonl", of_three[:1]))
        self.row("From the command's start to its first text", f"{time.perf_counter() - began:.2f} s", must="1 s")

    def rows_mt5(self) -> None:
        # At this rate the weights stay random, so no text ends before the limit.
        self.training_row("mT5-base's shape, trimmed", self.mt5, 4, flags=["--learning-rate", 1e-9])
        prompts = self.write("some.jsonl", lines_of(self.prompts)[::14])
        self.generation_row("Beam 4 at that shape, 40 tokens each", (self.run / "model", "auto"), (self.mt5, "int8"),
                            prompts, 4, length=40)

    def rows_memory(self) -> None:
        model = cached("google-t5/t5-small")
        ours = self.training_memory(model, "--batch", 32)
        theirs = peak_bytes(sys.executable, HERE / "peers/train_transformers.py", self.pairs, "--model", model, "--batch",
                            32, "--steps", self.args.memory_steps, "--precision", self.training_numbers, "--save-memory")
        self.row("Peak memory, `t5-small` at batch 32", f"{ours / 1e9:.2f} GB", f"{theirs / 1e9:.2f}", ours / theirs, "≤ 0.5")

    def rows_large(self) -> None:
        self.row("Peak memory, mT5-base's shape", f"{self.training_memory(self.mt5) / 1e9:.1f} GB", must="12 GB")
        fred = write_random_model(self.scratch / "fred", FRED_T5_XL)
        self.row("Peak memory, FRED-T5 1.7B's shape, LoRA", f"{self.training_memory(fred, '--lora') / 1e9:.1f} GB", must="12 GB")

    def rows_learning(self) -> None:
        """Only pairs that the vocabulary can spell, so that both sides train the same model and their losses compare."""
        model = cached("google-t5/t5-small")
        tokenizer = Tokenizer.from_file(str(model / "tokenizer.json"))
        unknown = tokenizer.token_to_id("<unk>")

        def spelled(name: str, lines: list[str]) -> Path:
            return self.write(name, [line for line in lines
                                     if unknown not in tokenizer.encode(" ".join(map(json.loads(line).get, SIDES))).ids])

        pairs = spelled("spelled.jsonl", lines_of(self.pairs)[::4])
        dev = spelled("dev.jsonl", self.prompt_lines(self.args.dev, "--targets")[::12])
        steps, seeds = self.args.learning_steps, range(1, 4)
        for seed in seeds:
            self.train(model, "--max-steps", steps, "--seed", seed, pairs=pairs)
            (self.run / "model").rename(self.scratch / f"ours{seed}")
            peer("train_transformers.py", pairs, "--model", model, "--steps", steps, "--seed", seed, "--precision",
                 self.training_numbers, "--out", self.scratch / f"theirs{seed}")
        ours, theirs = (peer("loss.py", dev, *(self.scratch / f"{side}{seed}" for seed in seeds))["losses"]
                        for side in ("ours", "theirs"))
        self.row(f"Dev loss after {steps} steps, by seed", *(", ".join(f"{loss:.3f}" for loss in losses)
                                                             for losses in (ours, theirs)), must="within noise")

    def rows_quality(self) -> None:
        def scores_and_texts(model: Path, precision: str) -> tuple[dict, list[str]]:
            self.generate(model, self.prompts, "--precision", precision)
            report = output_of(self.cli, "score", self.texts, "--corpus", self.args.test, "--lang", "en", "--json")
            return json.loads(report)["systems"][0]["scores"], lines_of(self.texts)

        for model in self.args.trained:
            (exact, exact_texts), (usual, texts) = (scores_and_texts(model, precision) for precision in ("fp32", "auto"))
            changes = ", ".join(f"{name} {usual[name] - exact[name]:+.2f}" for name in ("bleu", "chrf++"))
            same = sum(map(str.__eq__, texts, exact_texts)) / len(texts)
            self.row(f"Default precision against fp32, {model}", f"{changes}; {same:.0%} of texts equal", must="±0.3")
            some = random.Random(1).sample(range(len(texts)), len(texts) // 6)
            self.generate(model, self.write("some.jsonl", [lines_of(self.prompts)[index] for index in some]))
            same = sum(text == texts[index] for index, text in zip(some, lines_of(self.texts))) / len(some)
            self.row("A sixth of the entries, shuffled", f"{same:.1%} of texts equal", must="99%")


def main() -> None:
    groups = [name.removeprefix("rows_") for name in vars(Bench) if name.startswith("rows_")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--train", required=True, help="the English training set")
    parser.add_argument("--dev", required=True, help="the English dev set")
    parser.add_argument("--test", required=True, help="the English test set, with references")
    parser.add_argument("--trained", required=True, nargs="+", type=Path,
                        help="folders of a fine-tuned t5-small, which is timed, and of other models to check int8 on")
    parser.add_argument("--rows", nargs="+", choices=groups, default=groups)
    parser.add_argument("--seconds", type=float, default=40, help="how long each side trains")
    parser.add_argument("--memory-steps", type=int, default=8, help="the steps over which peak memory is taken")
    parser.add_argument("--learning-steps", type=int, default=60, help="the steps after which dev loss is compared")
    parser.add_argument("--bin", type=Path, default=HERE.parents[1] / "build/bin")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args, Path(scratch))
        peaks = ", ".join(f"{CORES * peak / 1e9:,.0f} in {name}" for name, peak in bench.peaks.items())
        print(f"Matrix peak of {CORES} cores, in billions of operations a second: {peaks}\n")
        print("| Work | Verbena | Peer | Ratio | Must | Share of the matrix peak |\n|---|---|---|---|---|---|")
        for group in args.rows:
            getattr(bench, f"rows_{group}")()


if __name__ == "__main__":
    main()
