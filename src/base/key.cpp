#include "base/key.hpp"

#include "base/toml.hpp"

namespace minowell {

std::optional<Key> Key::named(std::string_view name) {
  const auto* const found = std::ranges::find(names, lower_case(name), lower_case);
  if (found == names.end() || *found == "Unnamed") return std::nullopt;
  return Key{Index{static_cast<std::size_t>(found - names.begin())}};
}

Key read_key(const TomlField& field) {
  const std::optional<Key> key = Key::named(trimmed(field.text()));
  if (!key)
    field.fail(in_quotes(field.text()) + R"( is not the name of a key, such as "A", "Left" or "Space")");
  return *key;
}

}  // namespace minowell
