#pragma once

#include "store/sqlite.hpp"

// The database's schema is versioned, and is built up by a series of migrations.

namespace minowell {

/// Returns the version that `migrate` leads to.
int schema_version();

/// Brings a new or older database up to date in one transaction. Throws a NewerVersionError for a newer
/// database, and leaves it as it is.
void migrate(sqlite::Connection& connection);

}  // namespace minowell
