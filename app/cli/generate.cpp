#include "app/cli/generate.hpp"

#include <fmt/core.h>

#include <cstdlib>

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
#include "core/formats/stages_file.hpp"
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
  if (!source.language && readStagesFile(name))
    return failIn(name, {"It lists stages. Give it with --stages, or end its name in .stages.json."});
  if (!source.errors.empty()) return fail(source.errors.front());
  if (!source.language)
    return failIn(name, {"It is not a PuzzleScript game. Give one, or the name of a kind."});
  return source;
}

// "depth>=8", "choices<=5" or "par=12".
Result<Demand> demandOf(std::string text) {
  std::erase(text, ' ');
  const std::size_t sign = text.find('=');
  const std::string number = sign != std::string::npos ? text.substr(sign + 1) : "";
  char* end = nullptr;
  const double value = std::strtod(number.c_str(), &end);
  const bool isInRange = value >= 0 && value < kNoLimit;
  if (sign == 0 || number.empty() || *end != '\0' || !isInRange)
    return fail({fmt::format(R"("{}" is not a demand. Write one like "depth>=8" or "choices<=5".)", text)});
  const bool isLeast = text[sign - 1] == '>';
  const bool isMost = text[sign - 1] == '<';
  return Demand{text.substr(0, isLeast || isMost ? sign - 1 : sign),
                {isMost ? 0 : value, isLeast ? kNoLimit : value}};
}

Result<void> takeStages(const StageList& list, const GenerateOptions& options, GenerationRequest& request) {
  if (!list.kind.empty() && list.kind != request.kind->id())
    return failIn(options.stages,
                  {fmt::format("Its stages are for {}, not {}.", list.kind, request.kind->id())});
  request.count = options.count.value_or(levelsIn(list.stages));
  request.stages = withCount(list.stages, std::min(request.count, kMostGenerated));
  if (request.measure.empty()) request.measure = list.measure;
  return {};
}

Result<GenerationRequest> requestOf(const Catalog& kinds, const std::optional<Source>& game,
                                    const std::optional<StageList>& stages, const GenerateOptions& options) {
  const auto kind = game ? game->boards.front().level.kind : kinds.named(options.kind);
  if (!kind) return fail(kind.error());
  if (!game && !options.seed) return fail({"--seed is required. The same text gives the same levels."});
  GenerationRequest request{*kind, options.seed.value_or("1"), options.count.value_or(1), options.recipe};
  request.attempts = options.attempts;
  request.measure = options.measure;
  for (const std::string& text : options.demands) {
    const auto demand = demandOf(text);
    if (!demand) return fail(demand.error());
    request.recipe.demands.push_back(*demand);
  }
  if (options.stars) request.window = windowOfStars((*kind)->schema(), *options.stars);
  if (options.least || options.most)
    request.window = {options.least.value_or(0), options.most.value_or(kNoLimit)};
  request.ramp = options.ramp || !request.window;
  // Any setting asks for one plain ramp, which the usual stages might not be able to meet.
  const bool isBare =
      request.recipe == Recipe() && !request.window && !options.ramp && request.measure.empty();
  if (stages) {
    if (const auto taken = takeStages(*stages, options, request); !taken) return fail(taken.error());
  } else if (isBare && (*kind)->generator() != nullptr) {
    request.stages = withCount((*kind)->generator()->spec().stages, std::min(request.count, kMostGenerated));
  }
  if (game) {
    Models models = modelsOf(game->contents().levels);
    request.recipe.models = std::move(models.models);
    if (!request.window && request.measure.empty()) request.window = models.ramp;
  }
  if (std::string fault = faultIn(request); !fault.empty()) return fail({std::move(fault), options.stages});
  return request;
}

// KIND may be the stages file, which names the kind.
Result<std::optional<StageList>> stagesOf(GenerateOptions& options) {
  const bool isKind = options.stages.empty() && lowerCase(options.kind).ends_with(kStagesSuffix);
  if (isKind) options.stages = options.kind;
  if (options.stages.empty()) return std::nullopt;
  if (options.stars || options.least || options.most || !options.recipe.force.empty())
    return failIn(options.stages,
                  {"Each stage has its own difficulty and mechanics, so set those in the file."});
  auto list = readStagesFile(options.stages);
  if (!list) return fail(list.error());
  if (isKind && list->kind.empty())
    return failIn(options.stages, {"\"kind\" is missing. Add it, or give the kind with --stages."});
  if (isKind) options.kind = list->kind;
  return std::move(*list);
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
  const Pack empty{.name = fmt::format("{}: {}", schema.title, generation.request.seed),
                   .risesBy = generation.request.measure};
  files.push_back({kPackName, writePack(withGenerated(empty, generation.levels, entries))});
  return files;
}

void printGeneration(const GenerationResult& generation, const Names& entries) {
  const Scale& curve = generation.request.kind->schema().curveBy(generation.request.measure);
  for (std::size_t i = 0; i < generation.levels.size(); ++i) {
    const AcceptedLevel& generated = generation.levels[i];
    if (generation.request.stages.size() > 1 && (i == 0 || generated.stage != generation.levels[i - 1].stage))
      printLineOf(stdout, generated.region);
    const Candidate& candidate = *generated.candidate;
    printLine(stdout, "{}  {:<5}  par {:<3}  {}{}", entries[i], std::string(candidate.rating.stars, '*'),
              candidate.solution.cost, curve.metric.empty() ? "" : describe(curve, candidate.rating.curve),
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

ExitStatus generate(const Inputs& inputs, GenerateOptions options, const Effort& effort) {
  std::erase(options.recipe.force, "");
  const auto stages = stagesOf(options);
  if (!stages) return refuse(stages.error());
  const auto game = gameOf(inputs, options.kind);
  if (!game) return refuse(game.error());
  if (*game && canonicalPath(options.out + "/" + fileNameOf(options.kind)) == canonicalPath(options.kind))
    return refuse({"The copy would replace the game itself. Give --out another folder.", options.kind});
  const auto request = requestOf(inputs.reader.kinds(), *game, *stages, options);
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

ExitStatus printStages(const Catalog& kinds, const std::string& kind, std::optional<int> count) {
  const auto found = kinds.named(kind);
  if (!found && pathExists(kind)) return refuse({"Only the built-in kinds have usual stages.", kind});
  if (!found) return refuse(found.error());
  const std::vector<Stage>& stages = (*found)->generator()->spec().stages;
  printVerbatim(stdout,
                writeStages({(*found)->id(), "", withCount(stages, count.value_or(levelsIn(stages)))}));
  return kAllWell;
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
    Names metrics;
    for (const Scale& scale : kind->schema().scales) metrics.push_back(scale.id());
    text += fmt::format("  --{:<24}  {}\n", "measure, --demand", listed(metrics, "or"));
  }
  return text;
}

}  // namespace parsmith::cli
