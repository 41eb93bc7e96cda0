#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "bot/bot_players.hpp"
#include "bot/strength.hpp"
#include "bot/tbp_brain.hpp"
#include "bot/win_rate.hpp"
#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "present/labels.hpp"
#include "rules/mode_choice.hpp"

namespace minowell::cli {
namespace {

constexpr int side_count = 2;
/// A game that lasts longer than this on its own clock is a draw.
constexpr std::chrono::minutes longest_game{10};

bot::Bot bot_named(const std::string& name, const Rules& rules, std::uint64_t seed, Millis thinking_time) {
  const std::optional<Player> player = built_in_bot_named(name);
  return player ? bot::opponent(rules, *player, seed, thinking_time)
                : bot::outside_bot(name, thinking_time, platform::Channel::Errors::passed_on);
}

bool is_built_in(const std::string& name) {
  return built_in_bot_named(name).has_value();
}

std::string shown_name(const std::string& name) {
  const std::optional<Player> player = built_in_bot_named(name);
  if (!player) return in_quotes(name);
  return player->is_tuned() ? fmt::format("skill {} at {} PPS", player->skill, bot::pps_text(player->speed))
                            : fmt::format("level {}", player->level);
}

class Series {
 public:
  Series(std::shared_ptr<const RuleSet> set, const MatchOptions& options)
      : set_(std::move(set)),
        options_(options),
        games_(options.games.value_or(10)),
        has_outside_bot_(!std::ranges::all_of(options.bots, is_built_in)),
        thinking_time_(thinking_time_of(options.thinking_ms, has_outside_bot_)) {}

  void play() {
    for (int game = 0; game < games_; ++game) {
      show_progress(game);
      play_game(game);
    }
    show_progress(games_);
    bar_.wipe();
  }

  void report() const {
    for (int side = 0; side < side_count; ++side) {
      const Side& entrant = sides_.at(side);
      fmt::print("{}  {}: wins {}, forfeits {}, attack per piece {:.3f}\n", "AB"[side], entrant.name,
                 entrant.wins, entrant.forfeits,
                 static_cast<double>(entrant.stats.attack) / std::max(1, entrant.stats.pieces));
    }
    const int draws = games_ - sides_[0].wins - sides_[1].wins;
    const bot::WinRate rate(sides_[0].wins + draws / 2.0, games_);
    fmt::print("A's win rate: {:.1f}% (95% confidence interval {:.1f}% to {:.1f}%); games {}, draws {}\n",
               100 * rate.share, 100 * rate.low, 100 * rate.high, games_, draws);
  }

 private:
  struct Side {
    std::string name;
    int wins = 0;
    int forfeits = 0;
    Stats stats;
  };

  void play_game(int game) {
    const std::uint64_t seed = options_.seed.value_or(0) + 1000 * static_cast<std::uint64_t>(game);
    const GameConfig config{
        .rules = set_->rules, .mode = {Mode::Kind::versus, 1}, .seed = seed, .handling = bot::handling};
    Recorder recorder({set_, {{config}, {config}}});
    bot::BotPlayers bots(bot_worker_);
    // The bots swap seats, because when two keys fall on one instant, the first seat's is applied first.
    const auto seat_of = [game](int side) { return static_cast<Seat>((side + game) % side_count); };
    for (int side = 0; side < side_count; ++side) {
      bot::Bot entrant = bot_named(options_.bots.at(side), *set_->rules, seed + side, thinking_time_);
      entrant.knows_only_the_protocol = has_outside_bot_;
      bots.add(seat_of(side), entrant);
    }
    const Match& match = recorder.match();
    while (!match.over() && match.now() < longest_game) bots.step(recorder);
    bot_worker_.wait();

    for (int side = 0; side < side_count; ++side) {
      Side& entrant = sides_.at(side);
      const bot::BotPlayer& bot_player = *bots.at(seat_of(side));
      entrant.name = !bot_player.name().empty() ? bot_player.name() : shown_name(options_.bots.at(side));
      entrant.stats.add(match.at(seat_of(side)).totals().stats);
      if (match.ending(seat_of(side)) == Ending::won_match) ++entrant.wins;
      if (!bot_player.forfeit()) continue;
      ++entrant.forfeits;
      bar_.wipe();
      fmt::print(stderr, "game {}: {}\n", game + 1,
                 forfeit_text(Translator(), entrant.name, *bot_player.forfeit()));
    }
  }

  void show_progress(int done) {
    bar_.show(done, fmt::format("A {} - {} B", sides_[0].wins, sides_[1].wins));
  }

  std::shared_ptr<const RuleSet> set_;
  const MatchOptions& options_;
  int games_;
  bool has_outside_bot_;
  Millis thinking_time_;
  ProgressBar bar_{games_};
  std::array<Side, side_count> sides_;
  Worker bot_worker_;
};

}  // namespace

int play_match(const RuleLibrary& library, const MatchOptions& options) {
  const auto set = std::make_shared<const RuleSet>(library.load(options.rules));
  check_versus(*set);
  Series series(set, options);
  for (const std::string& name : options.bots) {
    if (is_built_in(name)) continue;
    refuse_if(bot::problem_with_outside_bot(*set->rules));
    bot::check_bot_command(name);
  }
  series.play();
  series.report();
  return 0;
}

}  // namespace minowell::cli
