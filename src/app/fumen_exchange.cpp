#include "app/fumen_exchange.hpp"

namespace minowell {

std::optional<view::Dialog> copy_as_fumen(Context& context, const Diagram& diagram, const Rules& rules) {
  try {
    context.clipboard = diagram.as_fumen(rules);
    // A terminal may refuse the clipboard, so a code that fits is shown too.
    constexpr std::size_t longest_shown = 320;
    return view::Dialog{
        context.tr("Copied"), context.clipboard.size() <= longest_shown ? context.clipboard : "", {}};
  } catch (const Fault& fault) {
    context.warn({Trouble::Kind::diagram_unusable, fault.what()});
    return std::nullopt;
  }
}

std::vector<fumen::Page> pasted_fumen(Context& context, const Text& text, const Rules& rules) {
  if (text.typed) return {};
  try {
    fumen::check_width(rules.well.width);
    std::vector<fumen::Page> pages = fumen::read(text.utf8);
    Diagram::of_page(pages, 0).check(rules);
    return pages;
  } catch (const Fault& fault) {
    context.warn({Trouble::Kind::diagram_unusable, fault.what()});
    return {};
  }
}

std::string invitation_to_paste(const Context& context, const Rules& rules) {
  if (rules.well.width != fumen::width) return "";
  // Each terminal has its own key for it.
  return context.front_end.keys == FrontEnd::Keys::window
             ? context.tr("Ctrl-V pastes a fumen code or link.")
             : context.tr("Paste a fumen code or link at any time.");
}

}  // namespace minowell
