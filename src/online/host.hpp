#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "online/messages.hpp"
#include "platform/worker.hpp"

// The server and its rooms know nothing of sockets or of the real clock. This header has what they are given
// instead.

namespace minowell::online {

/// A `Peer` is the server's end of one connection. Neither call may lead back into the server before it
/// returns.
class Peer {
 public:
  virtual ~Peer() = default;

  virtual void send(std::string message) = 0;
  /// Ends the connection, after what has been sent.
  virtual void close() = 0;
};

/// A `Host` is all that a server takes from the outside world.
struct Host {
  /// Rooms can play these, which are the built-in rule sets.
  std::vector<std::shared_ptr<const RuleSet>> rule_sets;
  Worker& bot_worker;
  /// Seeds and tokens come from here, so one number must not give the next away.
  std::function<std::uint64_t()> random;
  std::function<Date()> date;
  /// This is called with a printable line for each event.
  std::function<void(const std::string&)> log;
};

/// A `Refusal` is thrown to end the connection whose message is being handled, and no other.
class Refusal : public InputError {
 public:
  explicit Refusal(Farewell::Reason reason, const std::string& detail = "")
      : InputError(detail), reason_(reason) {}

  Farewell farewell() const { return {.reason = reason_, .detail = what()}; }

 private:
  Farewell::Reason reason_;
};

}  // namespace minowell::online
