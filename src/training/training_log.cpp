#include "training/training_log.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/toml.hpp"

namespace minowell {
namespace {

constexpr int most_tries = 1'000'000'000;
/// A try that was left lying counts as this long, so that it cannot spoil the mean.
constexpr Millis longest_try{120'000};

constexpr auto counted_keys = std::to_array<std::pair<std::string_view, int ExerciseStats::*>>(
    {{"tries", &ExerciseStats::tries},
     {"successes", &ExerciseStats::successes},
     {"streak", &ExerciseStats::streak},
     {"best_streak", &ExerciseStats::best_streak},
     {"mean_ms", &ExerciseStats::mean_ms}});

}  // namespace

void ExerciseStats::count(std::optional<Millis> time) {
  const auto one_more = [](int count) { return std::min(count + 1, most_tries); };
  tries = one_more(tries);
  streak = time ? one_more(streak) : 0;
  best_streak = std::max(best_streak, streak);
  recent += time ? '+' : '-';
  recent.erase(0, recent.size() - std::min(recent.size(), recent_tries));
  if (!time) return;
  successes = one_more(successes);
  mean_ms += (static_cast<int>(std::min(*time, longest_try).count()) - mean_ms) / successes;
}

std::string training_log_text(const TrainingLog& log) {
  std::string text =
      fmt::format("# How your training in minowell has gone.\nformat = {}\n", training_log_format);
  for (const auto& [exercise, stats] : log) {
    text += fmt::format("\n[{}]\n", toml_string(exercise));
    for (const auto& [key, count] : counted_keys) text += fmt::format("{} = {}\n", key, stats.*count);
    text += fmt::format("recent = {}\n", toml_string(stats.recent));
  }
  return text;
}

TrainingLog read_training_log(const std::string& file, std::string_view text) {
  TrainingLog log;
  for (const auto& [path, field] : fields_of_format(file, text, training_log_format)) {
    const std::size_t dot = path.find('.');
    const std::string key = dot == std::string::npos ? "" : path.substr(dot + 1);
    ExerciseStats& stats = log[path.substr(0, dot)];
    const auto counted = std::ranges::find(counted_keys, key, [](const auto& entry) { return entry.first; });
    if (counted != counted_keys.end()) {
      stats.*counted->second = field.number(0, most_tries);
    } else if (key != "recent") {
      field.fail_as_unknown({});
    } else if (stats.recent = field.text(); stats.recent.size() > ExerciseStats::recent_tries ||
                                            stats.recent.find_first_not_of("+-") != std::string::npos) {
      field.fail("may hold only up to ten of + and -");
    }
  }
  return log;
}

}  // namespace minowell
