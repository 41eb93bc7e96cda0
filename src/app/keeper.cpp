#include "app/keeper.hpp"

#include <algorithm>
#include <utility>

#include "replay/journal_codec.hpp"

namespace minowell {

Keeper::Keeper(Context& context, Recorder& recorder, std::shared_ptr<Journal> journal)
    : context_(context),
      recorder_(recorder),
      journal_(std::move(journal)),
      written_(Written::all_of(recorder.replay())),
      pieces_(recorder.match().pieces()) {}

bool Keeper::worth_keeping() const {
  const Replay& replay = recorder_.replay();
  const bool touched =
      std::ranges::any_of(replay.inputs, [](const TimedInput& timed) { return timed.player == 0; });
  return recorder_.match().over() ||
         (!replay.marks.bot && (touched || recorder_.match().showing().tally.pieces > 0));
}

bool Keeper::write() {
  const Written all = Written::all_of(recorder_.replay());
  if (!journal_ || !worth_keeping() || all == written_) return false;
  recorder_.stamp(context_.clock());
  context_.archive.append(journal_, encode_journal(recorder_.replay(), std::exchange(written_, all)));
  return true;
}

void Keeper::follow() {
  const Match& match = recorder_.match();
  if (std::exchange(pieces_, match.pieces()) != match.pieces() || match.over()) write();
  if (!match.over() || !journal_) return;
  recorder_.stamp(context_.clock());
  const auto replay = std::make_shared<const Replay>(recorder_.replay());
  const Record record = Record::of(*replay, match);
  finished_ = {replay, match, record,
               context_.archive.file(std::exchange(journal_, nullptr), replay, record)};
}

void Keeper::save() {
  follow();
  if (write()) context_.archive.flush(journal_);
}

void Keeper::shelve() {
  save();
  if (journal_) context_.archive.shelve(std::exchange(journal_, nullptr));
}

void Keeper::abandon() {
  if (journal_) context_.archive.discard(std::exchange(journal_, nullptr));
}

}  // namespace minowell
