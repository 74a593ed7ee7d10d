#include "labs/gpu/probe.h"

#include "base/error.h"
#include "labs/gpu/attribute.h"
#include "labs/gpu/driver.h"
#include "labs/gpu/load.h"

#include <array>

namespace ridgepoint::gpu {
namespace {

// A cubin runs on any driver of its major version, and on no older one.
constexpr int oldestDriver = 13000;
constexpr int oldestCapability = 75;

int driverVersion() {
    int version = 0;
    driver().version(&version);
    return version;
}

int capabilityOf(int device) {
    return 10 * attributeOf(device, attribute::capabilityMajor) + attributeOf(device, attribute::capabilityMinor);
}

std::string nameOf(int device) {
    std::array<char, 256> name{};
    driver().deviceName(name.data(), name.size() - 1, device);
    return name.data();
}

}  // namespace

int chosenDevice() {
    driver().init(0);
    if (driverVersion() < oldestDriver)
        throw missing("The driver is too old: it runs CUDA {}, and Ridgepoint compiles with CUDA {}. Upgrade it to "
                      "release 580 or later, or use the simulator.",
                      labs::cudaVersionText(driverVersion()), labs::cudaVersionText(oldestDriver));
    int device = 0;
    driver().device(&device, 0);
    if (capabilityOf(device) < oldestCapability)
        throw missing("The {} is too old: CUDA 13 compiles for GPUs from the T4 onwards. Use the simulator.",
                      nameOf(device));
    return device;
}

int attributeOf(int device, int number) {
    int value = 0;
    driver().attribute(&value, number, device);
    return value;
}

std::size_t l2BytesOf(int device) { return attributeOf(device, attribute::l2Bytes); }

std::string busIdOf(int device) {
    std::array<char, 32> id{};
    driver().busId(id.data(), id.size() - 1, device);
    return id.data();
}

labs::GpuInfo infoOf(int device) {
    std::size_t total = 0;
    driver().totalMemory(&total, device);
    const std::string name = nameOf(device);
    const Load load = loadOf(busIdOf(device));
    const auto memoryBytes = static_cast<std::int64_t>(total);
    constexpr double transfersEachCycle = 2;
    return {.name = name,
            .computeCapability = capabilityOf(device),
            .driverVersion = driverVersion(),
            .memoryBytes = memoryBytes,
            .freeBytes = std::min(load.freeBytes.value_or(memoryBytes), memoryBytes),
            .l2Bytes = attributeOf(device, attribute::l2Bytes),
            .smCount = attributeOf(device, attribute::smCount),
            .bytesPerSecond = transfersEachCycle * 1e3 * attributeOf(device, attribute::memoryKilohertz) *
                              attributeOf(device, attribute::busBits) / 8,
            .isSlice = name.find("MIG") != std::string::npos,
            .isBusy = load.isBusy};
}

}  // namespace ridgepoint::gpu
