#include "formats/language.hpp"

#include <algorithm>

#include "formats/text.hpp"

namespace minowell {
namespace {

std::string unquoted(std::string_view line) {
  line = line.substr(0, line.rfind('"')).substr(line.find('"') + 1);
  std::string text;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool escaped = line[i] == '\\' && i + 1 < line.size();
    if (escaped) ++i;
    text += escaped && line[i] == 'n' ? '\n' : line[i];
  }
  return text;
}

}  // namespace

Phrases read_po(std::string_view text) {
  Phrases phrases;
  std::string english;
  std::string* growing = &english;
  for (std::string_view line : split(text, '\n')) {
    line = trimmed(line);
    if (line.starts_with('#') || std::ranges::count(line, '"') < 2) continue;
    if (line.starts_with("msgid")) growing = &english.erase();
    if (line.starts_with("msgstr")) growing = &phrases[english];
    *growing += unquoted(line);
  }
  std::erase_if(phrases, [](const auto& phrase) { return phrase.first.empty() || phrase.second.empty(); });
  return phrases;
}

Phrases phrases_of(Language language) {
  const auto files = translation_files();
  const auto file = std::ranges::find(files, language_codes[language], &EmbeddedFile::name);
  return file == files.end() ? Phrases{} : read_po(file->bytes);
}

std::optional<Language> language_of_locale(std::string_view locale) {
  return language_codes.find(lower_case(locale.substr(0, locale.find_first_of("_-.@"))));
}

std::string locale_for(const char* category, const std::function<std::string(const char*)>& environment) {
  for (const char* variable : {"LC_ALL", category, "LANG"}) {
    if (const std::string locale = environment(variable); !locale.empty()) return lower_case(locale);
  }
  return "";
}

Language system_language(const std::function<std::string(const char*)>& environment,
                         std::string_view desktop) {
  const std::string wishes = environment("LANGUAGE") + ':' + locale_for("LC_MESSAGES", environment);
  for (const std::string_view wish : split(wishes, ':')) {
    if (const std::optional<Language> language = language_of_locale(wish)) return *language;
  }
  return language_of_locale(desktop).value_or(Language::english);
}

}  // namespace minowell
