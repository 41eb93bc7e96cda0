#include "cli/records.hpp"

#include "cli/commands.hpp"
#include "platform/system.hpp"
#include "play/labels.hpp"

namespace minowell::cli {

void print_troubles(const Troubles& troubles) {
  for (const Trouble& trouble : troubles) complain(trouble_text(Translator(), trouble));
}

RecordReader::RecordReader() : clerk_(platform::data_folder()) {
  Troubles troubles;
  clerk_.sweep(troubles);
  print_troubles(troubles);
}

void RecordReader::read(const DatabaseFile::Work& work) {
  Troubles troubles;
  try {
    clerk_.read(work, troubles);
  } catch (const Fault&) {
    print_troubles(troubles);
    throw;
  }
  print_troubles(troubles);
}

}  // namespace minowell::cli
