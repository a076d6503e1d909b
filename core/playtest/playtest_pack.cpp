#include "core/playtest/playtest_pack.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/hash.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/new_files.hpp"
#include "core/formats/pack_file.hpp"
#include "core/formats/pack_levels.hpp"
#include "core/kind/game_design.hpp"
#include "core/kind/game_source.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/files.hpp"

namespace parsmith {
namespace {

// "./a.json" is "a.json", on any system.
std::string plainPath(std::string file) {
  std::ranges::replace(file, '\\', '/');
  return normalPath(file);
}

// A game's messages: those before each of its levels, and then those after the last.
std::vector<Names> messagesOf(const Source& source) {
  std::vector<Names> messages(source.boards.size() + 1);
  const GameSourcePtr game = source.language ? source.contents().game : nullptr;
  std::size_t next = 0;
  for (const GameEntry& entry : game ? game->entries() : std::vector<GameEntry>()) {
    if (entry.level >= 0) next = std::min<std::size_t>(entry.level + 1, source.boards.size());
    if (entry.level < 0 && !trimmed(entry.message).empty()) messages[next].push_back(entry.message);
  }
  return messages;
}

class PackBuilder {
 public:
  explicit PackBuilder(const std::vector<Source>& sources) : sources_(&sources) {
    for (const Source& source : sources) {
      append(pack_.errors, source.errors);
      pack_.files.push_back(source.path);
      messages_.push_back(messagesOf(source));
    }
  }

  void addRegion(const Region& region) { pack_.regions.push_back({region.name, region.starsToEnter}); }

  // `path` is the entry without its #.
  void addLevel(const std::string& entry, const std::string& path, std::size_t index, std::size_t board) {
    const Source& source = (*sources_)[index];
    const std::string numbered = fmt::format("{}#{}", path, board + 1);
    const std::string file = source.isLevelFile() ? entry : numbered;
    const auto [known, isNew] = pack_.places.try_emplace(plainPath(numbered), pack_.levels.size());
    pack_.places.try_emplace(plainPath(entry), known->second);
    if (!isNew) return;
    const Level& level = source.boards[board].level;
    PlaytestLevel added{.file = file,
                        .title = source.isLevelFile() ? titleOf(level, source.path) : level.name,
                        .ref = {canonicalPath(source.path), static_cast<int>(board) + 1},
                        .level = level,
                        .faults = faultsOf(source.boards[board]),
                        .teaching = messages_[index][board]};
    if (trimmed(added.title).empty()) added.title = fmt::format("Level {}", pack_.levels.size() + 1);
    if (!level.teaching.empty()) added.teaching.push_back(level.teaching);
    if (!anyError(added.faults))
      added.fingerprint = fmt::format("{:016x}", hashOfText(level.kind->id() + level.kind->playKey(level)));
    pack_.placesOfBoards.try_emplace(added.fingerprint, known->second);
    pack_.ending = board + 1 == source.boards.size() ? messages_[index].back() : Names();
    pack_.regions.back().entries.push_back(file);
    pack_.levels.push_back(std::move(added));
  }

  PlaytestPack finish(const std::string& path, const std::string& title) && {
    pack_.path = path;
    pack_.title = trimmed(title).empty() ? fileNameOf(besideFile(path, "")) : title;
    if (pack_.levels.empty() && pack_.errors.empty()) pack_.errors.push_back({"It has no levels.", path});
    return std::move(pack_);
  }

 private:
  const std::vector<Source>* sources_;
  std::vector<std::vector<Names>> messages_;
  PlaytestPack pack_;
};

PlaytestPack packOfFile(const std::vector<Source>& sources) {
  const Source& source = sources.front();
  PackBuilder builder(sources);
  builder.addRegion({});
  const std::string file = fileNameOf(source.path);
  for (std::size_t board = 0; board < source.boards.size(); ++board)
    builder.addLevel(source.boards.size() == 1 ? file : fmt::format("{}#{}", file, board + 1), file, 0,
                     board);
  std::string title;
  if (source.boards.size() == 1) title = source.boards.front().level.name;
  if (source.language && !source.boards.empty()) title = source.boards.front().level.kind->design()->title;
  return std::move(builder).finish(source.path, title);
}

}  // namespace

std::optional<std::size_t> PlaytestPack::placeOf(const std::string& file, const std::string& board) const {
  auto found = places.find(file);
  if (found == places.end()) found = places.find(plainPath(file));
  const auto moved = board.empty() ? placesOfBoards.end() : placesOfBoards.find(board);
  if (moved != placesOfBoards.end() && (found == places.end() || levels[found->second].fingerprint != board))
    return moved->second;
  return found == places.end() ? std::nullopt : std::optional(found->second);
}

std::vector<const Level*> PlaytestPack::boards() const {
  std::vector<const Level*> all;
  all.reserve(levels.size());
  for (const PlaytestLevel& level : levels) all.push_back(&level.level);
  return all;
}

PlaytestPack playtestPackOf(const Source& source, const FileReader& reader) {
  std::vector<Source> sources{source};
  if (!source.pack) return packOfFile(sources);
  Pack pack = *source.pack;
  const std::vector<LevelPlace> places = readPackLevels(reader, source.path, pack, sources);
  PackBuilder builder(sources);
  auto place = places.begin();
  for (const Region& region : pack.regions) {
    builder.addRegion(region);
    for (const std::string& entry : region.entries) {
      const std::string label = levelOfEntry(source.path, entry);
      const std::string path = entry.substr(0, entry.size() - (label.empty() ? 0 : label.size() + 1));
      if (place->board) builder.addLevel(entry, path, place->source, *place->board);
      ++place;
    }
  }
  return std::move(builder).finish(source.path, pack.name);
}

}  // namespace parsmith
