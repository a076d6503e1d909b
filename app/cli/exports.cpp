#include "app/cli/exports.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/cli/progress_bar.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/export/json_schema.hpp"
#include "core/export/pack_export.hpp"
#include "core/formats/format.hpp"
#include "core/formats/new_files.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/console.hpp"
#include "core/platform/files.hpp"

namespace parsmith::cli {
namespace {

// A game stands for a pack of all its levels, which lies beside it.
Result<Pack> packIn(const Source& source) {
  if (source.pack) return *source.pack;
  if (!source.errors.empty()) return fail(source.errors.front());
  if (!source.format->canBeListed())
    return failIn(source.path, {"It is not a pack, and export takes a NAME.pack.json or a game."});
  const std::string file = fileNameOf(canonicalPath(source.path));
  Names entries;
  while (entries.size() < source.boards.size())
    entries.push_back(fmt::format("{}#{}", file, entries.size() + 1));
  return packOf(schemaOf(source.boards.front().level).title, entries);
}

PackExport proveWithBar(const FileReader& reader, const std::string& path, const Pack& pack,
                        const Effort& effort) {
  Scheduler scheduler = effort.scheduler();
  Control control{.memory = scheduler.memory()};
  std::optional<ProgressBar> bar;
  const auto show = [&](std::size_t done, std::size_t total) {
    (bar ? *bar : bar.emplace(total)).show(done);
  };
  return exportPack(reader, path, pack, scheduler, {effort.limits, &control, show});
}

}  // namespace

ExitStatus exportForGame(const Inputs& inputs, const ExportOptions& options, const Effort& effort) {
  const Source source = inputs.reader.read(options.in);
  const auto pack = packIn(source);
  if (!pack) return refuse(pack.error());
  if (const auto allowed = checkExportPath(source.path, *pack, options.out); !allowed)
    return refuse(allowed.error());
  PackExport result = proveWithBar(inputs.reader, source.path, *pack, effort);
  // Only a pack promises to rise, and to have no copies.
  if (!source.pack) result.problems.clear();
  printErrors(result.unreadable);
  printErrors(result.refusals);
  for (const PackProblem& problem : result.problems) printErrors({{problem.message, options.in}});
  if (!result.bytes) {
    printErrors(
        {{"Nothing was written. An export needs every level to be proven, and to pass.", options.out}});
  } else if (const auto written = writeNewFile(options.out, *result.bytes, options.force); !written) {
    return refuse(written.error());
  } else {
    printLine(stdout, "{}: wrote {}.", options.out, counted(result.levelCount, "proven level"));
  }
  return exitStatus(std::max(result.levels, gradeOf(result.problems)), result.unreadable);
}

ExitStatus render(const Inputs& inputs, const ExportOptions& options) {
  const auto format = pictureFormatOf(options.out);
  if (!format) return refuse({"The name must end in .svg, .png or .pdf.", options.out});
  const Source source = inputs.read(options.in);
  if (!source.errors.empty() && !inputs.level) return refuse(source.errors.front());
  const auto board = inputs.oneLevelOf(source, "a picture");
  if (!board) return refuse(board.error());
  for (const Problem& remark : (*board)->remarks) printProblem(source.placeOf(**board), remark);
  PictureRequest request = options.picture;
  request.format = *format;
  const auto bytes = pictureOf((*board)->level, request);
  if (!bytes) return refuse({bytes.error().message, options.in});
  const auto written = writeNewFile(options.out, *bytes, options.force);
  printErrors(source.errors);
  return written ? exitStatus(Grade::Pass, source.errors) : refuse(written.error());
}

ExitStatus printSchema(const Catalog& kinds) {
  printVerbatim(stdout, levelJsonSchema(kinds));
  return kAllWell;
}

}  // namespace parsmith::cli
