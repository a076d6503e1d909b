#include "app/cli/json_report.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/analysis/variety.hpp"
#include "core/base/lists.hpp"
#include "core/formats/json_members.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/position.hpp"
#include "core/platform/console.hpp"

namespace parsmith::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string textOf(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json jsonOf(const Count& count) { return {{"count", count.digits}, {"exact", count.exact}}; }

Json jsonOf(const Unfinished& bounds) {
  Json json{{"lower", bounds.lowerBound}};
  if (bounds.best) json["upper"] = bounds.best->cost;
  json["limit"] = nameOf(bounds.shortfall);
  return json;
}

Json jsonOf(const Cluster& cluster) {
  return {{"cost", cluster.cost}, {"count", cluster.count.digits}, {"exact", cluster.count.exact},
          {"text", cluster.text}, {"uses", cluster.uses},          {"solution", cluster.example.actions}};
}

Json jsonOf(const IntentRow& row) {
  constexpr std::array kStates{"gone", "exists", "unknown"};
  Json json = row.mark
                  ? Json{{"text", row.mechanic.demand}, {"status", kStates[static_cast<int>(row.status())]}}
                  : Json{{"mechanic", row.mechanic.id}, {"status", nameOf(row.status())}};
  if (const Solution* bypass = row.bypass()) {
    json["cost"] = bypass->cost;
    json["solution"] = bypass->actions;
  }
  if (const Unfinished* bounds = row.unfinished(); bounds != nullptr && !row.mark)
    json["bounds"] = jsonOf(*bounds);
  return json;
}

Json jsonOf(const Problem& problem) {
  return {{"code", problem.code}, {"severity", nameOf(problem.severity)}, {"message", problem.message}};
}

Json jsonOf(const Error& error) {
  Json json{{"source", error.file}};
  if (error.line > 0) json["line"] = error.line;
  if (error.column > 0) json["column"] = error.column;
  json["message"] = error.message;
  return json;
}

template <class T>
Json listOf(const std::vector<T>& items) {
  Json list = Json::array();
  for (const T& item : items) list.push_back(jsonOf(item));
  return list;
}

// A metric that was cut short goes under another name, so that nobody reads it as the value.
Json metricsOf(const Report& report) {
  Json json = Json::object();
  for (const Metric& metric : report.metrics()) {
    json[metric.id + (metric.exact ? "" : "AtLeast")] =
        metric.whole ? Json(std::llround(metric.value)) : Json(std::round(metric.value * 1e4) / 1e4);
  }
  return json;
}

Json jsonOf(const GradedLevel& graded) {
  const Level& level = graded.level();
  const Report& report = graded.report;
  Json json{{"source", graded.place()}, {"kind", level.kind->id()}};
  if (!level.name.empty()) json["name"] = level.name;
  json["verdict"] = nameOf(report.verdict());
  if (const auto par = report.par()) json["par"] = *par;
  if (const Unfinished* bounds = report.unfinished()) json["bounds"] = jsonOf(*bounds);
  if (level.par) json["storedPar"] = *level.par;
  if (const Solution* solution = report.solution()) json["solution"] = solution->actions;
  if (report.survey) {
    json["shortest"] = jsonOf(report.survey->shortest);
    json["solutions"] = jsonOf(report.survey->solutions);
    if (report.survey->difficulty > 0) json["difficulty"] = report.survey->difficulty;
    json["clustersExact"] = report.survey->complete;
    if (const auto variety = varietyOf(*report.survey)) json["variety"] = nameOf(*variety);
  }
  json["clusters"] = report.survey ? listOf(report.survey->clusters) : Json::array();
  json["intent"] = Json::array();
  for (const IntentRow& row : report.intent) json[row.mark ? "notIntended" : "intent"].push_back(jsonOf(row));
  json["metrics"] = metricsOf(report);
  json["problems"] = listOf(graded.problems);
  return json;
}

Json sideOf(int place, const std::optional<Report>& report) {
  if (place < 0) return nullptr;
  Json json{{"level", place + 1}};
  if (report) json["verdict"] = nameOf(report->verdict());
  if (report && report->par()) json["par"] = *report->par();
  if (report && report->unfinished() != nullptr) json["bounds"] = jsonOf(*report->unfinished());
  return json;
}

Json jsonOf(const LevelDiff& diff) {
  const Change& change = diff.change;
  Json json{{"old", sideOf(diff.before, diff.was)}, {"new", sideOf(diff.after, diff.is)}};
  if (!diff.name.empty()) json["name"] = diff.name;
  json["skips"] = change.skips;
  json["needs"] = change.needs;
  json["broken"] = change.breaks;
  json["proven"] = change.proven;
  if (change.witness && !change.witnessIsOld) json["solution"] = change.witness->actions;
  json["text"] = diff.describe();
  return json;
}

Json packProblemsOf(const Batch& batch) {
  Json list = Json::array();
  for (const GradedPack& pack : batch.packs()) {
    for (const PackProblem& problem : pack.problems) {
      Json json = jsonOf(Problem{problem.code, problem.severity, problem.message});
      json["source"] = pack.path;
      json["levels"] = Json::array();
      for (const int entry : problem.entries) {
        const auto [index, board] = pack.places[entry];
        const Source& source = batch.sources()[index];
        json["levels"].push_back(board ? source.placeOf(source.boards[*board]) : source.path);
      }
      list.push_back(std::move(json));
    }
  }
  return list;
}

}  // namespace

