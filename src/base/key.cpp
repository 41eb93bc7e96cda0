#include "base/key.hpp"

#include "base/toml.hpp"

namespace minowell {

std::optional<Key> Key::named(std::string_view name) {
  const auto index =
      static_cast<std::size_t>(std::ranges::find(names, lower_case(name), lower_case) - names.begin());
  return index < Key{"Unnamed"}.index_ ? std::optional(Key{Index{index}}) : std::nullopt;
}

Key read_key(const TomlField& field) {
  const std::optional<Key> key = Key::named(trimmed(field.text()));
  if (!key)
    field.fail(in_quotes(field.text()) + R"( is not the name of a key, such as "A", "Left" or "Space")");
  return *key;
}

}  // namespace minowell
