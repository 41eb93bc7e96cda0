#include "session/services.hpp"

#include <random>

namespace minowell {

Services real_services(const PlayerFolders& folders, GameStore& store, FileWorker& files,
                       Worker& bot_worker) {
  const auto fresh_seed = [] {
    std::random_device device;
    return std::uint64_t{device()} << 32U | device();
  };
  return {.folders = folders,
          .catalogue = CatalogueCache(RuleLibrary(folders.rules()), files),
          .live_settings = LiveSettings(folders.settings(), files),
          .setups = SetupFolder(folders.data / "setups"),
          .training = TrainingFolder(folders.data),
          .export_folder = folders.data,
          .store = store,
          .files = files,
          .bot_worker = bot_worker,
          .fresh_seed = fresh_seed,
          .clock = [] { return std::chrono::floor<Millis>(std::chrono::system_clock::now()); }};
}

}  // namespace minowell
