#pragma once

#include <string>
#include <string_view>

#include <vector>
#include "core/analysis/pack/pack.hpp"
#include "core/base/result.hpp"
#include "core/kind/findings.hpp"

namespace parsmith {

// Whether the text is JSON with regions and no kind.
bool looksLikePack(std::string_view text);
Result<Pack> readPack(std::string_view text);
// One entry a line, so that a diff shows the edit.
// Warnings of unknown keys that are close to known ones.
std::vector<Problem> misspeltKeys(const Pack& pack);
std::string writePack(const Pack& pack);

// The file that an entry names, and the level of it: "3" for "game.txt#3", or empty.
std::string pathOfEntry(const std::string& packPath, const std::string& entry);
std::string levelOfEntry(const std::string& packPath, const std::string& entry);
std::string entryOfPath(const std::string& packPath, const std::string& path);

}  // namespace parsmith
