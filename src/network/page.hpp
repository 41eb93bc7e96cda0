#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace minowell::network {

/// The `Page` is the game for the browser. Its files are read once, so no request ever reaches the disk.
class Page {
 public:
  struct File {
    std::string bytes;
    std::string_view type;
    /// The entity tag lets a browser keep the file for as long as it does not change.
    std::string tag;
  };

  /// Returns the folder of the page that was built or installed with this program, or else an empty path.
  static std::filesystem::path usual_folder();

  /// Reads the files of the kinds that a page has, and no link or folder. With an empty path, the page only
  /// says how to join a room. Throws an InputError.
  explicit Page(const std::filesystem::path& folder);

  /// Returns the file for the path of a URL, or null. A room's link leads to the page itself.
  const File* find(std::string_view path) const;

 private:
  void add(const std::string& name, std::string bytes, std::string_view type);

  std::map<std::string, File, std::less<>> files_;
};

}  // namespace minowell::network
