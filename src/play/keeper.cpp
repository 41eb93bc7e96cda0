#include "play/keeper.hpp"

#include <algorithm>
#include <utility>

#include "replay/journal_codec.hpp"

namespace minowell {

Keeper::Keeper(Context& context, Recorder& recorder, std::shared_ptr<Journal> journal,
               std::function<ActionSet()> bound_actions)
    : context_(context),
      recorder_(recorder),
      journal_(std::move(journal)),
      bound_actions_(std::move(bound_actions)),
      written_(Written::all_of(recorder.replay())),
      pieces_(recorder.match().pieces()) {}

bool Keeper::worth_keeping() const {
  const Replay& replay = recorder_.replay();
  if (recorder_.match().over()) return true;
  if (replay.marks.bot) return false;
  // The inputs are searched only until the player's first piece has locked.
  return recorder_.match().showing().tally.pieces > 0 ||
         std::ranges::any_of(replay.inputs, [](const TimedInput& timed) {
           return timed.player == 0 && timed.input.strikes();
         });
}

bool Keeper::has_news() const {
  return journal_ && Written::all_of(recorder_.replay()) != written_ && worth_keeping();
}

void Keeper::write() {
  recorder_.stamp(context_.clock());
  const Replay& replay = recorder_.replay();
  const Written before = std::exchange(written_, Written::all_of(replay));
  if (before != written_) context_.archive.append(journal_, encode_journal(replay, before));
}

void Keeper::hand_in() {
  write();
  const auto replay = std::make_shared<const Replay>(recorder_.replay());
  const Record record = Record::of(*replay, recorder_.match());
  finished_ = {replay, recorder_.match(), record,
               context_.archive.file(std::exchange(journal_, nullptr), replay, record, bound_actions_())};
}

void Keeper::follow() {
  const Match& match = recorder_.match();
  const bool locked = std::exchange(pieces_, match.pieces()) != match.pieces();
  if (match.over() && journal_) {
    hand_in();
  } else if (locked && has_news()) {
    write();
  }
}

void Keeper::save() {
  follow();
  if (!has_news()) return;
  write();
  context_.archive.flush(journal_);
}

void Keeper::shelve() {
  save();
  if (journal_) context_.archive.shelve(std::exchange(journal_, nullptr));
}

void Keeper::abandon() {
  if (journal_) context_.archive.discard(std::exchange(journal_, nullptr));
}

}  // namespace minowell
