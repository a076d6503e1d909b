#include "core/formats/origin.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/formats/json_text.hpp"
#include "core/kind/editing.hpp"

namespace parsmith {
namespace {

constexpr const char* kOriginKey = "generated";

std::optional<Names> solutionIn(const Level& level) {
  for (const auto& [key, raw] : level.unknownKeys) {
    if (key != kOriginKey) continue;
    const auto origin = JsonText::parse(raw.text);
    for (const auto& member : origin ? origin->members() : std::vector<JsonText::Member>()) {
      if (member.name != "solution") continue;
      Names actions;
      for (const JsonText& action : member.value.elements())
        actions.push_back(action.asString().value_or(""));
      return actions;
    }
  }
  return std::nullopt;
}

}  // namespace

void setOrigin(Level& level, const std::vector<std::pair<std::string, std::string>>& members) {
  Names lines;
  for (const auto& [key, value] : members) lines.push_back(jsonQuoted(key) + ": " + value);
  level.unknownKeys.emplace_back(kOriginKey, RawJson{"{\n    " + joined(lines, ",\n    ") + "\n  }"});
}

// Another tool's key of the same name has no solution in it, and stays.
void dropOrigin(Level& level) {
  if (solutionIn(level))
    std::erase_if(level.unknownKeys, [](const auto& member) { return member.first == kOriginKey; });
}

std::optional<Problem> checkOrigin(const Kind& kind, const Level& level, int par) {
  const auto actions = solutionIn(level);
  if (!actions) return std::nullopt;
  const PositionPtr position = playAll(kind, level, *actions);
  if (position && position->standing() == Standing::Won && position->cost() == par) return std::nullopt;
  return Problem{"stale-solution", Severity::Warning,
                 "The solution under \"generated\" no longer wins at par, so the board has changed since."};
}

}  // namespace parsmith
