// Step: One pass, with a histogram in shared memory
// The mass at each x answers all twelve rounds at once. So the structs are read once, and no copy is worth making.
#include <algorithm>
#include <cuda_runtime.h>

struct Particle {
    int x, y, z, vx, vy, vz, mass, id;
};

constexpr int places = 4096;  // that x can take
constexpr int threads = 1024;
constexpr int batch = 4;  // particles that a thread has in flight

__global__ void __launch_bounds__(threads)
    weighEachPlace(const Particle* __restrict__ particles, int n, unsigned long long* massAt) {
    // Shared atomics are quick only up to 32 bits, which hold the mass of a million particles.
    __shared__ unsigned blockMassAt[places];
    for (int x = threadIdx.x; x < places; x += threads) blockMassAt[x] = 0;
    __syncthreads();

    for (int first = blockIdx.x * batch * threads + threadIdx.x; first < n; first += gridDim.x * batch * threads) {
        int xs[batch], masses[batch];
#pragma unroll
        for (int i = 0; i < batch; ++i) {
            const Particle& particle = particles[min(first + i * threads, n - 1)];
            xs[i] = particle.x;
            masses[i] = particle.mass;
        }
#pragma unroll
        for (int i = 0; i < batch; ++i)
            if (first + i * threads < n) atomicAdd(&blockMassAt[xs[i]], masses[i]);
    }
    __syncthreads();

    for (int x = threadIdx.x; x < places; x += threads) atomicAdd(&massAt[x], blockMassAt[x]);
}

void solve(const int* records, long long* result, int n, long long quota) {
    long long massAt[places];
    unsigned long long* onDevice = nullptr;
    cudaMalloc(&onDevice, sizeof massAt);
    cudaMemset(onDevice, 0, sizeof massAt);

    // Each block ends with 4,096 global atomics, so there are no more than an H100 has SMs.
    const int blocks = std::min(n / (batch * threads) + 1, 132);
    weighEachPlace<<<blocks, threads>>>(reinterpret_cast<const Particle*>(records), n, onDevice);
    cudaMemcpy(massAt, onDevice, sizeof massAt, cudaMemcpyDeviceToHost);
    cudaFree(onDevice);

    long long cut = 0, below = 0;
    while (cut < places - 1 && below + massAt[cut] <= quota) below += massAt[cut++];
    const long long best[2] = {cut, below};
    cudaMemcpy(result, best, sizeof best, cudaMemcpyHostToDevice);
}
