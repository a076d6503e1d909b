#include "core/formats/game_copies.hpp"

#include "core/formats/format.hpp"
#include "core/kind/game_source.hpp"

namespace parsmith {

Result<std::string> editedGame(const Source& game, const GameEdit& edit) {
  const auto edited = game.contents().game->edited(edit);
  if (!edited) return failIn(game.path, edited.error());
  return game.format->write(game, Contents::of(*edited));
}

std::vector<Level> levelsForGame(const GenerationResult& generation) {
  std::vector<Level> levels;
  levels.reserve(generation.levels.size());
  for (const AcceptedLevel& made : generation.levels) levels.push_back(made.candidate->level);
  return levels;
}

}  // namespace parsmith
