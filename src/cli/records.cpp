#include "cli/records.hpp"

#include "cli/commands.hpp"
#include "platform/system.hpp"
#include "play/labels.hpp"

namespace minowell::cli {

void print_troubles(const Troubles& troubles) {
  for (const Trouble& trouble : troubles) complain(trouble_text(Translator(), trouble));
}

void read_records(const DatabaseFile::Work& work) {
  Troubles troubles;
  Clerk clerk(platform::data_folder());
  clerk.sweep(troubles);
  try {
    clerk.read(work, troubles);
  } catch (const Fault&) {
    print_troubles(troubles);
    throw;
  }
  print_troubles(troubles);
}

}  // namespace minowell::cli
