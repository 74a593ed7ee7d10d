#pragma once

// The numbers of cudaDeviceAttr in driver_types.h, which are also the driver's.
namespace ridgepoint::gpu::attribute {

constexpr int maxThreadsPerBlock = 1;
constexpr int maxBlockX = 2;
constexpr int maxBlockY = 3;
constexpr int maxBlockZ = 4;
constexpr int maxGridX = 5;
constexpr int maxGridY = 6;
constexpr int maxGridZ = 7;
constexpr int maxSharedPerBlock = 8;
constexpr int constantBytes = 9;
constexpr int warpSize = 10;
constexpr int maxRegistersPerBlock = 12;
constexpr int smCount = 16;
constexpr int memoryKilohertz = 36;
constexpr int busBits = 37;
constexpr int l2Bytes = 38;
constexpr int maxThreadsPerSm = 39;
constexpr int capabilityMajor = 75;
constexpr int capabilityMinor = 76;
constexpr int maxSharedPerSm = 81;
constexpr int maxRegistersPerSm = 82;
constexpr int cooperativeLaunch = 95;
constexpr int maxSharedPerBlockOptIn = 97;
constexpr int maxBlocksPerSm = 106;
constexpr int reservedSharedPerBlock = 111;

}  // namespace ridgepoint::gpu::attribute
