#pragma once

#include <cstdint>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <vector>

#include "bot/sight.hpp"
#include "movegen/plain_search.hpp"

namespace minowell::bot {

/// Why a bot cannot go on.
class Forfeit : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t { ended, silent, nonsense, refusal, illegal_move };

  explicit Forfeit(Kind kind, const std::string& detail = "") : std::runtime_error(detail), kind_(kind) {}
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

/// Decides where pieces go, and leaves the keys to a `Pilot`. It is used on the thinking thread alone.
/// Its calls may throw a Forfeit, and should end soon after a stop is asked for.
class Brain {
 public:
  virtual ~Brain() = default;

  /// Before the first piece. Returns the name that it gives itself, if any.
  virtual std::string wake(const std::stop_token& /*stop*/) { return ""; }
  /// The best first. The kind of piece says whether to hold or to morph.
  virtual std::vector<Landing> choose(const Sight& sight, const std::stop_token& stop) = 0;
  /// The game is over. It never throws.
  virtual void finish() {}
};

}  // namespace minowell::bot
