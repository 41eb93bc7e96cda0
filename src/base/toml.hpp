#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/enum_table.hpp"
#include "base/error.hpp"

namespace minowell {

/// One value of a TOML file. It knows where it was written, so each way of reading it can throw a
/// Fault that names the file, the line, the key and what was expected.
class TomlField {
 public:
  using List = std::vector<TomlField>;
  /// Nothing here takes a date or a fraction; they are held as `std::monostate`, to be refused.
  using Value = std::variant<std::monostate, bool, std::int64_t, std::string, List>;

  /// From 1; columns count characters.
  struct Position {
    int line;
    int column;
  };
  /// The value's first character, and the one after its last.
  using Extent = std::pair<Position, Position>;

  TomlField(std::string key, Value value, Location place, Extent extent)
      : key_(std::move(key)),
        value_(std::move(value)),
        place_(std::move(place)),
        extent_(std::move(extent)) {}

  const Extent& extent() const { return extent_; }
  const std::string& key() const { return key_; }
  const Location& place() const { return place_; }
  bool is_list() const { return std::holds_alternative<List>(value_); }

  bool flag() const;
  int number(int lowest, int highest) const;
  const std::string& text() const;
  const List& list(int fewest, int most) const;

  std::size_t index_in(std::span<const std::string_view> words) const;

  template <class Enum, std::size_t size>
  Enum choice(const EnumNames<Enum, size>& names) const {
    return static_cast<Enum>(index_in(names.entries));
  }

  /// Wherever they were written.
  bool operator==(const TomlField& other) const { return value_ == other.value_; }

  /// The value as TOML, on one line.
  std::string written() const;

  [[noreturn]] void fail(const std::string& cause) const;

 private:
  [[noreturn]] void expected(const std::string& what) const;

  std::string key_;
  Value value_;
  Location place_;
  Extent extent_;
};

/// In quotes, with its escapes.
std::string toml_string(std::string_view text);

/// A TOML file as its values by dotted, lower-case key: "well.width".
using TomlDocument = std::map<std::string, TomlField, std::less<>>;

/// The most that is read of any text file.
inline constexpr std::size_t max_text_bytes = std::size_t{1} << 20U;

/// Throws an InputError if `bytes` are no TOML.
TomlDocument parse_toml(const std::string& file, std::string_view bytes);

/// Throws a NewerVersionError for a file whose "format" is newer than `known`. A file that states none has
/// format 1.
void check_format(const TomlDocument& document, int known);

}  // namespace minowell
