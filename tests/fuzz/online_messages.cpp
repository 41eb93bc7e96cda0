#include <cstdlib>

#include "base/error.hpp"
#include "online/messages.hpp"

namespace {

void try_reader(auto read, std::string_view bytes) {
  std::string written;
  try {
    written = encode(read(bytes));
  } catch (const minowell::InputError&) {
    return;
  }
  if (read(written).index() != read(bytes).index()) std::abort();
}

}  // namespace

/// Each reader refuses the bytes with an InputError, or else gives a message that can be written and read
/// again.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  try_reader(minowell::online::read_client_message, {data, size});
  try_reader(minowell::online::read_server_message, {data, size});
  return 0;
}
