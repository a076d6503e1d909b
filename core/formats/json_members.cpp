#include "core/formats/json_members.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/base/text.hpp"

namespace parsmith {

tl::unexpected<Error> mustBe(const std::string& key, const JsonText& value, std::string_view what) {
  return fail(value.error(fmt::format("\"{}\" must be {}.", key, what)));
}

Result<Members> membersOf(const JsonText& object) {
  Members members = object.members();
  std::set<std::string> seen;
  for (const Member& member : members) {
    if (!seen.insert(member.name).second)
      return fail(member.key.error(fmt::format("\"{}\" is given twice.", member.name)));
  }
  return members;
}

const Member* memberNamed(const Members& members, std::string_view name) {
  const auto found = std::ranges::find(members, name, &Member::name);
  return found == members.end() || found->value.isNull() ? nullptr : &*found;
}

Result<std::string> readString(const Member& member) {
  if (auto text = member.value.asString()) return std::move(*text);
  return mustBe(member.name, member.value, "text in double quotes");
}

Result<int> readNumber(const Member& member) {
  if (const auto number = member.value.asWholeNumber()) return *number;
  return mustBe(member.name, member.value, "a whole number, without quotes");
}

Result<Names> readNames(const Member& member) {
  constexpr std::string_view kWanted = R"(a list of texts, like ["…", "…"])";
  if (!member.value.isArray()) return mustBe(member.name, member.value, kWanted);
  Names names;
  for (const JsonText& element : member.value.elements()) {
    auto name = element.asString();
    if (!name) return mustBe(member.name, element, kWanted);
    names.push_back(std::move(*name));
  }
  return names;
}

Result<void> checkFormat(const Members& members) {
  const Member* member = memberNamed(members, "format");
  if (member == nullptr) return {};
  const auto format = readNumber(*member);
  if (!format) return fail(format.error());
  if (*format == kFormat) return {};
  return fail(
      member->value.error(fmt::format("This is format {}, and this Parsmith reads format {}.{}", *format,
                                      kFormat, *format > kFormat ? " Open it with a newer Parsmith." : "")));
}

std::string jsonBlock(const Names& lines, std::size_t indent, std::string_view brackets) {
  if (lines.empty()) return std::string(brackets);
  const std::string margin = "\n" + std::string(indent + 2, ' ');
  return brackets[0] + margin + joined(lines, "," + margin) + "\n" + std::string(indent, ' ') + brackets[1];
}

}  // namespace parsmith
