#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

// As much of SQLite as the game uses, with ownership and exceptions.
namespace minowell::sqlite {

class Error : public std::runtime_error {
 public:
  Error(const std::string& cause, bool damaged) : std::runtime_error(cause), damaged_(damaged) {}

  /// The file itself is at fault, and not the disk or another program.
  bool damaged() const { return damaged_; }

 private:
  bool damaged_;
};

struct Blob {
  std::string_view bytes;
};

using Value = std::variant<std::nullptr_t, std::int64_t, std::string_view, Blob>;

/// The rows of an answer. The columns of each are read from left to right.
class Rows {
 public:
  bool next();

  std::int64_t number();
  /// Text or a blob.
  std::string text();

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
  /// While another program holds the lock, it waits for as long as `keep_waiting` says so.
  Connection(const std::filesystem::path& path, std::function<bool()> keep_waiting);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  /// Any number of statements, with no values in them.
  void run(const std::string& script);
  /// Values stand for the question marks, so they can never be taken for SQL.
  Rows query(const std::string& sql, const std::vector<Value>& values = {});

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
