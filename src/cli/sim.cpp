#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <iostream>
#include <sstream>
#include <utility>

#include "cli/commands.hpp"
#include "platform/paths.hpp"
#include "scenario/scenario.hpp"

namespace minowell::cli {
namespace {

/// Reads one line, which may end in LF, CRLF or CR. It never reads past a line's end, as the rest may not be
/// written yet, and it gives up on a line that is already too long.
void for_each_line(std::streambuf& input, const std::function<void(const std::string&)>& use) {
  std::string line;
  for (int last = 0, byte = 0; (byte = input.sbumpc()) != std::char_traits<char>::eof(); last = byte) {
    if (byte == '\n' && last == '\r') continue;
    if (byte == '\n' || byte == '\r' || line.size() > max_text_bytes) {
      use(std::exchange(line, {}));
    } else {
      line += static_cast<char>(byte);
    }
  }
  use(line);
}

void run_lines(Scenario& scenario, std::streambuf& input) {
  if (input.sgetc() >= 0xFE) {  // Only a UTF-16 byte-order mark begins with such a byte.
    std::string bytes(16 * max_text_bytes, '\0');
    bytes.resize(input.sgetn(bytes.data(), std::ssize(bytes)));
    const std::string text = decoded(bytes);
    if (text == bytes || input.sgetc() >= 0)
      throw InputError("line 1: not text, or UTF-16 of more than 16 MiB");
    std::stringbuf converted(text);
    run_lines(scenario, converted);
    return;
  }
  for_each_line(input, [&](const std::string& line) {
    if (const auto answer = scenario.run(line)) {
      fmt::print("{}\n", *answer);
      std::fflush(stdout);  // Another program may be waiting for it.
    }
  });
}

}  // namespace

int simulate(const RuleLibrary& library, const std::string& file) {
  const bool piped = file.empty() || file == "-";
  const std::filesystem::path path = path_of(file);
  Scenario scenario(piped ? "standard input" : file, [&](const std::string& reference) {
    return library.load(reference, path.parent_path());
  });
  std::ifstream stream;
  if (!piped) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) throw InputError({file}, "is a folder");
    stream.open(path, std::ios::binary);
    if (!stream) throw InputError({file}, "cannot be read: " + std::generic_category().message(errno));
  }
  run_lines(scenario, piped ? *std::cin.rdbuf() : *stream.rdbuf());
  return 0;
}

}  // namespace minowell::cli
