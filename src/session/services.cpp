#include "session/services.hpp"

#include "platform/system.hpp"
#include "store/player_files.hpp"

namespace minowell {

Services real_services(const PlayerFolders& folders, GameStore& store, FileWorker& files, Worker& bot_worker,
                       online::Network& network) {
  return {.folders = folders,
          .catalogue = CatalogueCache(RuleLibrary(folders.rules()), files),
          .live_settings = LiveSettings(folders.settings(), files),
          .setups = SetupFolder(folders.data / data_name::setups),
          .training = TrainingFolder(folders.data),
          .export_folder = folders.data,
          .store = store,
          .files = files,
          .bot_worker = bot_worker,
          .network = network,
          .fresh_seed = platform::random_number,
          .clock = [] { return std::chrono::floor<Millis>(std::chrono::system_clock::now()); }};
}

}  // namespace minowell
