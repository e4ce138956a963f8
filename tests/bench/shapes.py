"""Models with random weights in the shapes of those that cannot be downloaded, and the work that a model's shape means."""
import json
from pathlib import Path

MT5_BASE = {"vocab_size": 250112, "d_model": 768, "d_ff": 2048, "num_heads": 12, "num_layers": 12}
FRED_T5_XL = {"vocab_size": 50364, "d_model": 1536, "d_ff": 4096, "num_heads": 24, "num_layers": 24}


def write_random_model(folder: Path, shape: dict) -> Path:
    """The vocabulary is the start of XLM-R's, which is as large and as multilingual as mT5's, in T5's layout."""
    import torch
    from huggingface_hub import hf_hub_download
    from safetensors.torch import save_file
    from transformers import MT5Config, MT5ForConditionalGeneration, T5Tokenizer

    published = json.loads(Path(hf_hub_download("FacebookAI/xlm-roberta-base", "tokenizer.json")).read_text("utf-8"))
    pieces = [("<pad>", 0.0), ("</s>", 0.0), ("<unk>", 0.0), *map(tuple, published["model"]["vocab"][4:])]
    sentinels = [(f"<extra_id_{number}>", 0.0) for number in reversed(range(100))]
    T5Tokenizer(vocab=pieces[: shape["vocab_size"] - 100] + sentinels).save_pretrained(folder)

    config = MT5Config(**shape, d_kv=64, architectures=["MT5ForConditionalGeneration"], decoder_start_token_id=0)
    config.save_pretrained(folder)
    with torch.device("meta"):
        planned = MT5ForConditionalGeneration(config).state_dict()
    weights = {name: torch.ones(one.shape) if one.dim() == 1 else torch.empty(one.shape).uniform_(-0.02, 0.02)
               for name, one in planned.items() if "embed_tokens" not in name}
    save_file(weights, folder / "model.safetensors", {"format": "pt"})
    return folder


def operations_per_token(model: Path) -> tuple[int, int]:
    """Of a forward pass's products with weights: for a token of the source, and for one of the target."""
    config = json.loads((model / "config.json").read_text("utf-8"))
    projection = config["d_model"] * config["num_heads"] * config["d_kv"]
    feed_forward = config["d_model"] * config["d_ff"] * (3 if "gated" in config.get("feed_forward_proj", "") else 2)
    decoder_layers = config.get("num_decoder_layers", config["num_layers"])
    source = config["num_layers"] * (4 * projection + feed_forward) + decoder_layers * 2 * projection
    target = decoder_layers * (6 * projection + feed_forward) + config["d_model"] * config["vocab_size"]
    return 2 * source, 2 * target
