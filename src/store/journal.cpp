#include "store/journal.hpp"

#include "store/player_files.hpp"

namespace minowell {

void Journal::append(std::string_view bytes) {
  unwritten_ += bytes;
  if (unwritten_.empty()) return;
  on_file(path_.parent_path(), [&] {
    if (!file_) {
      std::filesystem::create_directories(path_.parent_path());
      file_ = platform::OwnedFile::create(path_);
    }
    file_->write_after(size_, unwritten_);
  });
  size_ += unwritten_.size();
  unwritten_.clear();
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
