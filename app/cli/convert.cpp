#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "app/cli/commands.hpp"
#include "app/cli/exports.hpp"
#include "core/base/text.hpp"
#include "core/formats/format.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/level_writer.hpp"
#include "core/formats/new_files.hpp"
#include "core/formats/pack_file.hpp"
#include "core/kind/catalog.hpp"
#include "core/kind/foreign_file.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/console.hpp"
#include "core/platform/files.hpp"

namespace parsmith::cli {
namespace {

Result<std::string> asForeign(const Level& level, const ConvertOptions& options) {
  const Schema& schema = schemaOf(level);
  const auto view = options.view.empty()
                        ? schema.views.begin()
                        : std::ranges::find(schema.views, lowerCase(options.view), &Choice::value);
  Names views;
  for (const Choice& choice : schema.views) views.push_back(choice.value);
  if (view == schema.views.end()) return fail({fmt::format("--view must be {}.", listed(views, "or"))});
  return level.kind->foreignFile()
      ->write(level, view->value)
      .or_else([&](const Error& error) -> Result<std::string> { return failIn(options.in, error); });
}

Result<void> convertOne(const Catalog& kinds, const Level& level, const ConvertOptions& options) {
  KindPtr foreign = kindOfForeignFile(kinds, options.out);
  if (foreign == nullptr && !lowerCase(options.out).ends_with(".json")) {
    const ForeignFile* own = level.kind->foreignFile();
    return failIn(options.out,
                  {fmt::format("The name must end in .level.json{}, or .svg, .png or .pdf for a picture.",
                               own == nullptr ? "" : " or " + own->suffix())});
  }
  if (foreign != nullptr && foreign != level.kind) {
    return failIn(options.out, {fmt::format("Such a file holds a {} level, and this is {}.", foreign->id(),
                                            level.kind->id())});
  }
  const auto bytes = foreign != nullptr ? asForeign(level, options) : writeLevel(level);
  if (!bytes) return fail(bytes.error());
  return writeNewFile(options.out, *bytes, options.force).map([&] {
    if (foreign == nullptr || !options.view.empty() || level.layers.size() == 1) return;
    printLine(stderr, "{}: note: it holds only the {}. --view chooses another.", options.out,
              foreign->schema().views.front().value);
  });
}

Result<void> convertAll(const Source& source, const ConvertOptions& options) {
  const std::string name = source.path == "-" ? "boards" : fileNameOf(source.path);
  const std::string title = name.substr(0, name.find('.'));
  std::vector<NewFile> files;
  Names entries;
  for (const BoardLine& board : source.boards) {
    entries.push_back(fmt::format("{:0{}}-{}{}", entries.size() + 1,
                                  std::to_string(source.boards.size()).size(),
                                  stemOf(board.level.name.empty() ? title : board.level.name), kLevelSuffix));
    files.push_back({entries.back(), writeLevel(board.level)});
  }
  files.push_back({kPackName, writePack(packOf(title, entries))});
  return writeFiles(options.out, files, options.force);
}

// A level file has no room for what the reader assumed or could not lay out.
Grade tellFaults(const Source& source) {
  Grade worst = Grade::Pass;
  for (const BoardLine& board : source.boards) {
    for (const Problem& problem : faultsOf(board)) {
      printProblem(source.placeOf(board), problem);
      if (problem.severity == Severity::Error) worst = Grade::Fail;
    }
  }
  return worst;
}

}  // namespace

ExitStatus convert(const Inputs& inputs, const ConvertOptions& options) {
  if (pictureFormatOf(options.out))
    return render(inputs, {options.in, options.out, options.force, {.view = options.view}});
  Source source = inputs.read(options.in);
  if (source.pack) return refuse({"It is a pack, and convert takes levels and boards.", options.in});
  if (inputs.level) {
    const auto board = inputs.oneLevelOf(source, "convert");
    if (!board) return refuse(board.error());
    source.boards = {BoardLine(**board)};
  }
  const std::string out = lowerCase(options.out);
  const bool toFile = std::ranges::any_of(std::array{".json", ".txt", ".csv", ".tsv"},
                                          [&](const char* ending) { return out.ends_with(ending); }) ||
                      kindOfForeignFile(inputs.reader.kinds(), out) != nullptr;
  Result<void> done;
  if (source.boards.size() + source.errors.size() > 1 && !source.boards.empty()) {
    done = toFile ? failIn(options.in, {"It holds several boards, so OUT must be a folder."})
                  : convertAll(source, options);
  } else if (source.errors.empty()) {
    const bool toFolder = !toFile && (isFolder(options.out) || fileNameOf(options.out).empty());
    done = toFolder ? convertAll(source, options)
                    : convertOne(inputs.reader.kinds(), source.boards.front().level, options);
  }
  if (!done) source.errors.push_back(done.error());
  const Grade grade = (source.isEditable() && !source.language) || (source.format && !source.format->isText())
                          ? Grade::Pass
                          : tellFaults(source);
  printErrors(source.errors);
  return exitStatus(grade, source.errors);
}

}  // namespace parsmith::cli
