#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/base/numbers.hpp"
#include "core/base/text.hpp"
#include "core/formats/forms/piece_table.hpp"
#include "core/formats/json_members.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/text_file.hpp"

namespace parsmith::forms {
namespace {

constexpr int kDeepestList = 5;
// A longer text is a whole board.
constexpr std::size_t kWidestRow = 32;

std::string scalarText(const JsonText& value) {
  if (const auto number = value.asWholeNumber()) return std::to_string(*number);
  return value.isNull() ? "" : value.asString().value_or(std::string(value.text()));
}

// {"position": {"x": 1}} becomes "position x", and {"position": [1, 2]} "position 1" and "position 2".
void flatten(const std::string& name, const JsonText& value, NamedFields& fields, int depth = 0) {
  const auto inner = [&](const std::string& key) { return name.empty() ? key : name + " " + key; };
  if (fields.size() > kMostColumns || depth > 2) return;
  if (!value.isObject() && !value.isArray()) fields.emplace_back(name, scalarText(value));
  for (const Member& member : value.members()) flatten(inner(member.name), member.value, fields, depth + 1);
  int count = 0;
  for (const JsonText& element : value.elements())
    flatten(inner(std::to_string(++count)), element, fields, depth + 1);
}

NamedFields fieldsOfValue(const JsonText& value) {
  NamedFields fields;
  flatten("", value, fields);
  return fields;
}

bool isPieceObject(const JsonText& value) {
  Names headings;
  if (value.isObject() && value.text().size() <= kLongestLine) {
    for (const auto& field : fieldsOfValue(value)) headings.push_back(field.first);
  }
  return describesPiece(headings);
}

std::optional<int> numberHeaded(const NamedFields& fields, const Names& names) {
  const auto found = std::ranges::find_if(
      fields, [&](const auto& field) { return contains(names, plainHeading(field.first)); });
  return found == fields.end() ? std::nullopt : numberIn<short>(found->second);
}

// The pieces' own heading for what a wall calls this. The numbers of a bare pair are "1" and "2".
std::optional<std::string> headingFor(const std::string& name, const Names& headings) {
  const auto column = columnHeaded(name);
  const auto found = std::ranges::find_if(headings, [&](const std::string& heading) {
    return column ? columnHeaded(heading) == column : heading.ends_with(" " + name);
  });
  return found == headings.end() ? std::nullopt : std::optional(*found);
}

// Beside a list, a letter can only be short for a side.
std::string sideInFull(const std::string& word) {
  const std::size_t at =
      word.size() == 1 ? std::string_view("urdlnesw").find(lowerCase(word)) : std::string::npos;
  return at == std::string::npos ? word : std::string(nameOf(kDirections.at(at % 4)));
}

// "level1" and "level2" hold a board each, where "cars" and "trucks" share one.
bool areNumberedLists(const Members& members) {
  Names stems;
  for (const Member& member : members) {
    const std::string stem = member.name.substr(0, member.name.find_last_not_of("0123456789") + 1);
    if (stem == member.name || !member.value.isArray() || !contains(member.value.text(), '{')) continue;
    if (contains(stems, stem)) return true;
    if (stems.size() < kMostColumns) stems.push_back(stem);
  }
  return false;
}

// A square board's cells in one text or one list.
std::vector<Names> foldedRows(const JsonText& value) {
  Names cells;
  for (const Symbol symbol : fromUtf8(value.asString().value_or(""))) cells.push_back(toUtf8(symbol));
  for (const JsonText& cell : value.elements()) {
    if (cell.isArray() || cell.isObject() || scalarText(cell).size() > 2) return {};
    cells.push_back(cell.isNull() ? "null" : scalarText(cell));
  }
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(cells.size())));
  if (side < 5 || side * side != cells.size() || contains(cells, " ") || contains(cells, "/") ||
      contains(cells, "\n"))
    return {};
  std::vector<Names> rows;
  for (auto first = cells.begin(); first != cells.end(); first += side)
    rows.emplace_back(first, first + side);
  return rows;
}

const Names kRowKeys{"grid", "board", "map",  "layout",   "matrix", "cells",
                     "rows", "state", "cars", "vehicles", "pieces"};
const Names kAcrossKeys{"x", "col", "column", "c"};
const Names kDownKeys{"y", "row", "r"};

class JsonLists {
 public:
  JsonLists(std::string_view text, const Catalog& kinds) : text_(text), kinds_(&kinds) {}

