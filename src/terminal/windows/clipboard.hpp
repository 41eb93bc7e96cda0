#pragma once

#include <string>
#include <string_view>

namespace minowell::terminal {

/// Empty if it holds no text, or another program has it open.
std::string clipboard_text();
void set_clipboard_text(std::string_view text);

}  // namespace minowell::terminal
