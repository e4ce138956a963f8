"""Writes tests/data/tokenizers: small tokenizers in each layout, and what Transformers 5 makes of some texts."""

import json
import shutil
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import sentencepiece
import transformers

ROOT = Path(__file__).parent.parent.parent
OUT = ROOT / "tests" / "data" / "tokenizers"
# A few rules of each kind keep the character map small: to a space, to nothing, one to two, and two to one.
RULES = "A0\t20\n200B\t20\n7F\t\nFB01\t66 69\n65 301\tE9\n"
TEXTS = [
    "",
    "  The airport\tis in\u00a0the\u200bcity.\r\nIt is old. ",
    "<extra_id_0>.",
    "a<extra_id_0>b",
    "a <extra_id_0> b",
    "RDF-to-text in Welsh: <extra_id_2> Alba <extra_id_4> Vela <extra_id_3> capital",
    "<extra_id_1><extra_id_10> <extra_id_100> <extra_id_ </s> <pad><unk>",
    "Щёлково is near Dún Chaoín, 東京 and ŵ.",
    "\ufb01rst cafe\u0301 a\x7fb \x7f",
    "1000 10000 100000 2000000",
    "It is n't so , is it ? They 're here . She 's ' here ' !",
    "<subject>Alba <subject> <sub dŵr",
]


def write_model(folder, config, **options):
    texts = [lex.text for lex in ElementTree.parse(ROOT / "resources/sample/train.xml").iter("lex")]
    folder.mkdir(parents=True)
    with tempfile.NamedTemporaryFile("w") as rules, open(folder / "spiece.model", "wb") as model:
        print(RULES, end="", file=rules, flush=True)
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=(text for text in texts if text.isascii()), model_writer=model, vocab_size=300,
            pad_id=0, eos_id=1, unk_id=2, bos_id=-1, normalization_rule_tsv=rules.name, minloglevel=2, **options,
        )
    (folder / "tokenizer_config.json").write_text(json.dumps({"tokenizer_class": "T5Tokenizer"} | config) + "\n")


def write_expectations(folder):
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    hidden = (tokenizer.pad_token_id, tokenizer.eos_token_id, tokenizer.unk_token_id)
    cases = [
        {"text": text, "ids": ids, "decoded": tokenizer.decode([each for each in ids if each not in hidden])}
        for text, ids in zip(TEXTS, tokenizer(TEXTS).input_ids)
    ]
    (folder / "expected.json").write_text(json.dumps({"size": len(tokenizer), "cases": cases}) + "\n")


if __name__ == "__main__":
    shutil.rmtree(OUT, ignore_errors=True)
    write_model(OUT / "spiece", {"clean_up_tokenization_spaces": True})
    write_model(OUT / "mt5", {"extra_ids": 0}, user_defined_symbols=[f"▁<extra_id_{n}>" for n in range(5)])

    extended = transformers.AutoTokenizer.from_pretrained(OUT / "spiece", clean_up_tokenization_spaces=False)
    extended.add_tokens(["<sub", "ŵ", transformers.AddedToken("\n", normalized=False)])
    extended.add_tokens(["<subject>"], special_tokens=True)
    extended.save_pretrained(OUT / "json-added")

    write_model(OUT / "spiece-added", {})
    (OUT / "spiece-added" / "added_tokens.json").write_text(json.dumps({"<subject>": 400, "ŵ": 401}) + "\n")

    for each in OUT.iterdir():
        write_expectations(each)
