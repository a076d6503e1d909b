#include "core/formats/pack_levels.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/format.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/pack_file.hpp"
#include "core/platform/files.hpp"

namespace parsmith {
namespace {

bool isGame(const Source& source) { return source.format && source.format->canBeListed(); }

// By its number from 1 or, failing that, its name.
Result<std::size_t> boardCalled(const Source& game, const std::string& label) {
  if (const auto number = numberIn<int>(label)) return game.boardNumbered(*number);
  const auto isCalled = [&](const BoardLine& board) { return board.level.name == label; };
  const auto count = std::ranges::count_if(game.boards, isCalled);
  if (count == 1) return std::ranges::find_if(game.boards, isCalled) - game.boards.begin();
  return failIn(game.path, {fmt::format("It has {} called \"{}\".",
                                        count == 0 ? "no level" : counted(count, "level"), label)});
}

class EntryReader {
 public:
  EntryReader(const FileReader& reader, const std::string& packPath, std::vector<Source>& sources,
              const std::map<std::string, std::size_t>& known)
      : reader_(&reader), packPath_(&packPath), sources_(&sources), known_(&known) {}

  // Adds what the entry stands for to `entries`.
  void read(const std::string& entry, Names& entries) {
    const std::size_t index = sourceOf(pathOfEntry(*packPath_, entry));
    Source& source = (*sources_)[index];
    const std::string label = levelOfEntry(*packPath_, entry);
    const bool whole = label.empty() && isGame(source) && !source.boards.empty();
    if (whole && places_.size() + source.boards.size() <= kMostBoards) {
      for (std::size_t board = 0; board < source.boards.size(); ++board) {
        entries.push_back(fmt::format("{}#{}", entry, board + 1));
        places_.push_back({index, board});
      }
      return;
    }
    entries.push_back(entry);
    places_.push_back({index});
    if (source.boards.empty()) return;
    Result<std::size_t> board = label.empty() ? 0 : boardCalled(source, label);
    if (whole)
      board = failIn(source.path, {"With it the pack has over " + counted(kMostBoards, "level") + "."});
    if (board) places_.back().board = *board;
    if (!board) source.errors.push_back(listedIn(board.error(), *packPath_));
  }

  std::vector<LevelPlace> places() && { return std::move(places_); }

 private:
  // A game is read once, however many of its levels are listed.
  std::size_t sourceOf(const std::string& path) {
    if (const auto game = games_.find(path); game != games_.end()) return game->second;
    if (const auto known = known_->empty() ? known_->end() : known_->find(canonicalPath(path));
        known != known_->end())
      return known->second;
    Source source = reader_->read(path);
    if (isGame(source)) {
      games_[path] = sources_->size();
      for (Error& error : source.errors) error = listedIn(error, *packPath_);
    } else if (auto errors = errorsAsEntry(source, *packPath_); !errors.empty()) {
      source = {.path = source.path, .errors = std::move(errors)};
    }
    sources_->push_back(std::move(source));
    return sources_->size() - 1;
  }

  const FileReader* reader_;
  const std::string* packPath_;
  std::vector<Source>* sources_;
  const std::map<std::string, std::size_t>* known_;
  std::map<std::string, std::size_t> games_;
  std::vector<LevelPlace> places_;
};

}  // namespace

Result<std::size_t> boardOfEntry(const Source& source, const std::string& label,
                                 const std::string& packPath) {
  const auto errors =
      isGame(source) && source.errors.empty() ? std::vector<Error>() : errorsAsEntry(source, packPath);
  if (!errors.empty()) return fail(errors.front());
  if (!label.empty())
    return boardCalled(source, label).map_error([&](const Error& error) {
      return listedIn(error, packPath);
    });
  if (source.boards.size() == 1) return 0;
  return failIn(
      source.path,
      {"This entry is a whole game. To see its levels one by one, remove it and add the game's file again."});
}

std::vector<LevelPlace> readPackLevels(const FileReader& reader, const std::string& packPath, Pack& pack,
                                       std::vector<Source>& sources,
                                       const std::map<std::string, std::size_t>& known) {
  EntryReader entries(reader, packPath, sources, known);
  for (Region& region : pack.regions) {
    for (const std::string& entry : std::exchange(region.entries, {})) entries.read(entry, region.entries);
  }
  return std::move(entries).places();
}

}  // namespace parsmith
