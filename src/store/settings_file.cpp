#include "store/settings_file.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "formats/settings_text.hpp"
#include "platform/drafts.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "store/player_files.hpp"

namespace minowell {

bool SettingsFile::exists() const {
  std::error_code ignored;
  return std::filesystem::exists(path_, ignored);
}

Troubles SettingsFile::load() {
  try {
    on_file(path_, [&] { platform::remove_stale_drafts(link_target(path_)); });
    const SettingsReading reading = read_settings(path_.filename().string(), read_text_file(path_));
    settings_ = saved_ = reading.settings;
    Troubles troubles;
    for (const std::string& fault : reading.faults) troubles.push_back({Trouble::Kind::wrong_setting, fault});
    return troubles;
  } catch (const TooNew& fault) {
    return {{Trouble::Kind::settings_too_new, fault.what()}};
  } catch (const Fault& fault) {
    return {{Trouble::Kind::settings_unreadable, fault.what()}};
  }
}

Troubles SettingsFile::change(const Settings& wanted) {
  settings_ = wanted;
  Troubles troubles;
  try {
    std::filesystem::create_directories(path_.parent_path());
    const platform::FolderLock lock(path_.parent_path(), std::chrono::seconds{1});
    platform::replace_file(path_, edited_text(troubles));
    saved_ = settings_;
  } catch (const TooNew& fault) {
    troubles.push_back({Trouble::Kind::settings_too_new, fault.what()});
  } catch (const Fault& fault) {
    troubles.push_back({Trouble::Kind::settings_not_saved, fault.what()});
  } catch (const std::system_error& error) {
    troubles.push_back(
        {Trouble::Kind::settings_not_saved, Fault({path_.string()}, cause_of(error.code())).what()});
  }
  return troubles;
}

std::string SettingsFile::edited_text(Troubles& troubles) const {
  if (!std::filesystem::exists(path_)) return settings_text(settings_);
  const std::string name = path_.filename().string();
  std::string text;
  try {
    text = read_text_file(path_);
    read_settings(name, text);
  } catch (const TooNew&) {
    throw;
  } catch (const Fault&) {
    troubles.push_back({Trouble::Kind::settings_kept_aside, printable(keep_aside(path_).string())});
    return settings_text(settings_);
  }
  return with_changes(name, text, saved_, settings_);
}

Troubles LiveSettings::load() {
  if (!file_->exists()) {
    saving_ = worker_->post([file = file_] { return file->change({}); });
    return {};
  }
  Troubles troubles = file_->load();
  current_ = file_->settings();
  return troubles;
}

void LiveSettings::change(const Settings& wanted) {
  current_ = wanted;
  changed_ = true;
}

Troubles LiveSettings::keep_saving() {
  if (saving_.outstanding()) return {};
  Troubles troubles = saving_.ready() ? std::exchange(saving_, {}).wait() : Troubles{};
  if (std::exchange(changed_, false))
    saving_ = worker_->post([file = file_, wanted = current_] { return file->change(wanted); });
  return troubles;
}

Troubles LiveSettings::close() {
  worker_->wait();
  const Troubles earlier = saving_.ready() ? std::exchange(saving_, {}).wait() : Troubles{};
  Troubles troubles =
      std::exchange(changed_, false) || file_->has_unsaved_changes() ? file_->change(current_) : Troubles{};
  std::ranges::copy_if(earlier, std::back_inserter(troubles), [](const Trouble& trouble) {
    return trouble.kind == Trouble::Kind::settings_kept_aside;
  });
  return troubles;
}

}  // namespace minowell
