"""Writes tests/data/tokenizers: small tokenizers in each layout, and what Transformers 5 makes of some texts."""

import json
import shutil
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import sentencepiece
import tokenizers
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
    "<LM>Альба  is 3½ km²\n\n from Vela's \"port\" (I'LL say $5) 🙂 <mask> <s>[MASK] ΟΔΟΣ\u00ad",
    "aaaaa " + "a" * 101,
]
LANGUAGES = ["eng_Latn", "cym_Latn", "gle_Latn", "mlt_Latn", "rus_Cyrl"]


def sample_texts():
    return [lex.text for lex in ElementTree.parse(ROOT / "resources/sample/train.xml").iter("lex")]


def write_json(file, value):
    file.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n")


def train_sentencepiece(file, texts, **options):
    file.parent.mkdir(parents=True)
    with tempfile.NamedTemporaryFile("w") as rules, open(file, "wb") as model:
        print(RULES, end="", file=rules, flush=True)
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(texts), model_writer=model, vocab_size=300, normalization_rule_tsv=rules.name,
            minloglevel=2, **options,
        )


def write_t5(folder, config, **options):
    texts = [text for text in sample_texts() if text.isascii()]
    train_sentencepiece(folder / "spiece.model", texts, pad_id=0, eos_id=1, unk_id=2, bos_id=-1, **options)
    (folder / "tokenizer_config.json").write_text(json.dumps({"tokenizer_class": "T5Tokenizer"} | config) + "\n")


def write_t5_layouts():
    write_t5(OUT / "spiece", {"clean_up_tokenization_spaces": True})
    write_t5(OUT / "mt5", {"extra_ids": 0}, user_defined_symbols=[f"▁<extra_id_{n}>" for n in range(5)])

    extended = transformers.AutoTokenizer.from_pretrained(OUT / "spiece", clean_up_tokenization_spaces=False)
    extended.add_tokens(["<sub", "ŵ", transformers.AddedToken("\n", normalized=False)])
    extended.add_tokens(["<subject>"], special_tokens=True)
    extended.save_pretrained(OUT / "json-added")

    write_t5(OUT / "spiece-added", {})
    (OUT / "spiece-added" / "added_tokens.json").write_text(json.dumps({"<subject>": 400, "ŵ": 401}) + "\n")


def write_byte_pairs(folder, special_tokens, config):
    learner = tokenizers.ByteLevelBPETokenizer()
    learner.train_from_iterator(sample_texts(), vocab_size=400, special_tokens=special_tokens, show_progress=False)
    folder.mkdir()
    learner.save_model(str(folder))
    write_json(folder / "tokenizer_config.json", config)


def write_fred():
    roles = {"bos_token": "<s>", "eos_token": "</s>", "pad_token": "<pad>", "unk_token": "<unk>"}
    config = {"tokenizer_class": "GPT2Tokenizer", "clean_up_tokenization_spaces": True} | roles
    write_byte_pairs(OUT / "fred", ["<pad>", "<s>", "</s>", "<unk>", "<mask>"], config)
    added = [f"<extra_id_{n}>" for n in range(10)] + ["<LM>", "<SC1>"]
    write_json(OUT / "fred" / "added_tokens.json", {text: 400 + n for n, text in enumerate(added)})


def write_roberta(scratch):
    write_byte_pairs(scratch, ["<s>", "<pad>", "</s>", "<unk>", "<mask>"], {"tokenizer_class": "RobertaTokenizer"})
    mask = transformers.AddedToken("<mask>", lstrip=True, special=True)
    tokenizer = transformers.AutoTokenizer.from_pretrained(scratch, mask_token=mask, model_max_length=512)
    tokenizer.save_pretrained(OUT / "roberta")


def write_bert(folder, lower_case):
    learner = tokenizers.BertWordPieceTokenizer(lowercase=lower_case)
    learner.train_from_iterator(sample_texts() + TEXTS[-2:], vocab_size=400, show_progress=False)
    pieces = sorted(learner.get_vocab(), key=lambda piece: (learner.token_to_id(piece) >= 5, piece))
    folder.mkdir()
    (folder / "vocab.txt").write_text("".join(piece + "\n" for piece in pieces))
    config = {"tokenizer_class": "BertTokenizer", "do_lower_case": lower_case, "model_max_length": 512}
    write_json(folder / "tokenizer_config.json", config)


