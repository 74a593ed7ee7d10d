#pragma once

#include <cstdint>
#include <string_view>

// Unlike std::hash these are the same with every standard library, so they can be stored or sent.
namespace ridgepoint {

template <class Hash>
[[nodiscard]] constexpr Hash fnv1a(std::string_view bytes, Hash basis, Hash prime) {
    Hash hash = basis;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * prime;
    return hash;
}

[[nodiscard]] constexpr std::uint64_t stableHash(std::string_view bytes) {
    return fnv1a<std::uint64_t>(bytes, 0xCBF29CE484222325, 0x100000001B3);
}

// For ids that people see.
[[nodiscard]] constexpr std::uint32_t shortStableHash(std::string_view bytes) {
    return fnv1a<std::uint32_t>(bytes, 0x811C9DC5, 0x01000193);
}

}  // namespace ridgepoint
