#include "app/links.hpp"

/// A link leads somewhere, or else is refused with an InputError.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
  using namespace minowell;
  static const Catalogue catalogue = RuleLibrary("").built_in_catalogue();
  // The first byte chooses a beginning, which the fuzzer would take long to find.
  constexpr std::array beginnings{"", "play=modern&", "fumen=v115@", "replay=", "room="};
  if (size > 0)
    destination_of_link(beginnings.at(static_cast<unsigned char>(data[0]) % beginnings.size()) +
                            std::string(data + 1, size - 1),
                        catalogue, std::string_view(data + 1, size - 1));
  return 0;
} catch (const minowell::InputError&) {
  return 0;
}
