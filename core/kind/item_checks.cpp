#include "core/kind/item_checks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith {
namespace {

// What the member must be, or empty if it is that.
std::string demandOn(const MemberSpec& member, const Record& record) {
  const auto inRange = [&](std::optional<double> value) {
    return value && *value >= member.least && *value <= member.most;
  };
  switch (member.type) {
    case MemberType::Whole:
      return inRange(record.number(member.key))
                 ? ""
                 : fmt::format("a whole number from {} to {}", member.least, member.most);
    case MemberType::Real:
      return inRange(record.real(member.key))
                 ? ""
                 : fmt::format("a number from {} to {}", member.least, member.most);
    case MemberType::Flag: return record.get<bool>(member.key) != nullptr ? "" : "true or false";
    case MemberType::Text: break;
  }
  const auto* text = record.get<std::string>(member.key);
  if (member.choices.empty()) return text != nullptr ? "" : "text in double quotes";
  return text != nullptr && contains(member.choices, *text) ? "" : listed(member.choices, "or");
}

}  // namespace

std::string nameOf(const Item& item) { return fmt::format("{} {}", item.field->label, item.number); }

std::vector<Problem> checkItems(const Schema& schema, const Level& level) {
  const auto items = allItems(schema, level);
  if (sizeOf(items) > schema.mostItems) {
    return {{.code = "too-many-pieces",
             .message = fmt::format("There are {} pieces, but a level has at most {}.", items.size(),
                                    schema.mostItems)}};
  }
  std::vector<Problem> crowd;
  for (const Item& item : items) {
    for (const MemberSpec& member : item.field->members) {
      const bool given = item.record->has(member.key);
      const std::string demand = demandOn(member, *item.record);
      if (demand.empty() || (member.optional && !given)) continue;
      crowd.push_back({"bad-piece",
                       Severity::Error,
                       fmt::format("{} {} \"{}\". It must be {}.", capitalised(nameOf(item)),
                                   given ? "has a wrong" : "has no", member.key, demand),
                       {item.box()}});
    }
  }
  std::vector<Problem> problems;
  addFirstFew(problems, std::move(crowd));
  return problems;
}

}  // namespace parsmith
