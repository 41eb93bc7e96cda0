#include "engine/practice.hpp"

#include <algorithm>
#include <utility>

namespace minowell {

void Practice::advance(Time time, EventSink report) {
  for (const Time end = game_.now() + time; !game_.over() && game_.now() < end;) {
    game_.advance_to(std::min(end, game_.deadline()), report);
    note_lock();
  }
}

void Practice::apply(const GameInput& input, EventSink report) {
  game_.apply(input, report);
  note_lock();
}

void Practice::note_lock() {
  if (game_.field().stats().pieces == history_.back().field().stats().pieces) return;
  history_.push_back(game_);
  undone_.clear();
}

void Practice::go_to(Game game) {
  game.release_all();
  game.set_gravity(game_.gravity());
  for (const GameInput& input : inputs_for(game_.handling())) game.apply(input);
  game_ = std::move(game);
}

void Practice::undo() {
  if (history_.size() > 1) {
    undone_.push_back({history_.back(), game_});
    history_.pop_back();
  }
  go_to(history_.back());
}

void Practice::redo() {
  if (undone_.empty()) return;
  history_.push_back(undone_.back().at_spawn);
  go_to(undone_.back().as_left);
  undone_.pop_back();
}

void Practice::restore(Game game) {
  while (history_.size() > 1 && history_.back().field().stats().pieces > game.field().stats().pieces)
    history_.pop_back();
  undone_.clear();
  go_to(std::move(game));
  note_lock();
}

void Practice::retry() {
  do {
    undo();
  } while (history_.size() > 1);
}

}  // namespace minowell
