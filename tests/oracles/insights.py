"""Writes tests/data/insights.json: the texts, probabilities and cross-attention that Transformers 5 gives for the tiny
FRED-T5 of tests/data/models and for t5-small. The prompts are model-written."""

import json

import torch
import transformers
from tiny_models import OUT

LIMIT = 16
# Beams, repetition penalty, and how many tokens to keep before the third likeliest is forced.
SETTINGS = [(4, 1.0, None), (1, 1.3, None), (4, 1.3, 3), (1, 1.0, 0)]


def generate(model, source, beams, penalty, opening=()):
    everything = list(range(model.config.vocab_size))

    def allowed(_, written):
        return [opening[len(written) - 1]] if len(written) <= len(opening) else everything

    settings = dict(num_beams=beams, repetition_penalty=penalty, max_new_tokens=LIMIT, use_cache=False)
    return model.generate(source, prefix_allowed_tokens_fn=allowed, **settings)[:, 1:]


def rounded(tensor):
    return tensor.double().round(decimals=5).tolist()


def case(model, source, beams, penalty, kept):
    tokens, opening = generate(model, source, beams, penalty), []
    if kept is not None:
        opening = tokens[0, :kept].tolist() + [model(source, labels=tokens.contiguous(), use_cache=False).logits[0, kept].topk(3).indices[2].item()]
        tokens = generate(model, source, beams, penalty, opening)
    result = model(source, labels=tokens.contiguous(), output_attentions=True, use_cache=False)
    probabilities = result.logits[0].softmax(1)
    best = probabilities.topk(3)
    return {
        "beams": beams,
        "repetition_penalty": penalty,
        "opening": opening,
        "tokens": tokens[0].tolist(),
        "probabilities": rounded(probabilities.gather(1, tokens.T)[:, 0]),
        "alternatives": best.indices.tolist(),
        "alternative_probabilities": rounded(best.values),
        # Tokens × layers × source tokens.
        "attention": rounded(torch.stack(result.cross_attentions)[:, 0].mean(1).transpose(0, 1)),
    }


@torch.no_grad()
def cases(name, prompt, ending, settings):
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(name, attn_implementation="eager").eval()
    source = transformers.AutoTokenizer.from_pretrained(name).encode(prompt + ending, return_tensors="pt")
    return {"prompt": prompt, "max_new_tokens": LIMIT, "cases": [case(model, source, *each) for each in settings]}


if __name__ == "__main__":
    torch.set_num_threads(1)
    results = {
        "fred": cases(OUT / "fred", "Ana is the mayor.", "</s>", SETTINGS),
        "t5-small": cases("google-t5/t5-small", "translate English to German: Ana is the mayor.", "", SETTINGS[::2]),
    }
    (OUT.parent / "insights.json").write_text(json.dumps(results, separators=(",", ":")) + "\n")
