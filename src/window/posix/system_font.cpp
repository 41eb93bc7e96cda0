#include "window/system_font.hpp"

#include <fontconfig/fontconfig.h>

#include "window/sdl.hpp"

namespace minowell::window {

std::vector<FontFile> system_fonts_for(const std::u32string& text) {
  const Owned<FcCharSet, FcCharSetDestroy> characters(FcCharSetCreate());
  for (const char32_t point : text) FcCharSetAddChar(characters.get(), point);
  const Owned<FcPattern, FcPatternDestroy> wanted(FcPatternCreate());
  FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters.get());
  FcPatternAddBool(wanted.get(), FC_SCALABLE, FcTrue);
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());

  FcResult result = FcResultNoMatch;
  const Owned<FcPattern, FcPatternDestroy> match(FcFontMatch(nullptr, wanted.get(), &result));
  FcChar8* path = nullptr;
  if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &path) != FcResultMatch) return {};
  FontFile file{reinterpret_cast<const char*>(path)};
  FcPatternGetInteger(match.get(), FC_INDEX, 0, &file.index);
  return {file};
}

}  // namespace minowell::window
