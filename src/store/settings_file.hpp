#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "platform/worker.hpp"
#include "settings/settings.hpp"
#include "store/warning.hpp"

// `SettingsFile` loads and saves the player's settings, and `LiveSettings` moves the saving to a worker so
// that the game never waits for it.

namespace minowell {

/// A `SettingsFile` keeps the settings on disk. Its calls may wait for the disk.
class SettingsFile {
 public:
  explicit SettingsFile(std::filesystem::path path) : path_(std::move(path)) {}

  const Settings& settings() const { return settings_; }

  bool exists() const;
  bool has_unsaved_changes() const { return settings_ != saved_; }

  Warnings load();
  /// Saves the settings that have changed into the file as it is now, so that changes made meanwhile by an
  /// editor or another copy of the program survive. If there is no file, it writes a whole one, with
  /// comments. The new settings apply even if they cannot be saved.
  Warnings change(const Settings& wanted);

 private:
  /// Returns the new text for the file. A file that cannot be read is set aside first, with a warning.
  std::string edited_text(Warnings& warnings) const;

  std::filesystem::path path_;
  Settings settings_;
  /// This is the value that `settings_` had when it was last loaded or saved.
  Settings saved_;
};

/// `LiveSettings` holds the settings that are in force. A change applies at once, and is saved on a worker.
class LiveSettings {
 public:
  LiveSettings(std::filesystem::path path, Worker& worker)
      : file_(std::make_shared<SettingsFile>(std::move(path))), worker_(&worker) {}

  const Settings& current() const { return current_; }

  /// Loads the file. If there is none, the worker writes one with the defaults and comments.
  Warnings load();
  void change(const Settings& wanted);
  /// Starts a save if something has changed and the previous save has ended, so that many quick changes share
  /// one write. Returns the warnings of that previous save. Call it often.
  Warnings keep_saving();
  /// Waits for the worker, and tries once more to save any changes that are still unsaved.
  Warnings close();

 private:
  /// Only the worker may use the file while a save is under way.
  std::shared_ptr<SettingsFile> file_;
  Worker* worker_;
  Settings current_;
  bool changed_ = false;
  Pending<Warnings> saving_;
};

}  // namespace minowell
