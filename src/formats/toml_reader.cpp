// The one file that knows toml++. Its assertions guard against some malformed input, so they must
// neither abort nor be taken on trust: without them, the parser goes on to report the fault.
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_ENABLE_FORMATTERS 0
#undef NDEBUG
#include <toml++/toml.h>

#include <algorithm>

#include "formats/document.hpp"

namespace minowell {
namespace {

constexpr std::size_t longest_key = 100;

Place place_of(const std::string& file, const toml::source_region& source) {
  return {file, static_cast<int>(source.begin.line)};
}

/// toml++ recurses once for each part of a dotted key, so one of thousands would overflow the stack.
void refuse_deep_keys(const std::string& file, std::string_view text) {
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    const bool header = trimmed(line).starts_with('[');
    if (!header && line.find('=') == std::string_view::npos) continue;
    const auto parts = split(header ? line : line.substr(0, line.rfind('=')), '.');
    if (std::ranges::count_if(parts, [](std::string_view part) { return !part.empty(); }) > 64) {
      throw Fault({file, number}, "a key has too many dotted parts");
    }
  }
}

Field field_of(const std::string& file, const std::string& key, const toml::node& node) {
  Field::Value value;
  if (const auto* const flag = node.as_boolean()) {
    value = flag->get();
  } else if (const auto* const number = node.as_integer()) {
    value = number->get();
  } else if (const auto* const text = node.as_string()) {
    value = text->get();
  } else if (const auto* const array = node.as_array()) {
    auto& list = value.emplace<Field::List>();
    for (const toml::node& item : *array) list.push_back(field_of(file, key, item));
  }
  const auto position = [](toml::source_position at) {
    return Field::Position{static_cast<int>(at.line), static_cast<int>(at.column)};
  };
  return {key,
          std::move(value),
          place_of(file, node.source()),
          {position(node.source().begin), position(node.source().end)}};
}

void flatten(const std::string& file, const std::string& prefix, const toml::table& table, Document& into) {
  for (const auto& [name, node] : table) {
    const std::string key = prefix + lower_case(name.str());
    if (key.size() > longest_key)
      throw Fault(place_of(file, name.source()), cited(key) + " is too long a key");
    if (const auto* const inner = node.as_table()) {
      flatten(file, key + '.', *inner, into);
    } else if (!into.emplace(key, field_of(file, key, node)).second) {
      throw Fault(place_of(file, node.source()), key + ": given twice, in different letter case");
    }
  }
}

}  // namespace

Document parse_document(const std::string& file, std::string_view bytes) {
  const std::string text = decoded(bytes);
  refuse_deep_keys(file, text);
  try {
    Document document;
    flatten(file, "", toml::parse(text), document);
    return document;
  } catch (const toml::parse_error& error) {
    std::string cause(error.description());
    // A bare word is taken for whatever value begins with its first letter, which misleads.
    if (cause.ends_with("could not determine value type") ||
        cause.starts_with("Error while parsing boolean") ||
        cause.starts_with("Error while parsing floating-point: expected '")) {
      cause = "expected a number, true, false, text in quotes or a closed list";
    }
    throw Fault(place_of(file, error.source()), "not valid TOML: " + cause);
  }
}

}  // namespace minowell
