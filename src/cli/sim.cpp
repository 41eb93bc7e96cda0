#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>

#include "cli/commands.hpp"
#include "formats/scenario.hpp"

namespace minowell::cli {
namespace {

/// As `std::getline`, but it gives up on a line that is already too long.
bool read_line(std::streambuf& input, std::string& line) {
  line.clear();
  for (int byte = input.sbumpc(); byte != std::char_traits<char>::eof(); byte = input.sbumpc()) {
    if (byte == '\n' || line.size() > max_text_bytes) return true;
    line += static_cast<char>(byte);
  }
  return !line.empty();
}

void run_lines(Scenario& scenario, std::streambuf& input) {
  if (input.sgetc() >= 0xFE) {  // UTF-16, as Windows saves it; no UTF-8 begins so.
    std::string bytes(16 * max_text_bytes, '\0');
    bytes.resize(input.sgetn(bytes.data(), std::ssize(bytes)));
    const std::string text = decoded(bytes);
    if (text == bytes || input.sgetc() >= 0) throw Fault("line 1: not text, or UTF-16 of more than 16 MiB");
    std::stringbuf converted(text);
    run_lines(scenario, converted);
    return;
  }
  for (std::string line; read_line(input, line);) {
    if (const auto answer = scenario.run(line)) {
      fmt::print("{}\n", *answer);
      std::fflush(stdout);  // Another program may be waiting for it.
    }
  }
}

}  // namespace

int simulate(const RuleLibrary& library, const std::string& file) {
  const bool piped = file.empty() || file == "-";
  const std::filesystem::path folder = std::filesystem::path(file).parent_path();
  Scenario scenario(piped ? "standard input" : file,
                    [&](const std::string& reference) { return library.load(reference, folder); });
  std::ifstream stream;
  if (!piped) {
    std::error_code ignored;
    if (std::filesystem::is_directory(file, ignored)) throw Fault({file}, "is a folder");
    stream.open(file, std::ios::binary);
    if (!stream) throw Fault({file}, "cannot be read: " + std::generic_category().message(errno));
  }
  run_lines(scenario, piped ? *std::cin.rdbuf() : *stream.rdbuf());
  return 0;
}

}  // namespace minowell::cli
