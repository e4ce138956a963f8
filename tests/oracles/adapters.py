"""Writes tests/data/adapters: random LoRA adapters for the tiny models, as PEFT saves them, and what it computes."""

import json

import peft
import torch
import transformers
from safetensors.torch import save_file
from tiny_models import OUT, PADDING, padded

SMOOTHING = 0.1
# Name: base model, rows that its vocabulary gains, and LoRA's settings.
ADAPTERS = {
    "plain": ("t5-gated", 0, dict(target_modules=["q", "v"])),
    "rank-stabilised": ("mt5", 0, dict(target_modules=["k", "o", "wi_1", "wo"], use_rslora=True)),
    "grown": ("t5-tied", 5, dict(target_modules=["q", "v"])),
}


def write_adapter(folder, base, new_rows, settings):
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(OUT / base)
    if new_rows:
        model.resize_token_embeddings(model.config.vocab_size + new_rows, mean_resizing=False)
    config = peft.LoraConfig(task_type="SEQ_2_SEQ_LM", r=4, lora_alpha=6, init_lora_weights=False, **settings)
    model = peft.get_peft_model(model, config).eval()
    model.save_pretrained(folder, save_embedding_layers=new_rows > 0)
    (folder / "README.md").unlink()
    stored = json.loads((folder / "adapter_config.json").read_text()) | {"base_model_name_or_path": f"../../models/{base}"}
    (folder / "adapter_config.json").write_text(json.dumps(stored) + "\n")

    examples = json.loads((OUT / base / "expected.json").read_text())
    batch, labels = padded(examples["sources"], PADDING), padded(examples["targets"], -100)
    logits = model(input_ids=batch, attention_mask=batch != PADDING, labels=labels).logits[labels != -100]
    loss = torch.nn.functional.cross_entropy(logits, labels[labels != -100], label_smoothing=SMOOTHING)
    loss.backward()
    gradients = {
        "gradient." + name.removeprefix("base_model.model.").replace(".default", ""): weight.grad
        for name, weight in model.named_parameters()
        if weight.requires_grad
    }
    save_file(gradients | {"logits": logits.detach(), "loss": loss.detach().view(1)}, folder / "expected.safetensors")


if __name__ == "__main__":
    torch.set_num_threads(1)
    torch.manual_seed(1)
    for name, arguments in ADAPTERS.items():
        write_adapter(OUT.parent / "adapters" / name, *arguments)
