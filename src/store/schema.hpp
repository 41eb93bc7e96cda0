#pragma once

#include "store/sqlite.hpp"

namespace minowell {

/// The version that `migrate` leads to.
int schema_version();

/// Brings a new or an older database up to date, wholly or not at all. Throws a NewerVersionError for a newer
/// one, and leaves it as it is.
void migrate(sqlite::Connection& connection);

}  // namespace minowell
