#include "graphical/skin_file.hpp"

#include <fmt/format.h>
#include <png.h>

#include <bit>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "platform/files.hpp"
#include "store/player_files.hpp"

namespace minowell::graphical {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

/// Returns the file without its compressed comments and colour profiles. libpng would inflate them before it
/// tells the size of the picture, and they can grow to a thousand times the size of the file.
std::string without_compressed_extras(std::string_view bytes) {
  std::string kept(png_signature);
  bytes.remove_prefix(png_signature.size());
  // A chunk is its length, its name, its data and a checksum. All but the data take four bytes each.
  constexpr std::size_t overhead = 12;
  while (bytes.size() >= overhead) {
    std::size_t length = 0;
    for (const char byte : bytes.substr(0, 4)) length = length << 8U | static_cast<unsigned char>(byte);
    if (length > bytes.size() - overhead) break;
    const std::string_view name = bytes.substr(4, 4);
    if (name != "zTXt" && name != "iTXt" && name != "iCCP") kept += bytes.substr(0, length + overhead);
    bytes.remove_prefix(length + overhead);
  }
  return kept += bytes;
}

paint::TileStrip decode_skin(std::string_view file) {
  if (!file.starts_with(png_signature)) throw InputError("it is not a PNG file");
  const std::string bytes = without_compressed_extras(file);
  png_image image{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> cleanup(&image, png_image_free);
  const auto check = [&](int succeeded) {
    if (succeeded == 0) throw InputError(fmt::format("it is damaged ({})", std::data(image.message)));
  };
  check(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
  paint::Bitmap bitmap{{static_cast<int>(image.width), static_cast<int>(image.height)}, {}};
  paint::TileStrip::check_size(bitmap.size);

  image.format = std::endian::native == std::endian::little ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
  // Without this flag, libpng takes 16-bit colours for linear ones, and the skin comes out pale.
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  bitmap.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
  check(png_image_finish_read(&image, nullptr, bitmap.pixels.data(), 0, nullptr));
  return paint::TileStrip(std::move(bitmap));
}

}  // namespace

paint::TileStrip read_skin(const std::filesystem::path& file) {
  return with_file_errors(file, [&] {
    constexpr std::size_t max_bytes = max_skin_mebibytes << 20U;
    const std::string bytes = platform::read_file(file, max_bytes + 1);
    if (bytes.size() > max_bytes)
      throw InputError(fmt::format("it is over the limit of {} MiB", max_skin_mebibytes));
    return decode_skin(bytes);
  });
}

void OwnSkin::follow_setting(App& app, Scene& scene) {
  const bool wanted = app.settings().wants_own_skin();
  if (!std::exchange(wanted_, wanted) && wanted) {
    const auto read = [file = app.folders().skin()] { return read_skin(file); };
    strip_ = app.files().attempt(Warning::Kind::skin_unusable, read).wait_briefly();
  }
  if (adopted_.ready() && std::exchange(adopted_, {}).wait()) {
    Settings settings = app.settings();
    settings.set(Setting::skin, spec_of(Setting::skin).highest);
    app.change_settings(settings);
    wanted_ = false;
    follow_setting(app, scene);
  }
  if (strip_.ready()) scene.set_own_skin(std::exchange(strip_, {}).wait());
}

bool OwnSkin::adopt(const std::filesystem::path& file, App& app) {
  if (lower_case(file.extension().string()) != ".png") return false;
  adopted_ = app.files().attempt(Warning::Kind::skin_not_adopted, [file, skin = app.folders().skin()] {
    read_skin(file);
    write_text_file(
        skin, with_file_errors(file, [&] { return platform::read_file(file, max_skin_mebibytes << 20U); }));
    return true;
  });
  return true;
}

}  // namespace minowell::graphical
