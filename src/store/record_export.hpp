#pragma once

#include <functional>
#include <string_view>

#include "store/record.hpp"

// These functions export the records as JSON or CSV, streaming one game at a time. Both formats have the
// fields that docs/records.md lists.

namespace minowell {

using RecordVisitor = std::function<void(const Record&)>;
/// A `RecordSource` passes each game to the visitor. It may be called more than once.
using RecordSource = std::function<void(const RecordVisitor&)>;
using TextSink = std::function<void(std::string_view)>;

void write_records_json(const RecordSource& games, const TextSink& write);
/// Guards against CSV injection: text that a spreadsheet would take for a formula is prefixed with an
/// apostrophe.
void write_records_csv(const RecordSource& games, const TextSink& write);

}  // namespace minowell
