#include "store/sqlite.hpp"

#include <sqlite3.h>

#include <system_error>
#include <utility>

namespace minowell::sqlite {
namespace {

void check(sqlite3* connection, int status) {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  std::string cause = sqlite3_errmsg(connection);
  const int number = sqlite3_system_errno(connection);
  if ((status == SQLITE_IOERR || status == SQLITE_CANTOPEN) && number != 0) {
    cause += ": " + std::system_category().message(number);
  }
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) throw Error(cause, Error::Kind::damaged);
  throw Error(cause, status == SQLITE_BUSY ? Error::Kind::locked : Error::Kind::other);
}

struct Binder {
  sqlite3_stmt* statement;
  int index;

  int operator()(std::nullptr_t) const { return sqlite3_bind_null(statement, index); }
  int operator()(std::int64_t number) const { return sqlite3_bind_int64(statement, index, number); }
  int operator()(std::string_view text) const {
    return sqlite3_bind_text64(statement, index, std::to_address(text.begin()), text.size(), SQLITE_TRANSIENT,
                               SQLITE_UTF8);
  }
  int operator()(Column column) const { return sqlite3_bind_value(statement, index, column.value); }
  int operator()(Blob blob) const {
    return sqlite3_bind_blob64(statement, index, std::to_address(blob.bytes.begin()), blob.bytes.size(),
                               SQLITE_TRANSIENT);
  }
};

int on_busy(void* keep_waiting, int /*attempts*/) {
  if (!(*static_cast<std::function<bool()>*>(keep_waiting))()) return 0;
  sqlite3_sleep(4);
  return 1;
}

}  // namespace

void Rows::Finalizer::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

bool Rows::next() {
  const int status = sqlite3_step(statement_.get());
  check(sqlite3_db_handle(statement_.get()), status);
  column_ = 0;
  return status == SQLITE_ROW;
}

std::int64_t Rows::number() {
  return sqlite3_column_int64(statement_.get(), column_++);
}

std::string Rows::text() {
  const auto* const bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column_));
  return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column_++)};
}

std::map<std::string, Value> Rows::rest() {
  std::map<std::string, Value> columns;
  for (; column_ < sqlite3_column_count(statement_.get()); ++column_)
    columns[sqlite3_column_name(statement_.get(), column_)] =
        Column{sqlite3_column_value(statement_.get(), column_)};
  return columns;
}

void Connection::Closer::operator()(sqlite3* connection) const {
  sqlite3_close_v2(connection);
}

Connection::Connection(const std::filesystem::path& path, std::function<bool()> keep_waiting)
    : keep_waiting_(std::move(keep_waiting)) {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open_v2(path.string().c_str(), &opened, SQLITE_OPEN_READWRITE, nullptr);
  connection_.reset(opened);
  check(opened, status);
  sqlite3_busy_handler(opened, on_busy, &keep_waiting_);
}

void Connection::distrust() {
  for (const int option :
       {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_TRUSTED_SCHEMA})
    check(connection_.get(), sqlite3_db_config(connection_.get(), option, 0, nullptr));
}

void Connection::run(const std::string& script) {
  check(connection_.get(), sqlite3_exec(connection_.get(), script.c_str(), nullptr, nullptr, nullptr));
}

Rows Connection::query(const std::string& sql, const std::vector<Value>& values) {
  sqlite3_stmt* statement = nullptr;
  check(connection_.get(), sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr));
  Rows rows;
  rows.statement_.reset(statement);
  for (int index = 0; const Value& value : values)
    check(connection_.get(), std::visit(Binder{statement, ++index}, value));
  return rows;
}

std::optional<std::int64_t> Connection::number(const std::string& sql, const std::vector<Value>& values) {
  Rows rows = query(sql, values);
  return rows.next() ? std::optional(rows.number()) : std::nullopt;
}

void Connection::transaction(const std::function<void()>& work) {
  run("BEGIN IMMEDIATE");
  try {
    work();
    run("COMMIT");
  } catch (...) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

}  // namespace minowell::sqlite
