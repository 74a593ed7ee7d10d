#include <cuda_runtime.h>

// Each thread takes four neighbouring elements, as one 16-byte access to each array.
__global__ void add(const float* __restrict__ a, const float* __restrict__ b, float* __restrict__ out, int n) {
    const int first = 4 * (blockIdx.x * blockDim.x + threadIdx.x);
    if (first + 4 <= n) {
        const float4 x = *reinterpret_cast<const float4*>(a + first);
        const float4 y = *reinterpret_cast<const float4*>(b + first);
        *reinterpret_cast<float4*>(out + first) = make_float4(x.x + y.x, x.y + y.y, x.z + y.z, x.w + y.w);
    } else {
        for (int i = first; i < n; ++i) out[i] = a[i] + b[i];  // at most three, in one thread of the grid
    }
}

void solve(const float* a, const float* b, float* out, int n) {
    const int threads = 256;
    const int perBlock = 4 * threads;
    add<<<(n + perBlock - 1) / perBlock, threads>>>(a, b, out, n);
}
