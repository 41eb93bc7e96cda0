#pragma once

#include <optional>

#include "base/key.hpp"

// These functions translate the codes that terminals and the Windows console use for keys.

namespace minowell::terminal {

/// Looks up a character in either case, or one of the kitty protocol's numbers for keys that type nothing.
std::optional<Key> key_of_code(int code);
/// Looks up the last byte of a sequence such as `CSI … A` or `SS3 A`.
std::optional<Key> key_of_letter(char letter);
/// Looks up the number in a sequence such as `CSI 5 ~`.
std::optional<Key> key_of_number(int number);
/// Looks up a virtual-key code of Windows.
std::optional<Key> key_of_virtual_key(int code);

/// Looks up a key of the keypad. While Num Lock is off, only the scan code tells it from an arrow key.
std::optional<Key> keypad_key_of_scan_code(int code);
/// Returns the virtual-key code of a punctuation key, or nothing for any other key. Only the punctuation keys
/// have other characters under other layouts.
std::optional<int> virtual_key_of_punctuation(Key key);

}  // namespace minowell::terminal
