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

// A terminal sends keys, mouse clicks, pastes and the answers to our queries as one stream of bytes, and the
// parser here takes it apart. It reads both the legacy encodings, which have no key releases, and the kitty
// keyboard protocol, which does.

namespace minowell::terminal {

/// The terminal has answered `CSI ? u`, so it speaks the kitty keyboard protocol.
struct KeyboardAnswer {
  /// This is its first answer, so key releases have yet to be requested.
  bool first = false;
};

/// The terminal has reported the cursor's position. The column counts from 0.
struct CursorAnswer {
  int column = 0;
};

/// The terminal has answered `CSI c`, as nearly all do.
struct DeviceAnswer {};

/// The parser yields either something that the player did, or the answer to one of our queries.
using Parsed = std::variant<ConsoleEvent, KeyboardAnswer, CursorAnswer, DeviceAnswer>;

/// This state machine takes one byte at a time, so it does not matter how the bytes are split into reads.
class InputParser {
 public:
  std::vector<Parsed> feed(std::string_view bytes);

  /// Returns how long to wait for the rest of an unfinished sequence before calling `give_up`, if there is
  /// one.
  std::optional<Millis> timeout() const;
  /// Stops waiting for the rest of a sequence. An Esc that nothing followed is the Esc key, and any other
  /// unfinished key is dropped. A paste goes on until its end comes, however late, but from now on Ctrl-C can
  /// break it off.
  std::vector<Parsed> give_up();

  /// Returns whether key releases will be reported. If not, every key comes as a tap.
  bool reports_releases() const { return releases_; }

 private:
  enum class State : std::uint8_t { ground, escape, ss3, csi, function_key, old_mouse, paste, character };

  void consume(char byte);
  void consume_plain(char byte);
  void consume_after_escape(char byte);
  void consume_in_csi(char byte);
  void consume_in_paste();
  void consume_in_character(char byte);
  void finish_csi(char last);
  void report_key(char last);
  void report_mouse(int button, Cell at);
  void report_keyboard(int flags);
  void emit_key(KeyInput input);
  void emit_key(const std::optional<Key>& key, Stroke stroke) {
    emit_key({key.value_or(Key{"Unnamed"}), stroke});
  }
  /// Returns what a key of the kitty protocol types.
  std::string text_of_key(int modifiers) const;
  /// Returns a number from the CSI sequence in `body_`, or `absent` if it is missing. Semicolons separate the
  /// parameters, which `index` counts, and colons separate the parts of each.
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
