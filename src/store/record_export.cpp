#include "store/record_export.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <variant>
#include <vector>

#include "rules/stored_names.hpp"
#include "scenario/state_json.hpp"

namespace minowell {
namespace {

/// A field's value is null, a flag, a number or text.
using FieldValue = std::variant<std::monostate, bool, std::int64_t, std::string>;
using Field = std::pair<std::string_view, FieldValue>;

std::vector<Field> fields_of(const Record& game) {
  const Category& category = game.category;
  const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(game.date).time_since_epoch().count();
  const auto if_versus = [&](const FieldValue& value) {
    return category.mode.versus() ? value : FieldValue();
  };
  const auto if_match = [&](const FieldValue& value) { return game.is_match() ? value : FieldValue(); };
  const auto if_tuned = [&](int value) {
    return game.opponent.is_tuned() ? FieldValue(value) : FieldValue();
  };
  return {{"id", game.id},
          {"date", fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(seconds))},
          {"rules", category.rules},
          {"variant",
           category.variant == 0 ? FieldValue() : FieldValue(fmt::format("#{:08x}", category.variant))},
          {"mode", std::string(mode_names[category.mode.kind])},
          {"goal", category.mode.goal},
          {"won", is_win(game.ending)},
          {"ending", std::string(ending_names[game.ending])},
          {"score", game.score},
          {"lines", game.lines},
          {"pieces", game.pieces},
          {"time_ms", game.time.count()},
          {"first_level", game.first_level},
          {"level", game.level},
          {"presses", game.presses},
          {"singles", game.clears[0]},
          {"doubles", game.clears[1]},
          {"triples", game.clears[2]},
          {"fours", game.clears[3]},
          {"spins", game.spins},
          {"longest_combo", game.longest_combo},
          {"all_clears", game.all_clears},
          {"extra_presses", game.finesse ? FieldValue(game.finesse->extra_presses) : FieldValue()},
          {"faulty_pieces", game.finesse ? FieldValue(game.finesse->faulty_pieces) : FieldValue()},
          {"attack", game.attack},
          {"opponent", if_match(std::string(player_kinds[game.opponent.kind]))},
          {"opponent_level", if_match(game.opponent.level)},
          {"opponent_name", if_match(game.opponent.name)},
          {"wins", if_versus(game.wins[0])},
          {"losses", if_versus(game.wins[1])},
          // The seed is written as text, because many readers would round a 64-bit number.
          {"seed", std::to_string(game.seed)},
          {"chosen_seed", game.marks.chosen_seed},
          {"continued", game.marks.continued},
          {"bot", game.marks.bot},
          {"ranked", game.rank_value().has_value()},
          {"paused", game.paused},
          {"seats", game.seats},
          {"place", if_match(game.place)},
          {"grade", game.grade.empty() ? FieldValue() : game.grade},
          {"opponent_skill", if_tuned(game.opponent.skill)},
          {"opponent_speed", if_tuned(game.opponent.speed)}};
}

std::string json_of(const FieldValue& value) {
  if (const auto* const number = std::get_if<std::int64_t>(&value)) return std::to_string(*number);
  if (const auto* const flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  const auto* const text = std::get_if<std::string>(&value);
  return text != nullptr ? json_string(*text) : "null";
}

std::string csv_cell(const FieldValue& value) {
  if (std::holds_alternative<std::monostate>(value)) return "";
  if (!std::holds_alternative<std::string>(value)) return json_of(value);
  std::string text = std::get<std::string>(value);
  if (trimmed(text).find_first_of("=+-@") == 0) text.insert(0, "'");
  // Some spreadsheets split at semicolons, where a formula could begin too.
  for (std::size_t at = text.find(';'); at != std::string::npos; at = text.find(';', at + 1)) {
    if (trimmed(std::string_view(text).substr(at + 1)).find_first_of("=+-@\"") == 0) text.insert(at + 1, "'");
  }
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace

void write_records_json(const RecordSource& games, const TextSink& write) {
  bool first = true;
  games([&](const Record& game) {
    std::string line = std::exchange(first, false) ? "[\n{" : ",\n{";
    for (const auto& [name, value] : fields_of(game))
      line.append("\"").append(name).append("\":").append(json_of(value)).append(",");
    line.back() = '}';
    write(line);
  });
  write(first ? "[]\n" : "\n]\n");
}

void write_records_csv(const RecordSource& games, const TextSink& write) {
  // Without a byte order mark, some spreadsheets read UTF-8 as the local code page.
  bool ascii = true;
  games([&](const Record& game) {
    ascii = ascii && is_ascii(game.category.rules) && is_ascii(game.opponent.name) && is_ascii(game.grade);
  });
  if (!ascii) write("\xEF\xBB\xBF");

  const auto write_line = [&](const Record& game, const auto& cell_of) {
    std::string line;
    for (const Field& field : fields_of(game)) line.append(cell_of(field)).append(",");
    write(line.replace(line.size() - 1, 1, "\r\n"));
  };
  write_line({}, [](const Field& field) { return field.first; });
  games([&](const Record& game) {
    write_line(game, [](const Field& field) { return csv_cell(field.second); });
  });
}

}  // namespace minowell
