#include "app/pause_menu.hpp"

#include "present/labels.hpp"

namespace minowell {

Question PauseMenu::menu() const {
  const Translator& tr = context.tr;
  Question question{.title = tr("Paused"), .cancel = dismiss};
  if (!request.playable_on(context.input.front_end)) {
    question.text = needs_key_releases_text(tr);
    question.answers = {{{tr("Leave")}, leave}};
    return question;
  }

  question.answers = {
      {{tr("Resume")}, dismiss},
      {{tr("Restart")}, std::bind_front(command, Command::restart)},
      {{tr("Settings")}, [&navigator = context.navigator] { navigator.open(to::Settings{}); }},
      {{tr("Leave")}, std::bind_front(command, Command::leave)}};
  // A game that cannot be lost needs some other way into the records.
  if (request.mode.survives_top_out() && !request.by_bot)
    question.answers.insert(question.answers.begin() + 1, {{tr("Finish")}, finish});
  question.table = controls.keys_of_both(context.key_guide());
  question.keys = controls.keys_of_one(context.key_guide());
  if (context.input.device == Device::touch && !request.by_bot &&
      context.settings()[Setting::touch_controls] != ordinal(TouchControls::gestures))
    question.text = tr("To play by swiping, choose Gestures in the settings, under Touch.");
  return question;
}

Question PauseMenu::restart_question() const {
  const Translator& tr = context.tr;
  return {.title = tr("Start again?"),
          .text = tr("The game so far will be lost."),
          .answers = {{{tr("Restart")}, restart}, {{tr("Keep playing")}, dismiss}},
          .cancel = dismiss};
}

Question PauseMenu::leave_question() const {
  const Translator& tr = context.tr;
  Question question{.title = tr("Leave this game?"),
                    .answers = {{{tr("Leave")}, leave}, {{tr("Keep playing")}, dismiss}},
                    .cancel = dismiss};
  if (autosave.worth_keeping()) {
    question.text = context.services.store.failing() || context.output.storage_warning
                        ? tr("It cannot be saved, so your latest play will be lost.")
                        : tr("The game is saved. Choose Continue in the menu to resume it.");
  }
  return question;
}

}  // namespace minowell
