#pragma once

#include <string>
#include <string_view>

// These find the slips that people make in a TOML file, where a parser would only say which character it
// expected.
namespace minowell {

/// Returns the text with each comment and each string in quotes turned into spaces, so that only keys,
/// numbers and punctuation are left, on the same lines.
std::string toml_skeleton(std::string_view text);

/// Names the cause and the cure if a line that was refused shows a common slip, and is otherwise empty. Lines
/// count from 1.
std::string slip_in_line(std::string_view text, int line);

/// Returns the first line that is not UTF-8, counted from 1, or 0 if there is none.
int first_line_of_another_encoding(std::string_view text);

}  // namespace minowell
