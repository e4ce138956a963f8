#!/usr/bin/env python3
"""Time training and generation beside Transformers and CTranslate2, in one run, and print a table.

Run it with the packages of peers/requirements.txt, on a machine that is doing nothing else.
"""
import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="google-t5/t5-small", help="the model to train")
    parser.add_argument("--train", help="corpus to train on; without it, training is not timed")
    parser.add_argument("--trained", help="model folder to generate with; without it, generation is not timed")
    parser.add_argument("--test", help="corpus to generate for")
    parser.add_argument("--entries", type=int, default=256, help="how many of its entries")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--batch", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=40, help="how long each side trains")
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--cli", default=HERE.parents[1] / "build/bin/verbena-cli")
    return parser.parse_args()


def output_of(*command) -> str:
    return subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE, text=True).stdout


def peer(script: str, *arguments) -> dict:
    return json.loads(output_of(sys.executable, HERE / "peers" / script, *arguments).splitlines()[-1])


def time_training(args: argparse.Namespace, scratch: Path) -> None:
    pairs = scratch / "pairs.jsonl"
    pairs.write_text(output_of(args.cli, "prompts", args.train, "--lang", args.lang, "--targets"), encoding="utf-8")
    shared = ["--model", args.model, "--batch", args.batch, "--device", args.device]
    ours = json.loads(output_of(args.cli, "train", "--train", pairs, "--out", scratch / "run", "--json",
                                "--max-minutes", args.seconds / 60, *shared))["tokens_per_second"]
    theirs = peer("train_transformers.py", pairs, "--seconds", args.seconds, *shared)["tokens_per_second"]
    print("| Training | Tokens a second | Verbena's ratio |\n|---|---|---|")
    print(f"| Verbena | {ours:,.0f} | |\n| Transformers, bf16 | {theirs:,.0f} | {ours / theirs:.2f} |\n", flush=True)


def time_generation(args: argparse.Namespace, scratch: Path) -> None:
    prompts = scratch / "prompts.jsonl"
    lines = output_of(args.cli, "prompts", args.test, "--lang", args.lang).split("\n")[:-1][: args.entries]
    prompts.write_text("".join(line + "\n" for line in lines), encoding="utf-8")
    texts = scratch / "texts.txt"
    shared = ["--out", texts, "--max-new-tokens", 200, "--device", args.device]

    def verbena(precision: str) -> dict:
        return json.loads(output_of(args.cli, "generate", prompts, "--model", args.trained, "--force", "--json",
                                    "--precision", precision, *shared))

    def other(engine: str, precision: str) -> dict:
        batch = 16 if args.device == "cpu" else 256
        return peer("generate.py", engine, args.trained, prompts, "--precision", precision, "--batch", batch, *shared)

    contenders = [("Transformers, fp32", other, "transformers", "fp32"), ("Verbena, fp32", verbena, "fp32"),
                  ("Verbena, bf16", verbena, "bf16")]
    if args.device == "cpu":
        contenders.append(("Verbena, int8", verbena, "int8"))
        contenders += [(f"CTranslate2, {kind}", other, "ctranslate2", kind) for kind in ("fp32", "int8")]
    else:
        contenders.append(("Transformers, bf16", other, "transformers", "bf16"))

    print(f"| Generation, beam 4 | Entries a second | Texts equal to the first row's, of {len(lines)} |\n|---|---|---|")
    reference = None
    for name, run, *settings in contenders:
        seconds = run(*settings)["seconds"]
        written = texts.read_text(encoding="utf-8").split("\n")[:-1]
        reference = reference or written
        equal = sum(one == first for one, first in zip(written, reference, strict=True))
        print(f"| {name} | {len(lines) / seconds:.1f} | {equal} |", flush=True)


def main() -> None:
    args = parse_arguments()
    with tempfile.TemporaryDirectory() as scratch:
        if args.train:
            time_training(args, Path(scratch))
        if args.trained:
            time_generation(args, Path(scratch))


if __name__ == "__main__":
    main()
