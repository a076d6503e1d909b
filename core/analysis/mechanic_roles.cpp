#include "core/analysis/mechanic_roles.hpp"

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/solver.hpp"

namespace parsmith {
namespace {

constexpr std::int64_t kPollsForRoles = 1000;

bool isProvenNeeded(const Level& level, const Report& report, const std::string& id, Budget& budget) {
  return report.solution() != nullptr && contains(report.solution()->uses, id) &&
         std::holds_alternative<Impossible>(solveLevel(level, {.off = id}, budget));
}

}  // namespace

std::vector<MechanicRole> rolesOn(const Level& level, const Report& report, Budget& budget) {
  std::int64_t polls = kPollsForRoles;
  Budget brief = budget.metered(polls);
  const std::vector<Mechanic> mechanics = level.kind->mechanics(level);
  std::vector<MechanicRole> roles;
  for (auto mechanic = mechanics.begin(); mechanic != mechanics.end(); ++mechanic) {
    if (mechanic->isAlias) continue;
    bool isRequired = contains(level.require, mechanic->id);
    for (auto alias = mechanic + 1; alias != mechanics.end() && alias->isAlias; ++alias)
      isRequired = isRequired || contains(level.require, alias->id);
    if (!mechanic->onBoard && (!isRequired || mechanic->name.empty())) continue;
    const Role unrequired =
        !isRequired && isProvenNeeded(level, report, mechanic->id, brief) ? Role::Needed : Role::Present;
    roles.push_back({mechanic->key.empty() ? mechanic->id : mechanic->key,
                     capitalised(mechanic->name.empty() ? mechanic->id : mechanic->name),
                     isRequired ? Role::Required : unrequired});
  }
  return roles;
}

}  // namespace parsmith
