#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/embedded.hpp"
#include "base/toml.hpp"

namespace minowell {

inline constexpr int rule_format = 1;

/// The text of a rule file, from wherever it came.
struct RuleSource {
  /// What the player calls it.
  std::string name;
  /// What messages call it; the same file must always have the same.
  std::string file;
  std::string text;
};

/// rules/defaults.toml alone: the known keys, their default values, and the comments for `print`.
std::span<const EmbeddedFile> default_rule_files();
/// The built-in rule files, in the menu's order.
std::span<const EmbeddedFile> built_in_rule_files();
std::optional<RuleSource> built_in_rule_source(std::string_view name);

/// Finds what `from` names after `extends =`, or throws an InputError.
using RuleFinder = std::function<RuleSource(const std::string& reference, const RuleSource& from)>;

/// A rule file laid over all that it extends, and over the defaults. It has no unknown keys; whether
/// its values make sense is for `read_rule_set` to say.
class RuleFile {
 public:
  RuleFile(const RuleSource& source, const RuleFinder& find);

  const std::string& name() const { return name_; }
  const TomlField& operator[](std::string_view key) const;
  const TomlField* find(std::string_view key) const;
  /// The fields whose keys begin so.
  std::vector<const TomlField*> under(std::string_view prefix) const;
  /// Returns what the nearest file itself sets.
  std::vector<const TomlField*> own_fields() const;
  /// Where several values clash, the one written in the nearest file is the one to mend.
  const TomlField& nearest(std::initializer_list<const TomlField*> fields) const;
  /// Where `field` stands, or the top of the nearest file if it is a default.
  Location place_to_correct(const TomlField& field) const;

  /// A complete, commented file that extends nothing and plays the same.
  std::string print() const;
  /// The same without the comments.
  std::string print_bare() const;
  /// 0 for a built-in file. Otherwise a hash of what decides play, so that a change of rules is noticed.
  std::uint32_t variant() const;

 private:
  void add_layer(const RuleSource& source, const RuleFinder& find);

  std::string name_;
  /// Nearest first.
  std::vector<std::string> files_;
  TomlDocument fields_;
};

/// Whether the field has the value that it would have if no file set it.
bool is_default(const TomlField& field);

/// "pieces.t.shape".
std::string piece_key(char letter, std::string_view name);
/// The piece's own value, or else the one that all pieces share.
const TomlField& piece_field(const RuleFile& file, char letter, std::string_view name);

}  // namespace minowell
