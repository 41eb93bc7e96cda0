#include <utility>

#include "online/client.hpp"
#include "replay/codec.hpp"
#include "replay/recorder.hpp"
#include "store/rule_library.hpp"

namespace minowell {
namespace {

class OneMessageAtATime : public online::Socket {
 public:
  explicit OneMessageAtATime(std::optional<std::string>& next) : next_(next) {}

  void send(std::string /*message*/) override {}
  std::optional<std::string> receive() override { return std::exchange(next_, std::nullopt); }
  bool closed() const override { return false; }

 private:
  std::optional<std::string>& next_;
};

std::string first_standing() {
  const auto set = std::make_shared<const RuleSet>(RuleLibrary("").load("league"));
  const GameConfig config{.rules = set->rules, .mode = {Mode::Kind::versus, 2}, .online = true};
  Recorder record({set, std::vector<RecordedSeat>(3, {config})});
  record.stamp({});
  return encode(online::Standing{1, encode_replay(record.replay()), {}, Seat::second});
}

}  // namespace
}  // namespace minowell

/// The bytes are a server's messages to a player in a match, each after a wait and its length.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace minowell;
  static const std::string standing = first_standing();
  std::optional<std::string> next;
  online::Client client([&] { return std::make_unique<OneMessageAtATime>(next); }, {.name = "Ann"}, {}, {});
  Millis now{};
  for (const std::string& message : {encode(online::Welcome{}), standing}) {
    next = message;
    client.advance(now);
  }
  for (std::string_view rest(data, size); rest.size() > 2;) {
    now += Millis{(rest[0] & 127) * 10};
    next = rest.substr(2, rest[1] & 127);
    rest.remove_prefix(2 + next->size());
    client.advance(now);
    client.apply({GameInput::Kind::tap, Action::hard_drop});
  }
  return 0;
}
