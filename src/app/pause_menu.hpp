#pragma once

#include <functional>

#include "app/context.hpp"
#include "session/autosave.hpp"
#include "session/controls.hpp"
#include "ui/dialogs.hpp"

namespace minowell {

/// A `PauseMenu` makes the dialogs of a stopped game: the menu itself, and the questions that it leads to.
/// The first answer of each question is the one that means yes.
struct PauseMenu {
  Question menu() const;
  Question restart_question() const;
  Question leave_question() const;

  Context& context;
  const GameRequest& request;
  const Controls& controls;
  const Autosave& autosave;

  /// This closes the dialog that is open.
  std::function<void()> dismiss;
  /// This does what the command's key would do, which may be to ask first.
  std::function<void(Command)> command;
  // These three end the game without asking.
  std::function<void()> restart;
  std::function<void()> finish;
  std::function<void()> leave;
};

}  // namespace minowell
