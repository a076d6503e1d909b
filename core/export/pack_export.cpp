#include "core/export/pack_export.hpp"

#include <algorithm>

#include "core/analysis/analyse.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/export/game_file.hpp"
#include "core/formats/level_reader.hpp"
#include "core/formats/source.hpp"
#include "core/jobs/parallel.hpp"
#include "core/kind/registry.hpp"
#include "core/platform/files.hpp"

namespace parsmith {
namespace {

struct EntryProof {
  std::vector<Error> unreadable;
  Grade grade = Grade::Unknown;
  Error refusal;
  LevelFacts facts;
  ProvenLevel proven;
};

std::string whyRefused(const Kind& kind, const Level& level, const Report& report) {
  for (const Problem& problem : problemsOf(kind.schema(), report, level.par)) {
    if (problem.severity == Severity::Error || problem.code == "unknown" || problem.code == "intent-unknown")
      return problem.message;
  }
  return "It was not proven.";
}

EntryProof proveEntry(const std::string& packPath, const std::string& entry, const ExportEffort& effort) {
  const Source source = readEntry(packPath, entry);
  if (!source.errors.empty()) return {source.errors};
  const Level& level = source.boards.front().level;
  const Kind& kind = kindOf(level);
  const Report report = analyse(kind, level, Thoroughness::Intent, Budget(effort.limits, effort.control));
  EntryProof proof{.grade = gradeOf(report, level.par)};
  if (proof.grade != Grade::Pass) proof.refusal = {whyRefused(kind, level, report), source.path};
  proof.facts = factsOf(kind, level, report, Budget(effort.limits, effort.control));
  proof.facts.label = entry;
  // The game gets the proven par, whether or not the file states it.
  proof.facts.statesPar = true;
  if (proof.grade == Grade::Pass)
    proof.proven = {level, std::get<Optimal>(*report.outcome), proof.facts.rating.value_or(Rating()).stars};
  return proof;
}

}  // namespace

PackExport exportPack(const std::string& packPath, const Pack& pack, const ExportEffort& effort) {
  const Names entries = pack.entries();
  if (entries.empty()) return {.unreadable = {{"The pack lists no levels.", packPath}}};
  const auto cancelled = [&] { return effort.control != nullptr && effort.control->stop; };
  std::vector<EntryProof> proofs(entries.size());
  const auto prove = [&](std::size_t entry) {
    if (!cancelled()) proofs[entry] = proveEntry(packPath, entries[entry], effort);
  };
  forEachIndex(entries.size(), effort.threads, prove, effort.progress);

  PackExport result;
  std::vector<LevelFacts> facts;
  std::vector<ProvenLevel> levels;
  for (EntryProof& proof : proofs) {
    append(result.unreadable, proof.unreadable);
    if (!proof.refusal.message.empty()) result.refusals.push_back(proof.refusal);
    result.levels = std::max(result.levels, proof.grade);
    facts.push_back(std::move(proof.facts));
    levels.push_back(std::move(proof.proven));
  }
  result.problems = brokenPromises(pack, facts, pack.thresholds, effort.control);
  if (result.levels == Grade::Pass && !cancelled()) result.bytes = writeGameFile(pack, levels);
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
