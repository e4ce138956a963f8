"""Writes tests/data/models: tiny random T5 models, and what Transformers 5 computes with them."""

import itertools
import json
from pathlib import Path

import torch
import transformers
from safetensors.torch import save_file

OUT = Path(__file__).parent.parent / "data" / "models"
PADDING, END, VOCABULARY, LIMIT = 0, 1, 64, 24
LENGTHS = [(3, 7), (30, 3), (11, 30), (19, 12)]
SHAPE = dict(
    vocab_size=VOCABULARY, d_model=16, num_heads=2, d_kv=12, d_ff=24, num_layers=2, num_decoder_layers=3,
    relative_attention_num_buckets=8, relative_attention_max_distance=16, decoder_start_token_id=PADDING,
)
# Name: model type, whether it is of version 1.1 (gated, untied), and the name under which the embedding is stored.
MODELS = {
    "t5-tied": ("t5", False, "shared.weight"),
    "t5-gated": ("t5", True, "shared.weight"),
    "mt5": ("mt5", True, "shared.weight"),
    "t5-no-shared": ("t5", False, "encoder.embed_tokens.weight"),
}


def randomise(model):
    for name, weight in model.named_parameters():
        if "layer_norm" in name:
            # With positive weights alone, a tied head would only repeat the last token.
            weight.uniform_(0.6, 1.4).mul_(torch.randn_like(weight).sign())
        elif "relative_attention_bias" in name:
            weight.normal_(0, 1)
        elif name in ("shared.weight", "lm_head.weight"):
            weight.normal_(0, 0.7 if name == "lm_head.weight" else 3)
            weight[END] *= 1.3
            weight[PADDING] *= 0.3
        elif name.endswith((".q.weight", ".k.weight")):
            weight.normal_(0, 0.17)
        else:
            weight.normal_(0, weight.shape[1] ** -0.5)


def random_tokens(length):
    return torch.randint(2, VOCABULARY, (length - 1,)).tolist() + [END]


def padded(rows, filler):
    return torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], True, filler)


def generate(model, sources, **settings):
    batch = padded(sources, PADDING)
    # Transformers' cache fails on a decoder that is deeper than its encoder.
    rows = model.generate(batch, attention_mask=batch != PADDING, max_new_tokens=LIMIT, use_cache=False, **settings)
    return [list(itertools.takewhile(lambda token: token != END, row[1:])) for row in rows.tolist()]


def generations(model, sources):
    return [
        {
            "beams": beams,
            "repetition_penalty": penalty,
            "max_new_tokens": LIMIT,
            "outputs": [generate(model, [each], num_beams=beams, repetition_penalty=penalty)[0] for each in sources],
        }
        for beams in (1, 4)
        for penalty in (1.0, 1.3)
    ]


def is_varied(outputs):
    ended = sum(len(output) < LIMIT for output in outputs)
    return (
        len(outputs) / 2 <= ended < len(outputs)
        and all(len(output) > 1 and PADDING not in output for output in outputs)
        and len(set(itertools.chain(*outputs))) >= 16
    )


def is_telling(model, sources):
    """Whether generation is varied, and each setting changes its result. One greedy batch sifts most models out."""
    if not is_varied(generate(model, sources)):
        return False
    results = [generation["outputs"] for generation in generations(model, sources)]
    return is_varied(sum(results, [])) and all(a != b for a, b in itertools.combinations(results, 2))


@torch.no_grad()
def save_model(folder, model_type, is_v1_1, embedding_name):
    config = transformers.AutoConfig.for_model(
        model_type, feed_forward_proj="gated-gelu" if is_v1_1 else "relu", tie_word_embeddings=not is_v1_1, **SHAPE
    )
    model = transformers.AutoModelForSeq2SeqLM.from_config(config).eval()
    if is_v1_1:
        model.lm_head.weight = torch.nn.Parameter(model.lm_head.weight.clone())
    sources = [random_tokens(length) for length, _ in LENGTHS]
    randomise(model)
    while not is_telling(model, sources):
        randomise(model)

    weights = {name: weight.detach() for name, weight in model.named_parameters()}
    weights[embedding_name] = weights.pop("shared.weight")
    config.save_pretrained(folder)
    save_file(weights, folder / "model.safetensors", {"format": "pt"})
    return sources


def save_expectations(folder, sources, is_v1_1):
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(folder).eval()
    assert (model.lm_head.weight is not model.shared.weight) == is_v1_1
    assert model.encoder.embed_tokens.weight is model.decoder.embed_tokens.weight is model.shared.weight
    targets = [random_tokens(length) for _, length in LENGTHS]
    batch, labels = padded(sources, PADDING), padded(targets, -100)
    result = model(batch, attention_mask=batch != PADDING, labels=labels)
    result.loss.backward()

    tensors = {f"gradient.{name}": weight.grad for name, weight in model.named_parameters()}
    save_file(tensors | {"logits": result.logits[labels != -100].detach()}, folder / "expected.safetensors")
    expected = dict(sources=sources, targets=targets, loss=result.loss.item(), generations=generations(model, sources))
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    torch.set_num_threads(1)
    for seed, (name, (model_type, is_v1_1, embedding_name)) in enumerate(MODELS.items()):
        torch.manual_seed(seed)
        save_expectations(OUT / name, save_model(OUT / name, model_type, is_v1_1, embedding_name), is_v1_1)
        print(name, flush=True)
