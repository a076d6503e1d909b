// Feeds every parser of Parsmith's own. An input's first line is its file's name, and the rest its bytes.
#include <cstdint>
#include <cstdlib>

#include "core/analysis/analyse.hpp"
#include "core/analysis/generate/request.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/pack_file.hpp"
#include "core/formats/source.hpp"
#include "core/formats/stages_file.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"
#include "core/playtest/trouble.hpp"
#include "core/skin/skin.hpp"
#include "editor/dock/dock_layout.hpp"
#include "editor/document/preferences.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/game_edits.hpp"

namespace parsmith::fuzz {
namespace {

void demand(bool holds) {
  if (!holds) std::abort();
}

// Rules that a file brings are input too.
void playBriefly(const Level& level) {
  std::int64_t polls = 0;
  Budget budget = Budget().metered(polls);
  std::ignore = level.kind->pressKeys(level, "RDAZLUXT", budget);
  level.kind->describe(level, {});
}

// Any text can be opened, and no edit breaks a game.
void editBriefly(GameSourcePtr game) {
  Rng rng(game->text().size());
  for (int step = 0; step < 4 && !game->isBroken() && !game->levels().front().kind->schema().brushes.empty();
       ++step) {
    game = game->edited(test::randomEdit(*game, rng)).value_or(game);
    demand(!game->isBroken());
  }
}

// Whatever is read can be validated and saved, and its par can be fixed.
void useSource(const Source& source) {
  demand(source.pack || !source.boards.empty() || !source.errors.empty());
  if (source.pack) demand(readPack(writePack(*source.pack)) == *source.pack);
  for (const BoardLine& board : source.boards) {
    const bool valid = !anyError(faultsOf(board));
    // A level file takes no board that is too large for its kind.
    demand(readLevel(writeLevel(board.level)).has_value() || (!valid && !board.level.kind->rules().empty()));
    if (valid && !board.level.kind->rules().empty()) playBriefly(board.level);
    // Marks hold moves and facts that the solver has to read.
    std::int64_t polls = 20;
    if (valid && !board.level.notIntended.empty())
      analyse(board.level, Thoroughness::Intent, Budget().metered(polls));
  }
  if (source.language) editBriefly(source.contents().game);
  if (source.boards.empty()) return;
  const auto fixed = source.bytesWithPars(Pars(source.boards.size(), 7));
  demand(fixed ? TextFile::decode(*fixed).has_value() : !source.isLevelFile());
}

// Every tile gets some meaning.
void useMap(const TiledMap& map, const Kind& kind) {
  const std::vector<Meaning> meanings = meaningsOf(kind);
  Legend legend{kind.shared_from_this()};
  for (const Gid gid : map.usedTiles())
    legend.meanings[map.nameOfTile(gid)] = meanings[gid % meanings.size()].id;
  faultsOf(boardOfMap(map, legend).value());
}

// A record's moves are tried on a level of every kind, whichever file it names.
void useRecord(const PlayRecord& record) {
  static const std::vector<Level> kLevels = [] {
    std::vector<Level> levels{test::gameFrom(test::starterCalled("push").text)->levels().front()};
    for (const KindPtr& kind : allKinds()) levels.push_back(kind->starter());
    return levels;
  }();
  for (const Level& level : kLevels) {
    const PositionPtr start = level.kind->play(level);
    for (const Visit& visit : record.visits) {
      const Run run = playAgain(visit, start, Budget());
      if (!run.isPlayable()) continue;
      demand(turnsOf(visit, run, start).size() <= visit.events.size());
      Budget budget;
      troubleIn(visit, run, start, true, budget);
      if (run.end != RunEnd::Won) continue;
      demand(level.kind->review(level, run.winningMoves).cost == run.cost);
      level.kind->solver().factsOf(level, run.winningMoves, budget);
    }
  }
}

void useStages(const StageList& list, const KindPtr& kind) {
  demand(readStages(writeStages(list)) == list);
  faultIn({.kind = kind, .count = 7, .stages = withCount(list.stages, 7), .measure = list.measure});
}

void parse(const std::string& name, std::string_view bytes) {
  KindPtr kind = allKinds()[name.size() % allKinds().size()];
  if (kind->notation() == nullptr) kind = allKinds().front();
  if (name.starts_with("settings")) {
    using editor::DockNode;
    editor::DockLayout(DockNode::split(true, 0.5F, DockNode::group({"palette"}), DockNode::group({"canvas"})),
                       "canvas")
        .restore(editor::Preferences::parse(bytes).layout);
  } else if (name.starts_with("record")) {
    if (const auto record = readRecord(bytes)) useRecord(*record);
  } else if (name.ends_with(kStagesSuffix)) {
    if (const auto list = readStages(bytes)) useStages(*list, kind);
  } else if (name.starts_with("skin")) {
    const Skin skin = skinOf({{kSkinSettingsName, std::string(bytes)}});
    demand(skinOf({{kSkinSettingsName, writeSkinSettings(skin.settings)}}).settings.colours ==
           skin.settings.colours);
  } else if (name.starts_with("tileset")) {
    if (const auto tileset = readTileset(bytes)) std::ignore = tileset->art.areaOnSheet(5, {64, 64});
  } else if (name.starts_with("legend")) {
    if (const auto legend = readLegend(bytes, builtInCatalog()))
      demand(readLegend(writeLegend(*legend), builtInCatalog()).has_value());
    std::ignore = legendFromPairs(*kind, bytes);
  } else {
    const Source source = parseSource(name, bytes, {.kind = name.starts_with("kind") ? kind : nullptr});
    useSource(source);
    if (source.map) useMap(*source.map, *kind);
  }
}

}  // namespace
}  // namespace parsmith::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  if (const std::size_t end = input.find('\n'); end != std::string_view::npos)
    parsmith::fuzz::parse(std::string(input.substr(0, end)), input.substr(end + 1));
  return 0;
}
