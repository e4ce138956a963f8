#!/usr/bin/env python3
"""Write tests/data/flan-t5-small.json: a digest of Transformers' logits for two pairs on the real model."""
import json
from pathlib import Path

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

MODEL = "google/flan-t5-small"
PAIRS = [
    ("RDF-to-text in English: <extra_id_2> Valdoro <extra_id_4> 1410 <extra_id_3> foundingYear", "Valdoro dates from 1410."),
    ("Summarise: " + "The airport of Bellaluna serves the city of Valdoro. " * 12, "Bellaluna serves Valdoro. " * 4),
]

tokenizer = AutoTokenizer.from_pretrained(MODEL)
model = AutoModelForSeq2SeqLM.from_pretrained(MODEL, dtype=torch.float32).eval()
with torch.inference_mode():
    logits = torch.cat([model(**tokenizer(source, text_target=target, return_tensors="pt")).logits[0]
                        for source, target in PAIRS])
best = logits.topk(3)
digest = {"pairs": PAIRS, "best_tokens": best.indices.flatten().tolist(),
          "best_logits": [round(value, 5) for value in best.values.flatten().tolist()],
          "mean_logits": [round(value, 5) for value in logits.mean(1).tolist()]}
(Path(__file__).parents[1] / "data/flan-t5-small.json").write_text(json.dumps(digest) + "\n")
