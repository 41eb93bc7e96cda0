#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "base/text.hpp"

// This header defines the exceptions whose messages are meant for the user.

namespace minowell {

/// A `Location` is a line of a file, counted from 1. Line 0 stands for the file as a whole.
struct Location {
  std::string file;
  int line = 0;
};

/// An `InputError` says that something is wrong with what the user gave us. The message is one line that is
/// safe to print.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause) : std::runtime_error(printable(cause)) {}
  InputError(const Location& place, const std::string& cause)
      : std::runtime_error(
            printable(place.file + (place.line > 0 ? ":" + std::to_string(place.line) : "") + ": " + cause)),
        line_(place.line) {}

  int line() const { return line_; }

 private:
  int line_ = 0;
};

/// Throws an InputError if a check found a problem.
inline void refuse_if(const std::optional<std::string>& problem) {
  if (problem) throw InputError(*problem);
}

/// A `SystemError` says that the request was sound, but the system cannot carry it out now. For example, a
/// disk is full or a lock is held.
class SystemError : public InputError {
 public:
  using InputError::InputError;
};

/// A `NewerVersionError` says that a later version of the game wrote a file. The file is not damaged, and
/// must be left as it is.
class NewerVersionError : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace minowell
