#include "app/fumen_exchange.hpp"

#include "app/links.hpp"

namespace minowell {
namespace {

void copy_as_fumen(Context& context, DialogStack& dialogs, const Setup& setup, const Rules& rules) {
  try {
    context.output.clipboard = setup.as_fumen(rules);
    // A terminal may refuse to set the clipboard, so there the code is also shown if it is short enough.
    constexpr std::size_t longest_shown = 320;
    if (context.input.front_end.pastes_with_ctrl_v || context.output.clipboard.size() > longest_shown) {
      context.output.toast.show(context.tr("Copied"));
    } else {
      dialogs.tell(context.tr("Copied"), context.output.clipboard);
    }
  } catch (const InputError& error) {
    context.output.warnings.show_now({Warning::Kind::setup_unusable, error.what()});
  }
}

void copy_as_link(Context& context, const Setup& setup, const RuleSet& set) {
  try {
    context.copy_link(link_to_position(setup, set));
  } catch (const InputError& error) {
    context.output.warnings.show_now({Warning::Kind::setup_unusable, error.what()});
  }
}

}  // namespace

MenuEntries exchange_entries(Context& context, DialogStack& dialogs, Screen& screen, const RuleSet& set,
                             const std::function<Setup()>& position) {
  const Translator& tr = context.tr;
  if (set.rules->board.width != fumen::width) return {};
  MenuEntries entries{
      {{tr("Copy as fumen")}, [&, position] { copy_as_fumen(context, dialogs, position(), *set.rules); }}};
  if (!context.input.front_end.address.empty())
    entries.push_back({{tr("Copy as link")}, [&, position] { copy_as_link(context, position(), set); }});
  if (!context.input.front_end.has_touch) return entries;
  const auto ask_for_code = [&] {
    dialogs.ask({tr("Paste a fumen"), tr("Paste a code or a link."), "", tidy_code,
                 [&screen](const std::string& code) { screen.on_text({code}); }});
  };
  entries.push_back({{tr("Paste a fumen")}, ask_for_code});
  return entries;
}

std::string tidy_code(const std::string& text) {
  return printable(trimmed(text).substr(0, max_text_bytes));
}

std::vector<fumen::Page> pasted_fumen(Context& context, const Text& text, const Rules& rules) {
  if (text.typed) return {};
  context.output.warnings.drop(Warning::Kind::setup_unusable);
  try {
    fumen::check_width(rules.board.width);
    std::vector<fumen::Page> pages = fumen::read(text.utf8);
    Setup::of_page(pages, 0).check(rules);
    return pages;
  } catch (const InputError& error) {
    context.output.warnings.show_now({Warning::Kind::setup_unusable, error.what()});
    return {};
  }
}

std::string invitation_to_paste(const Context& context, const Rules& rules) {
  if (rules.board.width != fumen::width || context.input.device == Device::touch) return "";
  // Each terminal has its own paste key, so the text cannot name it.
  return context.input.front_end.pastes_with_ctrl_v ? context.tr("Ctrl-V pastes a fumen code or link.")
                                                    : context.tr("Paste a fumen code or link at any time.");
}

}  // namespace minowell
