#pragma once

#include <string_view>
#include <vector>

namespace parsmith {

struct EmbeddedFile {
  // Relative to assets/.
  std::string_view path;
  std::string_view text;
};

// In path order.
std::vector<EmbeddedFile> embeddedSamples();
// PuzzleScript games, from assets/games.
std::vector<EmbeddedFile> embeddedGames();
std::vector<EmbeddedFile> embeddedShaders();
// From assets/skins, a folder each.
std::vector<EmbeddedFile> embeddedSkins();
// The playtest page, without its levels. It is built from app/web.
std::string_view embeddedPage();
// A PNG file.
std::vector<unsigned char> embeddedIcon();

}  // namespace parsmith