  // What an object says of size and exit holds for the boards inside it too.
  void search(const JsonText& value, PieceTable table, int depth) {
    if (depth > kDeepestList || tables.size() > kMostBoards) return;
    table.place = placeOf(value);
    Members others;
    if (value.isArray() && (addPieces(table, "", value) || addBareRows(table, value)))
      return tables.push_back(std::move(table));
    const Members members = value.members();
    const bool several = areNumberedLists(members);
    for (const Member& member : members) {
      if ((several || !addPieces(table, member.name, member.value)) && !readOfBoard(table, member))
        others.push_back(member);
    }
    for (auto member = others.begin(); table.rows.empty() && member != others.end(); ++member) {
      if (!contains(kRowKeys, plainHeading(member->name)) ||
          !(addBareRows(table, member->value) || addFolded(table, member->value)))
        continue;
      others.erase(member);
      break;
    }
    if (!table.rows.empty()) return finish(std::move(table), others);
    std::erase_if(table.preamble.settings, [](const Setting& setting) { return setting.key == "par"; });
    for (const JsonText& element : value.elements()) search(element, table, depth + 1);
    for (const Member& member : others) {
      const bool holdsObjects =
          contains(member.value.text(), '{') || contains(Names{"levels", "puzzles", "boards"}, member.name);
      if (several) table.preamble.setTitle(member.name);
      if (holdsObjects && (member.value.isObject() || member.value.isArray()))
        search(member.value, table, depth + 1);
    }
  }

  std::vector<PieceTable> tables;

 private:
  // Values are met in order, so each stretch of the text is counted once.
  TextPlace placeOf(const JsonText& value) {
    if (value.offset() < counted_) return place_;
    const Error moved = errorAt(text_.substr(counted_), value.offset() - counted_, "");
    counted_ = value.offset();
    return place_ = {place_.line + moved.line - 1,
                     moved.line > 1 ? moved.column : place_.column + moved.column - 1};
  }

  void addPiece(PieceTable& table, const std::string& group, const std::string& id, const JsonText& piece) {
    NamedFields fields = fieldsOfValue(piece);
    if (!id.empty()) fields.emplace_back("key", id);
    if (!group.empty()) fields.emplace_back(kListHeading, group);
    if (table.rows.size() <= kMostPieces) table.addRow(fields, placeOf(piece));
  }

  // Three or more lists of the same length, or as many texts.
  bool addBareRows(PieceTable& table, const JsonText& value) {
    const auto elements =
        value.text().size() <= 16 * kLongestLine ? value.elements() : std::vector<JsonText>();
    std::vector<Names> rows;
    for (const JsonText& element : elements) {
      Names& row = rows.emplace_back();
      for (const Symbol symbol : fromUtf8(element.asString().value_or(""))) row.push_back(toUtf8(symbol));
      for (const JsonText& cell : element.elements()) {
        if (cell.isArray() || cell.isObject()) return false;
        row.push_back(cell.isNull() ? "null" : scalarText(cell));
      }
      if (row.size() < 3 || row.size() > kWidestRow || row.size() != rows.front().size()) return false;
    }
    if (rows.size() < 3 || rows.size() > kWidestRow) return false;
    for (std::size_t i = 0; i < rows.size(); ++i)
      table.rows.push_back({std::move(rows[i]), placeOf(elements[i])});
    return table.couldBeGrid = true;
  }

  bool addFolded(PieceTable& table, const JsonText& value) {
    if (value.text().size() > kLongestLine) return false;
    for (Names& row : foldedRows(value)) table.rows.push_back({std::move(row), placeOf(value)});
    return table.couldBeGrid = !table.rows.empty();
  }

  // One piece, a list of them, or an object with one under each name.
  bool addPieces(PieceTable& table, const std::string& key, const JsonText& value) {
    if (contains(Names{"exit", "goal", "board", "grid"}, plainHeading(key)) && value.isObject()) return false;
    if (isPieceObject(value)) {
      addPiece(table, key, key, value);
      return true;
    }
    const std::vector<JsonText> elements = value.elements();
    if (std::ranges::any_of(elements, isPieceObject) && !typed::meansWall(key)) {
      for (const JsonText& element : elements) addPiece(table, key, "", element);
      return true;
    }
    const Members members = value.members();
    if (members.empty() || !std::ranges::all_of(members, isPieceObject, &Member::value)) return false;
    for (const Member& member : members) addPiece(table, key, member.name, member.value);
    return true;
  }

  bool readOfBoard(PieceTable& table, const Member& member) {
    const std::string key = plainHeading(member.name);
    if (member.value.text().size() > kLongestLine) return false;
    NamedFields fields;
    flatten(member.value.isObject() ? "" : key, member.value, fields);
    std::vector<int> numbers;
    for (const auto& field : fields) {
      if (const auto number = numberIn<short>(field.second)) numbers.push_back(*number);
    }
    const std::string text = fields.size() == 1 ? fields[0].second : "";
    if (key == "goal" && numberHeaded(fields, kAcrossKeys) && numberHeaded(fields, kDownKeys)) {
      table.goal =
          Point{numberHeaded(fields, kAcrossKeys).value_or(0), numberHeaded(fields, kDownKeys).value_or(0)};
      return true;
    }
    const bool isPair = numbers.size() == 2 && fields.size() == 2;
    if (key.starts_with("exit") ||
        (isPair && contains(Names{"goal", "target", "finish", "door", "gate"}, key))) {
      readExit(table, member, fields, numbers);
      return true;
    }
    if (readSize(table, key, fields, numbers)) return !member.value.isObject() || fields.size() <= 2;
    const bool label = contains(Names{"id", "level", "number"}, key) && !text.empty();
    if (label) table.preamble.setTitle(text);
    const std::string setting = text.empty() ? "" : settingKey(*kinds_, member.name, text);
    if (setting == "par") table.preamble.parSlot = ParSlot{member.value.offset(), member.value.text().size()};
    if (!setting.empty()) table.preamble.settings.push_back({setting, text, placeOf(member.value)});
    return label || !setting.empty();
  }

