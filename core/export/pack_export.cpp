#include "core/export/pack_export.hpp"

#include <algorithm>

#include "core/analysis/analyse.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/export/game_file.hpp"
#include "core/formats/file_reader.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/pack_file.hpp"
#include "core/formats/pack_levels.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/platform/files.hpp"

namespace parsmith {
namespace {

struct EntryProof {
  Grade grade = Grade::Unknown;
  Error refusal;
  LevelFacts facts;
  ProvenLevel proven;
};

std::string whyRefused(const std::vector<Problem>& problems) {
  for (const Problem& problem : problems) {
    if (problem.severity == Severity::Error || problem.code == "unknown" || problem.code == "intent-unknown")
      return problem.message;
  }
  return "It was not proven.";
}

EntryProof proveEntry(const Source& source, const BoardLine& board, const std::string& entry,
                      const Pack& pack, const ExportEffort& effort) {
  const Level& level = board.level;
  const Grading grading =
      gradeBoard(board, {Thoroughness::Intent, effort.limits, Comparison::CopiesAndDifficulty, pack.risesBy},
                 effort.control);
  EntryProof proof{.grade = grading.grade, .facts = grading.facts};
  if (proof.grade != Grade::Pass) proof.refusal = {whyRefused(grading.problems), source.path, board.line};
  proof.facts.label = entry;
  // The game gets the proven par, whether or not the file states it.
  proof.facts.statesPar = true;
  if (proof.grade == Grade::Pass)
    proof.proven = {level, std::get<Optimal>(*grading.report.outcome),
                    proof.facts.rating.value_or(Rating()).stars};
  return proof;
}

}  // namespace

PackExport exportPack(const FileReader& reader, const std::string& packPath, Pack pack, Scheduler& scheduler,
                      const ExportEffort& effort) {
  std::vector<Source> sources;
  const std::vector<LevelPlace> places = readPackLevels(reader, packPath, pack, sources);
  const Names entries = pack.entries();
  if (entries.empty()) return {.unreadable = {{"The pack lists no levels.", packPath}}};
  const auto cancelled = [&] { return effort.control != nullptr && effort.control->stop; };
  std::vector<EntryProof> proofs(entries.size());
  const auto prove = [&](std::size_t entry) {
    const auto [source, board] = places[entry];
    if (board && !cancelled())
      proofs[entry] =
          proveEntry(sources[source], sources[source].boards[*board], entries[entry], pack, effort);
  };
  scheduler.forEach(entries.size(), prove, [&](std::size_t done) {
    if (effort.progress) effort.progress(done, entries.size());
  });

  PackExport result{.levelCount = sizeOf(entries)};
  for (const Source& source : sources) append(result.unreadable, source.errors);
  std::vector<LevelFacts> facts;
  std::vector<ProvenLevel> levels;
  for (EntryProof& proof : proofs) {
    if (!proof.refusal.message.empty()) result.refusals.push_back(proof.refusal);
    result.levels = std::max(result.levels, proof.grade);
    facts.push_back(std::move(proof.facts));
    levels.push_back(std::move(proof.proven));
  }
  result.problems = brokenPromises(pack, facts, pack.thresholds, effort.control);
  if (result.levels == Grade::Pass && result.unreadable.empty() && !cancelled())
    result.bytes = writeGameFile(pack, levels, reader.kinds());
  return result;
}

Result<void> checkExportPath(const std::string& packPath, const Pack& pack, const std::string& path) {
  const std::string name = lowerCase(path);
  if (!name.ends_with(".json") || name.ends_with(kLevelSuffix) || name.ends_with(kPackSuffix))
    return failIn(path,
                  {"The name must end in .json, but not as a level's or a pack's does. Try NAME.game.json."});
  Names sources{canonicalPath(packPath)};
  for (const std::string& entry : pack.entries())
    sources.push_back(canonicalPath(pathOfEntry(packPath, entry)));
  if (contains(sources, canonicalPath(path)))
    return failIn(path, {"The export is made from this file, and must not replace it."});
  return {};
}

}  // namespace parsmith
