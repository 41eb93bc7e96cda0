#pragma once

#include "store/clerk.hpp"

namespace minowell::cli {

/// On standard error.
void print_troubles(const Troubles& troubles);

/// Reads the records for a subcommand. Troubles go to standard error.
class RecordReader {
 public:
  /// Stores any finished game that is still waiting.
  RecordReader();
  /// Throws a Fault if the records cannot be read.
  void read(const DatabaseFile::Work& work);

 private:
  Clerk clerk_;
};

}  // namespace minowell::cli
