#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/pack/pack.hpp"
#include "core/base/result.hpp"
#include "core/formats/board_lines.hpp"
#include "core/formats/read_as.hpp"
#include "core/formats/text_file.hpp"
#include "core/formats/tiled/legend.hpp"
#include "core/kind/catalog.hpp"

namespace parsmith {

class Format;
class GameSource;
using FormatPtr = std::shared_ptr<const Format>;

// One level of a file.
struct LevelRef {
  std::string path;
  // Its place among the file's levels, from 1.
  int id = 1;

  friend auto operator<=>(const LevelRef&, const LevelRef&) = default;
};

// What text and maps do not say of themselves.
struct ReadOptions {
  // Of every typed board, unless the text says otherwise.
  KindPtr kind;
  // Of those whose kind is not clear.
  KindPtr fallback;
  // For maps. If it has no kind, one is looked for in the folder.
  Legend legend;
  // Where legends and readings are remembered.
  std::string legendFolder;
  // With no part set, one is looked for in that folder.
  ReadAs as;
};

// All of a file that can be edited.
struct Contents {
  std::vector<Level> levels;
  std::optional<Pack> pack;
  // Of a designer's own game, whose levels follow from its text.
  std::shared_ptr<const GameSource> game;

  static Contents of(std::shared_ptr<const GameSource> source);
  friend bool operator==(const Contents& a, const Contents& b);
};

// A par, or none, for each board of a source.
using Pars = std::vector<std::optional<int>>;

// One input, read: a level file, a pack, a map, or text with boards in it.
struct Source {
  std::string path;
  // Null if it could not be read at all.
  FormatPtr format;
  // What it was read with.
  Catalog kinds;
  ReadOptions options;
  TextFile file;
  // One that is the whole file is on line 0.
  std::vector<BoardLine> boards;
  // A pack has no boards of its own.
  std::optional<Pack> pack;
  // Set for a game that can be edited, even if it has errors.
  std::shared_ptr<const Language> language;
  std::vector<Error> errors;
  // About the rules that it brings.
  std::vector<Error> warnings;
  // What the boards could be that were not read because their kind is not clear.
  Kinds candidates;
  // Of a text. Its shape is that which the text has without help.
  std::optional<ReadingSummary> reading;
  // What was remembered for it, and used.
  std::optional<ReadAs> recalled;
  // Warnings about a pack's own file.
  std::vector<Problem> remarks;
  // With no board if it lacks a legend.
  std::optional<TiledMap> map;
  // It has none, or one that the designer has yet to confirm for this project.
  bool lacksLegend = false;

  // Its levels can be edited, and saved back into it.
  bool isEditable() const;
  // And it has just one, as an entry of a pack must.
  bool isLevelFile() const { return isEditable() && !language && boards.size() <= 1; }
  // The editor can open that level of it, from 1. It opens a game in any state, so that it can be mended.
  bool opensAt(int number) const;
  Contents contents() const;
  // The place among `boards` of the level with this number, from 1.
  Result<std::size_t> boardNumbered(int number) const;
  // "a.level.json" or "boards.txt:12".
  std::string placeOf(const BoardLine& board) const;
  bool hasPlaceForPar(const BoardLine& board) const { return isEditable() || board.parSlot; }
  // The file's bytes with these pars, and nothing else changed.
  Result<std::string> bytesWithPars(const Pars& pars) const;
  // Writes those, unless the file has changed since it was read.
  Result<void> writePars(const Pars& pars) const;
};

Error noSuchLevel(const std::string& path, std::size_t levels, int number);

}  // namespace parsmith