def write_fairseq_model(folder, model_type):
    """Returns its pieces in fairseq's order, which has <pad> and so moves the others by one."""
    file = folder / "sentencepiece.bpe.model"
    train_sentencepiece(file, sample_texts(), model_type=model_type, character_coverage=1.0)
    model = sentencepiece.SentencePieceProcessor(model_file=str(file))
    return ["<s>", "<pad>", "</s>", "<unk>"] + [model.id_to_piece(n) for n in range(3, len(model))]


def write_nllb():
    pieces = write_fairseq_model(OUT / "nllb-spiece", "bpe")
    added = {len(pieces) + n: {"content": text, "special": True} for n, text in enumerate(LANGUAGES + ["<mask>"])}
    config = {"tokenizer_class": "NllbTokenizer", "extra_special_tokens": LANGUAGES, "added_tokens_decoder": added}
    write_json(OUT / "nllb-spiece" / "tokenizer_config.json", config)
    transformers.AutoTokenizer.from_pretrained(OUT / "nllb-spiece").save_pretrained(OUT / "nllb")


def write_m2m100():
    pieces = write_fairseq_model(OUT / "m2m100", "bpe")
    # As in the real one, the order is not SentencePiece's, and each has pieces that the other lacks.
    pieces = pieces[:4] + sorted(set(pieces[4:]) - {"▁the"} | {"東京"})
    write_json(OUT / "m2m100" / "vocab.json", {piece: n for n, piece in enumerate(pieces)})
    write_json(OUT / "m2m100" / "tokenizer_config.json", {"tokenizer_class": "M2M100Tokenizer"})


def write_xlm_roberta(scratch):
    write_fairseq_model(scratch, "unigram")
    transformers.XLMRobertaTokenizer.from_pretrained(scratch).save_pretrained(OUT / "xlm-roberta")


def encode(tokenizer, text):
    """Transformers' ids, framed as Verbena's `encode` frames them."""
    if isinstance(tokenizer, transformers.RobertaTokenizer):
        return tokenizer.encode(text.strip())  # As bert-score does.
    if isinstance(tokenizer, transformers.GPT2Tokenizer):
        return tokenizer.encode(text) + [tokenizer.eos_token_id]
    return tokenizer.encode(text)[hasattr(tokenizer, "src_lang") :]


def decode(tokenizer, ids):
    roles = ("pad", "bos", "eos", "cls", "sep", "unk")
    hidden = {getattr(tokenizer, role + "_token_id") for role in roles}
    text = tokenizer.decode([each for each in ids if each not in hidden])
    return text.replace("\n ", "\n") if isinstance(tokenizer, transformers.T5Tokenizer) else text


def write_expectations(folder):
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    cases = [{"text": text, "ids": (ids := encode(tokenizer, text)), "decoded": decode(tokenizer, ids)} for text in TEXTS]
    expected = {"size": len(tokenizer), "cases": cases}
    if hasattr(tokenizer, "src_lang"):
        is_nllb = isinstance(tokenizer, transformers.NllbTokenizer)
        expected["welsh"] = tokenizer.convert_tokens_to_ids("cym_Latn" if is_nllb else "__cy__")
    if isinstance(tokenizer, transformers.M2M100Tokenizer):
        expected["size"] += len(tokenizer.lang_token_to_id)  # They have ids, but Transformers does not count them.
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    shutil.rmtree(OUT, ignore_errors=True)
    write_t5_layouts()
    write_fred()
    write_bert(OUT / "bert", lower_case=False)
    write_bert(OUT / "bert-uncased", lower_case=True)
    write_nllb()
    write_m2m100()
    with tempfile.TemporaryDirectory() as temporary:
        write_roberta(Path(temporary) / "roberta")
        write_xlm_roberta(Path(temporary) / "xlm-roberta")
    for each in OUT.iterdir():
        write_expectations(each)
