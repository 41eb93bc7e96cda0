#include "rules/rule_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <ranges>
#include <set>

namespace minowell {

namespace {

constexpr std::size_t max_layers = 16;

std::string_view defaults_text() {
  return default_rule_files().front().bytes;
}

const TomlDocument& defaults() {
  static const TomlDocument document = parse_toml("built-in defaults", defaults_text());
  return document;
}

std::string built_in_file_name(std::string_view name) {
  return fmt::format("built-in {}", name);
}

bool decides_play(std::string_view key) {
  // These two only say what the player is offered.
  if (key == "attack.versus" || key == "timers.initial_keys") return false;
  return !key.starts_with("about.") && !key.starts_with("look.") && !key.starts_with("keys.") &&
         !key.starts_with("inside.") && !key.ends_with(".colour") && key != "format";
}

bool is_bare_name(std::string_view name) {
  return !name.empty() &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
}

/// Returns the keys that would be valid where `key` stands, besides those of the defaults.
std::vector<std::string> keys_like(const std::string& key) {
  std::vector<std::string> known{"extends"};
  const auto parts = split(key, '.');
  if (parts.size() != 3) return known;
  const std::string table = key.substr(0, key.size() - parts[2].size());
  if (parts[0] == "pieces" && parts[1].size() == 1 && parts[1] >= "a" && parts[1] <= "z") {
    for (const char* name : {"shape", "turn", "enter", "kicks", "no_kick_column", "spins", "colour"})
      known.push_back(table + name);
  } else if (parts[0] == "kicks" && is_bare_name(parts[1])) {
    known.push_back(table + "about");
    for (int pair = 0; pair < 16; ++pair) {
      if (pair / 4 != pair % 4) known.push_back(fmt::format("{}{}-{}", table, pair / 4, pair % 4));
    }
  }
  return known;
}

void refuse_unknown_keys(const TomlDocument& document) {
  for (const auto& [key, field] : document) {
    if (defaults().contains(key)) continue;
    std::vector<std::string> known = keys_like(key);
    if (std::ranges::find(known, key) != known.end()) continue;
    std::ranges::copy(std::views::keys(defaults()), std::inserter(known, known.begin() + 1));
    if (const std::string_view name = split(key, '.').back(); name == "extends" || name == "format") {
      throw InputError(field.place(), fmt::format("{} stands below the heading [{}], and so belongs to that "
                                                  "table; move it to the top of the file",
                                                  name, key.substr(0, key.rfind('.'))));
    }
    // After a misspelling, the likeliest mistake is a valid key under the wrong heading.
    const std::string last = '.' + std::string(split(key, '.').back());
    const auto moved = std::ranges::find_if(known, [&](const auto& k) { return ('.' + k).ends_with(last); });
    std::string advice = suggestion(key, known);
    if (advice.empty() && moved != known.end()) advice = "; did you mean " + in_quotes(*moved) + "?";
    if (const auto parts = split(key, '.'); parts.size() == 3 && edit_distance(parts[0], "pieces") <= 1 &&
                                            (parts[0] != "pieces" || parts[1].size() != 1))
      advice = "; a piece has a heading such as [pieces.V], with one letter";
    if (key.starts_with("kicks."))
      advice = "; a kick table has the key about, or two states from 0 to 3, as in 0-1";
    throw InputError(field.place(), "unknown key " + in_quotes(key) + advice);
  }
}

std::string assignment(std::string_view name, const TomlField& field) {
  constexpr std::size_t widest = 106;
  std::string line = std::string(name).append(" = ").append(field.written()).append("\n");
  if (line.size() <= widest || !field.is_list()) return line;
  std::string lines = fmt::format("{} = [", name);
  std::size_t column = widest;
  for (const TomlField& item : field.list(0, 1000)) {
    const std::string written = ' ' + item.written() + ',';
    if (column + written.size() > widest) {
      lines += "\n ";
      column = 1;
    }
    lines += written;
    column += written.size();
  }
  return lines + "\n]\n";
}

}  // namespace

bool RuleSource::is_built_in() const {
  return file == built_in_file_name(name);
}

std::optional<RuleSource> built_in_rule_source(std::string_view name) {
  const auto files = built_in_rule_files();
  const auto found = std::ranges::find(files, lower_case(name), &EmbeddedFile::name);
  if (found == files.end()) return std::nullopt;
  return RuleSource{std::string(found->name), built_in_file_name(found->name), std::string(found->bytes)};
}

RuleFile::RuleFile(const RuleSource& source, const RuleFinder& find) : name_(source.name) {
  add_layer(source, find);
  fields_.insert(defaults().begin(), defaults().end());
}

void RuleFile::add_layer(const RuleSource& source, const RuleFinder& find) {
  TomlDocument document = parse_toml(source.file, source.text);
  check_format(document, rule_format);
  refuse_unknown_keys(document);
  if (!files_.empty())
    std::erase_if(document, [](const auto& entry) { return entry.first.starts_with("about."); });
  files_.push_back(source.file);
  const auto extends = document.extract("extends");
  fields_.merge(document);
  if (extends.empty()) return;

  const TomlField& field = extends.mapped();
  const std::string reference(trimmed(field.text()));
  RuleSource parent;
  try {
    parent = find(reference, source);
  } catch (const InputError& error) {
    field.fail(error.what());
  }
  if (std::ranges::find(files_, parent.file) != files_.end()) {
    field.fail(fmt::format("a loop: {} extends {}", fmt::join(files_, " extends "), parent.file));
  }
  if (files_.size() == max_layers) field.fail(fmt::format("a chain of more than {} files", max_layers));
  add_layer(parent, find);
}

const TomlField* RuleFile::find(std::string_view key) const {
  const auto found = fields_.find(key);
  return found == fields_.end() ? nullptr : &found->second;
}

const TomlField& RuleFile::operator[](std::string_view key) const {
  return fields_.at(std::string(key));
}

std::vector<const TomlField*> RuleFile::under(std::string_view prefix) const {
  std::vector<const TomlField*> fields;
  for (auto at = fields_.lower_bound(prefix); at != fields_.end() && at->first.starts_with(prefix); ++at) {
    fields.push_back(&at->second);
  }
  return fields;
}

std::vector<const TomlField*> RuleFile::own_fields() const {
  std::vector<const TomlField*> fields = under("");
  std::erase_if(fields, [&](const TomlField* field) { return field->place().file != files_.front(); });
  return fields;
}

const TomlField& RuleFile::nearest(std::initializer_list<const TomlField*> fields) const {
  const auto layer = [&](const TomlField* field) { return std::ranges::find(files_, field->place().file); };
  return *std::ranges::min(fields, {}, layer);
}

Location RuleFile::place_to_correct(const TomlField& field) const {
  const bool written = std::ranges::find(files_, field.place().file) != files_.end();
  return written ? field.place() : Location{files_.front(), 1};
}

std::string RuleFile::print() const {
  std::string text;
  std::string table;
  for (const std::string_view line : split(trimmed(defaults_text()), '\n')) {
    if (line.starts_with('[')) table = std::string(line.substr(1, line.size() - 2)) + '.';
    if (line.empty() || line.starts_with('[') || line.starts_with('#')) {
      text.append(line).append("\n");
    } else {
      const std::string_view name = line.substr(0, line.find(' '));
      text += assignment(name, (*this)[table + std::string(name)]);
    }
  }
  const auto add_table = [&](const std::string& heading) {
    const std::string prefix = lower_case(heading) + '.';
    text += fmt::format("\n[{}]\n", heading);
    for (const TomlField* field : under(prefix))
      text += assignment(field->key().substr(prefix.size()), *field);
  };
  std::string listed;
  std::set<std::string> kicks;
  for (const char letter : upper_case((*this)["dealer.pieces"].text())) {
    if (letter == ' ' || listed.find(letter) != std::string::npos) continue;
    listed += letter;
    add_table(std::string("pieces.") + letter);
    kicks.insert(lower_case(piece_field(*this, letter, "kicks").text()));
  }
  kicks.erase("");
  for (const std::string& name : kicks) add_table("kicks." + name);
  return text;
}

std::string RuleFile::print_bare() const {
  std::string text;
  const std::string commented = print();
  for (const std::string_view line : split(commented, '\n')) {
    if (!line.empty() && !line.starts_with('#')) text.append(line).append("\n");
  }
  return text;
}

std::uint32_t RuleFile::variant() const {
  if (files_.front() == built_in_file_name(name_)) return 0;
  // Defaults are left out, so that a key added by a later version leaves every hash as it is.
  std::string text;
  for (const auto& [key, field] : fields_) {
    if (decides_play(key) && !is_default(field)) text += fmt::format("{}={}\n", key, field.written());
  }
  return std::max(1U, hash_of(text));
}

bool is_default(const TomlField& field) {
  const auto default_value = defaults().find(field.key());
  return default_value != defaults().end() && default_value->second == field;
}

std::string piece_key(char letter, std::string_view name) {
  return lower_case(fmt::format("pieces.{}.{}", letter, name));
}

const TomlField& piece_field(const RuleFile& file, char letter, std::string_view name) {
  const TomlField* const own = file.find(piece_key(letter, name));
  return own != nullptr ? *own : file[fmt::format("pieces.{}", name)];
}

}  // namespace minowell
