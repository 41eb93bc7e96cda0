#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace minowell {

/// How files spell the values of an enumeration, in the order of its declaration.
template <class Enum, std::size_t size>
struct Names {
  std::array<std::string_view, size> words;

  constexpr std::string_view operator[](Enum value) const {
    return words.at(static_cast<std::size_t>(value));
  }

  constexpr std::array<Enum, size> values() const {
    std::array<Enum, size> values{};
    for (std::size_t i = 0; i < size; ++i) values[i] = static_cast<Enum>(i);
    return values;
  }

  constexpr std::optional<Enum> find(std::string_view word) const {
    for (std::size_t i = 0; i < size; ++i) {
      if (words[i] == word) return static_cast<Enum>(i);
    }
    return std::nullopt;
  }
};

template <class Enum, class... Words>
constexpr Names<Enum, sizeof...(Words)> names(Words... words) {
  return {{words...}};
}

}  // namespace minowell
