#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "base/embedded.hpp"
#include "base/enum_table.hpp"

// This header translates the game's wording from English, using the .po files of po/, and finds the user's
// language.

namespace minowell {

enum class Language : std::uint8_t { english, chinese, vietnamese };

inline constexpr auto language_codes = names<Language>("en", "zh", "vi");
/// Each language is named in that language, so that players can find theirs whichever is showing.
inline constexpr auto language_names = names<Language>("English", "简体中文", "Tiếng Việt");

/// Marks a phrase in a table as one that needs a translation. The code that shows the phrase translates it.
constexpr std::string_view translatable(std::string_view english) {
  return english;
}

/// `Phrases` maps each English phrase to its translation.
using Phrases = std::map<std::string, std::string, std::less<>>;

/// Returns the embedded files of po/.
std::span<const EmbeddedFile> translation_files();

/// Reads a .po file as `gettext` would use it. The header is left out, and so are entries that are empty,
/// fuzzy or obsolete, or that have a context.
Phrases read_po(std::string_view bytes);
Phrases phrases_of(Language language);

/// Returns the language of a code such as "zh" or "vi_VN.UTF-8", or nothing if the game lacks it.
std::optional<Language> language_of_locale(std::string_view locale);
/// Returns the locale that the environment sets for a category such as "LC_CTYPE", in lower case.
std::string locale_for(const char* category, const std::function<std::string(const char*)>& environment);
/// Returns the first of the game's languages that the locale variables ask for, or else the desktop's, or
/// else English. The locale need not be installed.
Language system_language(const std::function<std::string(const char*)>& environment,
                         std::string_view desktop);

/// All wording on screen goes through a `Translator`. An instance is always named `tr`, which is how the
/// tests find the phrases that po/ must have.
class Translator {
 public:
  explicit Translator(Language language = Language::english)
      : language_(language), phrases_(phrases_of(language)) {}

  Language language() const { return language_; }

  std::string operator()(std::string_view english) const {
    const auto found = phrases_.find(english);
    return found != phrases_.end() ? found->second : std::string(english);
  }

  template <class First, class... Rest>
  std::string operator()(std::string_view english, const First& first, const Rest&... rest) const {
    return fmt::format(fmt::runtime((*this)(english)), first, rest...);
  }

 private:
  Language language_;
  Phrases phrases_;
};

}  // namespace minowell
