#include "session/autosave.hpp"

#include <algorithm>
#include <utility>

#include "replay/codec.hpp"

namespace minowell {

Autosave::Autosave(Services& services, Recorder& recorder, std::shared_ptr<Journal> journal,
                   std::function<ActionSet()> bound_actions)
    : services_(services),
      recorder_(recorder),
      journal_(std::move(journal)),
      bound_actions_(std::move(bound_actions)),
      written_(WriteProgress::all_of(recorder.replay())),
      pieces_seen_(recorder.match().pieces()) {}

bool Autosave::worth_keeping() const {
  const Replay& replay = recorder_.replay();
  if (recorder_.match().over()) return true;
  if (replay.marks.bot) return false;
  // The inputs are searched only until the player's first piece has locked.
  return recorder_.match().at(Seat::first).pieces() > 0 ||
         std::ranges::any_of(replay.at(Seat::first).log,
                             [](const LogEntry& entry) { return entry.input.is_press(); });
}

bool Autosave::has_unsaved_play() const {
  return journal_ && WriteProgress::all_of(recorder_.replay()) != written_ && worth_keeping();
}

void Autosave::write() {
  recorder_.stamp(services_.clock());
  const Replay& replay = recorder_.replay();
  const WriteProgress before = std::exchange(written_, WriteProgress::all_of(replay));
  if (before != written_) services_.store.append(journal_, encode_journal(replay, before));
}

void Autosave::add_to_records() {
  write();
  const auto replay = std::make_shared<const Replay>(recorder_.replay());
  const Record record = Record::of(*replay, recorder_.match());
  finished_ = {
      replay, recorder_.match(), record,
      services_.store.add_to_records(std::exchange(journal_, nullptr), replay, record, bound_actions_())};
}

void Autosave::update() {
  const Match& match = recorder_.match();
  const bool locked = std::exchange(pieces_seen_, match.pieces()) != match.pieces();
  if (match.over() && journal_) {
    add_to_records();
  } else if (locked && has_unsaved_play()) {
    write();
  }
}

void Autosave::save() {
  update();
  if (!has_unsaved_play()) return;
  write();
  services_.store.flush(journal_);
}

void Autosave::keep_for_later() {
  save();
  if (journal_) services_.store.keep_for_later(std::exchange(journal_, nullptr));
}

void Autosave::abandon() {
  if (journal_) services_.store.discard(std::exchange(journal_, nullptr));
}

}  // namespace minowell
