#include "app/exchange.hpp"

namespace minowell {

std::optional<std::string> copy_as_fumen(Context& context, const Diagram& diagram, const Rules& rules) {
  try {
    return context.clipboard = diagram.as_fumen(rules);
  } catch (const Fault& fault) {
    context.warn({Trouble::Kind::diagram_unusable, fault.what()});
    return std::nullopt;
  }
}

std::vector<fumen::Page> pasted_fumen(Context& context, const Text& text, const Rules& rules) {
  if (text.typed) return {};
  try {
    if (rules.well.width != fumen::width) throw Fault("fumen is only for wells that are 10 wide");
    std::vector<fumen::Page> pages = fumen::read(text.utf8);
    Diagram::of_page(pages, 0).check(rules);
    return pages;
  } catch (const Fault& fault) {
    context.warn({Trouble::Kind::diagram_unusable, fault.what()});
    return {};
  }
}

view::Dialog copied_dialog(const Translator& tr, const std::string& code) {
  // A terminal may refuse the clipboard, so a code that fits is shown too.
  constexpr std::size_t longest_shown = 320;
  return {tr("Copied"), code.size() <= longest_shown ? code : "", {}};
}

}  // namespace minowell
