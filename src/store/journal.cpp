#include "store/journal.hpp"

#include <fmt/format.h>

#include <random>

#include "store/player_files.hpp"

namespace minowell {

std::filesystem::path new_journal_path(const std::filesystem::path& folder) {
  std::random_device device;
  return folder / fmt::format("{:08x}{:08x}{}", device(), device(), journal_extension);
}

void Journal::append(std::string_view bytes) {
  unwritten_ += bytes;
  on_file(path_.parent_path(), [&] {
    if (file_ && !file_->is_at(path_)) start_again();
    if (unwritten_.empty()) return;
    if (!file_) {
      std::filesystem::create_directories(path_.parent_path());
      file_ = platform::OwnedFile::create(path_);
    }
    file_->write_after(size_, unwritten_);
  });
  size_ += unwritten_.size();
  unwritten_.clear();
}

// A file that has lost its name can still be read for as long as it is open.
void Journal::start_again() {
  unwritten_.insert(0, file_->read(size_));
  size_ = 0;
  file_.reset();
  path_ = new_journal_path(path_.parent_path());
}

void Journal::close() {
  if (file_ && size_ == 0) remove();
  file_.reset();
}

bool Journal::put_by() {
  try {
    append("");
    on_file(path_, [&] { platform::flush_to_disk(path_); });
  } catch (const Fault&) {
    return false;
  }
  close();
  return true;
}

void Journal::remove() {
  std::error_code ignored;
  std::filesystem::remove(path_, ignored);
  file_.reset();
}

}  // namespace minowell
