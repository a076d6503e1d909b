#include "app/cli/exports.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/cli/progress_bar.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/export/json_schema.hpp"
#include "core/export/pack_export.hpp"
#include "core/formats/new_files.hpp"
#include "core/platform/console.hpp"

namespace parsmith::cli {
namespace {

PackExport proveWithBar(const FileReader& reader, const Source& source, const Effort& effort) {
  Scheduler scheduler = effort.scheduler();
  Control control{.memory = scheduler.memory()};
  ProgressBar bar(source.pack->entries().size());
  return exportPack(reader, source.path, *source.pack, scheduler,
                    {effort.limits, &control, [&](std::size_t done) { bar.show(done); }});
}

}  // namespace

ExitStatus exportForGame(const Inputs& inputs, const ExportOptions& options, const Effort& effort) {
  const Source source = inputs.reader.read(options.in);
  if (!source.pack) {
    return refuse(source.errors.empty()
                      ? Error{"It is not a pack, and export takes a NAME.pack.json.", options.in}
                      : source.errors.front());
  }
  if (const auto allowed = checkExportPath(source.path, *source.pack, options.out); !allowed)
    return refuse(allowed.error());
  const PackExport result = proveWithBar(inputs.reader, source, effort);
  printErrors(result.unreadable);
  printErrors(result.refusals);
  for (const PackProblem& problem : result.problems) printErrors({{problem.message, options.in}});
  if (!result.bytes) {
    printErrors(
        {{"Nothing was written. An export needs every level to be proven, and to pass.", options.out}});
  } else if (const auto written = writeNewFile(options.out, *result.bytes, options.force); !written) {
    return refuse(written.error());
  } else {
    printLine(stdout, "{}: wrote {}.", options.out, counted(sizeOf(source.pack->entries()), "proven level"));
  }
  return exitStatus(std::max(result.levels, gradeOf(result.problems)), result.unreadable);
}

ExitStatus render(const Inputs& inputs, const ExportOptions& options) {
  const auto format = pictureFormatOf(options.out);
  if (!format) return refuse({"The name must end in .svg, .png or .pdf.", options.out});
  const Source source = inputs.read(options.in);
  if (!source.errors.empty()) return refuse(source.errors.front());
  if (source.boards.size() != 1) {
    return refuse(
        {fmt::format("It {}, and a picture shows one level.",
                     source.pack ? "is a pack" : "holds " + counted(sizeOf(source.boards), "board")),
         options.in});
  }
  for (const Problem& remark : source.boards.front().remarks)
    printProblem(source.placeOf(source.boards.front()), remark);
  PictureRequest request = options.picture;
  request.format = *format;
  const auto bytes = pictureOf(source.boards.front().level, request);
  if (!bytes) return refuse({bytes.error().message, options.in});
  const auto written = writeNewFile(options.out, *bytes, options.force);
  return written ? kAllWell : refuse(written.error());
}

ExitStatus printSchema(const Catalog& kinds) {
  printVerbatim(stdout, levelJsonSchema(kinds));
  return kAllWell;
}

}  // namespace parsmith::cli
