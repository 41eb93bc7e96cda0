#include "store/schema.hpp"

#include <fmt/format.h>

#include <array>

#include "base/error.hpp"

namespace minowell {
namespace {

/// The migration at index N leads from version N to version N + 1. A migration that has been released must
/// never change. In the SQL, `marks & 4` is the bot's bit of `Marks::bits`, `fours` counts quads,
/// `emptied_wells` counts all clears, and `merit` is `Record::rank_value`.
constexpr std::array migrations{R"(
CREATE TABLE categories (
  id INTEGER PRIMARY KEY,
  rules TEXT NOT NULL, variant INTEGER NOT NULL, mode TEXT NOT NULL, goal INTEGER NOT NULL,
  title TEXT NOT NULL, has_modes INTEGER NOT NULL, race INTEGER NOT NULL,
  -- Running totals, so that no screen has to read every game.
  total_games INTEGER NOT NULL DEFAULT 0, total_time_ms INTEGER NOT NULL DEFAULT 0,
  total_lines INTEGER NOT NULL DEFAULT 0, total_pieces INTEGER NOT NULL DEFAULT 0,
  total_fours INTEGER NOT NULL DEFAULT 0, total_spins INTEGER NOT NULL DEFAULT 0,
  UNIQUE (rules, variant, mode, goal)
);
CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  -- The name of its journal, so that storing a game twice stores it once.
  journal TEXT NOT NULL UNIQUE,
  category INTEGER NOT NULL REFERENCES categories,
  -- Higher is better; NULL if the game does not compete.
  merit INTEGER,
  date_ms INTEGER NOT NULL, marks INTEGER NOT NULL, ending TEXT NOT NULL, seed INTEGER NOT NULL,
  score INTEGER NOT NULL, time_ms INTEGER NOT NULL, lines INTEGER NOT NULL, pieces INTEGER NOT NULL,
  presses INTEGER NOT NULL, first_level INTEGER NOT NULL, level INTEGER NOT NULL,
  singles INTEGER NOT NULL, doubles INTEGER NOT NULL, triples INTEGER NOT NULL, fours INTEGER NOT NULL,
  spins INTEGER NOT NULL, longest_combo INTEGER NOT NULL, emptied_wells INTEGER NOT NULL
);
CREATE TABLE replays (game INTEGER PRIMARY KEY REFERENCES games, file BLOB NOT NULL);
CREATE INDEX games_by_date ON games (date_ms);
CREATE INDEX games_by_merit ON games (category, merit DESC) WHERE merit IS NOT NULL;
CREATE INDEX games_in_competition ON games (category, date_ms) WHERE merit IS NOT NULL;
CREATE TRIGGER add_to_totals AFTER INSERT ON games WHEN NEW.marks & 4 = 0 BEGIN
  UPDATE categories SET
    total_games = total_games + 1, total_time_ms = total_time_ms + NEW.time_ms,
    total_lines = total_lines + NEW.lines, total_pieces = total_pieces + NEW.pieces,
    total_fours = total_fours + NEW.fours, total_spins = total_spins + NEW.spins
  WHERE id = NEW.category;
END;
)",
                                R"(
ALTER TABLE games ADD attack INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD losses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD opponent TEXT NOT NULL DEFAULT 'person';
ALTER TABLE games ADD opponent_level INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD opponent_name TEXT NOT NULL DEFAULT '';
)",
                                R"(
-- Below zero where they are not known.
ALTER TABLE games ADD extra_presses INTEGER NOT NULL DEFAULT -1;
ALTER TABLE games ADD faulty_pieces INTEGER NOT NULL DEFAULT -1;
)",
                                R"(
-- 0 stands for what older games had: a second seat only in a match, and the place that its ending implies.
ALTER TABLE games ADD seats INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD place INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD grade TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD grade_rank INTEGER NOT NULL DEFAULT 0;
ALTER TABLE categories ADD later_start INTEGER NOT NULL DEFAULT 0;
)",
                                R"(
-- Both are 0 unless the opponent is a tuned bot. The speed is in tenths of a piece per second.
ALTER TABLE games ADD opponent_skill INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD opponent_speed INTEGER NOT NULL DEFAULT 0;
-- Classic has a best for each starting level from here on, so its games move to their own categories.
CREATE TEMP TABLE classic AS SELECT id FROM categories WHERE rules = 'classic' AND variant = 0;
INSERT OR IGNORE INTO categories (rules, variant, mode, goal, later_start, title, has_modes, race)
  SELECT old.rules, old.variant, old.mode, old.goal, games.first_level, old.title, old.has_modes, old.race
  FROM games JOIN categories AS old ON games.category = old.id WHERE old.id IN classic;
UPDATE games SET category = (
  SELECT new.id FROM categories AS old JOIN categories AS new USING (rules, variant, mode, goal)
  WHERE old.id = games.category AND new.later_start = games.first_level
) WHERE category IN classic;
UPDATE categories SET (total_games, total_time_ms, total_lines, total_pieces, total_fours, total_spins) = (
  SELECT count(*), total(time_ms), total(lines), total(pieces), total(fours), total(spins)
  FROM games WHERE games.category = categories.id AND games.marks & 4 = 0
) WHERE rules = 'classic' AND variant = 0;
DROP TABLE classic;
)",
                                R"(
-- The player's own seat in the replay, from 0. Only an online match can have another than the first.
ALTER TABLE games ADD seat INTEGER NOT NULL DEFAULT 0;
)"};

/// Adds `later_start` to the key of the categories, which completes version 4. SQLite can change a key only
/// by making the table anew. That starts from the stored definition, so any columns of the player's own
/// survive.
void widen_key_of_categories(sqlite::Connection& connection) {
  std::string definition;
  if (sqlite::Rows rows = connection.query(R"(
SELECT replace(substr(sql, instr(sql, '(')), 'mode, goal)', 'mode, goal, later_start)')
FROM sqlite_master WHERE name = 'categories')");
      rows.next())
    definition = rows.text();
  // In the legacy mode, a rename leaves alone the trigger that still names the old table.
  connection.run("CREATE TABLE new_categories " + definition + R"(;
INSERT INTO new_categories SELECT * FROM categories;
DROP TABLE categories;
PRAGMA legacy_alter_table = ON;
ALTER TABLE new_categories RENAME TO categories;
PRAGMA legacy_alter_table = OFF;
)");
}

int stored_version(sqlite::Connection& connection) {
  const auto version = static_cast<int>(connection.number("PRAGMA user_version").value());
  if (version < 0) throw InputError("its version is negative, so it is not a minowell database");
  if (version > schema_version()) {
    throw NewerVersionError(
        fmt::format("schema {} needs a newer version of minowell, and is left as it is", version));
  }
  return version;
}

}  // namespace

int schema_version() {
  return migrations.size();
}

void migrate(sqlite::Connection& connection) {
  if (stored_version(connection) == schema_version()) return;
  connection.transaction([&] {
    // Another copy of the program may have migrated the database while we waited for the lock.
    for (int version = stored_version(connection); version < schema_version(); ++version) {
      connection.run(migrations.at(version));
      if (version + 1 == 4) widen_key_of_categories(connection);
    }
    connection.run(fmt::format("PRAGMA user_version = {}", schema_version()));
  });
}

}  // namespace minowell
