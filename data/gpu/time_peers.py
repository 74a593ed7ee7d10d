"""Times the libraries that a lab's answers are compared with, on the machine that has the GPU.

The runner passes this file to `python3 -c`, so it stands alone. It reads {"source": a lab's peer.py, "arguments":
[...]} on standard input. Its last line is {"peers": [{"name", "seconds": [...]}], "problem": a sentence or ""}.
A peer.py may import `Peers`, `attention` and `cub` from `time_peers`.
"""

from __future__ import annotations

import ctypes
import hashlib
import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

try:
    import torch
except (ImportError, OSError):
    torch = None

Work = Callable[[], object]
Peers = dict[str, Work]

WARM_UPS = 5
RUNS = 30
FLUSHED_BYTES = 512 << 20
SECONDS_FOR_A_PEER = 3  # a slow one gets fewer runs
SECONDS_TO_BUILD = 90
TYPES = {  # a lab's name for it: PyTorch's, and C++'s
    "f16": ("float16", "__half"),
    "bf16": ("bfloat16", "__nv_bfloat16"),
    "f32": ("float32", "float"),
    "f64": ("float64", "double"),
    "i8": ("int8", "signed char"),
    "u8": ("uint8", "unsigned char"),
    "i32": ("int32", "int"),
    "u32": ("uint32", "unsigned"),
    "i64": ("int64", "long long"),
}

problems: list[str] = []


def first_line(error: Exception) -> str:
    return (str(error).strip() or type(error).__name__).splitlines()[0].rstrip(".")


def attention(backend: str, *tensors: Any, **options: Any) -> Work:
    """PyTorch's attention, held to the member of SDPBackend with this name."""

    def work() -> object:
        from torch.nn.attention import SDPBackend, sdpa_kernel

        with sdpa_kernel(getattr(SDPBackend, backend)):
            return torch.nn.functional.scaled_dot_product_attention(*tensors, **options)

    return work


def built(nvcc: str, source: str) -> Path:
    """A shared library for this GPU, kept for the next run."""
    major, minor = torch.cuda.get_device_capability()
    flags = [f"-arch=sm_{major}{minor}", "-std=c++17", "-O2", "-shared", "-Xcompiler=-fPIC"]
    version = subprocess.run([nvcc, "--version"], capture_output=True, text=True, check=True).stdout
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "ridgepoint" / "peers"
    library = folder / f"{hashlib.sha256(repr([version, flags, source]).encode()).hexdigest()[:32]}.so"
    if not library.exists():
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "peer.cu").write_text(source)
            command = [nvcc, *flags, "peer.cu", "-o", "peer.so"]
            subprocess.run(command, cwd=scratch, capture_output=True, check=True, timeout=SECONDS_TO_BUILD)
            draft = library.with_suffix(f".{os.getpid()}")
            shutil.copy(Path(scratch, "peer.so"), draft)
            draft.replace(library)
    return library


def cub(call: str, **arguments: Any) -> Peers:
    """One of CUB's device-wide calls over `scratch`, `bytes` and these tensors and ints. Nothing, without nvcc."""
    nvcc = shutil.which("nvcc") or shutil.which("nvcc", path=f"{os.environ.get('CUDA_HOME', '/usr/local/cuda')}/bin")
    if nvcc is None:
        return {}
    pointers = {f"torch.{name}": f"{in_cpp}*" for name, in_cpp in TYPES.values()}
    parameters = ", ".join(
        f"{'int' if isinstance(value, int) else pointers[str(value.dtype)]} {name}" for name, value in arguments.items()
    )
    source = (
        "#include <cub/cub.cuh>\n"
        f'extern "C" int run(void* scratch, size_t& bytes, {parameters}) {{ return cub::{call}; }}\n'
    )
    try:
        native = ctypes.CDLL(str(built(nvcc, source))).run
    except (OSError, subprocess.SubprocessError):
        problems.append(f"CUB was left out, as {nvcc} could not build its {call.partition('(')[0]}.")
        return {}
    values = [value if isinstance(value, int) else ctypes.c_void_p(value.data_ptr()) for value in arguments.values()]
    size = ctypes.c_size_t()
    native(None, ctypes.byref(size), *values)  # with no scratch, it only says how much it needs
    scratch = torch.empty(max(size.value, 1), dtype=torch.uint8, device="cuda")

    def work() -> None:
        if status := native(ctypes.c_void_p(scratch.data_ptr()), ctypes.byref(size), *values):
            raise RuntimeError(f"CUDA error {status}")

    return {"CUB": work}


