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

// This header loads a rule file, follows its chain of `extends`, and merges the layers into one set of keys.

namespace minowell {

inline constexpr int rule_format = 1;

/// A `RuleSource` is the text of a rule file, whether it is built in, on disk or carried by a replay.
struct RuleSource {
  /// The player knows the rule set by this name.
  std::string name;
  /// Messages call the file by this name. One file must always get the same name, so that a loop of `extends`
  /// is noticed.
  std::string file;
  std::string text;

  bool is_built_in() const;
};

/// Returns just rules/defaults.toml, which gives the known keys, their default values, and the comments for
/// `print`.
std::span<const EmbeddedFile> default_rule_files();
/// Returns the built-in rule files, in the menu's order.
std::span<const EmbeddedFile> built_in_rule_files();
std::optional<RuleSource> built_in_rule_source(std::string_view name);

/// A finder returns the file that `from` names after `extends =`, or throws an InputError.
using RuleFinder = std::function<RuleSource(const std::string& reference, const RuleSource& from)>;

/// A `RuleFile` is a rule file laid over all the files that it extends, and over the defaults. The "nearest"
/// file is the top layer. There are no unknown keys, but only `read_rule_set` checks that the values make
/// sense.
class RuleFile {
 public:
  RuleFile(const RuleSource& source, const RuleFinder& find);

  const std::string& name() const { return name_; }
  const TomlField& operator[](std::string_view key) const;
  const TomlField* find(std::string_view key) const;
  /// Returns the fields whose keys begin with `prefix`.
  std::vector<const TomlField*> under(std::string_view prefix) const;
  /// Returns what the nearest file itself sets.
  std::vector<const TomlField*> own_fields() const;
  /// Returns whichever field was written in the nearest file. When several values clash, that is the one to
  /// correct.
  const TomlField& nearest(std::initializer_list<const TomlField*> fields) const;
  /// Returns where `field` was written, or the top of the nearest file if it is a default.
  Location place_to_correct(const TomlField& field) const;

  /// Returns a complete, commented file that extends nothing and plays the same.
  std::string print() const;
  /// Returns the same file without its comments.
  std::string print_bare() const;
  /// Returns a hash of the keys that decide play, so that a change of rules is noticed. A built-in file gives
  /// 0.
  std::uint32_t variant() const;

 private:
  void add_layer(const RuleSource& source, const RuleFinder& find);

  std::string name_;
  /// The names of the layers are listed nearest first.
  std::vector<std::string> files_;
  TomlDocument fields_;
};

/// Returns whether the field has the value that it would have if no file set it.
bool is_default(const TomlField& field);

/// Returns the key of one piece's own value, such as "pieces.t.shape".
std::string piece_key(char letter, std::string_view name);
/// Returns the piece's own value, or else the one that all pieces share.
const TomlField& piece_field(const RuleFile& file, char letter, std::string_view name);

}  // namespace minowell
