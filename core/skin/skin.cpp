#include "core/skin/skin.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "assets/embedded.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/folders.hpp"
#include "core/model/board_frame.hpp"

namespace parsmith {
namespace {

constexpr std::size_t kMostSkinFiles = 1000;
constexpr std::size_t kLargestSound = 500'000;

Result<void> addToSkin(Skin& skin, const NewFile& file) {
  const SkinFileName name(file.name);
  if (name.stem + name.ending == kSkinSettingsName) {
    std::vector<Error> warnings;
    auto settings = readSkinSettings(file.bytes, warnings);
    for (Error& warning : warnings) skin.warnings.push_back(failIn(file.name, std::move(warning)).value());
    return settings.map([&](SkinSettings& read) { skin.settings = std::move(read); });
  }
  if (name.isPicture() ? skin.pictures.contains(name.stem)
                       : name.isSound() && skin.sounds.contains(name.stem))
    return fail({fmt::format("Another file stands for \"{}\" already.", name.stem)});
  if (name.isPicture())
    return readSkinPicture(file.bytes).map([&](SkinPicture picture) {
      skin.pictures[name.stem] = std::move(picture);
    });
  if (!name.isSound()) {
    return fail({"A picture must be a PNG, JPEG, BMP or GIF file, and a sound a WAV, Ogg or MP3 file."});
  }
  if (!contains(kSoundNames, name.stem)) return fail({"A sound must be called move, blocked or win."});
  return checkSound(file.bytes).map([&] { skin.sounds[name.stem] = file.bytes; });
}

void addOrWarn(Skin& skin, const std::string& name, const Result<std::string>& bytes) {
  auto added = bytes.and_then([&](const std::string& read) { return addToSkin(skin, {name, read}); });
  if (added) return;
  added.error().message += " It is left out of the skin.";
  skin.warnings.push_back(failIn(name, added.error()).value());
}

// An artist's folder also holds their working files, which are nothing to warn of.
bool isMeantForSkin(const std::string& name) {
  const SkinFileName file(name);
  return name == kSkinSettingsName || file.isPicture() || file.isSound() ||
         contains(Names{".webp", ".svg", ".tga", ".tif", ".tiff", ".flac", ".m4a", ".aac", ".aif", ".aiff"},
                  file.ending);
}

}  // namespace

SkinFileName::SkinFileName(const std::string& path) : stem(lowerCase(fileNameOf(path))) {
  const std::size_t dot = std::min(stem.size(), stem.rfind('.'));
  ending = stem.substr(dot);
  stem.resize(dot);
}

bool SkinFileName::isPicture() const { return contains(kPictureEndings, ending); }

bool SkinFileName::isSound() const { return contains(kSoundEndings, ending); }

Result<void> checkSound(std::string_view bytes) {
  if (bytes.size() > kLargestSound)
    return fail({"A sound may be at most 500 kB. Shorten it, or save it as Ogg or MP3."});
  const bool isWave =
      bytes.starts_with("RIFF") && bytes.find("WAVE") == 8 && bytes.find("data") != std::string_view::npos;
  const bool startsFrame =
      bytes.size() > 4 && bytes[0] == '\xFF' && static_cast<unsigned char>(bytes[1]) >= 0xE0;
  if (isWave || startsFrame || bytes.starts_with("ID3") || bytes.starts_with("OggS")) return {};
  return fail({"This is not a WAV, Ogg or MP3 sound."});
}

SkinLook Skin::look() const {
  SkinLook look;
  for (const auto& [slot, picture] : pictures) look.pictures.push_back(slot);
  for (const char* slot : {kFrameSlot, kFloorSlot}) {
    if (settings.colours.contains(slot)) look.colours[slot] = settings.colours.at(slot);
  }
  return look;
}

Skin skinOf(const std::vector<NewFile>& files) {
  Skin skin;
  for (const NewFile& file : files) addOrWarn(skin, file.name, file.bytes);
  return skin;
}

Skin readSkin(const std::string& folder) {
  if (!pathExists(folder)) return {};
  const auto [paths, errors] = listFolder(folder, isMeantForSkin);
  Skin skin{.warnings = errors};
  if (paths.size() > kMostSkinFiles)
    return {.warnings = {{"A skin may have at most 1,000 files, so this one is not used.", folder}}};
  for (const std::string& path : paths) addOrWarn(skin, path, readFile(path));
  return skin;
}

std::map<std::string, std::vector<NewFile>> shippedSkins() {
  std::map<std::string, std::vector<NewFile>> skins;
  for (const EmbeddedFile& file : embeddedSkins()) {
    const std::string path(file.path);
    skins[SkinFileName(folderOf(path)).stem].push_back({fileNameOf(path), std::string(file.text)});
  }
  return skins;
}

}  // namespace parsmith
