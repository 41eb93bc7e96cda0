#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "platform/worker.hpp"
#include "settings/settings.hpp"
#include "store/warning.hpp"

namespace minowell {

/// The file that keeps the player's settings. Its calls may wait for the disk.
class SettingsFile {
 public:
  explicit SettingsFile(std::filesystem::path path) : path_(std::move(path)) {}

  const Settings& settings() const { return settings_; }

  bool exists() const;
  bool has_unsaved_changes() const { return settings_ != saved_; }

  Warnings load();
  /// Writes only what has changed, into the file as it is now, so that what another copy of the game
  /// or an editor has changed meanwhile stays. The new settings apply even if they cannot be saved.
  /// Where there is no file, it writes a whole one, with comments.
  Warnings change(const Settings& wanted);

 private:
  std::string edited_text(Warnings& warnings) const;

  std::filesystem::path path_;
  Settings settings_;
  /// What `settings_` were when they were last read or saved.
  Settings saved_;
};

/// The settings that are in force. A change applies at once, and is saved on a worker.
class LiveSettings {
 public:
  LiveSettings(std::filesystem::path path, Worker& worker)
      : file_(std::make_shared<SettingsFile>(std::move(path))), worker_(&worker) {}

  const Settings& current() const { return current_; }

  /// Has a commented file written if there is none.
  Warnings load();
  void change(const Settings& wanted);
  /// Call it often. It starts a save once the last has ended, so that many quick changes share one, and
  /// returns what went wrong with the last.
  Warnings keep_saving();
  /// Waits for the worker, and tries once more to save what could not be.
  Warnings close();

 private:
  /// Only the worker may use it while a save is under way.
  std::shared_ptr<SettingsFile> file_;
  Worker* worker_;
  Settings current_;
  bool changed_ = false;
  Pending<Warnings> saving_;
};

}  // namespace minowell
