"""Loads the model or adapter of each training run in Transformers or PEFT, and compares its dev loss with the run's.

Usage: check_runs.py RUN...   The runs must be in fp32, with at most 512 dev texts."""

import json
import sys
from pathlib import Path

import peft
import torch
import transformers


def read_lines(file):
    return [json.loads(line) for line in file.read_text().split("\n") if line]


@torch.no_grad()
def dev_loss(run):
    folder = run / "model"
    is_adapter = (folder / "adapter_config.json").exists()
    model = (peft.AutoPeftModelForSeq2SeqLM if is_adapter else transformers.AutoModelForSeq2SeqLM).from_pretrained(folder).eval()
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)

    def encode(text):
        tokens = tokenizer.encode(text)
        return torch.tensor([tokens if tokens[-1] == tokenizer.eos_token_id else tokens + [tokenizer.eos_token_id]])

    pairs = [(encode(sample["source"]), encode(sample["target"])) for sample in read_lines(run / "dev.jsonl")]
    total = sum(model(input_ids=source, labels=target).loss.item() * target.numel() for source, target in pairs)
    return total / sum(target.numel() for _, target in pairs)


if __name__ == "__main__":
    differences = []
    for run in map(Path, sys.argv[1:]):
        ours = [event["dev_loss"] for event in read_lines(run / "events.jsonl") if event.get("is_saved")][-1]
        theirs = dev_loss(run)
        differences.append(abs(ours - theirs))
        print(f"{run}: {ours:.5f} in Verbena, {theirs:.5f} in Python")
    sys.exit(max(differences) > 1e-3)
