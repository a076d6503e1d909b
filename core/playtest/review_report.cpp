#include "core/playtest/review_report.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/lists.hpp"
#include "core/base/printable.hpp"
#include "core/base/text.hpp"
#include "core/formats/csv.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"

namespace parsmith {
namespace {

using ReportJson = nlohmann::ordered_json;

// 7, and not 7.0.
ReportJson figureOf(std::optional<double> value) {
  if (!value) return nullptr;
  return *value == std::floor(*value) ? ReportJson(std::llround(*value))
                                      : ReportJson(std::round(*value * 10'000) / 10'000);
}

std::optional<double> unlessZero(int value) { return value != 0 ? std::optional(value) : std::nullopt; }

ReportJson figuresOf(const Review& review, std::size_t index) {
  const LevelReview& level = review.levels[index];
  return {{"source", review.pack.levels[index].file},
          {"name", review.pack.levels[index].title},
          {"par", figureOf(level.par)},
          {"difficulty", figureOf(unlessZero(level.difficulty))},
          {"players", level.players},
          {"won", level.won},
          {"skipped", level.countOf(RunEnd::Skipped)},
          {"unplayable", level.countOf(RunEnd::Unplayable)},
          {"unchecked", level.countOf(RunEnd::Unchecked)},
          {"atPar", level.atPar},
          {"medianCost", figureOf(level.medianCost)},
          {"medianSeconds", figureOf(level.medianSeconds)},
          {"medianFelt", figureOf(level.medianFelt)},
          {"restarts", level.restarts},
          {"undos", level.undos},
          {"bypassed", level.bypassed}};
}

ReportJson runOf(const Review& review, const LevelReview& level, const ReviewedRun& run,
                 const Trouble& trouble) {
  const bool won = run.end == RunEnd::Won;
  ReportJson deadEnds = ReportJson::array();
  for (const DeadEnd& deadEnd : trouble.deadEnds) deadEnds.push_back(deadEnd.event);
  return {{"player", review.recordOf(run).name()},
          {"end", nameOf(run.end)},
          {"cost", won ? ReportJson(run.cost) : nullptr},
          {"seconds", run.isPlayable() ? figureOf(run.seconds) : nullptr},
          {"restarts", run.restarts},
          {"undos", run.undos},
          {"pauses", trouble.pauses.size()},
          {"strategy", won ? ReportJson(level.strategies[run.strategy].text) : nullptr},
          {"skips", run.skipped},
          {"deadEnds", deadEnds},
          {"deadEndsComplete", run.isPlayable() && trouble.isComplete},
          {"felt", figureOf(unlessZero(review.visitOf(run).felt))},
          {"comment", review.visitOf(run).comment},
          {"whyNot", run.whyNot}};
}

ReportJson commentsOn(const Review& review, const LevelReview& level) {
  ReportJson comments = ReportJson::array();
  for (const ReviewedRun& run : level.runs) {
    if (const std::string& text = review.visitOf(run).comment; !text.empty())
      comments.push_back({{"player", review.recordOf(run).name()}, {"text", text}});
  }
  return comments;
}

ReportJson levelOf(const Review& review, std::size_t index) {
  const LevelReview& level = review.levels[index];
  ReportJson json = figuresOf(review, index);
  json["strategies"] = ReportJson::array();
  for (const StrategyInUse& strategy : level.strategies)
    json["strategies"].push_back(
        {{"text", strategy.text}, {"players", strategy.players}, {"bypassed", strategy.bypassed}});
  json["surprises"] = level.surprises;
  json["comments"] = commentsOn(review, level);
  return json;
}

// JSON's escapes keep it harmless on a terminal.
std::string lineOf(const ReportJson& json) {
  return printable(json.dump(-1, ' ', false, ReportJson::error_handler_t::replace));
}

std::string listOf(const std::vector<Error>& errors) {
  ReportJson list = ReportJson::array();
  for (const auto& [message, file, line, column] : errors)
    list.push_back({{"file", file}, {"line", line}, {"column", column}, {"message", message}});
  return lineOf(list);
}

// A list has a line for each of its items, and an item has colons between its parts.
std::string cellOf(const ReportJson& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_primitive()) return value.is_null() ? "" : value.dump();
  Names parts;
  for (const ReportJson& part : value) parts.push_back(cellOf(part));
  return joined(parts, value.is_array() ? "\n" : ": ");
}

std::string csvOf(const ReportJson& row, bool asHeading) {
  Names cells;
  for (const auto& [key, value] : row.items())
    cells.push_back(asHeading ? key : printable(cellOf(value), U"\t\n"));
  return csvRecord(cells);
}

}  // namespace

std::string reviewAsJson(const Review& review, const Troubles& troubles) {
  Names lines;
  for (std::size_t index = 0; index < review.levels.size(); ++index) {
    const LevelReview& level = review.levels[index];
    ReportJson json = levelOf(review, index);
    if (!troubles.empty()) json["runs"] = ReportJson::array();
    for (std::size_t run = 0; !troubles.empty() && run < level.runs.size(); ++run)
      json["runs"].push_back(runOf(review, level, level.runs[run], troubles[index][run]));
    lines.push_back(lineOf(json));
  }
  std::vector<Error> errors = review.pack.errors;
  append(errors, review.records.errors);
  return fmt::format(
      "{{\"format\": 1, \"records\": {}, \"repeats\": {}, \"levels\": [\n{}\n], \"warnings\": {}, "
      "\"errors\": {}}}\n",
      review.records.all.size(), review.records.repeats, joined(lines, ",\n"), listOf(review.strays),
      listOf(errors));
}

std::string reviewAsCsv(const Review& review, const Troubles& troubles) {
  std::string text;
  const auto add = [&](const ReportJson& row) {
    text += (text.empty() ? csvOf(row, true) : "") + csvOf(row, false);
  };
  for (std::size_t index = 0; index < review.levels.size(); ++index) {
    const LevelReview& level = review.levels[index];
    if (troubles.empty()) {
      ReportJson row = levelOf(review, index);
      for (ReportJson& strategy : row["strategies"])
        strategy = {{"players", strategy["players"]}, {"text", strategy["text"]}};
      add(row);
    }
    for (std::size_t run = 0; !troubles.empty() && run < level.runs.size(); ++run) {
      ReportJson row{{"source", review.pack.levels[index].file}};
      row.update(runOf(review, level, level.runs[run], troubles[index][run]));
      add(row);
    }
  }
  return text;
}

std::string outcomeInWords(const ReviewedRun& run, const Schema& schema) {
  if (!run.isPlayable()) return "Set aside. " + run.whyNot;
  Names parts{run.end == RunEnd::Won
                  ? fmt::format("Won with {} in {}", counted(run.cost, schema.unit), duration(run.seconds))
                  : fmt::format("{} after {}", run.end == RunEnd::Skipped ? "Skipped" : "Left",
                                duration(run.seconds))};
  if (run.undos > 0) parts.push_back(counted(run.undos, "undo"));
  if (run.restarts > 0) parts.push_back(counted(run.restarts, "restart"));
  return joined(parts, ", ");
}

std::string deadEndsInWords(const Trouble& trouble, const Kind& kind) {
  if (trouble.deadEnds.empty()) return trouble.isComplete ? "" : "Whether it became unwinnable is not known";
  const DeadEnd& first = trouble.deadEnds.front();
  const int more = sizeOf(trouble.deadEnds) - 1;
  return fmt::format(
      "Unwinnable after step {}, {}{}", first.turn, kind.editor().wordsFor(first.action),
      more > 0 ? fmt::format(", and {}{} more", trouble.isComplete ? "" : "at least ", counted(more, "time"))
               : "");
}

}  // namespace parsmith
