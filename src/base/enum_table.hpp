#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

// This header has tables with one entry for each value of an enumeration. A table with too few or too many
// entries does not compile, so adding a value to an enumeration points out every table that must follow it.
namespace minowell {

/// Returns whether the enumeration has a name for that value. C++20 cannot ask this directly, but the
/// compiler's name for this function ends in a cast, such as "(Spin)3", when the value has no name of its
/// own.
template <auto value>
consteval bool is_enumerator() {
  const std::string_view name = __PRETTY_FUNCTION__;
  const char after_bracket = name[name.rfind(')') + 1];
  return after_bracket < '0' || after_bracket > '9';
}

/// This is true if an enumeration that counts from 0 has exactly `count` values.
template <class Enum, std::size_t count>
inline constexpr bool has_value_count =
    is_enumerator<static_cast<Enum>(count - 1)>() && !is_enumerator<static_cast<Enum>(count)>();

/// The entries are in the order in which the enumeration declares its values.
template <class Enum, class Entry, std::size_t size>
struct EnumTable {
  static_assert(has_value_count<Enum, size>, "the table needs one entry for each value of the enumeration");

  std::array<Entry, size> entries;

  constexpr const Entry& operator[](Enum value) const { return entries.at(static_cast<std::size_t>(value)); }

  /// Returns all values of the enumeration.
  constexpr std::array<Enum, size> values() const {
    std::array<Enum, size> values{};
    for (std::size_t i = 0; i < size; ++i) values[i] = static_cast<Enum>(i);
    return values;
  }

  constexpr std::optional<Enum> find(const Entry& entry) const {
    const auto found = std::ranges::find(entries, entry);
    return found == entries.end() ? std::nullopt : std::optional(static_cast<Enum>(found - entries.begin()));
  }
};

template <class Enum, class Entry, class... More>
constexpr EnumTable<Enum, Entry, 1 + sizeof...(More)> enum_table(Entry first, More... more) {
  return {{first, more...}};
}

/// An `EnumNames` table says how files spell the values of an enumeration, or what the screen calls them.
template <class Enum, std::size_t size>
using EnumNames = EnumTable<Enum, std::string_view, size>;

template <class Enum, class... Words>
constexpr EnumNames<Enum, sizeof...(Words)> names(Words... words) {
  return {{words...}};
}

}  // namespace minowell
