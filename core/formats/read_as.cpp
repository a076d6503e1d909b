#include "core/formats/read_as.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/board_settings.hpp"
#include "core/formats/csv.hpp"
#include "core/formats/json_members.hpp"
#include "core/formats/limits.hpp"
#include "core/kind/kind.hpp"

namespace parsmith {
namespace {

// So that the flags in a message can be pasted into a shell.
std::string shellWord(const std::string& word) {
  const auto isPlain = [](unsigned char c) {
    return std::isalnum(c) != 0 || contains(std::string_view("@.,:_+-"), static_cast<char>(c));
  };
  if (std::ranges::all_of(word, isPlain)) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  return quoted + "'";
}

bool isWithin(std::optional<Point> pair, int least) {
  return pair && std::min(pair->x, pair->y) >= least && std::max(pair->x, pair->y) <= kLargestReadableSide;
}

}  // namespace

ReadAs ReadAs::with(const ReadAs& more) const {
  ReadAs both = *this;
  for (const ReadingPart& part : kReadingParts) {
    if (!(more.*part.value).empty()) both.*part.value = more.*part.value;
  }
  return both;
}

std::string ReadAs::flags() const {
  Names all;
  for (const ReadingPart& part : kReadingParts) {
    const std::string& value = this->*part.value;
    if (!value.empty())
      all.push_back(fmt::format("--{}{}{}", part.key, value.starts_with('-') ? '=' : ' ', shellWord(value)));
  }
  return joined(all, " ");
}

std::optional<std::vector<Column>> columnsIn(std::string_view list) {
  std::vector<Column> columns;
  for (const std::string_view name : csvFields(list, ',')) {
    const auto found = std::ranges::find(kColumnNames, lowerCase(name)) - kColumnNames.begin();
    if (found == sizeOf(kColumnNames)) return std::nullopt;
    columns.push_back(static_cast<Column>(found));
  }
  return columns;
}

std::string textOf(const std::vector<Column>& columns) {
  Names names;
  for (const Column column : columns) names.emplace_back(kColumnNames.at(static_cast<std::size_t>(column)));
  return joined(names, ",");
}

std::optional<Point> pairIn(std::string_view text) {
  const std::size_t sign = text.find_first_of("xX, \t");
  if (sign == std::string_view::npos) return std::nullopt;
  const auto first = numberIn<short>(text.substr(0, sign));
  const auto second =
      numberIn<short>(text.substr(std::min(text.find_first_not_of("xX, \t", sign), text.size())));
  return first && second ? std::optional(Point{*first, *second}) : std::nullopt;
}

std::string sizeText(Point size) { return fmt::format("{}x{}", size.x, size.y); }

Result<void> checkReadAs(const ReadAs& as, const Catalog& kinds) {
  Names wrong;
  const auto demand = [&](const char* key, const std::string& value, bool holds, const std::string& wanted) {
    if (!value.empty() && !holds)
      wrong.push_back(fmt::format(R"("{}" is "{}", but must be {}.)", key, value, wanted));
  };
  const Names forms{kGridForm, kWordsForm, kPiecesForm};
  demand("form", as.form, contains(forms, as.form), listed(forms, "or"));
  demand("exit", as.exit, directionNamed(as.exit).has_value(), "right, left, up or down");
  demand("board-size", as.size, isWithin(pairIn(as.size), 1), "a width and a height, such as 6x6");
  demand("skip", as.skip, isWithin(pairIn(as.skip), 0), "columns and rows, such as 1,0");
  demand("columns", as.columns, columnsIn(as.columns).has_value(),
         "a list of " + listed({kColumnNames.begin(), kColumnNames.end()}) + ", with commas between");
  demand("count-from", as.countFrom, as.countFrom == "0" || as.countFrom == "1", "0 or 1");
  demand("wall", as.wall, as.wall != as.empty, "another symbol than the empty cell's");
  demand("hero", as.hero, as.hero != as.empty && as.hero != as.wall, "a symbol of its own");
  if (!wrong.empty()) return fail({wrong.front()});
  if (as.kind.empty()) return {};
  return kindTypedAs(kinds, as.kind).and_then([](const KindPtr& kind) -> Result<void> {
    if (kind->notation() != nullptr) return {};
    return fail({"Levels of that kind have no grid, and cannot be typed."});
  });
}

Result<ReadAs> parseReadAs(std::string_view json, const Catalog& kinds) {
  const auto root = JsonText::parse(json);
  if (!root) return fail(root.error());
  if (!root->isObject())
    return fail(root->error(R"(A reading is written like {"empty": "0", "hero": "4"}.)"));
  const auto members = membersOf(*root);
  if (!members) return fail(members.error());
  if (const auto format = checkFormat(*members); !format) return fail(format.error());
  Names keys;
  for (const ReadingPart& part : kReadingParts) keys.emplace_back(part.key);
  ReadAs as;
  for (const Member& member : *members) {
    if (member.name == "format" || member.value.isNull()) continue;
    const auto part = std::ranges::find(keys, member.name);
    if (part == keys.end())
      return fail(member.key.error(
          fmt::format(R"(A reading has no "{}". Its parts are {}.)", member.name, listed(keys))));
    const auto number = member.value.asWholeNumber();
    const auto value = number ? std::to_string(*number) : readString(member);
    if (!value) return fail(value.error());
    as.*kReadingParts.at(part - keys.begin()).value = *value;
  }
  return checkReadAs(as, kinds).map([&] { return as; });
}

std::string writeReadAs(const ReadAs& as) {
  Names members{fmt::format(R"("format": {})", kFormat)};
  for (const ReadingPart& part : kReadingParts) {
    if (!(as.*part.value).empty())
      members.push_back(jsonQuoted(part.key) + ": " + jsonQuoted(as.*part.value));
  }
  return "{\n  " + joined(members, ",\n  ") + "\n}\n";
}

std::string Doubt::message() const {
  constexpr std::size_t kMostNamed = 6;
  Names ways;
  for (const Answer& answer : answers) {
    if (ways.size() < kMostNamed) ways.push_back(answer.says.flags());
  }
  if (answers.size() > kMostNamed) ways.emplace_back("the like");
  return fmt::format("It is not clear {}, so it is not graded. Say {}. The editor shows each as a picture.",
                     about, listed(ways, "or"));
}

}  // namespace parsmith
