#include "bot/tbp_channel.hpp"
#include "support/scripted_channel.hpp"

/// Whatever a front end says, the bot answers or complains.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace minowell;
  std::string output;
  bot::LineChannel channel(std::make_unique<test::ScriptedChannel>(std::string(data, size), output));
  bot::serve(channel, "", [](const std::string& /*cause*/) {});
  return 0;
}
