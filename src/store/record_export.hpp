#pragma once

#include <functional>
#include <string_view>

#include "store/record.hpp"

// These write finished games for other programs, a game at a time. Both forms have the fields of
// docs/records.md.
namespace minowell {

using RecordVisitor = std::function<void(const Record&)>;
/// Shows each game to the visitor. It may be called more than once.
using RecordSource = std::function<void(const RecordVisitor&)>;
using TextSink = std::function<void(std::string_view)>;

void write_records_json(const RecordSource& games, const TextSink& write);
/// No cell of it is a formula to a spreadsheet.
void write_records_csv(const RecordSource& games, const TextSink& write);

}  // namespace minowell
