#include "app/files_tab.hpp"

#include <fmt/chrono.h>

#include "platform/system.hpp"

namespace minowell {

std::string about_opening_files(const Translator& tr) {
  return tr("Opens a replay, a rule file, a skin or a backup. You can also drop one on the game.");
}

MenuEntries FilesTab::entries() {
  const Translator& tr = context_.tr;
  MenuEntries entries{{{tr("Save a backup")}, [this] { save_backup(); }}};
  if (!context_.input.front_end.hides_files) return entries;
  entries.push_back({{tr("Open a file")}, [this] { context_.output.wants_file = true; }});
  std::string heading = tr("Your rule files");
  for (const Catalogue::Source& source : context_.services.catalogue.latest()->own_sources) {
    entries.push_back(
        {{.label = printable(source.file.filename().string()), .heading = std::exchange(heading, "")},
         [this, file = source.file] { ask_to_discard(file); }});
  }
  return entries;
}

view::Note FilesTab::note(int index) const {
  const Translator& tr = context_.tr;
  if (index > 0) return {index == 1 ? about_opening_files(tr) : tr("Choose a rule file to discard it.")};
  const std::string how = context_.input.front_end.hides_files
                              ? tr("Open it in another browser or on the desktop to add them there.")
                              : tr("Open it in the browser, or with minowell restore, to add them there.");
  return {tr("A backup is one file with all your games, settings and training. {}", how)};
}

void FilesTab::save_backup() {
  Services& services = context_.services;
  const auto seconds = std::chrono::floor<std::chrono::seconds>(services.clock()).time_since_epoch().count();
  backup_ = services.export_folder / "backups" /
            fmt::format("minowell-{:%Y%m%d-%H%M%S}{}", platform::local_time(seconds), backup_extension);
  saving_ = services.store.save_backup(backup_, services.folders);
  catch_up();
}

void FilesTab::catch_up() {
  if (saving_.ready() && std::exchange(saving_, {}).wait()) context_.announce_export(backup_);
}

void FilesTab::ask_to_discard(const std::filesystem::path& file) {
  const auto discard = [this, file] {
    context_.services.files.attempt(Warning::Kind::rule_file_not_removed,
                                    [file] { return remove_file(file); });
    context_.services.catalogue.refresh();
  };
  dialogs_.ask([=, this] {
    return discard_question(context_.tr, dialogs_, context_.tr("Discard this rule file?"),
                            printable(file.filename().string()), discard);
  });
}

}  // namespace minowell
