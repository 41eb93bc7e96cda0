#include "formats/fumen.hpp"

#include <cstdlib>

#include "formats/diagram.hpp"
#include "formats/fault.hpp"

/// A text is refused with a Fault, or else its stacks and pieces can be written and read again.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace minowell;
  std::vector<fumen::Page> pages;
  try {
    pages = fumen::read({data, size});
  } catch (const Fault&) {
    return 0;
  }
  Diagram::of_page(pages, pages.size() - 1);
  const auto same = [](const fumen::Page& a, const fumen::Page& b) {
    return a.stack == b.stack && a.piece == b.piece;
  };
  if (!std::ranges::equal(fumen::read(fumen::write(pages)), pages, same)) std::abort();
  return 0;
}
