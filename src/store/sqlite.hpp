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

// As much of SQLite as the game uses, with ownership and exceptions.
namespace minowell::sqlite {

class Error : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t {
    /// The file seems to be at fault, and not the disk, another program or the statement.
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

/// A column of another answer, whatever its type. It is valid until that answer goes on to its next row.
struct Column {
  const sqlite3_value* value;
};
using Value = std::variant<std::nullptr_t, std::int64_t, std::string_view, Blob, Column>;

/// The rows of an answer. The columns of each are read from left to right.
class Rows {
 public:
  bool next();

  std::int64_t number();
  /// Text or a blob.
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
  /// The file must exist. While another program holds the lock, it waits for as long as `keep_waiting` says
  /// so.
  Connection(const std::filesystem::path& path, std::function<bool()> keep_waiting);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  /// Any number of statements, with no values in them.
  void run(const std::string& script);
  /// Values stand for the question marks, so they can never be taken for SQL.
  Rows query(const std::string& sql, const std::vector<Value>& values = {});

  /// Returns the first column of the answer's first row, if it has one.
  std::optional<std::int64_t> number(const std::string& sql, const std::vector<Value>& values = {});
  /// All of `work` is kept, or none of it.
  void transaction(const std::function<void()>& work);

 private:
  struct Closer {
    void operator()(sqlite3* connection) const;
  };

  std::function<bool()> keep_waiting_;
  std::unique_ptr<sqlite3, Closer> connection_;
};

}  // namespace minowell::sqlite
