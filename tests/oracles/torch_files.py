"""Writes tests/data/torch: one state dict in each layout of torch.save, and the same tensors as safetensors."""

import zipfile
from pathlib import Path

import torch
from safetensors.torch import save_file

OUT = Path(__file__).parent.parent / "data" / "torch"


class Shout:
    """Loading this with Python's own pickle calls print."""

    def __reduce__(self):
        return print, ("This should never be seen.",)


def state_dict():
    torch.manual_seed(0)
    shared = torch.randn(4, 6)
    state = torch.nn.Linear(3, 2).state_dict()  # With its _metadata.
    state.update(
        shared=shared,
        tied=shared,
        rows=shared[1:3],
        columns=shared[:, 1::2],
        transposed=shared.t(),
        permuted=torch.randn(2, 3, 2).half().permute(2, 0, 1),
        expanded=torch.randn(2).expand(3, 2),
        bfloat=torch.randn(2, 2).bfloat16(),
        parameter=torch.nn.Parameter(torch.randn(3)),
        scalar=torch.tensor(2.5),
        empty=torch.empty(0, 3),
        position_ids=torch.arange(5).expand(1, -1),
    )
    return state


def as_zip64(source, target):
    """Repacks with every size and offset in the fields that a file of over 4 GB needs."""
    zipfile.ZIP64_LIMIT = 0
    with zipfile.ZipFile(source) as packed, zipfile.ZipFile(target, "w") as repacked:
        for name in packed.namelist():
            repacked.writestr(zipfile.ZipInfo(name), packed.read(name))


OUT.mkdir(exist_ok=True)
state = state_dict()
floats = {name: tensor.detach().contiguous().clone() for name, tensor in state.items() if tensor.is_floating_point()}
save_file(floats, OUT / "expected.safetensors")
torch.save(state, OUT / "zip.bin")
torch.save(dict(state), OUT / "protocol-4.bin", pickle_protocol=4)
torch.save(state, OUT / "legacy.bin", _use_new_zipfile_serialization=False)
torch.save({"weight": torch.ones(1), "other": Shout()}, OUT / "calls-print.bin")
torch.save({"epoch": 3, "state_dict": {"weight": torch.ones(1)}}, OUT / "checkpoint.bin")
as_zip64(OUT / "zip.bin", OUT / "zip64.bin")
assert torch.equal(torch.load(OUT / "zip64.bin")["columns"], state["columns"])
