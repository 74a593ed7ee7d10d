// Step: 8 x 8 scores and 8 x 8 sums a thread
// Both products are register-tiled matmuls, so a read of shared memory feeds 16 multiply-adds where it fed 4.
#include <cmath>
#include <cuda_runtime.h>

constexpr int dim = 64, keysInTile = 64;
constexpr int team = 8;  // lanes that share their queries, and split the keys and then the dimensions
constexpr int teamsInWarp = 32 / team;
constexpr int queriesInTeam = 8, keysInLane = keysInTile / team, quadsInLane = dim / 4 / team;
constexpr int threads = 128, queriesInBlock = threads / team * queriesInTeam;
constexpr float scale = 1.44269504f / 8;  // log2(e), for exp2

using Row = float[dim + 4];  // padded, so that the same 16 bytes of 8 neighbouring rows cover all the banks

struct __align__(16) Tiles {
    Row queries[queriesInBlock], keys[keysInTile], values[keysInTile], weights[queriesInBlock];
};

__device__ float4 quadAt(const Row& row, int first) { return *reinterpret_cast<const float4*>(row + first); }

// Both return sum + a * b.
__device__ float addDot(float sum, float4 a, float4 b) { return sum + a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }
__device__ float4 addScaled(float4 sum, float a, float4 b) {
    return {sum.x + a * b.x, sum.y + a * b.y, sum.z + a * b.z, sum.w + a * b.w};
}

__device__ float4 scaled(float a, float4 b) { return {a * b.x, a * b.y, a * b.z, a * b.w}; }

// Starts to copy the rows from `start` on. Those past n repeat the last: they are masked, and need only be finite.
template <int count>
__device__ void fetch(Row (&tile)[count], const float* rows, int start, int n) {
#pragma unroll
    for (int i = 0; i < count; i += threads / 16) {
        const int row = i + threadIdx.x / 16, d = threadIdx.x % 16 * 4;
        const unsigned to = __cvta_generic_to_shared(&tile[row][d]);
        asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(to), "l"(rows + min(start + row, n - 1) * dim + d)
                     : "memory");
    }
}

__device__ void awaitFetches() {
    asm volatile("cp.async.wait_all;" ::: "memory");
    __syncthreads();
}

// A team is every second lane of half a warp. Lanes that read the same key are then neighbours.
__device__ int placeInTeam() { return threadIdx.x / 2 % team; }
__device__ int queryOf(int i) {
    const int warp = threadIdx.x / 32, teamInWarp = threadIdx.x / 16 % 2 * 2 + threadIdx.x % 2;
    return (warp * queriesInTeam + i) * teamsInWarp + teamInWarp;
}
__device__ int keyOf(int j) { return j * team + placeInTeam(); }
__device__ int dimensionOf(int quad) { return (quad * team + placeInTeam()) * 4; }

template <class Combine>
__device__ float overTeam(float value, Combine combine) {
#pragma unroll
    for (int distance = 2; distance <= team; distance *= 2) value = combine(value, __shfl_xor_sync(~0u, value, distance));
    return value;
}

struct Running {  // a lane's share of one query's result
    float top = -INFINITY, weights = 0;
    float4 sums[quadsInLane] = {};
};

__device__ void score(float (&scores)[queriesInTeam][keysInLane], const Tiles& tiles) {
#pragma unroll 4
    for (int d = 0; d < dim; d += 4) {
        float4 keys[keysInLane];
#pragma unroll
        for (int j = 0; j < keysInLane; ++j) keys[j] = quadAt(tiles.keys[keyOf(j)], d);
#pragma unroll
        for (int i = 0; i < queriesInTeam; ++i) {
            const float4 query = quadAt(tiles.queries[queryOf(i)], d);
#pragma unroll
            for (int j = 0; j < keysInLane; ++j) scores[i][j] = addDot(scores[i][j], query, keys[j]);
        }
    }
}

