#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/toml.hpp"

namespace minowell {

/// A TOML file that a person edits too. It changes single values and leaves every other byte alone,
/// and it reads past a line such as `das = fast`, which a strict reader would stop at.
class TomlEditor {
 public:
  /// Throws an InputError if more is wrong than a few such lines.
  TomlEditor(std::string file, std::string_view bytes);

  const TomlDocument& document() const { return document_; }
  /// One for each line that was passed over.
  std::vector<std::string> errors() const;
  std::string text() const;

  /// `value` is TOML. Throws an InputError if the file has no place where the key could go.
  void set(std::string_view table, std::string_view key, const std::string& value);

 private:
  void parse();
  void add(std::string_view table, std::string_view key, const std::string& value);
  std::string with_lines_replaced(std::size_t first, std::size_t count, const std::string& text) const;
  /// Takes `text` as the file if it differs only by having that key too, and says whether it did.
  bool adopt_if_it_adds(const std::string& key, const std::string& text);

  std::string file_;
  std::vector<std::string> lines_;
  TomlDocument document_;
  /// By index into `lines_`.
  std::map<std::size_t, std::string> passed_over_;
};

}  // namespace minowell