  void readExit(PieceTable& table, const Member& member, const NamedFields& fields,
                const std::vector<int>& numbers) {
    append(table.exit, numbers);
    for (const auto& field : fields) {
      if (!field.second.empty() && !numberIn<short>(field.second))
        table.preamble.settings.push_back({"exit", sideInFull(field.second), placeOf(member.value)});
    }
  }

  static bool readSize(PieceTable& table, const std::string& key, const NamedFields& fields,
                       std::vector<int> numbers) {
    static const Names kWhole{"size", "gridsize", "boardsize", "dimension", "dimensions", "dim", "side", "n"};
    const auto width =
        numberHeaded(fields, {"width", "w", "cols", "columns", "gridwidth", "boardwidth", "numcols"});
    const auto height = numberHeaded(fields, {"height", "h", "rows", "gridheight", "boardheight", "numrows"});
    if (width || height) {
      const Point before = table.sizes.empty()
                               ? Point{width.value_or(height.value_or(0)), height.value_or(width.value_or(0))}
                               : table.sizes[0];
      table.sizes = {{width.value_or(before.x), height.value_or(before.y)}};
      return true;
    }
    if (const auto side = numberHeaded(fields, kWhole)) numbers = {*side};
    if (const auto pair = fields.size() == 1 ? pairIn(fields[0].second) : std::nullopt)
      numbers = {pair->x, pair->y};
    if ((!contains(kWhole, key) && !numberHeaded(fields, kWhole)) || numbers.empty() || numbers.size() > 2)
      return false;
    table.sizes = {{numbers.front(), numbers.back()}, {numbers.back(), numbers.front()}};
    return true;
  }

  // Under the headings that the pieces use for their own places.
  void addWalls(PieceTable& table, const Member& walls) {
    for (const JsonText& wall : walls.value.isArray() ? walls.value.elements() : std::vector{walls.value}) {
      if (table.couldBeGrid || (!wall.isObject() && !headingFor("1", table.headings))) {
        const TextPlace place = placeOf(wall);
        table.fault = {
            .message =
                table.couldBeGrid
                    ? "Walls cannot be listed beside rows. Draw them in the grid, as #."
                    : R"(It is not clear which of this wall's numbers is its column. Name them, as in {"x": 1, "y": 2}.)",
            .line = place.line,
            .column = place.column};
        return;
      }
      NamedFields fields{{"fixed", "true"}};
      for (const auto& [name, value] : fieldsOfValue(wall))
        fields.emplace_back(headingFor(name, table.headings).value_or(name), value);
      if (table.rows.size() <= kMostPieces) table.addRow(fields, placeOf(wall));
    }
  }

  void finish(PieceTable table, const Members& others) {
    Names leftOut;
    for (const Member& member : others) {
      auto slip = slipInSetting(*kinds_, member.name, {});
      if (typed::meansWall(member.name) && !member.value.isNull()) {
        addWalls(table, member);
      } else if (slip) {
        table.preamble.remarks.push_back(std::move(*slip));
      } else if (leftOut.size() < 10) {
        leftOut.push_back(typed::quoted(member.name));
      }
    }
    if (!leftOut.empty())
      table.preamble.remarks.push_back(
          {"left-out", Severity::Warning,
           fmt::format("Parsmith has no use for {}, and leaves that out.", listed(leftOut))});
    tables.push_back(std::move(table));
  }

  std::string_view text_;
  const Catalog* kinds_;
  std::size_t counted_ = 0;
  TextPlace place_{1, 1};
};

// Parsmith's own levels have blocks and dots with places too.
bool isOwnLevel(const JsonText& value, const Catalog& kinds) {
  return std::ranges::any_of(value.members(), [&](const Member& member) {
    const bool rows =
        isLayerKey(kinds, member.name) && member.value.isArray() && !contains(member.value.text(), '{');
    return rows || member.name == "format" ||
           (member.name == "kind" && kinds.named(scalarText(member.value)));
  });
}

}  // namespace

std::vector<PieceTable> tablesInJson(std::string_view text, const Catalog& kinds) {
  if (trimmed(text).find_first_of("[{") != 0) return {};
  const auto root = JsonText::parse(text);
  const auto isOwn = [&](const JsonText& value) { return isOwnLevel(value, kinds); };
  if (!root || isOwn(*root) || std::ranges::any_of(root->elements(), isOwn)) return {};
  JsonLists lists(text, kinds);
  lists.search(*root, {}, 0);
  return std::move(lists.tables);
}

}  // namespace parsmith::forms
