#include "labs/gpu/driver.h"

#include "labs/gpu/failure.h"

#include <dlfcn.h>

namespace ridgepoint::gpu {
namespace {

using sim::FaultKind;

// Of CUresult.
enum : Status {
    Success = 0,
    InvalidValue = 1,
    NoMemory = 2,
    StubLibrary = 34,
    DeviceUnavailable = 46,
    NoDevice = 100,
    InvalidImage = 200,
    NoBinaryForGpu = 209,
    UnsupportedPtxVersion = 222,
    IllegalAddress = 700,
    LaunchOutOfResources = 701,
    LaunchTimeout = 702,
    Assert = 710,
    HardwareStackError = 714,
    IllegalInstruction = 715,
    MisalignedAddress = 716,
    InvalidAddressSpace = 717,
    InvalidPc = 718,
    LaunchFailed = 719,
    SystemDriverMismatch = 803,
    CompatNotSupportedOnDevice = 804,
    InvalidClusterSize = 912,
};

void* library() {
    static void* const handle = dlopen("libcuda.so.1", RTLD_NOW);
    if (handle == nullptr)
        throw missing("There is no NVIDIA driver: libcuda.so.1 was not found. Install the driver, or use the simulator "
                      "or a machine with a GPU (--backend ssh://HOST).");
    return handle;
}

std::string textOf(Status status) {
    const char* text = nullptr;
    driver().errorText.tried(status, &text);
    return fmt::format("error {}, {}", status, text == nullptr ? "unknown" : text);
}

void throwIfFault(Status status, std::string_view call) {
    const auto fault = [&](FaultKind kind, std::string_view what) {
        throw KernelFault({kind, {}, fmt::format("The GPU {} ({}).", what, textOf(status))});
    };
    if (status == IllegalAddress || status == InvalidAddressSpace)
        fault(FaultKind::OutOfBounds, "met an illegal address");
    if (status == MisalignedAddress) fault(FaultKind::Misaligned, "met a misaligned address");
    if (status == Assert) fault(FaultKind::Assertion, "stopped at a failed assert");
    if (status == HardwareStackError) fault(FaultKind::StackOverflow, "ran out of stack");
    if (status == IllegalInstruction || status == InvalidPc || status == LaunchFailed)
        fault(FaultKind::Crash, "stopped a kernel");
    if (status == LaunchTimeout)
        fault(FaultKind::Timeout, "also drives a display, and stopped a kernel that ran too long");
    const bool isOfUsersValues = call == "cuLaunchKernel" || call == "cuFuncSetAttribute" ||
                                 call == "cuTensorMapEncodeTiled" || call.starts_with("cuMemcpy") ||
                                 call.starts_with("cuMemset");
    if (isOfUsersValues && (status == InvalidValue || status == LaunchOutOfResources || status == InvalidClusterSize))
        fault(FaultKind::InvalidLaunch, fmt::format("refused the arguments of {}", call));
}

}  // namespace

void* driverSymbol(const char* name) { return dlsym(library(), name); }

const Driver& driver() {
    static const Driver functions;
    return functions;
}

void check(Status status, const char* call) {
    if (status == Success) return;
    throwIfFault(status, call);
    switch (status) {
    case NoMemory:
        throw OutOfMemory("The GPU has too little free memory. See in nvidia-smi what holds it, or choose another "
                          "with CUDA_VISIBLE_DEVICES.");
    case StubLibrary:
        throw missing("The libcuda.so.1 that was found is the toolkit's stub, not a driver. Take its folder out of "
                      "LD_LIBRARY_PATH.");
    case NoDevice:
        throw missing("The driver finds no GPU. Check nvidia-smi and CUDA_VISIBLE_DEVICES; on a cluster, ask the "
                      "launcher for one, as with srun --gpus=1.");
    case DeviceUnavailable:
        throw missing("The GPU is busy: it takes one program at a time, and another has it. Try again when that "
                      "has finished.");
    case SystemDriverMismatch:
    case CompatNotSupportedOnDevice:
        throw missing("The driver's library and its kernel module are of different versions, as after an upgrade. "
                      "Restart the machine.");
    case InvalidImage:
    case NoBinaryForGpu:
    case UnsupportedPtxVersion:
        throw missing("The driver cannot load code made by CUDA 13.0 for this GPU ({}). Upgrade the driver.",
                      textOf(status));
    default:
        throw missing("The driver failed in {} ({}). That is no verdict on your code. Check nvidia-smi and try again.",
                      call, textOf(status));
    }
}

}  // namespace ridgepoint::gpu
