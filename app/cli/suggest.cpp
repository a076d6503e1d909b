#include <fmt/core.h>

#include "app/cli/commands.hpp"
#include "core/base/lists.hpp"
#include "core/formats/format.hpp"
#include "core/formats/game_copies.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/new_files.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/platform/console.hpp"

namespace parsmith::cli {

ExitStatus suggest(const Inputs& inputs, const SuggestOptions& options, const Effort& effort) {
  const Source source = inputs.reader.read(options.level);
  if (!source.errors.empty()) return refuse(source.errors.front());
  const auto board = inputs.oneLevelOf(source, "suggest");
  if (!board) return refuse(board.error());
  Level level = (*board)->level;
  const Kind& kind = *level.kind;
  for (const std::string& mechanic : options.require) addOnce(level.require, mechanic);
  if (options.goal == Goal::Force && level.require.empty() && level.notIntended.empty())
    return refuse(
        {"The level requires nothing. Name what it must force, in its \"require\" or with --require.",
         options.level});
  if (const auto faults = kind.validate(level); anyError(faults) && options.goal != Goal::Solvable) {
    printLine(stdout, "{}: {}", options.level, faults.front().message);
    return kLevelFails;
  }

  Scheduler scheduler = effort.scheduler();
  Control control{.memory = scheduler.memory()};
  const Advice advice = findRepairs(level, options.goal, scheduler, Budget(effort.limits, &control));
  const auto nameAt = [&](std::size_t index) {
    return fmt::format("suggestion-{}{}", index + 1, source.language ? kScriptSuffix : kLevelSuffix);
  };
  std::vector<NewFile> files;
  for (const Repair& repair : advice.repairs) {
    Level repaired = repair.level;
    repaired.par = repair.par;
    dropOrigin(repaired);
    const auto bytes =
        source.language
            ? editedGame(source, SetLevel{static_cast<int>(*board - source.boards.data()), repaired})
            : writeLevel(kind.editor().lettered(repaired));
    if (!bytes) return refuse(bytes.error());
    files.push_back({nameAt(files.size()), *bytes});
  }
  if (const auto written = files.empty() ? Result<void>() : writeFiles(options.out, files, options.force);
      !written)
    return refuse(written.error());
  for (std::size_t i = 0; i < files.size(); ++i)
    printLine(stdout, "{}  {}. {}", files[i].name, advice.outcomeOf(kind.schema(), advice.repairs[i]),
              advice.repairs[i].describe());
  printLineOf(stdout, advice.summary());
  tellIfLeftOver(options.out + "/" + nameAt(files.size()));
  if (!files.empty() || advice.needless) return kAllWell;
  return advice.cutShort ? kOnlyUnknowns : kLevelFails;
}

}  // namespace parsmith::cli
