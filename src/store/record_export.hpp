#pragma once

#include <span>
#include <string>

#include "store/record.hpp"

// Finished games for other programs. Both forms have the fields of docs/records.md.
namespace minowell {

std::string records_json(std::span<const Record> games);
/// No cell of it is a formula to a spreadsheet.
std::string records_csv(std::span<const Record> games);

}  // namespace minowell
