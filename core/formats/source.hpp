#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/pack/pack.hpp"
#include "core/formats/board_lines.hpp"
#include "core/formats/text_file.hpp"
#include "core/formats/tiled/legend.hpp"
#include "core/kind/registry.hpp"

namespace parsmith {

// What text and maps do not say of themselves.
struct ReadOptions {
  // Of every typed board, unless the text says otherwise.
  KindPtr kind;
  // Of those whose kind is not clear.
  KindPtr fallback;
  // For maps. If it has no kind, one is looked for in the folder.
  Legend legend;
  std::string legendFolder;
};
std::string usualLegendFolder();

// One input, read: a level file, a pack, a map, or text with boards in it.
struct Source {
  std::string path;
  TextFile file;
  bool isLevelFile = false;
  // Another program's file, which has no place for a par.
  bool isForeign = false;
  // A level file or a foreign one has one, on line 0.
  std::vector<BoardLine> boards;
  // A pack has no boards of its own.
  std::optional<Pack> pack;
  std::vector<Error> errors;
  // What the boards could be that were not read because their kind is not clear.
  Kinds candidates;
  // With no board if it lacks a legend.
  std::optional<TiledMap> map;
  // As it was read with.
  KindPtr kind;
  KindPtr fallback;

  // "a.level.json" or "boards.txt:12".
  std::string placeOf(const BoardLine& board) const;
  bool hasPlaceForPar(const BoardLine& board) const { return isLevelFile || board.parSlot; }
  // The file's bytes with these pars, one for each board, and nothing else changed.
  std::string bytesWithPars(const std::vector<std::optional<int>>& pars) const;
  // Writes those, unless the file has changed since it was read, or would be read differently with them.
  Result<void> writePars(const std::vector<std::optional<int>>& pars) const;
};

// Tells the forms apart by their content. What cannot be read is listed in `errors`.
Source parseSource(const std::string& path, std::string_view bytes, const ReadOptions& options = {});
Source readSource(const std::string& path, const ReadOptions& options = {});
// The level file that an entry names. Anything else is an error, which names the pack too.
Source readEntry(const std::string& packPath, const std::string& entry);

// Every level file and pack in a folder and the folders within it, in natural order: 2 comes before 10.
Result<std::vector<std::string>> filesIn(const std::string& folder);
bool naturalLess(std::string_view a, std::string_view b);
// Lower case, with each run of digits padded so that text order is number order.
std::string naturalKey(std::string_view text);

}  // namespace parsmith
