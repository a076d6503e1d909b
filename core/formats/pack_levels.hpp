#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/formats/file_reader.hpp"

namespace parsmith {

// Where a level is among some sources.
struct LevelPlace {
  std::size_t source = 0;
  // Nothing if it could not be read. Its source's errors say why.
  std::optional<std::size_t> board;

  friend auto operator<=>(const LevelPlace&, const LevelPlace&) = default;
};

// The one board that an entry of that pack stands for. `label` is what follows the entry's #.
Result<std::size_t> boardOfEntry(const Source& source, const std::string& label, const std::string& packPath);

// Reads the files that a pack lists, adds them to `sources`, and returns a place for each entry. An entry
// that names a whole game becomes one for each of its levels. `known` has sources that need no reading, by
// their canonical paths.
std::vector<LevelPlace> readPackLevels(const FileReader& reader, const std::string& packPath, Pack& pack,
                                       std::vector<Source>& sources,
                                       const std::map<std::string, std::size_t>& known = {});

}  // namespace parsmith
