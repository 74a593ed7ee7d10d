#pragma once

// Unlike those of <cctype>, these take any byte and do not follow the locale.
namespace ridgepoint {

[[nodiscard]] constexpr bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }
[[nodiscard]] constexpr bool isLetter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}
// As in C.
[[nodiscard]] constexpr bool startsName(char byte) { return isLetter(byte) || byte == '_'; }

// In UTF-8: text must not be cut before such a byte.
[[nodiscard]] constexpr bool continuesCharacter(char byte) { return (byte & 0xC0) == 0x80; }

}  // namespace ridgepoint
