#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/time.hpp"
#include "terminal/console.hpp"

namespace minowell::terminal {

/// The terminal speaks the kitty keyboard protocol.
struct KeyboardAnswer {
  /// Releases are yet to be asked for.
  bool first = false;
};

struct CursorAnswer {
  int column = 0;
};

/// The terminal has answered `CSI c`, as nearly all do.
struct DeviceAnswer {};

/// What the player did, or the answer to one of our questions.
using Parsed = std::variant<ConsoleEvent, KeyboardAnswer, CursorAnswer, DeviceAnswer>;

/// Turns what a terminal sends into reports, however the bytes are split into reads.
class InputParser {
 public:
  std::vector<Parsed> feed(std::string_view bytes);

  /// While a sequence is unfinished, how long to wait for the rest before calling `give_up`.
  std::optional<Millis> timeout() const;
  /// An Esc that nothing followed is the Esc key; any other unfinished key is dropped. A paste goes on until
  /// its end comes, however late, but from now on Ctrl-C can break it off.
  std::vector<Parsed> give_up();

  /// Whether keys will be reported going up too. If not, every key comes as a tap.
  bool reports_releases() const { return releases_; }

 private:
  enum class State : std::uint8_t { ground, escape, ss3, csi, function_key, old_mouse, paste, character };

  void take(char byte);
  void take_plain(char byte);
  void take_after_escape(char byte);
  void take_in_csi(char byte);
  void take_in_paste();
  void take_in_character(char byte);
  void finish_csi(char last);
  void report_key(char last);
  void report_mouse(int button, Cell at);
  void report_keyboard(int flags);
  void strike(KeyInput input);
  void strike(const std::optional<Key>& key, Stroke stroke) {
    strike({key.value_or(Key{"Unnamed"}), stroke});
  }
  /// Returns what a key of the kitty protocol types.
  std::string text_of_key(int modifiers) const;
  /// Of `body_`: the number at that place between semicolons, and within it between colons.
  int parameter(std::size_t index, std::size_t part = 0, int absent = 0) const;

  State state_ = State::ground;
  std::string body_;
  bool asked_for_releases_ = false;
  bool releases_ = false;
  bool reports_text_ = false;
  bool paste_stalled_ = false;
  /// The character that is being read came with Alt.
  bool with_alt_ = false;
  std::set<Key> down_;
  std::vector<Parsed> parsed_;
};

}  // namespace minowell::terminal
