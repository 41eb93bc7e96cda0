#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "platform/files.hpp"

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

  /// Throws a Fault if it fails; the next call then writes these bytes too. If the file has been deleted or
  /// moved meanwhile, all of it is written anew under a new name.
  void append(std::string_view bytes);
  /// Lets another take it.
  void close();
  /// The same, but only once all of it is on the disk; says whether it is.
  bool put_by();
  void remove();

 private:
  void start_again();

  std::filesystem::path path_;
  std::unique_ptr<platform::OwnedFile> file_;
  std::size_t size_ = 0;
  std::string unwritten_;
};

}  // namespace minowell
