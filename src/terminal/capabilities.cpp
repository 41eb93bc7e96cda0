#include "terminal/capabilities.hpp"

#include <algorithm>
#include <initializer_list>

#include "base/language.hpp"
#include "base/text.hpp"

namespace minowell::terminal {
namespace {

bool mentions(const std::string& text, std::initializer_list<const char*> words) {
  return std::ranges::any_of(words, [&](const char* word) { return text.find(word) != std::string::npos; });
}

}  // namespace

Capabilities Capabilities::from(const std::function<std::string(const char*)>& environment,
                                std::string encoding) {
  const std::string term = lower_case(environment("TERM"));
  Capabilities capabilities{.colours = Colours::sixteen};
  if (!environment("NO_COLOR").empty() || term.starts_with("vt") || mentions(term, {"mono"})) {
    capabilities.colours = Colours::none;
  } else if (mentions(lower_case(environment("COLORTERM")), {"truecolor", "24bit"}) ||
             mentions(term, {"direct", "kitty", "foot", "alacritty", "wezterm", "ghostty"})) {
    capabilities.colours = Colours::exact;
  } else if (mentions(term, {"256"})) {
    capabilities.colours = Colours::indexed;
  }

  const std::string locale = locale_for("LC_CTYPE", environment);
  // A locale that is not installed can be judged only by its name. One that names no encoding, such as vi_VN,
  // is taken to be UTF-8.
  if (encoding.empty()) encoding = mentions(locale, {"_"}) && !mentions(locale, {"."}) ? "UTF-8" : locale;
  capabilities.utf8 = mentions(lower_case(encoding), {"utf-8", "utf8"});
  capabilities.other_encoding = !capabilities.utf8 && mentions(locale, {".", "_"});
  // This is only a first guess. The terminal is later asked how wide these characters really are.
  capabilities.graphics = capabilities.utf8 && !mentions(locale.substr(0, 2), {"zh", "ja", "ko"});
  return capabilities;
}

}  // namespace minowell::terminal
