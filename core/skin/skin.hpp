#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/model/level.hpp"
#include "core/model/skin_look.hpp"
#include "core/platform/files.hpp"

// How a designer's game looks and sounds: a folder of files, each named for what it stands for.
namespace parsmith {

inline constexpr std::string_view kSkinSuffix = ".skin";
inline constexpr const char* kSkinSettingsName = "skin.json";
inline constexpr std::array<const char*, 3> kSoundNames{"move", "blocked", "win"};
inline constexpr std::array<const char*, 4> kColourKeys{"background", "accent", "frame", "floor"};
inline constexpr std::array<std::string_view, 5> kPictureEndings{".png", ".jpg", ".jpeg", ".bmp", ".gif"};
inline constexpr std::array<std::string_view, 3> kSoundEndings{".wav", ".ogg", ".mp3"};

struct SkinPicture {
  Point size;
  // Row by row, four bytes a pixel.
  std::vector<std::uint8_t> rgba;
  // It is small enough to be pixel art, whose edges must stay hard.
  bool isSharp = false;
};

struct SkinSettings {
  std::string title;
  // By kColourKeys.
  std::map<std::string, Colour> colours;
  std::vector<std::pair<std::string, RawJson>> unknownKeys;
};

struct Skin {
  SkinSettings settings;
  // By slot.
  std::map<std::string, SkinPicture> pictures;
  // By kSoundNames, each as its file's bytes.
  std::map<std::string, std::string> sounds;
  // Each names a file that is left out.
  std::vector<Error> warnings;

  // Its pictures are in the order of `pictures`.
  SkinLook look() const;
};

// Nothing in a skin is fatal: what cannot be used gets a warning.
Skin skinOf(const std::vector<NewFile>& files);
// A folder that is not there is an empty skin.
Skin readSkin(const std::string& folder);

Result<SkinSettings> readSkinSettings(std::string_view bytes, std::vector<Error>& warnings);
std::string writeSkinSettings(const SkinSettings& settings);
// "#RRGGBB" or "#RGB", with or without the sign.
std::optional<Colour> colourTypedAs(std::string_view text);
std::string textOf(Colour colour);

// A large one is shrunk.
Result<SkinPicture> readSkinPicture(std::string_view bytes);
Result<void> checkSound(std::string_view bytes);
std::string pngOf(const SkinPicture& picture, int longestSide);

// "Wall.PNG" stands for "wall", and ends in ".png".
struct SkinFileName {
  explicit SkinFileName(const std::string& path);

  bool isPicture() const;
  bool isSound() const;

  std::string stem;
  std::string ending;
};

// The skins that come with Parsmith, by name.
std::map<std::string, std::vector<NewFile>> shippedSkins();

}  // namespace parsmith
