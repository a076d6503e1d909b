#include "app/cli/generate.hpp"

#include <fmt/core.h>

#include "app/cli/json_report.hpp"
#include "app/cli/progress_bar.hpp"
#include "core/analysis/generate/driver.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/generated_level.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/new_files.hpp"
#include "core/formats/pack_file.hpp"
#include "core/kind/catalog.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/console.hpp"

namespace parsmith::cli {
namespace {

Result<GenerationRequest> requestOf(const Catalog& kinds, const GenerateOptions& options) {
  const auto kind = kinds.named(options.kind);
  if (!kind) return fail(kind.error());
  GenerationRequest request{*kind, options.seed, options.count, options.recipe};
  request.attempts = options.attempts;
  if (options.stars) request.window = windowOfStars((*kind)->schema(), *options.stars);
  if (options.least || options.most)
    request.window = {options.least.value_or(0), options.most.value_or(kNoLimit)};
  request.ramp = options.ramp || !request.window;
  if (std::string fault = faultIn(request); !fault.empty()) return fail({std::move(fault)});
  return request;
}

std::vector<NewFile> filesOf(const GenerationResult& generation) {
  const Schema& schema = generation.request.kind->schema();
  std::vector<NewFile> files;
  Names entries;
  for (std::size_t i = 0; i < generation.levels.size(); ++i) {
    entries.push_back(generatedFileName(generation, i));
    files.push_back({entries.back(), writeLevel(generatedLevel(generation, i))});
  }
  files.push_back(
      {kPackName, writePack(packOf(fmt::format("{}: {}", schema.title, generation.request.seed), entries))});
  return files;
}

void printGeneration(const GenerationResult& generation) {
  const Schema& schema = generation.request.kind->schema();
  for (std::size_t i = 0; i < generation.levels.size(); ++i) {
    const AcceptedLevel& generated = generation.levels[i];
    const Candidate& candidate = *generated.candidate;
    printLine(stdout, "{}  {:<5}  par {:<3}  {}{}", generatedFileName(generation, i),
              std::string(candidate.rating.stars, '*'), candidate.solution.cost,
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

ExitStatus generate(const Catalog& kinds, const GenerateOptions& options, const Effort& effort) {
  const auto request = requestOf(kinds, options);
  if (!request) return refuse(request.error());
  const GenerationResult generation = [&] {
    Scheduler scheduler = effort.scheduler();
    ProgressBar bar(request->count);
    return parsmith::generate(*request, scheduler, nullptr, [&](const Slots& slots) {
      bar.show(slots.filled(), counted(slots.attempts(), "attempt"));
    });
  }();
  if (!generation.levels.empty()) {
    if (const auto written = writeFiles(options.out, filesOf(generation), options.force); !written)
      return refuse(written.error());
  }
  tellIfLeftOver(options.out + "/" + generatedFileName(generation, generation.levels.size()));
  if (options.asJson) {
    printJson(generation);
  } else {
    printGeneration(generation);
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
