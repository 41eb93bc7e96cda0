#pragma once

#include <optional>

#include "base/key.hpp"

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

/// Without Num Lock, only its scan code tells a key of the keypad from an arrow.
std::optional<Key> keypad_key_of_scan_code(int code);
/// Returns nothing for any other key, as only punctuation has other characters under other layouts.
std::optional<int> virtual_key_of_punctuation(Key key);

}  // namespace minowell::terminal
