#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/toml.hpp"

namespace minowell {

/// `TomlEditor` edits a TOML file that a person edits too. It changes single values and leaves every other
/// byte alone. It also skips a bad line such as `das = fast`, at which a strict reader would stop.
class TomlEditor {
 public:
  /// Throws an InputError if more is wrong than a few such bad lines.
  TomlEditor(std::string file, std::string_view bytes);

  const TomlDocument& document() const { return document_; }
  /// Returns a message for each line that was skipped.
  std::vector<std::string> errors() const;
  std::string text() const;

  /// Sets a key to `value`, which is written as TOML. Throws an InputError if the file has no place for the
  /// key.
  void set(std::string_view table, std::string_view key, const std::string& value);

 private:
  void parse();
  void add(std::string_view table, std::string_view key, const std::string& value);
  std::string with_lines_replaced(std::size_t first, std::size_t count, const std::string& text) const;
  /// Adopts `text` as the file if its only difference is that it adds `key`. Returns whether it did.
  bool adopt_if_it_adds(const std::string& key, const std::string& text);

  std::string file_;
  std::vector<std::string> lines_;
  TomlDocument document_;
  /// This maps the index of each skipped line in `lines_` to its error message.
  std::map<std::size_t, std::string> skipped_lines_;
};

}  // namespace minowell
