#include "app/cli/generate.hpp"

#include <fmt/core.h>

#include "app/cli/json_report.hpp"
#include "app/cli/progress_bar.hpp"
#include "core/analysis/generate/driver.hpp"
#include "core/analysis/generate/models.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/game_copies.hpp"
#include "core/formats/generated_level.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/new_files.hpp"
#include "core/formats/pack_file.hpp"
#include "core/kind/catalog.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/console.hpp"

namespace parsmith::cli {
namespace {

// The game that KIND names, or nothing if it names no file.
Result<std::optional<Source>> gameOf(const Inputs& inputs, const std::string& name) {
  if (inputs.reader.kinds().named(name) ||
      (!pathExists(name) && name.find_first_of("./") == std::string::npos))
    return std::nullopt;
  Source source = inputs.reader.read(name);
  if (!source.errors.empty()) return fail(source.errors.front());
  if (!source.language)
    return failIn(name, {"It is not a PuzzleScript game. Give one, or the name of a kind."});
  return source;
}

Result<GenerationRequest> requestOf(const Catalog& kinds, const std::optional<Source>& game,
                                    const GenerateOptions& options) {
  const auto kind = game ? game->boards.front().level.kind : kinds.named(options.kind);
  if (!kind) return fail(kind.error());
  if (!game && !options.seed) return fail({"--seed is required. The same text gives the same levels."});
  GenerationRequest request{*kind, options.seed.value_or("1"), options.count, options.recipe};
  request.attempts = options.attempts;
  if (options.stars) request.window = windowOfStars((*kind)->schema(), *options.stars);
  if (options.least || options.most)
    request.window = {options.least.value_or(0), options.most.value_or(kNoLimit)};
  request.ramp = options.ramp || !request.window;
  if (game) {
    Models models = modelsOf(game->contents().levels);
    request.recipe.models = std::move(models.models);
    if (!request.window) request.window = models.ramp;
  }
  if (std::string fault = faultIn(request); !fault.empty()) return fail({std::move(fault)});
  return request;
}

// What the pack calls each level.
Names entriesOf(const GenerationResult& generation, const std::optional<Source>& game) {
  Names entries;
  for (std::size_t i = 0; i < generation.levels.size(); ++i)
    entries.push_back(game ? fmt::format("{}#{}", fileNameOf(game->path), i + 1)
                           : generatedFileName(generation, i));
  return entries;
}

Result<std::vector<NewFile>> filesOf(const GenerationResult& generation, const std::optional<Source>& game) {
  const Schema& schema = generation.request.kind->schema();
  const Names entries = entriesOf(generation, game);
  std::vector<NewFile> files;
  if (game) {
    auto copy = editedGame(*game, ReplaceLevels{levelsForGame(generation)});
    if (!copy) return fail(copy.error());
    files.push_back({fileNameOf(game->path), std::move(*copy)});
  }
  for (std::size_t i = 0; !game && i < entries.size(); ++i)
    files.push_back({entries[i], writeLevel(generatedLevel(generation, i))});
  files.push_back(
      {kPackName, writePack(packOf(fmt::format("{}: {}", schema.title, generation.request.seed), entries))});
  return files;
}

void printGeneration(const GenerationResult& generation, const Names& entries) {
  const Schema& schema = generation.request.kind->schema();
  for (std::size_t i = 0; i < generation.levels.size(); ++i) {
    const AcceptedLevel& generated = generation.levels[i];
    const Candidate& candidate = *generated.candidate;
    printLine(stdout, "{}  {:<5}  par {:<3}  {}{}", entries[i], std::string(candidate.rating.stars, '*'),
              candidate.solution.cost,
              schema.curve.metric.empty() ? "" : describe(schema.curve, candidate.rating.curve),
              generated.isFallback() ? "  " + generation.reportOn(generated) : "");
  }
  if (!generation.levels.empty()) printLineOf(stdout, "");
  printLineOf(stdout, generation.summary());
  if (!generation.rejections.empty())
    printLine(stdout, "Thrown away: {}.", joined(generation.rejectionList(), ", "));
  if (!generation.isWhole())
    printLine(stdout, "To do better, raise --attempts, or loosen the target or the dials.");
}

}  // namespace

ExitStatus generate(const Inputs& inputs, const GenerateOptions& options, const Effort& effort) {
  const auto game = gameOf(inputs, options.kind);
  if (!game) return refuse(game.error());
  if (*game && canonicalPath(options.out + "/" + fileNameOf(options.kind)) == canonicalPath(options.kind))
    return refuse({"The copy would replace the game itself. Give --out another folder.", options.kind});
  const auto request = requestOf(inputs.reader.kinds(), *game, options);
  if (!request) return refuse(request.error());
  const GenerationResult generation = [&] {
    Scheduler scheduler = effort.scheduler();
    ProgressBar bar(request->count);
    return parsmith::generate(*request, scheduler, nullptr, [&](const Slots& slots) {
      bar.show(slots.filled(), counted(slots.attempts(), "attempt"));
    });
  }();
  if (!generation.levels.empty()) {
    const auto written = filesOf(generation, *game).and_then([&](const std::vector<NewFile>& files) {
      return writeFiles(options.out, files, options.force);
    });
    if (!written) return refuse(written.error());
  }
  tellIfLeftOver(options.out + "/" + generatedFileName(generation, generation.levels.size()));
  if (options.asJson) {
    printJson(generation, entriesOf(generation, *game));
  } else {
    printGeneration(generation, entriesOf(generation, *game));
  }
  return generation.isWhole() ? kAllWell : kLevelFails;
}

std::string describeDials(const Catalog& kinds) {
  std::string text = "Dials. The generator picks any that you leave out, to suit the difficulty.\n";
  for (const KindPtr& kind : kinds.all()) {
    if (kind->generator() == nullptr) continue;
    const GeneratorSpec& spec = kind->generator()->spec();
    text +=
        fmt::format("\n{}: the usual ramp is {}\n", kind->id(), describe(kind->schema().grade, spec.ramp));
    for (const Dial& dial : spec.dials) {
      const std::string range = dial.isSwitch() ? "" : fmt::format(" {}-{}", dial.least, dial.most);
      text += fmt::format("  --{:<24}  {}\n", dial.id + range, dial.help.empty() ? dial.label : dial.help);
    }
    Names forceable;
    for (const Choice& choice : spec.forceable) forceable.push_back(choice.value);
    if (!forceable.empty())
      text += fmt::format("  --{:<24}  {}\n", "force-mechanic", listed(forceable, "or"));
  }
  return text;
}

}  // namespace parsmith::cli
