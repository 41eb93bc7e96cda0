#pragma once

#include <cstddef>
#include <filesystem>

#include "app/app.hpp"
#include "graphical/scene.hpp"

namespace minowell::graphical {

inline constexpr std::size_t max_skin_mebibytes = 4;

/// Reads a player's own skin from a PNG file. Throws an InputError that names the file and the cause. The
/// sizes of the file and of the picture are checked before any pixel is decoded.
paint::TileStrip read_skin(const std::filesystem::path& file);

/// `OwnSkin` reads the player's own skin each time that it is chosen, and gives it to the scene once it is
/// ready.
class OwnSkin {
 public:
  /// Call this before each frame.
  void follow_setting(App& app, Scene& scene);
  /// If the file is a PNG, this makes it the player's skin in place of any other, and returns true.
  bool adopt(const std::filesystem::path& file, App& app);

 private:
  Pending<std::optional<paint::TileStrip>> strip_;
  Pending<std::optional<bool>> adopted_;
  bool wanted_ = false;
};

}  // namespace minowell::graphical
