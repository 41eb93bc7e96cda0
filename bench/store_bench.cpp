// This benchmark measures the size of a replay, the time of a seek, and what a hundred thousand games cost.
#include <fmt/format.h>

#include <algorithm>

#include "harness/terminal_game.hpp"
#include "plan.hpp"
#include "replay/codec.hpp"
#include "replay/playback.hpp"
#include "replay/recorder.hpp"
#include "rules/mode_choice.hpp"
#include "stopwatch.hpp"
#include "store/database_file.hpp"
#include "store/rule_library.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {
namespace {

std::string spread(const std::vector<double>& times) {
  return fmt::format("{:.3f} ms (median of {}; worst {:.3f})", median_of(times), times.size(),
                     std::ranges::max(times));
}

Recorder start(const std::string& rules, Mode mode, std::uint64_t seed = 1) {
  const auto set = std::make_shared<const RuleSet>(RuleLibrary("").load(rules));
  return Recorder({set, {{{.rules = set->rules, .mode = mode, .seed = seed}}}});
}

/// Plays as a person without DAS would: each step is a press and a release, at uneven times.
Recorder played_by_hand(Recorder game, Millis longest) {
  Random random(1, Random::Stream::garbage);
  const auto strike = [&](Action action) {
    for (const GameInput::Kind kind : {GameInput::Kind::press, GameInput::Kind::release}) {
      game.advance(Millis{25 + random.below(kind == GameInput::Kind::press ? 130 : 50)});
      game.apply(Seat::first, {kind, action});
    }
  };
  while (!game.match().over() && game.replay().length < longest)
    plan(game.match().game(), 1).front().for_each_key(strike);
  game.stamp({});
  return game;
}

/// Plays sprints on twenty seeds, and returns the longest one that was finished.
Recorder longest_sprint() {
  std::vector<Recorder> won;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Recorder game = played_by_hand(start("modern", {Mode::Kind::sprint, 40}, seed), std::chrono::hours{1});
    if (game.replay().outcome().ending == Ending::reached_lines) won.push_back(std::move(game));
  }
  return std::ranges::max(won, {},
                          [](const Recorder& game) { return game.replay().seats.front().log.size(); });
}

void measure_size(const Replay& sprint) {
  ByteWriter inputs;
  write_segment(inputs, sprint, {});
  fmt::print("sprint        {} rows, {} pieces, {} inputs: {} bytes uncompressed; the whole file {} bytes\n",
             sprint.outcome().lines, sprint.outcome().pieces, sprint.seats.front().log.size(),
             inputs.bytes().size(), encode_replay(sprint).size());
}

void measure_seeks(const std::string& rules) {
  const std::string file =
      encode_replay(played_by_hand(start(rules, {Mode::Kind::zen}), std::chrono::hours{1}).replay());
  std::optional<Playback> playback;
  const double opening =
      milliseconds_for([&] { playback.emplace(std::make_shared<const Replay>(decode_replay(file))); });
  Random random(1, Random::Stream::pieces);
  std::vector<double> seeks(1000);
  for (double& time : seeks)
    time = milliseconds_for([&] { playback->seek(Millis{random.below(3'600'000)}); });
  fmt::print("hour of {:<7} {} inputs, {} bytes; opened in {:.1f} ms; a seek {}\n", rules,
             playback->replay().seats.front().log.size(), file.size(), opening, spread(seeks));
}

void store_games(const std::filesystem::path& folder, const Recorder& sprint, int games) {
  const std::string file = encode_replay(sprint.replay());
  Record record = Record::of(sprint.replay(), sprint.match());
  Random random(1, Random::Stream::pieces);
  Warnings warnings;
  DatabaseFile(folder / "records.db", {})
      .write(
          [&](Database& database) {
            for (int game = 0; game < games; ++game) {
              record.category.mode =
                  default_mode(game % 4 == 0 ? solo_modes.at(random.below(5)) : Mode::Kind::sprint);
              record.date += std::chrono::minutes{5};
              record.time = Millis{40'000 + random.below(60'000)};
              database.add(std::to_string(game), record, file);
            }
          },
          warnings);
}

void expect(TerminalGame& game, const std::string& words) {
  if (!game.shows(words)) throw std::runtime_error("it never showed " + words);
}

/// A veteran has a data folder with many games, and collects the times that the program takes with it.
struct Veteran {
  Veteran(const Recorder& sprint, int count) : games(count) {
    store_games(home.path() / ".local/share/minowell", sprint, games);
  }

  void launch() {
    std::optional<TerminalGame> game;
    starts.push_back(milliseconds_for([&] {
      game.emplace(Arguments{}, Environment{{"HOME", home.path()}});
      expect(*game, "Quit");
    }));
    openings.push_back(milliseconds_for([&] {
      game->send("\x1b[B\x1b[B\x1b[B\x1b[B\r");
      expect(*game, "BEST GAMES");
    }));
  }

  int games;
  TemporaryFolder home;
  std::vector<double> starts;
  std::vector<double> openings;
};

void measure_program(const Recorder& sprint) {
  std::array<Veteran, 2> players{{{sprint, 1}, {sprint, 100'000}}};
  for (int round = 0; round < 51; ++round) {
    for (Veteran& player : players) player.launch();
  }
  for (const Veteran& player : players) {
    fmt::print("{:>6} games  start-up {}; the records {}\n", player.games, spread(player.starts),
               spread(player.openings));
  }
  std::optional<Process> scores;
  const double listing = milliseconds_for([&] {
    scores.emplace(Arguments{MINOWELL_PROGRAM, "scores", "--json"},
                   Environment{{"HOME", players.back().home.path()}}, silence_output);
    scores->finish();
  });
  fmt::print("{:>6} games  scores --json {:.0f} ms\n", players.back().games, listing);
}

void measure_full_folders(const Recorder& sprint) {
  constexpr int files = 1000;
  const TemporaryFolder home;
  Replay unfinished = sprint.replay();
  unfinished.seats.front().outcome.ending.reset();
  for (int file = 0; file < files; ++file) {
    home.write(fmt::format(".local/share/minowell/games/{}.journal", file), encode_journal(unfinished, {}));
    home.write(fmt::format(".config/minowell/rules/own-{}.toml", file), "extends = 'modern'");
  }
  std::vector<double> starts(11);
  std::vector<double> openings(starts.size());
  for (std::size_t round = 0; round < starts.size(); ++round) {
    std::optional<TerminalGame> game;
    starts[round] = milliseconds_for(
        [&] { expect(game.emplace(Arguments{}, Environment{{"HOME", home.path()}}), "Continue"); });
    game->send("\x1b[F");
    expect(*game, "Go on with");
    openings[round] = milliseconds_for([&] {
      game->send("\r");
      expect(*game, "pieces:");
    });
  }
  fmt::print("{} rule files and as many unfinished games  start-up {}; Continue {}\n", files, spread(starts),
             spread(openings));
}

}  // namespace
}  // namespace minowell::test

int main() try {
  using namespace minowell;
  const Recorder sprint = test::longest_sprint();
  test::measure_size(sprint.replay());
  for (const char* rules : {"modern", "classic"}) test::measure_seeks(rules);
  test::measure_program(sprint);
  test::measure_full_folders(sprint);
} catch (const std::exception& error) {
  std::fprintf(stderr, "store_bench: %s\n", error.what());
  return 1;
}
