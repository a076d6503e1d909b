#include <algorithm>
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/format.hpp"
#include "core/formats/forms/forms.hpp"
#include "core/formats/game_reader.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/pack_file.hpp"
#include "core/formats/remembered.hpp"
#include "core/formats/script_format.hpp"
#include "core/formats/typed/embedded_json.hpp"
#include "core/kind/foreign_file.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/proposal.hpp"

namespace parsmith {
namespace {

void addBoard(Source& source, Result<BoardLine> board) {
  if (board) source.boards.push_back(std::move(*board));
  if (!board) source.errors.push_back(board.error());
}

// A kind's own way of reading another program's files.
class ForeignFormat final : public Format {
 public:
  bool isText() const override { return false; }

  bool recognises(const Source& source, std::string_view /*content*/) const override {
    return kindOfForeignFile(source.kinds, source.path) != nullptr;
  }

  void read(Source& source, std::string_view content) const override {
    Proposal read = kindOfForeignFile(source.kinds, source.path)->foreignFile()->read(content);
    addBoard(source, read.level ? Result<BoardLine>({.level = std::move(*read.level)})
                                : fail({std::move(read.message)}));
  }
};

// What `export` wrote. Its levels can be graded and taken back, but it is never saved over.
class GameFormat final : public Format {
 public:
  bool recognises(const Source& /*source*/, std::string_view content) const override {
    return looksLikeGameFile(content);
  }

  void read(Source& source, std::string_view content) const override {
    for (Result<BoardLine>& board : readGameFile(content, source.kinds)) addBoard(source, std::move(board));
  }

  Result<std::string> withPars(const Source& /*original*/, const Pars& /*pars*/) const override {
    return fail({"This is an export for a game. Fix the pack that it came from, and export that again."});
  }
};

class PackFormat final : public Format {
 public:
  bool recognises(const Source& source, std::string_view content) const override {
    return lowerCase(source.path).ends_with(kPackSuffix) || looksLikePack(content);
  }

  void read(Source& source, std::string_view content) const override {
    auto pack = readPack(content);
    if (pack) source.remarks = misspeltKeys(*pack);
    if (pack) source.pack = std::move(*pack);
    if (!pack) source.errors.push_back(pack.error());
  }

  std::string suffix() const override { return std::string(kPackSuffix); }

  std::string write(const Source& /*original*/, const Contents& contents) const override {
    return writePack(contents.pack.value());
  }
};

class TiledFormat final : public Format {
 public:
  bool recognises(const Source& source, std::string_view content) const override {
    return looksLikeMap(source.path, content);
  }

  void read(Source& source, std::string_view content) const override {
    auto map = readMap(content, source.kinds, source.path);
    if (!map) return source.errors.push_back(map.error());
    if (const auto size = pairIn(source.options.as.size)) map->boardSize = size;
    // The map's own property outranks what is said of every file.
    if (const std::string& exit = source.options.as.exit;
        !exit.empty() && std::ranges::find(map->settings, "exit", &Setting::key) == map->settings.end())
      map->settings.push_back({"exit", exit});
    const RecalledLegend recalled = legendFor(source, *map);
    auto board = boardOfMap(*map, recalled.legend);
    source.lacksLegend = (!board || recalled.unconfirmed) && !map->usedTiles().empty();
    source.map = std::move(*map);
    if (!board) return source.errors.push_back(board.error());
    if (recalled.unconfirmed) {
      board->remarks.push_back(
          {"unconfirmed-legend", Severity::Warning,
           "The legend was remembered by the tileset's name alone, so it may be another project's. "
           "Open the map in the editor once to confirm it, or give one with --legend."});
    }
    const auto doubt = std::ranges::find(board->remarks, kDoubtCode, &Problem::code);
    addBoard(source, doubt == board->remarks.end() ? std::move(board) : fail({doubt->message}));
  }

