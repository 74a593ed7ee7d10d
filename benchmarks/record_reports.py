#!/usr/bin/env python3
"""Record the Nsight Compute reports that questions show, from the labs' slow kernels: record_reports.py FOLDER

Needs an NVIDIA GPU with nvcc, ncu, Python 3.11 and PyTorch, and no build of Ridgepoint.
"""

import re
import subprocess
import sys
from pathlib import Path

from under_nvcc.cases import LABS, Lab
from under_nvcc.programs import built, load_solve

import torch

SECTORS = [
    "l1tex__average_t_sectors_per_request_pipe_lsu_mem_global_op_ld.ratio",
    "l1tex__average_t_sectors_per_request_pipe_lsu_mem_global_op_st.ratio",
]
CONFLICTS = ["l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_ld.sum", "smsp__inst_executed_op_shared_ld.sum"]
STALLS = [
    f"smsp__average_warps_issue_stalled_{reason}_per_issue_active.ratio"
    for reason in ("long_scoreboard", "short_scoreboard", "lg_throttle", "mio_throttle", "barrier")
]
METRICS = ["dram__bytes_read.sum", "dram__bytes_write.sum", "launch__waves_per_multiprocessor", *SECTORS, *STALLS]
LEFT_OUT = re.compile("Warning|Cluster|Overall GPU|Limit Barriers|Frequency|Cycles|---|Metric Name")

# The exhibit's name, its lab, the answer, and further metrics.
REPORTS = [
    ("ncu-transpose", "transpose", "wrong/unpadded.cu", CONFLICTS),
    ("ncu-gemv-rows", "decode-gemv", "starter.cu", []),
    ("ncu-gemv-narrow", "decode-gemv", "steps/1-warp-per-row.cu", []),
    ("ncu-matmul", "tiled-matmul", "solution.cu", CONFLICTS),
    ("ncu-w4a16", "w4a16-gemv", "steps/2-word-per-lane.cu", ["smsp__inst_executed.sum"]),
]


def run_once(lab_id: str, answer: str) -> None:
    lab = Lab(LABS / lab_id)
    solve, arguments = load_solve(lab.folder / answer), lab.arguments({"sizes": lab.table["timed"]})
    solve([each.value for each in arguments], [each.type for each in arguments])
    torch.cuda.synchronize()


def report(lab_id: str, answer: str, metrics: list[str]) -> str:
    built(LABS / lab_id / answer)
    kernels = re.findall(r"__global__ void (\w+)", (LABS / lab_id / answer).read_text())
    options = ["--clock-control", "none", "--apply-rules", "no", "--kernel-name", kernels[0]]
    shown = ["--section", "SpeedOfLight", "--section", "Occupancy", "--metrics", ",".join(METRICS + metrics)]
    command = ["ncu", *options, *shown, sys.executable, __file__, lab_id, answer]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return "".join(f"{line.strip()}\n" for line in lines if line.startswith("  ") and not LEFT_OUT.search(line))


if __name__ == "__main__":
    if len(sys.argv) == 3:
        run_once(*sys.argv[1:])
    elif len(sys.argv) == 2:
        Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
        for name, lab_id, answer, metrics in REPORTS:
            Path(sys.argv[1], f"{name}.txt").write_text(report(lab_id, answer, metrics))
    else:
        sys.exit(__doc__)