void printJson(const Batch& batch) {
  printLine(stdout, R"({{"format": {}, "levels": [)", kFormat);
  for (const GradedLevel& graded : batch.levels())
    printLine(stdout, "{}{}", textOf(jsonOf(graded)), &graded == &batch.levels().back() ? "" : ",");
  std::vector<Error> warnings;
  for (const Source& source : batch.sources()) append(warnings, source.warnings);
  printLine(stdout, R"(], "problems": {}, "errors": {}{}}})", textOf(packProblemsOf(batch)),
            textOf(listOf(batch.errors())),
            warnings.empty() ? "" : R"(, "warnings": )" + textOf(listOf(warnings)));
}

void printJson(const Position* position, const std::vector<Error>& errors) {
  Json json = Json::object();
  if (position != nullptr) {
    json["won"] = position->standing() == Standing::Won;
    if (const Names rows = position->rows(); !rows.empty()) json["board"] = rows;
    json["cost"] = position->cost();
    if (!position->remark().empty()) json["remark"] = position->remark();
  }
  if (!errors.empty()) json["errors"] = listOf(errors);
  printLineOf(stdout, textOf(json));
}

void printJson(const std::vector<LevelDiff>& diffs, const std::vector<Error>& errors) {
  printLine(stdout, R"({{"format": {}, "changes": [)", kFormat);
  for (const LevelDiff& diff : diffs)
    printLine(stdout, "{}{}", textOf(jsonOf(diff)), &diff == &diffs.back() ? "" : ",");
  printLine(stdout, R"(], "errors": {}}})", textOf(listOf(errors)));
}

void printJson(const GenerationResult& generation, const Names& entries) {
  Json levels = Json::array();
  for (const AcceptedLevel& generated : generation.levels) {
    levels.push_back({{"file", entries[levels.size()]},
                      {"par", generated.candidate->solution.cost},
                      {"difficulty", generated.candidate->rating.stars},
                      {"fallback", generated.isFallback()},
                      {"report", generation.reportOn(generated)}});
    if (!generated.region.empty()) levels.back()["stage"] = generated.region;
  }
  Json rejections = Json::array();
  for (const auto& [reason, count] : generation.rejections)
    rejections.push_back({{"reason", reason}, {"count", count}});
  printLineOf(stdout, textOf({{"format", kFormat},
                              {"wanted", generation.request.count},
                              {"attempts", generation.attempts},
                              {"fallbacks", generation.fallbacks()},
                              {"levels", levels},
                              {"rejections", rejections}}));
}

}  // namespace parsmith::cli