 private:
  static RecalledLegend legendFor(const Source& source, const TiledMap& map) {
    const ReadOptions& options = source.options;
    if (options.legend.kind != nullptr || options.legendFolder.empty()) return {options.legend};
    const RecalledLegend recalled = recallLegend(options.legendFolder, map, source.kinds);
    const KindPtr wanted = options.kind != nullptr ? options.kind : kindNamedIn(map, source.kinds);
    return wanted == nullptr || wanted == recalled.legend.kind ? recalled : RecalledLegend();
  }
};

class LevelFormat final : public Format {
 public:
  // Any .json file that is not named as a level may hold a list of them.
  bool recognises(const Source& source, std::string_view content) const override {
    const std::string path = lowerCase(source.path);
    if (path.ends_with(kLevelSuffix)) return true;
    return ((path.ends_with(".json") && !trimmed(content).starts_with('[')) || isOneLevel(content)) &&
           !forms::holdsBoards(content, source.kinds);
  }

  void read(Source& source, std::string_view content) const override {
    addBoard(source, readLevel(content, source.kinds).map([](Level level) {
      return BoardLine{.level = std::move(level)};
    }));
  }

  std::string suffix() const override { return std::string(kLevelSuffix); }

  // A level that differs from the original only in par is saved by patching it.
  std::string write(const Source& original, const Contents& contents) const override {
    const Level& level = contents.levels.front();
    Level patched = original.boards.empty() ? Level() : original.boards.front().level;
    if (level.par) patched.par = level.par;
    if (patched != level) return writeLevel(level);
    TextFile file = original.file;
    if (level.par) file.text = withPar(file.text, *level.par);
    return file.bytes();
  }

 private:
  // Or a broken one. Several levels, or one among other words, are text.
  static bool isOneLevel(std::string_view text) {
    const std::size_t start = text.find('{');
    if (start == std::string_view::npos || text.find_first_not_of(" \t\r\n\uFEFF") != start) return false;
    const std::string_view rest = text.substr(start + typed::objectLength(text.substr(start)));
    // A few stray characters after it are no board.
    return !contains(rest, '{') && trimmed(rest).size() < 9 && text.find(':') != std::string_view::npos;
  }
};

class TypedFormat final : public Format {
 public:
  bool recognises(const Source& /*source*/, std::string_view /*content*/) const override { return true; }

  void read(Source& source, std::string_view content) const override {
    const ReadOptions& options = source.options;
    const auto readAs = [&](const ReadAs& as) {
      const KindPtr kind = options.kind || as.kind.empty()
                               ? options.kind
                               : kindTypedAs(source.kinds, as.kind).value_or(nullptr);
      return forms::readBoards(content, {&source.kinds, kind, options.fallback, as});
    };
    TypedBoards typed = readAs(options.as);
    if (typed.summary && options.as == ReadAs() && !options.legendFolder.empty() && source.path != "-")
      source.recalled = recallReading(readingFileFor(options.legendFolder, source.path, typed.summary->shape),
                                      source.kinds);
    if (source.recalled && *source.recalled != ReadAs()) {
      const std::string shape = typed.summary ? typed.summary->shape : "";
      typed = readAs(*source.recalled);
      if (typed.summary) typed.summary->shape = shape;
      for (BoardLine& board : typed.boards)
        board.remarks.push_back({"assumed", Severity::Note,
                                 "It is read as you chose for such files: " + source.recalled->flags()});
    }
    source.reading = std::move(typed.summary);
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

  Result<std::string> withPars(const Source& original, const Pars& pars) const override {
    return withParsInSlots(
        original, pars, "Pars would change how this text is read, so it was left alone. Convert it first.");
  }
};

}  // namespace

FormatPtr levelFormat() {
  static const FormatPtr kLevels = std::make_shared<const LevelFormat>();
  return kLevels;
}

std::vector<FormatPtr> builtInFormats() {
  static const std::vector<FormatPtr> kAll{
      std::make_shared<const ForeignFormat>(), scriptFormat(),
      std::make_shared<const GameFormat>(),    std::make_shared<const PackFormat>(),
      std::make_shared<const TiledFormat>(),   levelFormat(),
      std::make_shared<const TypedFormat>()};
  return kAll;
}

KindPtr kindOfForeignFile(const Catalog& kinds, std::string_view path) {
  for (const KindPtr& kind : kinds.all()) {
    if (kind->foreignFile() != nullptr && lowerCase(path).ends_with(kind->foreignFile()->suffix()))
      return kind;
  }
  return nullptr;
}

}  // namespace parsmith
