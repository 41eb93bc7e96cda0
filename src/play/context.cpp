#include "play/context.hpp"

namespace minowell {

void Context::change_settings(const Settings& wanted) {
  if (wanted == settings()) return;
  if (wanted[Setting::language] != settings()[Setting::language]) asked_language.reset();
  live_settings.change(wanted);
  choose_language();
}

void Context::warn(const Trouble& trouble) {
  std::erase(troubles, trouble);
  troubles.insert(troubles.begin(), trouble);
  trouble_shown = {};
}

void Context::choose_language() {
  Language language = front_end.unicode == FrontEnd::Unicode::yes ? system_language : Language::english;
  if (settings().on(Setting::language)) language = static_cast<Language>(settings()[Setting::language] - 1);
  language =
      front_end.unicode == FrontEnd::Unicode::no ? Language::english : asked_language.value_or(language);
  if (language != tr.language()) tr = Translator(language);
}

}  // namespace minowell
