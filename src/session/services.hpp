#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "base/language.hpp"
#include "bot/bot.hpp"
#include "online/network.hpp"
#include "store/game_store.hpp"
#include "store/player_files.hpp"
#include "store/rule_library.hpp"
#include "store/settings_file.hpp"
#include "store/setup_folder.hpp"
#include "store/training_folder.hpp"

namespace minowell {

/// The services are all that the application takes from the outside world: files, threads, the network,
/// random seeds, the date and the command line. `real_services` supplies the real ones, and the tests supply
/// their own.
struct Services {
  PlayerFolders folders;
  CatalogueCache catalogue;
  LiveSettings live_settings;
  SetupFolder setups;
  TrainingFolder training;
  /// The replays and the backups that the player saves go into folders within this one.
  std::filesystem::path export_folder;
  GameStore& store;
  /// This worker reads and writes the files that are not games: rule files, settings, setups and training.
  FileWorker& files;
  /// The bots think on this worker.
  Worker& bot_worker;
  online::Network& network;
  std::function<std::uint64_t()> fresh_seed;
  std::function<Date()> clock;

  Language system_language = Language::english;
  /// A language from the command line overrides the setting, until the player changes that setting.
  std::optional<Language> asked_language{};
  /// This command starts an outside bot. Only the command line can give one.
  std::string outside_bot{};
  Millis thinking_time = bot::default_thinking_time;

  const Settings& settings() const { return live_settings.current(); }
};

/// Returns the services for a player with those folders, with the real clock and random seeds.
Services real_services(const PlayerFolders& folders, GameStore& store, FileWorker& files, Worker& bot_worker,
                       online::Network& network);

}  // namespace minowell
