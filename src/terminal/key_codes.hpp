#pragma once

#include <optional>

#include "formats/key.hpp"

// The ways in which terminals and consoles name a key.
namespace minowell::terminal {

/// A character in either case, or one of the kitty protocol's numbers for keys that have none.
std::optional<Key> key_of_code(int code);
/// The last byte of `CSI … A` or `SS3 A`.
std::optional<Key> key_of_letter(char letter);
/// The number in `CSI 5 ~`.
std::optional<Key> key_of_number(int number);
/// A virtual-key code of Windows.
std::optional<Key> key_of_virtual_key(int code);

}  // namespace minowell::terminal
