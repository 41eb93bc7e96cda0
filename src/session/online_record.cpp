#include "session/online_record.hpp"

namespace minowell {

FinishedGame record_online_match(GameStore& store, const online::ClientMatch& match, Marks marks) {
  Record record = Record::of(*match.replay(), match.standing());
  record.seat = match.seat_on_server();
  record.marks = marks;
  // The journal keeps the match if the database cannot take it just now.
  const std::shared_ptr<Journal> journal = store.new_journal();
  store.append(journal, encode_journal(*match.replay(), {}));
  return {match.replay(), match.standing(), record, store.add_to_records(journal, match.replay(), record)};
}

}  // namespace minowell
