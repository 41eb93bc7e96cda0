#pragma once

#include <optional>
#include <string>
#include <string_view>

// Base64 writes bytes as text. Its variants differ in their 64 digits. These functions use no padding.

namespace minowell {

inline constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// These digits need no escapes in a link.
inline constexpr std::string_view base64url_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::string to_base64(std::string_view bytes, std::string_view digits);
/// Returns nothing if the text has a character that is not one of the digits.
std::optional<std::string> from_base64(std::string text, std::string_view digits);

}  // namespace minowell
