#include "core/formats/source.hpp"

#include <algorithm>
#include <filesystem>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/foreign.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/pack_file.hpp"
#include "core/formats/typed/embedded_json.hpp"
#include "core/formats/typed/reader.hpp"
#include "core/kind/foreign_file.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/proposal.hpp"
#include "core/platform/files.hpp"
#include "core/platform/system.hpp"

namespace parsmith {
namespace {

void readMapInto(Source& source, const ReadOptions& options) {
  source.isForeign = true;
  auto board = readMap(source.file.text).and_then([&](TiledMap map) {
    source.map = std::move(map);
    if (options.legend.kind != nullptr || options.legendFolder.empty())
      return boardOfMap(*source.map, options.legend);
    const Legend recalled = recallLegend(options.legendFolder, *source.map);
    KindPtr wanted = options.kind != nullptr ? options.kind : kindNamedIn(*source.map);
    return boardOfMap(*source.map, wanted == nullptr || wanted == recalled.kind ? recalled : Legend());
  });
  if (board) source.boards.push_back(std::move(*board));
  if (!board) source.errors.push_back(board.error());
}

// Or a broken one. Several levels, or one among other words, are text.
bool isOneLevel(std::string_view text) {
  const std::size_t start = text.find('{');
  if (start == std::string_view::npos || text.find_first_not_of(" \t\r\n\xEF\xBB\xBF") != start) return false;
  const std::string_view rest = text.substr(start + typed::objectLength(text.substr(start)));
  // A few stray characters after it are no board.
  return !contains(rest, '{') && trimmed(rest).size() < 9 && text.find(':') != std::string_view::npos;
}

// Typed text has no strict form, so a par that is added could be taken for something else.
bool readsBack(const Source& source, const std::string& bytes, const std::vector<std::optional<int>>& pars) {
  ReadOptions options;
  options.kind = source.kind;
  options.fallback = source.fallback;
  const Source again = parseSource(source.path, bytes, options);
  if (again.boards.size() != source.boards.size() || again.errors.size() != source.errors.size())
    return false;
  for (std::size_t i = 0; i < pars.size(); ++i) {
    Level wanted = source.boards[i].level;
    if (pars[i] && source.boards[i].parSlot) wanted.par = pars[i];
    if (again.boards[i].level != wanted) return false;
  }
  return true;
}

// Any other .json file may hold a list of levels.
bool isNamedAsLevel(const std::string& path, std::string_view text) {
  return lowerCase(path).ends_with(trimmed(text).starts_with('[') ? kLevelSuffix : ".json");
}

void readBoards(Source& source, const ReadOptions& options) {
  const std::string_view text = source.file.text;
  const auto unreadable = [&](const Error& error) { source.errors.push_back(error); };
  if (lowerCase(source.path).ends_with(kPackSuffix) || looksLikePack(text)) {
    readPack(text).map([&](Pack pack) { source.pack = std::move(pack); }).or_else(unreadable);
  } else if (looksLikeMap(source.path, text)) {
    readMapInto(source, options);
  } else if (isNamedAsLevel(source.path, text) || isOneLevel(text)) {
    source.isLevelFile = true;
    readLevel(text)
        .map([&](Level level) { source.boards.push_back({.level = std::move(level)}); })
        .or_else(unreadable);
  } else {
    TypedBoards typed = readTypedBoards(text, options.kind, options.fallback);
    source.boards = std::move(typed.boards);
    source.errors = std::move(typed.errors);
    source.candidates = std::move(typed.candidates);
    if (source.boards.empty() && source.errors.empty())
      source.errors.push_back({"There is no level or board here."});
    // A file with no board in it is the wrong file, and a few errors say so well enough.
    constexpr int kTold = 10;
    if (const int more = sizeOf(source.errors) - kTold;
        source.boards.empty() && source.candidates.empty() && more > 1) {
      source.errors[kTold].message =
          "From here on there are " + counted(more, "more fault") + ", and no board.";
      source.errors.resize(kTold + 1);
    }
  }
}

}  // namespace

std::string usualLegendFolder() { return settingsFolder() + "/legends"; }

std::string Source::placeOf(const BoardLine& board) const {
  return board.line == 0 ? path : path + ":" + std::to_string(board.line);
}

std::string Source::bytesWithPars(const std::vector<std::optional<int>>& pars) const {
  TextFile fixed = file;
  if (!isLevelFile) {
    fixed.text = withPars(file.text, boards, pars);
  } else if (const auto par = pars.at(0)) {
    fixed.text = withPar(file.text, *par);
  }
  return fixed.bytes();
}

Result<void> Source::writePars(const std::vector<std::optional<int>>& pars) const {
  if (isForeign) return failIn(path, {"Such a file has no place for a par. Convert it first."});
  const std::string before = file.bytes();
  const std::string after = bytesWithPars(pars);
  if (after == before) return {};
  if (!isLevelFile && !readsBack(*this, after, pars))
    return failIn(path, {"Pars would change how this text is read, so it was left alone. Convert it first."});
  // Solving takes time, and someone may have saved the file meanwhile.
  const auto onDisk = readFile(path);
  if (!onDisk) return fail(onDisk.error());
  if (*onDisk == after) return {};
  if (*onDisk != before)
    return failIn(path, {"The file changed while it was being solved, so it was left alone."});
  return writeFile(path, after);
}

Source parseSource(const std::string& path, std::string_view bytes, const ReadOptions& options) {
  Source source{.path = path, .kind = options.kind, .fallback = options.fallback};
  if (const KindPtr& kind = kindOfForeignFile(path)) {
    Proposal read = kind->foreignFile()->read(bytes);
    source.isForeign = true;
    if (read.level) source.boards.push_back({.level = std::move(*read.level)});
    if (!read.level) source.errors.push_back({std::move(read.message)});
  } else if (auto file = TextFile::decode(bytes)) {
    source.file = std::move(*file);
    readBoards(source, options);
  } else {
    source.errors.push_back(file.error());
  }
  for (Error& error : source.errors) error.file = path;
  return source;
}

Source readSource(const std::string& path, const ReadOptions& options) {
  const auto bytes = readFile(path);
  return bytes ? parseSource(path, *bytes, options) : Source{.path = path, .errors = {bytes.error()}};
}

Source readEntry(const std::string& packPath, const std::string& entry) {
  Source source = readSource(pathOfEntry(packPath, entry));
  if (source.errors.empty() && !source.isLevelFile)
    source = {.path = source.path, .errors = {{"An entry of a pack must be a level file.", source.path}}};
  for (Error& error : source.errors) error.message += " It is listed in " + fileNameOf(packPath) + ".";
  return source;
}

Result<std::vector<std::string>> filesIn(const std::string& folder) {
  namespace fs = std::filesystem;
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    const std::string name = lowerCase(entry->path().filename().string());
    if (name.starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (name.ends_with(kLevelSuffix) || name.ends_with(kPackSuffix)) {
      files.push_back(entry->path().string());
    }
  }
  if (error) return failIn(folder, {"Cannot read all of the folder: " + error.message() + "."});
  if (files.empty()) return failIn(folder, {"The folder holds no " + std::string(kLevelSuffix) + " files."});
  std::ranges::sort(files, naturalLess);
  return files;
}

std::string naturalKey(std::string_view text) {
  std::string key;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
    if (digits > 0 && digits < 12) key.append(12 - digits, '0');
    key += text.substr(at, std::max<std::size_t>(digits, 1));
    at += std::max<std::size_t>(digits, 1);
  }
  return lowerCase(key);
}

bool naturalLess(std::string_view a, std::string_view b) {
  return std::pair(naturalKey(a), a) < std::pair(naturalKey(b), b);
}

}  // namespace parsmith
