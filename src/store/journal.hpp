#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "platform/files.hpp"
#include "replay/recorder.hpp"
#include "store/warning.hpp"

namespace minowell {

inline constexpr std::string_view journal_extension = ".journal";
inline constexpr std::size_t max_journal_bytes = std::size_t{256} << 20U;

/// Returns a name for a new journal in that folder.
std::filesystem::path new_journal_path(const std::filesystem::path& folder);

/// The file of a game that is being played. No other copy of the game can take it meanwhile.
class Journal {
 public:
  /// Its file is created when it is first written.
  explicit Journal(std::filesystem::path path) : path_(std::move(path)) {}
  /// One whose first `size` bytes are whole.
  Journal(std::filesystem::path path, std::unique_ptr<platform::OwnedFile> file, std::size_t size)
      : path_(std::move(path)), file_(std::move(file)), size_(size) {}

  const std::filesystem::path& path() const { return path_; }

  /// Throws an InputError if it fails; the next call then writes these bytes too. If the file has been
  /// deleted or moved meanwhile, all of it is written anew under a new name.
  void append(std::string_view bytes);
  /// Lets another take it.
  void close();
  /// The same, but only once all of it is on the disk; says whether it is.
  bool flush_and_close();
  void remove();

 private:
  void start_again();

  std::filesystem::path path_;
  std::unique_ptr<platform::OwnedFile> file_;
  std::size_t size_ = 0;
  std::string unwritten_;
};

/// A game whose journal has no owner.
struct SavedGame {
  std::filesystem::path journal;
  /// This is its replay without the inputs, so that a list of many games stays small.
  Replay summary;
};

/// An unfinished game that is now this copy's alone.
struct OpenGame {
  std::shared_ptr<Journal> journal;
  Recorder recorder;
};

/// The folder of journals: games in play, games left, and finished ones on their way to the database.
class JournalFolder {
 public:
  explicit JournalFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  std::shared_ptr<Journal> new_journal() const {
    return std::make_shared<Journal>(new_journal_path(folder_));
  }

  /// Whether any journal has no owner. None of them is read.
  bool has_games() const;

  struct Contents {
    /// The latest first.
    std::vector<SavedGame> unfinished;
    std::vector<SavedGame> finished;
  };
  /// Sets aside a journal that is damaged, and removes none.
  Contents scan(Warnings& warnings) const;

  /// Returns the whole replay in a journal. Throws an InputError.
  static Replay read(const std::filesystem::path& journal);

  /// Throws an InputError if another copy was quicker, or if the game does not play as it was written.
  static OpenGame claim(const std::filesystem::path& journal, Warnings& warnings);

 private:
  std::filesystem::path folder_;
};

}  // namespace minowell
