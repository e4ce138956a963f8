#!/usr/bin/env python3
"""Print, as JSON, the loss for each target token that Transformers finds for each model on some pairs."""
import argparse
import json

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

BATCH = 16


def loss_of(folder: str, pairs: list[dict]) -> float:
    tokenizer = AutoTokenizer.from_pretrained(folder)
    model = AutoModelForSeq2SeqLM.from_pretrained(folder).eval()
    total = tokens = 0
    for start in range(0, len(pairs), BATCH):
        sources, targets = (tokenizer([pair[side] for pair in pairs[start : start + BATCH]], padding=True,
                                      return_tensors="pt") for side in ("source", "target"))
        count = int(targets.attention_mask.sum())
        with torch.inference_mode():
            labels = targets.input_ids.masked_fill(targets.attention_mask == 0, -100)
            total += count * model(**sources, labels=labels).loss.item()
        tokens += count
    return total / tokens


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs")
    parser.add_argument("models", nargs="+")
    args = parser.parse_args()
    with open(args.pairs, encoding="utf-8") as lines:
        pairs = sorted(map(json.loads, lines), key=lambda pair: len(pair["source"]))
    print(json.dumps({"losses": [loss_of(folder, pairs) for folder in args.models]}))


if __name__ == "__main__":
    main()
