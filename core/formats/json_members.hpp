#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formats/json_text.hpp"
#include "core/model/level.hpp"

// Reading the keys of Parsmith's files, with errors that say what was wanted.
namespace parsmith {

inline constexpr int kFormat = 1;
inline constexpr const char* kLockedKey = "lockedCells";
inline constexpr const char* kTeachingKey = "teaching";
inline constexpr const char* kNotIntendedKey = "notIntended";

using Member = JsonText::Member;
using Members = std::vector<Member>;

tl::unexpected<Error> mustBe(const std::string& key, const JsonText& value, std::string_view what);
// Fails if a key is given twice.
Result<Members> membersOf(const JsonText& object);
// A null counts as missing.
const Member* memberNamed(const Members& members, std::string_view name);
Result<std::string> readString(const Member& member);
Result<int> readNumber(const Member& member);
Result<Names> readNames(const Member& member);
// Refuses a format that is not this Parsmith's.
Result<void> checkFormat(const Members& members);

// Hands `read` each member that is not null.
template <class Read>
Result<void> readObject(const std::string& key, const JsonText& object, const Read& read) {
  if (!object.isObject()) return mustBe(key, object, "written in braces: {…}");
  const auto members = membersOf(object);
  if (!members) return fail(members.error());
  for (const Member& member : *members) {
    if (member.value.isNull()) continue;
    if (auto done = read(member); !done) return done;
  }
  return {};
}

// The lines between a pair of brackets, for a value that starts on a line with that indent.
std::string jsonBlock(const Names& lines, std::size_t indent, std::string_view brackets);

}  // namespace parsmith
