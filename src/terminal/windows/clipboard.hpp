#pragma once

#include <string>
#include <string_view>

// These functions read and write the Windows clipboard, as UTF-8.

namespace minowell::terminal {

/// Returns an empty string if the clipboard holds no text, or another program has it open.
std::string clipboard_text();
void set_clipboard_text(std::string_view text);

}  // namespace minowell::terminal
