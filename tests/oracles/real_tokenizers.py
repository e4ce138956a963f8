"""Compares Verbena's tokens and speed with Transformers' on public WebNLG data, and fails if any differ.

Usage: real_tokenizers.py DATA [TOKENIZER...], where a tokenizer is a hub name or a folder. Needs the target
bench-tokenizers. The times are the processor's, on one thread.
"""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from xml.etree import ElementTree

os.environ["TOKENIZERS_PARALLELISM"] = "false"

import huggingface_hub
import transformers

from tiny_tokenizers import ROOT, TEXTS, decode, encode

T5 = "google-t5/t5-small"
HUB_NAMES = [T5, "google/flan-t5-small", "FacebookAI/roberta-base", "google-bert/bert-base-multilingual-cased"]


def texts_in(file):
    if file.suffix == ".xml":
        try:
            return [element.text or "" for element in ElementTree.parse(file).iter()]
        except ElementTree.ParseError:
            pass
    lines = file.read_text(errors="replace").split("\n")
    if file.suffix == ".jsonl":
        return [json.loads(line)[key] for line in lines if line for key in ("prompt", "completion")]
    return lines


def texts_under(data, *patterns):
    files = sorted(file for pattern in patterns for file in data.glob(pattern) if file.is_file())
    return list(dict.fromkeys(text for file in files if file.parent.name != "tokenizer" for text in texts_in(file)))


def folder_of(name):
    files = ["config.json", "*token*.json", "vocab.*", "merges.txt", "*.model"]
    return name if Path(name).is_dir() else huggingface_hub.snapshot_download(name, allow_patterns=files)


def run_verbena(folder, texts, *extended):
    with tempfile.NamedTemporaryFile("w") as file:
        json.dump(texts, file)
        file.flush()
        command = [ROOT / "build/bin/bench-tokenizers", folder, file.name, *extended]
        return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def count_differences(tokenizer, texts, ours):
    different = [
        text
        for text, ids, decoded in zip(texts, ours["ids"], ours["decoded"], strict=True)
        if ids != encode(tokenizer, text) or decoded != decode(tokenizer, ids)
    ]
    for text in different[:3]:
        print("  differs:", repr(text[:300]))
    return len(different)


def compare(name, texts):
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder_of(name))
    ours = run_verbena(folder_of(name), texts)
    start = time.process_time()
    if tokenizer.is_fast:
        tokenizer.backend_tokenizer.encode_batch_fast(texts)
    peer = time.process_time() - start
    different = count_differences(tokenizer, texts, ours)
    print(f"{name}: {different} of {len(texts)} differ; load {ours['load']:.2f} s, encode {ours['encode']:.2f} s, "
          f"Tokenizers {peer:.2f} s", flush=True)
    return different


def compare_extended(name, label, texts):
    with tempfile.TemporaryDirectory() as extended:
        ours = run_verbena(folder_of(name), texts, extended)
        tokenizer = transformers.AutoTokenizer.from_pretrained(extended)
    different = count_differences(tokenizer, texts, ours) + sum(tokenizer.unk_token_id in ids for ids in ours["ids"])
    per_word = sum(map(len, ours["ids"])) / sum(len(text.split()) for text in texts)
    print(f"{name} extended for {label}: {different} of {len(texts)} differ or lose characters; "
          f"{len(ours['added'])} new tokens in {ours['extend']:.2f} s, {per_word:.2f} tokens a word", flush=True)
    return different


def print_digest(fred, prompts):
    """For tests/core/tokenizers/real_data_test.cpp."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(fred)
    ids = json.dumps([encode(tokenizer, "<LM>" + text) for text in texts_in(prompts)], separators=(",", ":"))
    print("SHA-256 of FRED-T5's ids:", hashlib.sha256(ids.encode()).hexdigest())


if __name__ == "__main__":
    transformers.logging.set_verbosity_error()
    data = Path(sys.argv[1])
    fred = str(data / "interno/tokenizer")
    names = sys.argv[2:] or [fred, *HUB_NAMES]
    everything = TEXTS + texts_under(data, "**/*")
    differences = sum(compare(name, everything) for name in names)
    if T5 in names:
        for label, patterns in {
            "English": ["webnlg-3.0/en/train/**/*"],
            "Welsh": ["webnlg-2023/dev/cy_dev.xml"],
            "Irish": ["webnlg-2023/dev/ga_dev.xml"],
            "Russian": ["webnlg-3.0/ru/train/**/*", "interno/prompts/*"],
        }.items():
            differences += compare_extended(T5, label, texts_under(data, *patterns))
    if fred in names:
        print_digest(fred, data / "interno/prompts/full-translated.jsonl")
        differences += compare_extended(fred, "a marker", ["<LM><subject> Альба", "a <subject>\n<extra_id_2>"])
    sys.exit(differences > 0)
