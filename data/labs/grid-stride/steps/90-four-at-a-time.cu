// Step: Four floats a trip
// The grid cannot grow, so the only way to have more bytes in flight is for each thread to ask for more at once.
#include <cuda_runtime.h>

#include <algorithm>

constexpr int threads = 1024;

__global__ void saxpy(const float* __restrict__ x, float* __restrict__ y, float a, size_t n) {
    const size_t thread = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    const size_t step = size_t{gridDim.x} * blockDim.x;
    const float4* xs = reinterpret_cast<const float4*>(x);
    float4* ys = reinterpret_cast<float4*>(y);
    for (size_t i = thread; i < n / 4; i += step) {
        const float4 u = xs[i], v = ys[i];
        ys[i] = {a * u.x + v.x, a * u.y + v.y, a * u.z + v.z, a * u.w + v.w};
    }
    if (const size_t i = n / 4 * 4 + thread; i < n) y[i] = a * x[i] + y[i];
}

void solve(const float* x, float* y, float a, int n, int blocks) {
    saxpy<<<std::min(blocks, n / (4 * threads) + 1), threads>>>(x, y, a, n);
}
