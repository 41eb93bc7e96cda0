#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "formats/embedded.hpp"
#include "formats/names.hpp"

namespace minowell {

enum class Language : std::uint8_t { english, chinese, vietnamese };

inline constexpr auto language_codes = names<Language>("en", "zh", "vi");
/// Each in itself, so that a player can find theirs from any other.
inline constexpr auto language_names = names<Language>("English", "简体中文", "Tiếng Việt");

/// Marks wording in a table, which is translated where it is used.
constexpr std::string_view wording(std::string_view english) {
  return english;
}

/// Translations by their English.
using Phrases = std::map<std::string, std::string, std::less<>>;

/// The files of po/.
std::span<const EmbeddedFile> translation_files();

/// Reads a .po file as `gettext` would use it. The header is left out, and so are entries that are empty,
/// fuzzy or obsolete, or that have a context.
Phrases read_po(std::string_view bytes);
Phrases phrases_of(Language language);

/// From a code such as "zh" or "vi_VN.UTF-8".
std::optional<Language> language_of_locale(std::string_view locale);
/// The locale that the variables set for a category such as "LC_CTYPE", in lower case.
std::string locale_for(const char* category, const std::function<std::string(const char*)>& environment);
/// The first of ours that the locale variables ask for, or else the desktop. The locale need not be
/// installed.
Language system_language(const std::function<std::string(const char*)>& environment,
                         std::string_view desktop);

}  // namespace minowell
