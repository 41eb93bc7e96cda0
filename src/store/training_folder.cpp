#include "store/training_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "platform/files.hpp"
#include "store/player_files.hpp"

namespace minowell {
namespace {

std::string key_of_own(const std::filesystem::path& file) {
  return fmt::format("own-{:08x}", hash_of(file.filename().string()));
}

bool is_there(const std::filesystem::path& file) {
  return with_file_errors(file, [&] { return std::filesystem::exists(file); });
}

}  // namespace

std::vector<TrainingFolder::OpenerEntry> TrainingFolder::built_in_openers() {
  std::vector<OpenerEntry> entries;
  for (const auto& [name, text] : built_in_opener_files()) {
    const Opener opener = read_opener(std::string(name), text);
    entries.push_back({.key = "opener-" + std::string(name), .name = opener.name, .opener = opener});
  }
  return entries;
}

std::vector<TrainingFolder::OpenerEntry> TrainingFolder::own_openers() const {
  std::vector<OpenerEntry> entries;
  for (const std::filesystem::path& file : files_in(folder_ / data_name::openers, ".toml")) {
    OpenerEntry& entry =
        entries.emplace_back(OpenerEntry{key_of_own(file), file, printable(file.stem().string())});
    try {
      entry.opener = read_opener(file.string(), read_text_file(file));
      if (!entry.opener->name.empty()) entry.name = entry.opener->name;
    } catch (const InputError& error) {
      entry.error = error.what();
    }
  }
  std::ranges::sort(entries, {}, [](const OpenerEntry& entry) { return std::tie(entry.name, entry.file); });
  return entries;
}

std::string TrainingFolder::add_opener(const std::string& name, const std::string& fumen_code) const {
  const std::string text = opener_text(name, fumen_code);
  std::filesystem::path file;
  for (std::uint32_t hash = hash_of(text); file.empty() || is_there(file); ++hash)
    file = folder_ / data_name::openers / toml_file_name(name, hash);
  write_text_file(file, text);
  return key_of_own(file);
}

std::vector<TrainingFolder::PuzzleEntry> TrainingFolder::open_puzzles() const {
  std::vector<PuzzleEntry> entries;
  for (const std::filesystem::path& file : files_in(folder_ / data_name::puzzles, ".toml")) {
    try {
      if (Puzzle puzzle = read_puzzle(file.string(), read_text_file(file)); !puzzle.solved)
        entries.push_back({file, std::move(puzzle)});
    } catch (const InputError& error) {
      entries.push_back({.file = file, .error = error.what()});
    }
  }
  std::ranges::sort(entries, std::greater{},
                    [](const PuzzleEntry& entry) { return std::tie(entry.puzzle.day, entry.file); });
  return entries;
}

int TrainingFolder::add_puzzles(std::span<const Puzzle> puzzles) const {
  int added = 0;
  for (const Puzzle& puzzle : puzzles) {
    const std::filesystem::path file =
        folder_ / data_name::puzzles / toml_file_name(puzzle.rules, hash_of(puzzle.setup.as_toml()));
    if (is_there(file)) continue;
    write_text_file(file, puzzle_text(puzzle));
    ++added;
  }
  return added;
}

void TrainingFolder::mark_solved(PuzzleEntry entry) {
  entry.puzzle.solved = true;
  write_text_file(entry.file, puzzle_text(entry.puzzle));
}

TrainingLog TrainingFolder::log() const {
  const std::filesystem::path file = folder_ / data_name::training_log;
  return is_there(file) ? read_training_log(file.string(), read_text_file(file)) : TrainingLog{};
}

TrainingLog TrainingFolder::count(const std::string& exercise, std::optional<Millis> time) const {
  return change_log([&](TrainingLog& updated) { updated[exercise].count(time); });
}

void TrainingFolder::merge(const TrainingLog& other) const {
  change_log([&](TrainingLog& updated) {
    for (const auto& [exercise, theirs] : other) {
      ExerciseStats& ours = updated[exercise];
      const int best_streak = std::max(ours.best_streak, theirs.best_streak);
      if (theirs.tries > ours.tries) ours = theirs;
      ours.best_streak = best_streak;
    }
  });
}

TrainingLog TrainingFolder::change_log(const std::function<void(TrainingLog&)>& change) const {
  const auto lock = with_file_errors(folder_, [&] {
    std::filesystem::create_directories(folder_);
    return std::make_unique<platform::FolderLock>(folder_, std::chrono::seconds{2});
  });
  TrainingLog updated = log();
  change(updated);
  write_text_file(folder_ / data_name::training_log, training_log_text(updated));
  return updated;
}

}  // namespace minowell
