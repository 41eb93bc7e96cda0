#include "store/settings_file.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "settings/settings_text.hpp"
#include "store/player_files.hpp"

namespace minowell {

bool SettingsFile::exists() const {
  std::error_code ignored;
  return std::filesystem::exists(path_, ignored);
}

Warnings SettingsFile::load() {
  try {
    with_file_errors(path_, [&] { platform::remove_stale_drafts(link_target(path_)); });
    const SettingsReading reading = read_settings(path_.filename().string(), read_text_file(path_));
    settings_ = saved_ = reading.settings;
    Warnings warnings;
    for (const std::string& error : reading.errors) warnings.push_back({Warning::Kind::wrong_setting, error});
    return warnings;
  } catch (const NewerVersionError& error) {
    return {{Warning::Kind::settings_too_new, error.what()}};
  } catch (const InputError& error) {
    return {{Warning::Kind::settings_unreadable, error.what()}};
  }
}

Warnings SettingsFile::change(const Settings& wanted) {
  settings_ = wanted;
  Warnings warnings;
  try {
    std::filesystem::create_directories(path_.parent_path());
    const platform::FolderLock lock(path_.parent_path(), std::chrono::seconds{1});
    platform::replace_file(path_, edited_text(warnings));
    saved_ = settings_;
  } catch (const NewerVersionError& error) {
    warnings.push_back({Warning::Kind::settings_too_new, error.what()});
  } catch (const InputError& error) {
    warnings.push_back({Warning::Kind::settings_not_saved, error.what()});
  } catch (const std::system_error& error) {
    warnings.push_back(
        {Warning::Kind::settings_not_saved, InputError({path_.string()}, cause_of(error.code())).what()});
  }
  return warnings;
}

std::string SettingsFile::edited_text(Warnings& warnings) const {
  if (!std::filesystem::exists(path_)) return settings_text(settings_);
  const std::string name = path_.filename().string();
  std::string text;
  try {
    text = read_text_file(path_);
    read_settings(name, text);
  } catch (const NewerVersionError&) {
    throw;
  } catch (const InputError&) {
    warnings.push_back({Warning::Kind::settings_kept_aside, printable(set_aside(path_).string())});
    return settings_text(settings_);
  }
  return with_changes(name, text, saved_, settings_);
}

Warnings LiveSettings::load() {
  if (!file_->exists()) {
    saving_ = worker_->post([file = file_] { return file->change({}); });
    return {};
  }
  Warnings warnings = file_->load();
  current_ = file_->settings();
  return warnings;
}

void LiveSettings::change(const Settings& wanted) {
  current_ = wanted;
  changed_ = true;
}

Warnings LiveSettings::keep_saving() {
  if (saving_.outstanding()) return {};
  Warnings warnings = saving_.ready() ? std::exchange(saving_, {}).wait() : Warnings{};
  if (std::exchange(changed_, false))
    saving_ = worker_->post([file = file_, wanted = current_] { return file->change(wanted); });
  return warnings;
}

Warnings LiveSettings::close() {
  worker_->wait();
  const Warnings earlier = saving_.ready() ? std::exchange(saving_, {}).wait() : Warnings{};
  Warnings warnings =
      std::exchange(changed_, false) || file_->has_unsaved_changes() ? file_->change(current_) : Warnings{};
  std::ranges::copy_if(earlier, std::back_inserter(warnings), [](const Warning& warning) {
    return warning.kind == Warning::Kind::settings_kept_aside;
  });
  return warnings;
}

}  // namespace minowell
