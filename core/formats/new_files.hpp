#pragma once

#include <string>
#include <vector>

#include "core/base/result.hpp"
#include "core/platform/files.hpp"

namespace parsmith {

// Makes the folder if need be, and writes all of them or none. Unless `replace` is set, it writes nothing if
// any file there would be destroyed.
Result<void> writeFiles(const std::string& folder, const std::vector<NewFile>& files, bool replace);
Result<void> writeNewFile(const std::string& path, std::string_view bytes, bool replace);

// Folders are searched by endings such as ".level.json". This completes one that is missing or half there.
std::string withSuffix(std::string path, std::string_view suffix);
// With this ending in place of its own: "a.pack.json" and ".skin" give "a.skin".
std::string besideFile(const std::string& path, std::string_view suffix);
// A title in lower-case letters, digits and hyphens, for a file's name.
std::string stemOf(std::string_view title);
// "folder/stem.suffix" or, if that is taken, "folder/stem-2.suffix" and so on.
std::string unusedPath(const std::string& folder, const std::string& stem, std::string_view suffix);

}  // namespace parsmith
