#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/level/level.hpp"

// Lists of boards, one a line, as `par board states`. Either number may be left out.
namespace parsmith {

struct BoardLine {
  Level level;
  int line = 0;
  std::optional<long long> states;
  // Where the par stands in the text. If it has no length, where it would go.
  std::size_t parOffset = 0;
  std::size_t parLength = 0;
};

struct BoardLines {
  std::vector<BoardLine> boards;
  // One for each line that could not be read. They do not stop the rest.
  std::vector<Error> errors;
};

BoardLines readBoardLines(std::string_view text);

// Sets the par of each board that is given one, and changes no other byte. The two lists match.
std::string withPars(std::string_view text, const std::vector<BoardLine>& boards,
                     const std::vector<std::optional<int>>& pars);

}  // namespace parsmith
