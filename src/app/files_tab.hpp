#pragma once

#include <filesystem>
#include <string>

#include "app/context.hpp"
#include "ui/dialogs.hpp"

namespace minowell {

/// The Files tab of the settings saves a backup. Where the player cannot reach the game's folders, it also
/// opens a file, and discards their own rule files.
class FilesTab {
 public:
  explicit FilesTab(Context& context) : context_(context) {}

  MenuEntries entries();
  /// Returns what there is to say about the entry with that index.
  view::Note note(int index) const;
  /// Tells the player of a backup that has been saved meanwhile.
  void catch_up();
  DialogStack& dialogs() { return dialogs_; }

 private:
  void save_backup();
  void ask_to_discard(const std::filesystem::path& file);

  Context& context_;
  DialogStack dialogs_;
  std::filesystem::path backup_;
  Pending<bool> saving_;
};

std::string about_opening_files(const Translator& tr);

}  // namespace minowell
