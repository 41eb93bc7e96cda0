#include "app/key_editor.hpp"

#include "play/guide.hpp"
#include "play/labels.hpp"

namespace minowell {

std::string KeyEditor::problem(KeySet set, Command command) const {
  for (const Key key : context_.settings().keys(set, command)) {
    const std::vector<Command> rivals = context_.settings().rivals(set, command, key);
    if (!rivals.empty()) {
      return context_.tr("{} is also on \"{}\". Take it off one of the two.", key_label(context_, key),
                         command_label(context_.tr, rivals.front()));
    }
  }
  const bool lost = context_.settings().keys(set, command).empty() && command != Command::leave;
  return lost ? context_.tr("Nothing is bound to this.") : "";
}

Choices KeyEditor::choices(KeySet set) {
  const Translator& tr = context_.tr;
  Choices choices;
  for (const Command command : commands_of(set)) {
    view::Item item{command_label(tr, command)};
    for (const Key key : context_.settings().keys(set, command)) {
      item.value += (item.value.empty() ? "" : ", ") + key_label(context_, key);
    }
    if (item.value.empty()) item.value = tr("None");
    if (!problem(set, command).empty()) {
      item.label += " !";
      item.tone = view::Tone::bad;
    }
    choices.push_back({item, [this, set, command] { wait_ = Wait{set, command}; }});
  }
  choices.push_back({{tr("Reset all")}, [this, set] { resetting_ = set; }});
  return choices;
}

view::Note KeyEditor::note(KeySet set, int line) const {
  if (!refusal_.empty()) return {refusal_, view::Tone::bad};
  if (line >= std::ssize(commands_of(set)))
    return {context_.tr("Puts everything on this page back as it was at first.")};
  if (std::string text = problem(set, commands_of(set)[line]); !text.empty())
    return {std::move(text), view::Tone::bad};
  return {context_.tr("Choose a line, then press a key or button to add or remove it.")};
}

Choices KeyEditor::answers() {
  return {{{context_.tr("Reset all")}, [this] { reset(); }}, {{context_.tr("Back")}, [this] { cancel(); }}};
}

void KeyEditor::reset() {
  Settings settings = context_.settings();
  for (const Command command : commands_of(*resetting_))
    settings.bind(*resetting_, command, usual_keys(*resetting_, command));
  context_.change_settings(settings);
  cancel();
}

void KeyEditor::cancel() {
  wait_.reset();
  resetting_.reset();
  answer_.move_to(0);
}

std::string KeyEditor::why_not(Key key, KeySet set) const {
  const Translator& tr = context_.tr;
  if (device_of(key) != device_of(set))
    return device_of(set) == Device::keyboard ? tr("This page is for the keyboard's keys.")
                                              : tr("This page is for a controller's buttons.");
  if (key == "F11") return tr("F11 cannot be bound, as it switches to full screen.");
  return key == "Unnamed" ? tr("That key cannot be bound, as the game has no name for it.") : "";
}

void KeyEditor::on_key(const KeyInput& input) {
  if (resetting_) {
    if (!answer_.on_key(input, answers()) && input.goes_back()) cancel();
    return;
  }
  if (!input.fresh()) return;
  const Wait wait = *wait_;
  cancel();
  if (input.key == "Esc") return;
  refusal_ = why_not(input.key, wait.set);
  if (!refusal_.empty()) return;
  std::vector<Key> keys = context_.settings().keys(wait.set, wait.command);
  if (std::erase(keys, input.key) == 0) keys.push_back(input.key);
  if (keys.size() > most_keys_a_command) keys.erase(keys.begin());
  Settings settings = context_.settings();
  settings.bind(wait.set, wait.command, keys);
  context_.change_settings(settings);
}

void KeyEditor::pass(Millis time) {
  if (!wait_) return;
  wait_->left -= time;
  if (wait_->left <= Millis::zero()) cancel();
}

std::optional<view::Dialog> KeyEditor::dialog() {
  const Translator& tr = context_.tr;
  if (resetting_) {
    return view::Dialog{tr("Reset all"), tr("Puts everything on this page back as it was at first."),
                        answer_.view(answers())};
  }
  if (!wait_) return std::nullopt;
  std::string text = device_of(wait_->set) == Device::keyboard
                         ? tr("Press a key to add or remove it. Esc cancels.")
                         : tr("Press a button to add or remove it, or wait to cancel.");
  if (context_.front_end.keys == FrontEnd::Keys::terminal_taps)
    text += ' ' + tr("This terminal does not report Shift, Ctrl, Alt or Caps Lock.");
  return view::Dialog{command_label(tr, wait_->command), text, {}};
}

std::vector<view::Hint> KeyEditor::hints() const {
  if (resetting_) return menu_hints(context_);
  // Any other key would be bound, and so would the button that goes back.
  return {{{key_label(context_, "Esc")}, context_.tr("Cancel"), Key{"Esc"}}};
}

}  // namespace minowell
