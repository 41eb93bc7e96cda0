#include "store/record_export.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "formats/engine_names.hpp"

namespace minowell {
namespace {

using Json = nlohmann::ordered_json;

Json fields_of(const Record& game) {
  const Category& category = game.category;
  const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(game.date).time_since_epoch().count();
  const auto of_match = [&](const Json& value) { return category.mode.versus() ? value : Json(); };
  return {{"id", game.id},
          {"date", fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(seconds))},
          {"rules", category.rules},
          {"variant", category.variant == 0 ? Json() : Json(fmt::format("#{:08x}", category.variant))},
          {"mode", mode_names[category.mode.kind]},
          {"goal", category.mode.goal},
          {"won", is_win(game.ending)},
          {"ending", ending_names[game.ending]},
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
          {"all_clears", game.emptied_wells},
          {"extra_presses", game.finesse ? Json(game.finesse->extra_presses) : Json()},
          {"faulty_pieces", game.finesse ? Json(game.finesse->faulty_pieces) : Json()},
          {"attack", game.attack},
          {"opponent", of_match(opponent_kinds[game.opponent.kind])},
          {"opponent_level", of_match(game.opponent.level)},
          {"opponent_name", of_match(game.opponent.name)},
          {"wins", of_match(game.wins[0])},
          {"losses", of_match(game.wins[1])},
          // As text, since many readers would round a number of 64 bits.
          {"seed", std::to_string(game.seed)},
          {"chosen_seed", game.marks.chosen_seed},
          {"continued", game.marks.continued},
          {"bot", game.marks.bot},
          {"ranked", game.merit().has_value()}};
}

std::string csv_cell(const Json& value) {
  if (!value.is_string()) return value.is_null() ? "" : value.dump();
  std::string text = value.get<std::string>();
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

std::string records_json(std::span<const Record> games) {
  std::string text = "[";
  for (const Record& game : games) text.append(text.size() > 1 ? ",\n" : "\n").append(fields_of(game).dump());
  return text + (games.empty() ? "]\n" : "\n]\n");
}

std::string records_csv(std::span<const Record> games) {
  std::string text;
  const auto end_line = [&] { text.replace(text.size() - 1, 1, "\r\n"); };
  const Json heading = fields_of({});
  for (const auto& field : heading.items()) text.append(field.key()).append(",");
  end_line();
  for (const Record& game : games) {
    for (const Json& value : fields_of(game)) text.append(csv_cell(value)).append(",");
    end_line();
  }
  // Without the mark, some spreadsheets take UTF-8 for the local code page.
  return is_ascii(text) ? text : "\xEF\xBB\xBF" + text;
}

}  // namespace minowell
