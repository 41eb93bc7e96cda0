#include "terminal/input_parser.hpp"

#include <bit>
#include <utility>

#include "formats/document.hpp"
#include "formats/text.hpp"
#include "terminal/key_codes.hpp"

namespace minowell::terminal {
namespace {

constexpr char escape = '\x1b';
constexpr std::size_t longest_sequence = 64;
constexpr std::string_view end_of_paste = "\x1b[201~";
constexpr int with_ctrl = 4;
constexpr int event_types = 2;

}  // namespace

std::vector<Parsed> InputParser::feed(std::string_view bytes) {
  for (const char byte : bytes) take(byte);
  return std::exchange(parsed_, {});
}

std::optional<Millis> InputParser::patience() const {
  if (state_ == State::ground) return std::nullopt;
  return state_ == State::escape && !releases_ ? Millis{80} : Millis{1000};
}

std::vector<Parsed> InputParser::give_up() {
  if (std::exchange(state_, State::ground) == State::escape) strike(Key{"Esc"}, Stroke::tap);
  return std::exchange(parsed_, {});
}

void InputParser::take(char byte) {
  switch (std::exchange(state_, State::ground)) {
    case State::ground: take_plain(byte); break;
    case State::escape:
      body_.clear();
      if (byte == '[' || byte == 'O') {
        state_ = byte == '[' ? State::csi : State::ss3;
      } else {
        strike(Key{"Esc"}, Stroke::tap);
        take_plain(byte);
      }
      break;
    case State::ss3:
      if (byte < ' ') take_plain(byte);
      strike(byte == 'M' ? Key{"Enter"} : key_of_letter(byte), Stroke::tap);
      break;
    case State::csi: take_in_csi(byte); break;
    case State::function_key: strike(key_of_number(11 + byte - 'A'), Stroke::tap); break;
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
      take_in_paste();
      break;
    case State::character: take_in_character(byte); break;
  }
}

void InputParser::take_in_paste() {
  // Of a paste that is too long for any use, only enough is kept to say so, and to find its end.
  if (body_.size() > max_text_bytes + 2 * end_of_paste.size()) body_.erase(max_text_bytes, 1);
  if (body_.ends_with(end_of_paste)) {
    parsed_.emplace_back(Text{body_.substr(0, body_.size() - end_of_paste.size())});
  } else {
    state_ = State::paste;
  }
}

void InputParser::take_in_character(char byte) {
  if (std::countl_one(static_cast<unsigned char>(byte)) != 1) {
    take_plain(byte);
    return;
  }
  body_ += byte;
  if (std::ssize(body_) < std::countl_one(static_cast<unsigned char>(body_.front()))) {
    state_ = State::character;
  } else {
    parsed_.emplace_back(Text{body_, true});
  }
}

void InputParser::take_plain(char byte) {
  if (byte == escape) {
    state_ = State::escape;
  } else if (std::countl_one(static_cast<unsigned char>(byte)) > 1) {
    body_ = byte;
    state_ = State::character;
  } else if (const std::optional<Control> control = control_for(byte + 'a' - 1)) {
    parsed_.emplace_back(*control);
  } else {
    strike(key_of_code(byte), Stroke::tap);
  }
}

void InputParser::take_in_csi(char byte) {
  if (byte >= ' ' && byte < '@') {
    if (body_.size() <= longest_sequence) body_ += byte;
    state_ = State::csi;
  } else if (byte < ' ') {
    take_plain(byte);  // The sequence was cut off; this is not part of it.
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
  } else if (body_.empty() && last == '[') {
    state_ = State::function_key;  // As the Linux console has it.
  } else if (body_.empty() && last == 'M') {
    state_ = State::old_mouse;
  } else if (body_.empty() && last == 'O') {
    parsed_.emplace_back(Interruption{});
  } else if (last == '~' && body_ == "200") {
    body_.clear();
    state_ = State::paste;
  } else if (last == 'R' && parameter(0) > 1) {
    parsed_.emplace_back(CursorAnswer{parameter(1) - 1});
  } else {
    report_key(last);
  }
}

void InputParser::report_key(char last) {
  Stroke stroke = releases_ ? Stroke::press : Stroke::tap;
  if (parameter(1, 1) == 2) stroke = releases_ ? Stroke::repeat : Stroke::tap;
  if (parameter(1, 1) == 3) stroke = Stroke::release;
  if (last != 'u') {
    strike(last == '~' ? key_of_number(parameter(0)) : key_of_letter(last), stroke);
    return;
  }
  // A letter counts as itself, so that the guide is right; one of another script, by its position.
  const int code = key_of_code(parameter(0)) ? parameter(0) : parameter(0, 2);
  const bool ctrl = ((parameter(1, 0, 1) - 1) & with_ctrl) != 0;
  if (const auto control = control_for(code); control && ctrl && stroke != Stroke::release) {
    parsed_.emplace_back(*control);
  } else {
    strike(key_of_code(code), stroke);
  }
}

void InputParser::report_mouse(int button, Cell at) {
  constexpr int modifiers = 4 | 8 | 16;
  switch (button & ~modifiers) {
    case 0: parsed_.emplace_back(MouseClick{at}); break;
    case 2: strike(Key{"Esc"}, Stroke::tap); break;
    case 64: parsed_.emplace_back(Scroll{-1}); break;
    case 65: parsed_.emplace_back(Scroll{1}); break;
    default: break;
  }
}

/// The first report has releases asked for. The second shows whether the terminal gives them, and
/// from where: a key that went down between the two may never be seen going up.
void InputParser::report_keyboard(int flags) {
  const bool first = !std::exchange(asked_for_releases_, true);
  releases_ = first || (flags & event_types) != 0;
  while (!down_.empty()) strike(*down_.begin(), Stroke::release);
  parsed_.emplace_back(KeyboardAnswer{first});
}

void InputParser::strike(const std::optional<Key>& key, Stroke stroke) {
  if (!key) return;
  if (stroke == Stroke::press) down_.insert(*key);
  if (stroke == Stroke::release) down_.erase(*key);
  parsed_.emplace_back(KeyInput{*key, stroke});
}

int InputParser::parameter(std::size_t index, std::size_t part, int absent) const {
  const std::vector<std::string_view> parameters = split(body_, ';');
  if (index >= parameters.size()) return absent;
  const std::vector<std::string_view> parts = split(parameters[index], ':');
  return part < parts.size() ? std::max(0, whole_number<int>(parts[part]).value_or(absent)) : absent;
}

}  // namespace minowell::terminal
