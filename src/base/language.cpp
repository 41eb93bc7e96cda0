#include "base/language.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace minowell {
namespace {

std::string unquoted(std::string_view line) {
  constexpr std::string_view escapes = "ntrabfv";
  constexpr std::string_view controls = "\n\t\r\a\b\f\v";
  line = line.substr(0, line.rfind('"')).substr(line.find('"') + 1);
  std::string text;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool escaped = line[i] == '\\' && i + 1 < line.size();
    if (escaped) ++i;
    const std::size_t control = escaped ? escapes.find(line[i]) : std::string_view::npos;
    text += control != std::string_view::npos ? controls[control] : line[i];
  }
  return text;
}

struct PoEntry {
  bool fuzzy = false;
  /// The texts are held by their keywords, such as "msgid" and "msgstr[0]".
  std::map<std::string_view, std::string> texts;

  bool translated() const { return texts.contains("msgstr") || texts.contains("msgstr[0]"); }
};

std::vector<PoEntry> entries_in(std::string_view text) {
  std::vector<PoEntry> entries(1);
  std::string_view keyword;
  for (std::string_view line : split(text, '\n')) {
    line = trimmed(line);
    if (line.empty()) continue;
    const bool may_begin_one = !line.starts_with('"') && !line.starts_with("msgstr");
    if ((may_begin_one && entries.back().translated()) || line.starts_with("#~")) entries.emplace_back();
    if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos) entries.back().fuzzy = true;
    if (line.starts_with('#') || std::ranges::count(line, '"') < 2) continue;
    if (!line.starts_with('"')) keyword = trimmed(line.substr(0, line.find('"')));
    entries.back().texts[keyword] += unquoted(line);
  }
  return entries;
}

}  // namespace

Phrases read_po(std::string_view bytes) {
  const std::string text = text_of_file(bytes);
  Phrases phrases;
  for (auto& [fuzzy, texts] : entries_in(text)) {
    // The game asks for no context, and for the singular alone.
    std::string& translation = texts[texts.contains("msgid_plural") ? "msgstr[0]" : "msgstr"];
    if (!fuzzy && !texts.contains("msgctxt") && !texts["msgid"].empty() && !translation.empty())
      phrases[texts["msgid"]] = std::move(translation);
  }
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
  const std::string preferences = environment("LANGUAGE") + ':' + locale_for("LC_MESSAGES", environment);
  for (const std::string_view preference : split(preferences, ':')) {
    if (const std::optional<Language> language = language_of_locale(preference)) return *language;
  }
  return language_of_locale(desktop).value_or(Language::english);
}

}  // namespace minowell
