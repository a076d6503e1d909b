#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/formats/board_settings.hpp"
#include "core/formats/typed/cells.hpp"
#include "core/formats/typed/guess.hpp"

// Tells what each line of a text is for.
namespace parsmith::typed {

enum class Role : std::uint8_t {
  Blank,
  Comment,
  Fence,     // ``` or [code]
  Frame,     // +-----+
  Prose,     // Perhaps a title.
  Setting,   // exit: left
  Entry,     // Holds a whole board.
  Row,       // Of a grid.
  SheetRow,  // Of a spreadsheet, where a cell may be blank.
  TooLong,
};

// In a sheet's row.
inline constexpr Symbol kBlankCell = U' ';

// A layer's name, with no value, counts as one.
struct TypedSetting {
  std::string key;
  // A view of the line.
  std::string_view value;
};

struct Line {
  int number = 0;
  std::string_view text;
  // Without its comment and fences.
  std::string_view body;
  Role role = Role::Blank;
  // Prose has them too, since its neighbours may show it to be a row.
  Cells cells;
  // Of a sheet's row.
  char separator = 0;
  // Of Role::Setting.
  std::optional<TypedSetting> setting;

  TextPlace placeOf(std::string_view part) const { return placeIn(text, {number, 1}, part); }
  TextPlace start() const { return placeOf(body); }
  bool isGap() const {
    return role == Role::Blank || role == Role::Comment || role == Role::Fence || role == Role::Frame;
  }
};
using Lines = std::vector<Line>;

// Fails if there are too many lines or boards.
Result<Lines> linesOf(std::string_view text, const Guesser& guesser);
// Looks at each line among its neighbours, to tell titles from rows.
void reconsider(Lines& lines);

std::optional<TypedSetting> settingIn(std::string_view body, const Catalog& kinds);
// Without the marks that make it a heading or a comment.
std::string_view titleIn(std::string_view text);

}  // namespace parsmith::typed
