"""Writes the tiny random NLLB, FRED-T5, BERT and RoBERTa of tests/data/models, each with its tokenizer from
tests/data/tokenizers, and what Transformers 5 and bert-score compute with them. The texts are model-written."""

import json
import shutil

import bert_score
import torch
import transformers
from safetensors.torch import save_file
from tiny_models import OUT, SHAPE, padded

LIMIT = 20
SOURCES = ["The capital of Alba is Vela.", "Ana is the mayor.", "Mirn, which lies in Doria, has an airport and a long runway."]
TARGETS = ["Vela yw prifddinas Alba.", "Ana yw'r maer.", "Mae maes awyr ym Mirn."]
PAIRS = [(SOURCES[0], SOURCES[0]), (SOURCES[0], SOURCES[2]), (SOURCES[1], TARGETS[1]), (" ".join(SOURCES * 30), SOURCES[1])]


def start(name):
    folder = OUT / name
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(OUT.parent / "tokenizers" / name, folder, ignore=shutil.ignore_patterns("expected.json"))
    return folder, transformers.AutoTokenizer.from_pretrained(folder)


def randomise(model):
    for name, weight in model.named_parameters():
        if "norm" in name.lower() and name.endswith("weight"):
            # With positive weights alone, a tied head would only repeat the last token.
            weight.uniform_(0.6, 1.4).mul_(torch.randn_like(weight).sign())
        else:
            weight.normal_(0, 0.3)


def save(folder, model, expected):
    weights = {name: weight.detach() for name, weight in model.named_parameters()}
    model.config.save_pretrained(folder)
    save_file(weights, folder / "model.safetensors", {"format": "pt"})
    (folder / "expected.json").write_text(json.dumps(expected, ensure_ascii=False) + "\n")


def save_writer(folder, tokenizer, model, sources, targets, **generating):
    """`sources` and `targets` are token ids."""
    padding = model.config.pad_token_id
    batch, labels = padded(sources, padding), padded(targets, -100)
    logits = model(batch, attention_mask=batch != padding, labels=labels).logits[labels != -100]
    save_file({"logits": logits[:, :64].contiguous()}, folder / "expected.safetensors")

    def generate(source, beams):
        settings = dict(num_beams=beams, repetition_penalty=1.3, max_new_tokens=LIMIT, use_cache=False, **generating)
        return model.generate(torch.tensor([source]), **settings)[0, 1:].tolist()

    outputs = {beams: [generate(source, beams) for source in sources] for beams in (1, 4)}
    assert outputs[1] != outputs[4] and len({tuple(output) for output in outputs[4]}) == len(sources)
    generations = [
        {"beams": beams, "outputs": [[token for token in row if token != tokenizer.eos_token_id] for row in rows]}
        for beams, rows in outputs.items()
    ]
    save(folder, model, dict(texts=SOURCES, sources=sources, targets=targets, max_new_tokens=LIMIT, generations=generations))


def nllb():
    folder, tokenizer = start("nllb")
    tokenizer.src_lang, tokenizer.tgt_lang = "eng_Latn", "cym_Latn"
    config = transformers.M2M100Config(
        vocab_size=len(tokenizer), d_model=16, encoder_layers=2, decoder_layers=2, encoder_attention_heads=2,
        decoder_attention_heads=2, encoder_ffn_dim=24, decoder_ffn_dim=24,
    )
    model = transformers.AutoModelForSeq2SeqLM.from_config(config).eval()
    randomise(model)
    encoded = tokenizer(SOURCES, text_target=TARGETS)
    welsh = tokenizer.convert_tokens_to_ids("cym_Latn")
    save_writer(folder, tokenizer, model, encoded["input_ids"], encoded["labels"], forced_bos_token_id=welsh)


def fred():
    folder, tokenizer = start("fred")
    shape = SHAPE | dict(vocab_size=len(tokenizer), num_decoder_layers=2)
    config = transformers.T5Config(feed_forward_proj="gated-gelu", tie_word_embeddings=False, eos_token_id=tokenizer.eos_token_id, **shape)
    model = transformers.AutoModelForSeq2SeqLM.from_config(config).eval()
    model.lm_head.weight = torch.nn.Parameter(model.lm_head.weight.clone())
    randomise(model)
    sources, targets = ([tokenizer.encode(text + "</s>") for text in texts] for texts in (SOURCES, TARGETS))
    save_writer(folder, tokenizer, model, sources, targets)


def encoder(name, positions):
    folder, tokenizer = start(name)
    config = transformers.AutoConfig.for_model(
        name, vocab_size=len(tokenizer), hidden_size=16, num_hidden_layers=3, num_attention_heads=2,
        intermediate_size=24, max_position_embeddings=positions,
    )
    model = transformers.AutoModelForMaskedLM.from_config(config).eval()
    randomise(model)
    save(folder, model, {})
    # One pair at a time, because bert-score lets padding stand in for a negative best cosine.
    scores = bert_score.score(*map(list, zip(*PAIRS)), model_type=str(folder), num_layers=2, batch_size=1)
    pairs = [dict(zip(("candidate", "reference", "precision", "recall", "f1"), (*pair, *map(float, values)))) for pair, *values in zip(PAIRS, *scores)]
    save(folder, model, dict(layer=2, pairs=pairs))


if __name__ == "__main__":
    torch.set_num_threads(1)
    torch.manual_seed(1)
    with torch.no_grad():
        nllb()
        fred()
        encoder("bert", 512)
        encoder("roberta", 514)
