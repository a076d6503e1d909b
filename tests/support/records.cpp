#include "tests/support/records.hpp"

#include <fmt/core.h>

#include "core/base/text.hpp"
#include "core/formats/json_text.hpp"

namespace parsmith::test {

std::string recordOf(const std::string& player, const std::vector<Played>& levels, const std::string& more) {
  Names visits;
  for (const auto& [file, actions] : levels) {
    Names events;
    for (const std::string& action : actions)
      events.push_back(
          fmt::format(R"({{"ms": {}, "do": {}}})", 2000 * (events.size() + 1), jsonQuoted(action)));
    visits.push_back(fmt::format("{{\"file\": {}, {}{}\"events\": [\n{}]}}", jsonQuoted(file), more,
                                 more.empty() ? "" : ", ", joined(events, ",\n")));
  }
  return fmt::format(R"({{"format": 1, "record": "playtest", "player": {}, "levels": [{}]}})",
                     jsonQuoted(player), joined(visits, ",\n"));
}

Names wanderFrom(const PositionPtr& start, int events, Rng& rng) {
  Names actions;
  for (std::vector<PositionPtr> line{start}; events > 0 && line.back()->standing() != Standing::Won;
       --events) {
    const std::vector<Turn> turns = line.back()->turns();
    if (turns.empty() || rng.oneIn(5)) {
      const bool restarts = rng.oneIn(5);
      actions.emplace_back(restarts ? "restart" : "undo");
      line.resize(restarts ? 1 : std::max<std::size_t>(1, line.size() - 1));
    } else {
      const Turn turn = rng.pick(turns);
      actions.push_back(turn.action);
      line.push_back(turn.after);
    }
  }
  return actions;
}

}  // namespace parsmith::test
