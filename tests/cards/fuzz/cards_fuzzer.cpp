// The libFuzzer target that scripts/fuzz-cards builds. An input is text, a collection, or a package.
#include "tests/cards/round_trip.h"

#include <sys/mman.h>
#include <unistd.h>

namespace {

void readAsPackage(std::string_view bytes) {
    static const int file = memfd_create("package", 0);
    if (ftruncate(file, 0) != 0 || pwrite(file, bytes.data(), bytes.size(), 0) < 0) std::abort();
    try {
        static_cast<void>(ridgepoint::cards::readPackage("/proc/self/fd/" + std::to_string(file)));
    } catch (const ridgepoint::Error&) {
        return;  // a refusal is a right answer
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    if (bytes.starts_with("PK"))
        readAsPackage(bytes);
    else if (!ridgepoint::test::survives(bytes))
        std::abort();
    return 0;
}