// Moves a query's result to its new maximum. The weights go to shared memory, since each lane of the team needs all.
__device__ void weigh(Running& running, Row& weights, const float (&scores)[keysInLane]) {
    float top = running.top;
#pragma unroll
    for (int j = 0; j < keysInLane; ++j) top = fmaxf(top, scores[j] * scale);
    top = overTeam(top, [](float a, float b) { return fmaxf(a, b); });

    const float rescale = exp2f(running.top - top);
    running.top = top;
    running.weights *= rescale;
#pragma unroll
    for (float4& sum : running.sums) sum = scaled(rescale, sum);
#pragma unroll
    for (int j = 0; j < keysInLane; ++j) running.weights += weights[keyOf(j)] = exp2f(scores[j] * scale - top);
}

__device__ void addValues(Running (&running)[queriesInTeam], const Tiles& tiles) {
#pragma unroll 4
    for (int key = 0; key < keysInTile; key += 4) {
        float4 weights[queriesInTeam];
#pragma unroll
        for (int i = 0; i < queriesInTeam; ++i) weights[i] = quadAt(tiles.weights[queryOf(i)], key);
#pragma unroll
        for (int j = 0; j < 4; ++j) {
#pragma unroll
            for (int quad = 0; quad < quadsInLane; ++quad) {
                const float4 value = quadAt(tiles.values[key + j], dimensionOf(quad));
#pragma unroll
                for (int i = 0; i < queriesInTeam; ++i) {
                    const float ofKey[] = {weights[i].x, weights[i].y, weights[i].z, weights[i].w};
                    running[i].sums[quad] = addScaled(running[i].sums[quad], ofKey[j], value);
                }
            }
        }
    }
}

__global__ void __launch_bounds__(threads, 2) attention(const float* q, const float* k, const float* v, float* out, int n) {
    extern __shared__ Tiles memory[];
    Tiles& tiles = memory[0];
    const size_t head = size_t(blockIdx.x) * n * dim;
    const int first = (gridDim.y - 1 - blockIdx.y) * queriesInBlock;  // the longest walks start first
    const int end = min(n, first + queriesInBlock);
    fetch(tiles.queries, q + head, first, n);
    fetch(tiles.keys, k + head, 0, n);

    // The values arrive while the keys are in use, and the next keys while the values are, so one tile of each will do.
    Running running[queriesInTeam];
    for (int start = 0; start < end; start += keysInTile) {
        awaitFetches();
        fetch(tiles.values, v + head, start, n);
        float scores[queriesInTeam][keysInLane] = {};
        score(scores, tiles);
        if (start + keysInTile > first) {  // only the tiles on the diagonal hide anything
#pragma unroll
            for (int i = 0; i < queriesInTeam; ++i)
#pragma unroll
                for (int j = 0; j < keysInLane; ++j)
                    if (start + keyOf(j) > first + queryOf(i)) scores[i][j] = -INFINITY;
        }
#pragma unroll
        for (int i = 0; i < queriesInTeam; ++i) weigh(running[i], tiles.weights[queryOf(i)], scores[i]);

        awaitFetches();
        if (start + keysInTile < end) fetch(tiles.keys, k + head, start + keysInTile, n);
        addValues(running, tiles);
    }

#pragma unroll
    for (int i = 0; i < queriesInTeam; ++i) {
        const float weights = overTeam(running[i].weights, [](float a, float b) { return a + b; });
        const int row = first + queryOf(i);
        if (row >= n) continue;
#pragma unroll
        for (int quad = 0; quad < quadsInLane; ++quad)
            *reinterpret_cast<float4*>(out + head + row * dim + dimensionOf(quad)) = scaled(1 / weights, running[i].sums[quad]);
    }
}

void solve(const float* q, const float* k, const float* v, float* out, int heads, int n) {
    const dim3 grid(heads, (n + queriesInBlock - 1) / queriesInBlock);
    cudaFuncSetAttribute(attention, cudaFuncAttributeMaxDynamicSharedMemorySize, sizeof(Tiles));
    attention<<<grid, threads, sizeof(Tiles)>>>(q, k, v, out, n);
}
