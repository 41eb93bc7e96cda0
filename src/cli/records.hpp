#pragma once

#include "store/database_file.hpp"

namespace minowell::cli {

/// On standard error.
void print_troubles(const Troubles& troubles);

/// Stores any finished game that is still waiting, and then does `work` on the records. Troubles go to
/// standard error. Throws a Fault if the records cannot be read.
void read_records(const DatabaseFile::Work& work);

}  // namespace minowell::cli
