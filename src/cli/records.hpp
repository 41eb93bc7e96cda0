#pragma once

#include "store/journal_importer.hpp"

namespace minowell::cli {

/// Prints each warning on standard error.
void print_warnings(const Warnings& warnings);

/// Subcommands read the records through this class, which prints any warnings on standard error.
class RecordReader {
 public:
  /// Stores any finished game that is still waiting.
  RecordReader();
  /// Throws an InputError if the records cannot be read.
  void read(const DatabaseFile::Work& work);
  void use(const std::function<void(JournalImporter&, Warnings&)>& work);

 private:
  JournalImporter importer_;
};

}  // namespace minowell::cli
