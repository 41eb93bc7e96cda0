#include "terminal/input_parser.hpp"

#include <cstdlib>

/// Any bytes give as many events whether they are fed whole or one at a time, and giving up leaves nothing
/// pending.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string_view bytes(data, size);
  minowell::terminal::InputParser whole;
  minowell::terminal::InputParser piecemeal;
  std::size_t events = 0;
  for (std::size_t i = 0; i < size; ++i) events += piecemeal.feed(bytes.substr(i, 1)).size();
  if (whole.feed(bytes).size() != events) std::abort();
  whole.give_up();
  if (whole.timeout()) std::abort();
  // Only a paste goes on, and Ctrl-C ends even that.
  if (whole.feed("\x03").size() != 1 || whole.feed("x").size() != 1) std::abort();
  return 0;
}
