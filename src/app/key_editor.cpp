#include "app/key_editor.hpp"

#include "present/labels.hpp"
#include "ui/key_guide.hpp"

namespace minowell {

std::string KeyEditor::binding_problem(KeySet set, Command command) const {
  for (const Key key : context_.settings().keys(set, command)) {
    const std::vector<Command> conflicts = context_.settings().conflicts(set, command, key);
    if (!conflicts.empty()) {
      return context_.tr("{} is also bound to \"{}\". Unbind it from one of the two.",
                         context_.key_guide().key_label(key), command_label(context_.tr, conflicts.front()));
    }
  }
  const bool unbound = context_.settings().keys(set, command).empty() && command != Command::leave;
  return unbound ? context_.tr("Nothing is bound to this.") : "";
}

MenuEntries KeyEditor::entries(KeySet set) {
  const Translator& tr = context_.tr;
  MenuEntries entries;
  for (const Command command : commands_of(set)) {
    view::Item item{command_label(tr, command)};
    for (const Key key : context_.settings().keys(set, command)) {
      item.value += (item.value.empty() ? "" : ", ") + context_.key_guide().key_label(key);
    }
    if (item.value.empty()) item.value = tr("None");
    if (!binding_problem(set, command).empty()) {
      item.label += " !";
      item.tone = view::Tone::bad;
    }
    entries.push_back({item, [this, set, command] { capture_ = Capture{set, command}; }});
  }
  entries.push_back(
      {{tr("Reset all")}, [this, set] { dialogs_.ask([this, set] { return ask_to_reset(set); }); }});
  return entries;
}

view::Note KeyEditor::note(KeySet set, int index) const {
  if (!refusal_.empty()) return {refusal_, view::Tone::bad};
  if (index >= std::ssize(commands_of(set))) return {context_.tr("Restores the defaults on this page.")};
  if (std::string text = binding_problem(set, commands_of(set)[index]); !text.empty())
    return {std::move(text), view::Tone::bad};
  return {context_.tr("Choose an action, then press a key or button to bind or unbind it.")};
}

Question KeyEditor::ask_to_reset(KeySet set) {
  const Translator& tr = context_.tr;
  return {tr("Reset all"),
          tr("Restores the defaults on this page."),
          {{{tr("Reset all")}, dialogs_.closing([this, set] { reset(set); })},
           {{tr("Back")}, dialogs_.closing()}}};
}

void KeyEditor::reset(KeySet set) {
  Settings settings = context_.settings();
  for (const Command command : commands_of(set)) settings.bind(set, command, default_keys(set, command));
  context_.change_settings(settings);
}

void KeyEditor::cancel() {
  capture_.reset();
  dialogs_.close_all();
}

std::string KeyEditor::refusal_for(Key key, KeySet set) const {
  const Translator& tr = context_.tr;
  if (device_of(key) != device_of(set))
    return device_of(set) == Device::keyboard ? tr("This page is for the keyboard's keys.")
                                              : tr("This page is for a controller's buttons.");
  if (key == "F11") return tr("F11 cannot be bound, as it switches to full screen.");
  return key == "Unnamed" ? tr("That key cannot be bound, as the game has no name for it.") : "";
}

void KeyEditor::on_key(const KeyInput& input) {
  if (dialogs_.open()) {
    dialogs_.on_key(input);
    return;
  }
  if (!input.is_new_press()) return;
  const Capture capture = *capture_;
  cancel();
  if (input.key == "Esc") return;
  refusal_ = refusal_for(input.key, capture.set);
  if (!refusal_.empty()) return;
  std::vector<Key> keys = context_.settings().keys(capture.set, capture.command);
  if (std::erase(keys, input.key) == 0) keys.push_back(input.key);
  if (keys.size() > max_keys_per_command) keys.erase(keys.begin());
  Settings settings = context_.settings();
  settings.bind(capture.set, capture.command, keys);
  context_.change_settings(settings);
}

bool KeyEditor::on_click(const Click& click) {
  if (!dialogs_.open()) return false;
  dialogs_.on_click(click);
  return true;
}

void KeyEditor::advance(Millis time) {
  if (!capture_) return;
  capture_->left -= time;
  if (capture_->left <= Millis::zero()) cancel();
}

void KeyEditor::show_over(view::View& view) const {
  dialogs_.show_over(view, context_.key_guide());
  if (!capture_) return;
  const Translator& tr = context_.tr;
  std::string text = device_of(capture_->set) == Device::keyboard
                         ? tr("Press a key to bind it, or a bound key to unbind it. Esc cancels.")
                         : tr("Press a button to bind it, or a bound one to unbind it. Wait to cancel.");
  if (!context_.input.front_end.reports_key_releases())
    text += ' ' + tr("This terminal does not report Shift, Ctrl, Alt or Caps Lock.");
  view.dialog = {command_label(tr, capture_->command), text, {}};
  // The prompt always names Esc. Any other key would be bound, and so would the controller's back button.
  view.prompts = {{{context_.key_guide().key_label("Esc")}, tr("Cancel"), Key{"Esc"}}};
}

}  // namespace minowell
