# Step: Programs in groups of rows, and no masks where the tiles fit
# Programs that run together then share strips of a and b in L2, and the inner loop is left with its loads alone.
import triton
import triton.language as tl


@triton.jit
def matmul(
    a, b, c, m, n, k, BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_K: tl.constexpr, TILES_FIT: tl.constexpr
):
    GROUP: tl.constexpr = 8
    in_group = GROUP * tl.cdiv(n, BLOCK_N)
    first_row = tl.program_id(0) // in_group * GROUP
    height = min(tl.cdiv(m, BLOCK_M) - first_row, GROUP)
    place = tl.program_id(0) % in_group
    rows = (first_row + place % height) * BLOCK_M + tl.arange(0, BLOCK_M)
    cols = place // height * BLOCK_N + tl.arange(0, BLOCK_N)

    sums = tl.zeros((BLOCK_M, BLOCK_N), dtype=tl.float32)
    for step in range(tl.cdiv(k, BLOCK_K)):
        inner = step * BLOCK_K + tl.arange(0, BLOCK_K)
        of_a = a + rows[:, None] * k + inner[None, :]
        of_b = b + inner[:, None] * n + cols[None, :]
        if TILES_FIT:
            a_tile = tl.load(of_a)
            b_tile = tl.load(of_b)
        else:
            a_tile = tl.load(of_a, mask=(rows[:, None] < m) & (inner[None, :] < k), other=0.0)
            b_tile = tl.load(of_b, mask=(inner[:, None] < k) & (cols[None, :] < n), other=0.0)
        sums = tl.dot(a_tile, b_tile, sums)
    inside = (rows[:, None] < m) & (cols[None, :] < n)
    tl.store(c + rows[:, None] * n + cols[None, :], sums.to(tl.float16), mask=inside)


def solve(a, b, c, m, n, k):
    height, width, depth = 128, 256 if min(m, n) >= 2048 else 128, 64
    tiles_fit = m % height == 0 and n % width == 0 and k % depth == 0
    grid = (triton.cdiv(m, height) * triton.cdiv(n, width),)
    matmul[grid](a, b, c, m, n, k, height, width, depth, tiles_fit, num_warps=8, num_stages=3)
