#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/formats/source.hpp"

namespace parsmith {

class FileReader;

struct PlaytestLevel {
  // What a record calls it.
  std::string file;
  std::string title;
  LevelRef ref;
  Level level;
  // From validation, and from its reader.
  std::vector<Problem> faults;
  // Of what a player's moves depend on. Empty unless it is valid.
  std::string fingerprint;
  // What the player is told before it.
  Names teaching;
};

// What a playtest is of. A game, or any other file of levels, is a pack with one region.
struct PlaytestPack {
  std::string path;
  std::string title;
  // Each entry is the `file` of a level. A level that is listed twice is there once.
  std::vector<Region> regions;
  std::vector<PlaytestLevel> levels;
  // What the player is told after the last level.
  Names ending;
  // Of the files that could not be read whole.
  std::vector<Error> errors;
  // Every file that it was read from.
  Names files;
  // Each level's place, by each way to name it.
  std::map<std::string, std::size_t> places;

  // By fingerprint.
  std::map<std::string, std::size_t> placesOfBoards;

  // The level of that name, unless the board that was played is now elsewhere.
  std::optional<std::size_t> placeOf(const std::string& file, const std::string& board) const;
  std::vector<const Level*> boards() const;
};

PlaytestPack playtestPackOf(const Source& source, const FileReader& reader);

}  // namespace parsmith
