#include "fumen/fumen.hpp"

#include <cstdlib>

#include "base/error.hpp"
#include "scenario/setup.hpp"

/// A text is refused with an InputError, or else its stacks and pieces can be written and read again.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace minowell;
  std::vector<fumen::Page> pages;
  try {
    pages = fumen::read({data, size});
  } catch (const InputError&) {
    return 0;
  }
  Setup::of_page(pages, pages.size() - 1);
  const auto same = [](const fumen::Page& a, const fumen::Page& b) {
    return a.stack == b.stack && a.piece == b.piece;
  };
  if (!std::ranges::equal(fumen::read(fumen::write(pages)), pages, same)) std::abort();
  return 0;
}
