#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;
struct sqlite3_value;

// This header wraps as much of SQLite as the game uses, with RAII ownership and exceptions.

namespace minowell::sqlite {

class Error : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t {
    /// The file itself seems to be corrupt. The disk, other programs and the statement are not to blame.
    damaged,
    locked,
    other,
  };

  Error(const std::string& cause, Kind kind) : std::runtime_error(cause), kind_(kind) {}
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

struct Blob {
  std::string_view bytes;
};

/// A `Column` passes on a value of any type from another query's result. It is valid until that result moves
/// to its next row.
struct Column {
  const sqlite3_value* value;
};
using Value = std::variant<std::nullptr_t, std::int64_t, std::string_view, Blob, Column>;

/// `Rows` is a cursor over the result of a query. Each read takes the next column of the current row, from
/// left to right.
class Rows {
 public:
  /// Moves to the next row, which at first is the first row. Returns false if there is none.
  bool next();

  std::int64_t number();
  /// Reads text or a blob.
  std::string text();
  /// Returns the columns that have not been read yet, by their names.
  std::map<std::string, Value> rest();

 private:
  friend class Connection;
  struct Finalizer {
    void operator()(sqlite3_stmt* statement) const;
  };

  std::unique_ptr<sqlite3_stmt, Finalizer> statement_;
  int column_ = 0;
};

class Connection {
 public:
  /// Opens a file, which must exist. While another program holds the database's lock, calls wait for as long
  /// as `keep_waiting` returns true.
  Connection(const std::filesystem::path& path, std::function<bool()> keep_waiting);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  /// Keeps the file's own views and triggers from running, for a file that may come from anyone.
  void distrust();
  /// Runs any number of statements that have no parameters.
  void run(const std::string& script);
  /// Prepares a statement, which runs at the first `Rows::next`. The values are bound to its question marks,
  /// so they can never be taken for SQL.
  Rows query(const std::string& sql, const std::vector<Value>& values = {});

  /// Runs a statement, and returns the first column of its first row if there is one.
  std::optional<std::int64_t> number(const std::string& sql, const std::vector<Value>& values = {});
  /// Runs `work` in a transaction, which is rolled back if it throws.
  void transaction(const std::function<void()>& work);

 private:
  struct Closer {
    void operator()(sqlite3* connection) const;
  };

  std::function<bool()> keep_waiting_;
  std::unique_ptr<sqlite3, Closer> connection_;
};

}  // namespace minowell::sqlite
