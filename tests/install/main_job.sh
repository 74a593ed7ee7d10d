#!/usr/bin/env bash
# A first day with the `ridgepoint` on PATH, in a home folder of its own. It needs no more than a bare Debian has.
#   main_job.sh with-nvrtc      a lab is graded
#   main_job.sh without-nvrtc   a lab says what it needs
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export RIDGEPOINT_HOME=$scratch/home RIDGEPOINT_NOW=2027-01-04T09:00
unset DISPLAY WAYLAND_DISPLAY

# expect STATUS PATTERN COMMAND...   leaves what the command printed in `said`.
expect() {
    local status=0
    said=$("${@:3}" 2>&1) || status=$?
    if [[ $status != "$1" || ! $said =~ $2 ]]; then
        printf '%s\n' "FAILED: ${*:3}" "Expected status $1 and /$2/, but got status $status and:" "$said" >&2
        exit 1
    fi
    echo "ok: ${*:3}"
}

field() { sed -nE "s/.*\"$1\":\"([^\"]*)\".*/\1/p" <<<"$said"; }

plan_and_practise() {
    expect 0 '"company":"nvidia"' ridgepoint interview add nvidia 2027-01-25 --json
    expect 0 '"kind":"lesson"' ridgepoint today --json
    expect 0 '[Rr]idge' ridgepoint lesson roofline
    expect 0 '"prompt"' ridgepoint drill next --seed 1 --json
    local problem
    problem=$(field problem)
    expect 1 '"verdict":"wrong"' ridgepoint drill answer "$problem" 0 --json
    local expected
    expected=$(field expected)
    expect 0 '' ridgepoint undo
    expect 0 '"verdict":"right"' ridgepoint drill answer "$problem" "$expected" --json
    expect 0 '"on_the_day"' ridgepoint ready --json
    expect 0 '"value":4096[,.]' ridgepoint calc eval '4 KiB' --json
    expect 0 '' ridgepoint cards export cards.apkg
    expect 0 ' topics from ' ridgepoint doctor content
}

draw_pages() {
    for page in today labs explainers; do
        expect 0 '' ridgepoint-gui --page $page --screenshot $page.png
        expect 0 '' grep -q PNG $page.png
    done
}

write_lab() {
    expect 0 '"file"' ridgepoint lab start vector-add --json
    cat >"$(field file)" <<'CUDA'
__global__ void add(const float* a, const float* b, float* out, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i] = a[i] + b[i];
}

void solve(const float* a, const float* b, float* out, int n) {
    if (n > 0) add<<<(n + 255) / 256, 256>>>(a, b, out, n);
}
CUDA
}

case ${1:-} in
with-nvrtc) lab_outcome=(0 '"correct":true') ;;
without-nvrtc) lab_outcome=(3 'NVRTC.*(ridgepoint install-cuda|RIDGEPOINT_CUDA)') ;;
*) echo "Usage: main_job.sh with-nvrtc|without-nvrtc" >&2 && exit 2 ;;
esac
plan_and_practise
write_lab
expect "${lab_outcome[@]}" ridgepoint lab run vector-add --json
draw_pages
