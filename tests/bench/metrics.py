#!/usr/bin/env python3
"""Time scoring beside sacreBLEU, pyter3, Meteor's Java program and bert-score, as whole processes in one run.

Run it with the packages of peers/requirements.txt and with Java, on a machine that is doing nothing else. It fails if
two sides' scores differ.
"""
import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.resources import files
from itertools import zip_longest
from pathlib import Path
from xml.etree import ElementTree

from peers.score import challenge_tokeniser

HERE = Path(__file__).resolve().parent
ROWS = ["sacrebleu", "challenge", "meteor", "bertscore"]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="a system's output, one text a line")
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--corpus", type=Path, help="a WebNLG XML file with the references")
    source.add_argument("--refs", type=Path, nargs="+", help="or files with one reference a line")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS)
    parser.add_argument("--entries", type=int, help="how many of the entries; by default all")
    parser.add_argument("--bertscore-model", default="google-bert/bert-base-multilingual-cased", help="fetch it first")
    parser.add_argument("--cli", default=HERE.parents[1] / "build/bin/verbena-cli")
    return parser.parse_args()


def lines_of(file: Path) -> list[str]:
    return file.read_text(encoding="utf-8-sig").removesuffix("\n").split("\n")


def write_lines(file: Path, lines) -> Path:
    file.write_text("".join(line.replace("\n", " ") + "\n" for line in lines), encoding="utf-8")
    return file


def timed(*command) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(done.stderr)
    return time.perf_counter() - start, done.stdout


class Bench:
    """Both sides read the same files, in a scratch folder that is also Verbena's cache."""

    def __init__(self, args: argparse.Namespace, scratch: Path):
        if args.corpus:
            references = [[lex.text or "" for lex in entry.iter("lex") if (lex.get("lang") or "en") == args.lang]
                          for entry in ElementTree.parse(args.corpus).iter("entry")]
        else:
            references = list(zip_longest(*map(lines_of, args.refs), fillvalue=""))
        self.args, self.scratch = args, scratch
        self.outputs = lines_of(args.output)[: args.entries]
        self.streams = list(zip_longest(*references[: args.entries], fillvalue=""))
        self.output = write_lines(scratch / "output", self.outputs)
        self.references = [write_lines(scratch / f"reference{n}", stream) for n, stream in enumerate(self.streams)]
        # The two sides may end a sentence in different places, which tells more on fewer entries.
        self.word_tolerance = max(0.1, 20 / len(self.outputs))

    def ours(self, *flags, runs: int = 5) -> tuple[float, dict]:
        command = [self.args.cli, "score", self.output, "--refs", *self.references, "--lang", self.args.lang, "--json"]
        seconds, reports = zip(*[timed(*command, *flags) for _ in range(runs)])
        return statistics.median(seconds), json.loads(reports[0])["systems"][0]["scores"]

    def peer(self, way: str, setting: str) -> tuple[float, dict]:
        seconds, report = timed(sys.executable, HERE / "peers/score.py", way, setting, self.output, *self.references)
        return seconds, json.loads(report.splitlines()[-1])

    def java(self, jar: Path, *options) -> tuple[float, dict]:
        """It is given its words ready cut."""
        words = challenge_tokeniser(self.args.lang)
        output = write_lines(self.scratch / "words", (" ".join(words(text)) for text in self.outputs))
        references = write_lines(self.scratch / "reference-words",
                                 (" ".join(words(text)) for texts in zip(*self.streams) for text in texts))
        command = ["java", "-Xmx2G", "-jar", jar, output, references, "-r", len(self.streams), *options]
        seconds, reports = zip(*[timed(*command) for _ in range(3)])
        return statistics.median(seconds), {"meteor": 100 * float(reports[0].split()[-1])}

    def sacrebleu(self):
        ours = self.ours("--profile", "sacrebleu", "--metrics", "bleu,chrf++,ter")
        yield "BLEU, chrF++, TER", "sacreBLEU", ours, self.peer("sacrebleu", self.args.lang), 0.01

    def challenge(self):
        ours, theirs = self.ours("--metrics", "bleu,chrf++,ter"), self.peer("challenge", self.args.lang)
        yield "The same, as the challenge has them", "pyter3 and sacreBLEU", ours, theirs, self.word_tolerance

    def meteor(self):
        jar = files("pycocoevalcap") / "meteor/meteor-1.5.jar"
        options = {"en": ["-l", "en", "-norm", "-m", "exact stem synonym", "-w", "1 0.6 0.8"],
                   "ru": ["-l", "ru", "-norm", "-m", "exact stem", "-w", "1 0.5"]}.get(self.args.lang, ["-l", "other"])
        yield "METEOR", "Java", self.ours("--metrics", "meteor"), self.java(jar, *options), 2 * self.word_tolerance
        if self.args.lang == "en":
            theirs = self.java(jar, "-l", "en", "-norm")
            for title, runs in ("METEOR with paraphrases, first use", 1), ("METEOR with paraphrases", 5):
                ours = self.ours("--metrics", "meteor", "--meteor-data", jar, runs=runs)
                yield title, "Java", ours, theirs, self.word_tolerance

    def bertscore(self):
        """Once, since a second run would come from the cache."""
        ours = self.ours("--metrics", "bertscore", "--bertscore-model", self.args.bertscore_model, runs=1)
        yield "BERTScore", "bert-score", ours, self.peer("bertscore", self.args.bertscore_model), 0.05


def main() -> None:
    args = parse_arguments()
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    os.environ.setdefault("HF_HOME", str(cache / "huggingface"))
    os.environ.pop("VERBENA_METEOR_DATA", None)
    disagreements = []
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        bench = Bench(args, Path(scratch))
        print(f"| {len(bench.outputs):,} entries | Verbena, s | Peer | Its time, s | Ratio | Largest difference |")
        print("|---|---|---|---|---|---|")
        for row in args.rows:
            for title, peer, (our_time, ours), (their_time, theirs), tolerance in getattr(bench, row)():
                gap = max(abs(ours[metric] - score) for metric, score in theirs.items())
                print(f"| {title} | {our_time:.3f} | {peer} | {their_time:.1f} | {their_time / our_time:.1f} | {gap:.3f} |",
                      flush=True)
                if gap > tolerance:
                    disagreements.append(f"{title}: Verbena has {ours}, but {peer} has {theirs}")
    sys.exit("\n".join(disagreements) or None)


if __name__ == "__main__":
    main()