def drawn(kind: str, numbers: list[float], count: int) -> Any:
    if kind == "uniform":
        return torch.empty(count, device="cuda").uniform_(*numbers)
    if kind == "normal":
        return torch.empty(count, device="cuda").normal_(*numbers)
    if kind == "permutation":
        return torch.randperm(count, device="cuda")
    if kind == "list":
        return torch.tensor(numbers, dtype=torch.float64, device="cuda").repeat(-(-count // len(numbers)))[:count]
    least, most = (int(number) for number in numbers)
    holder = torch.int32 if max(-least, most) < 2**31 - 1 else torch.int64
    skips_zero = kind == "nonzero_integers" and least <= 0 <= most
    whole = torch.randint(least, most + (not skips_zero), [count], dtype=holder, device="cuda")
    if skips_zero:
        whole += whole >= 0
    return whole.sort().values if kind == "sorted_integers" else whole


def value_of(argument: dict[str, Any]) -> Any:
    if argument["role"] == "scalar":
        return (float if "f" in argument["type"] else int)(argument["value"])
    dtype, shape = getattr(torch, TYPES[argument["type"]][0]), [int(size) for size in argument["shape"]]
    if argument["role"] == "output":
        return torch.empty(shape, dtype=dtype, device="cuda")
    rows = drawn(argument["kind"], argument.get("numbers", []), math.prod(shape)).view(-1, shape[-1])
    if offsets := argument.get("row_offsets"):
        rows += drawn("list", offsets, len(rows)).to(rows.dtype)[:, None]
    return rows.to(dtype).view(shape)


def seconds_of(work: Work, flush: Any) -> list[float]:
    """Reading `flush` leaves L2 with nothing to write back, and keeps the GPU busy while the work is launched."""
    seconds: list[float] = []
    while len(seconds) < WARM_UPS + RUNS and (len(seconds) < 4 or sum(seconds[1:]) < SECONDS_FOR_A_PEER):
        start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
        flush.sum()
        start.record()
        work()
        end.record()
        end.synchronize()
        seconds.append(start.elapsed_time(end) / 1000)
    return seconds[min(WARM_UPS, len(seconds) // 2) :]


def timed_peers(job: dict[str, Any]) -> list[dict[str, Any]]:
    torch.manual_seed(0)
    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False  # a lab's fp32 is true fp32
    sys.modules.setdefault("time_peers", sys.modules[__name__])
    names: dict[str, Any] = {"__name__": "peer"}
    exec(compile(job["source"], "peer.py", "exec"), names)
    peers: Peers = names["peers"](*map(value_of, job["arguments"]))
    flush = torch.zeros(FLUSHED_BYTES // 4, device="cuda")
    timed = []
    for name, work in peers.items():
        try:
            timed.append({"name": name, "seconds": seconds_of(work, flush)})
        except Exception as error:
            problems.append(f"{name} could not be timed: {first_line(error)}.")
    return timed


def main() -> None:
    job = json.load(sys.stdin)
    peers = []
    if torch is None:
        problems.append("No library was timed, as python3 on the GPU's machine has no PyTorch.")
    elif not torch.cuda.is_available():
        problems.append("No library was timed, as PyTorch on the GPU's machine sees no GPU.")
    else:
        try:
            peers = timed_peers(job)
        except Exception as error:
            problems.append(f"No library was timed: {first_line(error)}.")
    print(f"\n{json.dumps({'peers': peers, 'problem': ' '.join(problems)})}")


if __name__ == "__main__":
    main()
