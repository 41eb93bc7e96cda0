#include "terminal/input_parser.hpp"

#include <bit>
#include <utility>

#include "base/text.hpp"
#include "base/toml.hpp"
#include "terminal/key_codes.hpp"

namespace minowell::terminal {
namespace {

constexpr char escape = '\x1b';
constexpr std::size_t longest_sequence = 1024;
constexpr std::string_view end_of_paste = "\x1b[201~";
// The first three are the kitty protocol's modifier bits, and the last two are flags for what it reports.
constexpr int shift_bit = 1;
constexpr int alt_bit = 2;
constexpr int ctrl_bit = 4;
constexpr int event_types = 2;
constexpr int associated_text = 16;

}  // namespace

std::vector<Parsed> InputParser::feed(std::string_view bytes) {
  for (const char byte : bytes) consume(byte);
  return std::exchange(parsed_, {});
}

std::optional<Millis> InputParser::timeout() const {
  if (state_ == State::ground || (state_ == State::paste && paste_stalled_)) return std::nullopt;
  if (releases_) return Millis{1000};
  // An Esc alone may be the Esc key. An Esc and then [ or O may be that character typed with Alt.
  const bool may_be_alt = (state_ == State::csi || state_ == State::ss3) && body_.empty();
  if (may_be_alt) return Millis{250};
  return state_ == State::escape ? Millis{80} : Millis{1000};
}

std::vector<Parsed> InputParser::give_up() {
  paste_stalled_ = state_ == State::paste;
  if (paste_stalled_) return {};
  if (std::exchange(state_, State::ground) == State::escape) emit_key(Key{"Esc"}, Stroke::tap);
  return std::exchange(parsed_, {});
}

void InputParser::consume(char byte) {
  switch (std::exchange(state_, State::ground)) {
    case State::ground: consume_plain(byte); break;
    case State::escape: consume_after_escape(byte); break;
    case State::ss3:
      if (byte < ' ') {
        consume_plain(byte);
      } else {
        emit_key(byte == 'M' ? Key{"Enter"} : key_of_letter(byte), Stroke::tap);
      }
      break;
    case State::csi: consume_in_csi(byte); break;
    case State::function_key: emit_key(key_of_number(11 + byte - 'A'), Stroke::tap); break;
    case State::old_mouse:
      body_ += byte;
      if (body_.size() < 3) {
        state_ = State::old_mouse;
      } else {
        const auto value = [&](int index) { return static_cast<unsigned char>(body_[index]) - ' '; };
        report_mouse(value(0), {value(1) - 1, value(2) - 1});
      }
      break;
    case State::paste:
      body_ += byte;
      consume_in_paste();
      break;
    case State::character: consume_in_character(byte); break;
  }
}

void InputParser::consume_after_escape(char byte) {
  body_.clear();
  if (byte == '[' || byte == 'O') {
    state_ = byte == '[' ? State::csi : State::ss3;
  } else if (static_cast<unsigned char>(byte) < ' ') {
    emit_key(Key{"Esc"}, Stroke::tap);
    consume_plain(byte);
  } else if (std::countl_one(static_cast<unsigned char>(byte)) > 1) {
    consume_plain(byte);
    with_alt_ = true;
  }
  // Any other byte is a character that was typed with Alt, which means nothing here.
}

void InputParser::consume_in_paste() {
  // If a paste is too long to be used, only enough is kept to show that it is too long and to find its end.
  if (body_.size() > max_text_bytes + 2 * end_of_paste.size()) body_.erase(max_text_bytes, 1);
  if (body_.ends_with(end_of_paste)) {
    parsed_.emplace_back(Text{body_.substr(0, body_.size() - end_of_paste.size())});
  } else if (paste_stalled_ && (body_.ends_with('\x03') || body_.ends_with("\x1b[99;5u"))) {
    consume_plain('\x03');
  } else {
    state_ = State::paste;
  }
}

void InputParser::consume_in_character(char byte) {
  if (std::countl_one(static_cast<unsigned char>(byte)) != 1) {
    consume_plain(byte);
    return;
  }
  body_ += byte;
  if (std::ssize(body_) < std::countl_one(static_cast<unsigned char>(body_.front()))) {
    state_ = State::character;
  } else if (!with_alt_) {
    emit_key({.key = "Unnamed", .stroke = Stroke::tap, .text = body_});
  }
}

void InputParser::consume_plain(char byte) {
  if (byte == escape) {
    state_ = State::escape;
  } else if (std::countl_one(static_cast<unsigned char>(byte)) > 1) {
    body_ = byte;
    state_ = State::character;
    with_alt_ = false;
  } else if (const std::optional<Key> key = key_of_code(byte); key || byte >= ' ') {
    emit_key({.key = key.value_or(Key{"Unnamed"}),
              .stroke = Stroke::tap,
              .text = byte >= ' ' && byte <= '~' ? std::string{byte} : ""});
  } else if (const char letter = static_cast<char>(byte + 'a' - 1);
             std::string_view("cluz").find(letter) != std::string_view::npos) {
    emit_key({.key = key_of_code(letter).value(), .stroke = Stroke::tap, .with_ctrl = true});
  }
}

void InputParser::consume_in_csi(char byte) {
  if (byte >= ' ' && byte < '@') {
    if (body_.size() <= longest_sequence) body_ += byte;
    state_ = State::csi;
  } else if (byte < ' ') {
    consume_plain(byte);  // The sequence was cut off; this is not part of it.
  } else if (body_.size() <= longest_sequence) {
    finish_csi(byte);
  }
}

void InputParser::finish_csi(char last) {
  const char mark = !body_.empty() && body_.front() >= '<' ? body_.front() : '\0';
  if (mark != '\0') {
    body_.erase(0, 1);
    if (mark == '<' && last == 'M') report_mouse(parameter(0), {parameter(1) - 1, parameter(2) - 1});
    if (mark == '?' && last == 'u') report_keyboard(parameter(0));
    if (mark == '?' && last == 'c') parsed_.emplace_back(DeviceAnswer{});
  } else if (body_.empty() && last == '[') {
    state_ = State::function_key;  // The Linux console sends F1 to F5 like this.
  } else if (body_.empty() && last == 'M') {
    state_ = State::old_mouse;
  } else if (body_.empty() && last == 'O') {
    parsed_.emplace_back(Interruption{});
  } else if (last == '~' && body_ == "200") {
    body_.clear();
    state_ = State::paste;
    paste_stalled_ = false;
  } else if (last == 'R' && parameter(0) > 1) {
    parsed_.emplace_back(CursorAnswer{parameter(1) - 1});
  } else {
    report_key(last);
  }
}

/// Handles a CSI sequence that may be a key. The kitty protocol's full form is `CSI code:shifted:base ;
/// modifiers:event ; text u`, where the event is 1 for a press, 2 for a repeat and 3 for a release.
void InputParser::report_key(char last) {
  Stroke stroke = releases_ ? Stroke::press : Stroke::tap;
  if (parameter(1, 1) == 2) stroke = releases_ ? Stroke::repeat : Stroke::tap;
  if (parameter(1, 1) == 3) stroke = Stroke::release;
  if (last != 'u') {
    // An unknown letter is ignored: it may be the answer to some query, or a report such as a gain of focus.
    if (last == '~' || key_of_letter(last))
      emit_key(last == '~' ? key_of_number(parameter(0)) : key_of_letter(last), stroke);
    return;
  }
  const int modifiers = parameter(1, 0, 1) - 1;
  if (parameter(0) == 0) {  // An input method's text comes from no key.
    if (stroke != Stroke::release) parsed_.emplace_back(Text{text_of_key(modifiers), true});
    return;
  }
  // A Latin letter counts as itself, so that the key guide is right. A letter of another script counts as the
  // key at its position in the base layout.
  std::optional<Key> key = parameter(0) == '<' ? Key{"ISO"} : key_of_code(parameter(0));
  if (!key) key = key_of_code(parameter(0, 2));
  emit_key({.key = key.value_or(Key{"Unnamed"}),
            .stroke = stroke,
            .with_ctrl = (modifiers & ctrl_bit) != 0,
            .with_shift = (modifiers & shift_bit) != 0,
            .text = stroke == Stroke::release ? "" : text_of_key(modifiers)});
}

std::string InputParser::text_of_key(int modifiers) const {
  constexpr int first_private_code = 0xE000;
  std::vector<int> codes;
  // Older versions of kitty leave out any text that is not ASCII.
  const bool text_is_missing = !reports_text_ || parameter(0) > 0x7F;
  if (parameter(2) > 0) {
    for (const std::string_view code : split(split(body_, ';')[2], ':'))
      codes.push_back(whole_number<int>(code).value_or(0));
  } else if (text_is_missing && (modifiers & (alt_bit | ctrl_bit)) == 0 &&
             parameter(0) < first_private_code) {
    codes.push_back((modifiers & shift_bit) != 0 ? parameter(0, 1, parameter(0)) : parameter(0));
  }
  std::erase_if(codes, [](int code) { return code < ' ' || code == 0x7F || code > 0x10FFFF; });
  return utf8_of(std::u32string(codes.begin(), codes.end()));
}

void InputParser::report_mouse(int button, Cell at) {
  constexpr int modifiers = 4 | 8 | 16;
  switch (button & ~modifiers) {
    case 0: parsed_.emplace_back(MouseClick{at}); break;
    case 2: parsed_.emplace_back(MouseClick{at, true}); break;
    case 32: parsed_.emplace_back(MouseClick{at, false, true}); break;
    case 34: parsed_.emplace_back(MouseClick{at, true, true}); break;
    case 64: parsed_.emplace_back(Scroll{-1}); break;
    case 65: parsed_.emplace_back(Scroll{1}); break;
    default: break;
  }
}

/// Handles an answer to `CSI ? u`. The first answer makes the console request key releases, and the second
/// shows whether the terminal really gives them. A key that went down between the two may never be seen going
/// up, so every held key is released here.
void InputParser::report_keyboard(int flags) {
  const bool first = !std::exchange(asked_for_releases_, true);
  releases_ = first || (flags & event_types) != 0;
  reports_text_ = (flags & associated_text) != 0;
  while (!down_.empty()) emit_key(*down_.begin(), Stroke::release);
  parsed_.emplace_back(KeyboardAnswer{first});
}

void InputParser::emit_key(KeyInput input) {
  if (input.stroke == Stroke::press) down_.insert(input.key);
  if (input.stroke == Stroke::release) down_.erase(input.key);
  parsed_.emplace_back(std::move(input));
}

int InputParser::parameter(std::size_t index, std::size_t part, int absent) const {
  const std::vector<std::string_view> parameters = split(body_, ';');
  if (index >= parameters.size()) return absent;
  const std::vector<std::string_view> parts = split(parameters[index], ':');
  return part < parts.size() ? std::max(0, whole_number<int>(parts[part]).value_or(absent)) : absent;
}

}  // namespace minowell::terminal
