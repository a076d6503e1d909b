#pragma once

#include <string>

#include "app/web/key_cursor.hpp"

// What the page shows round the board, as JSON. page/rules.ts has the types.
namespace parsmith::web {

struct LegendEntry {
  std::string label;
  std::string help;
  const Scene* picture = nullptr;
};

// It takes the game's news.
std::string statusOf(PageGame& game, const KeyCursor& cursor);
// The play tools, and then the tiles that this level has.
std::vector<LegendEntry> legendOf(const Level& level);
std::string aboutLevel(const PageGame& game);

}  // namespace parsmith::web
