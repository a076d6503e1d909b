#include "tests/corpus/layouts.hpp"

#include <fmt/core.h>

#include <map>
#include <sstream>

#include "core/platform/files.hpp"
#include "tests/support/built_in.hpp"

namespace parsmith {
namespace {

Names split(const std::string& text, char separator) {
  Names parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

}  // namespace

// The columns: name, board, hex code, published par, the pars by step, slide and path, and states.
std::vector<Known> readLayouts(const std::string& path, const std::string& metric) {
  const std::map<std::string, std::size_t> parColumns{{"step", 4}, {"slide", 5}, {"path", 6}};
  std::vector<Known> boards;
  for (const std::string& line : split(readFile(path).value(), '\n')) {
    if (line.empty() || line.starts_with('#')) continue;
    const Names columns = split(line, '\t');
    Level level{.kind = findKind("klotski"),
                .layers = {{"pieces", Grid(split(columns.at(1), '/'))}},
                .fields = {{"moves", metric}}};
    level.setPlace("goal", {1, 3});
    if (const int par = std::stoi(columns.at(parColumns.at(metric))); par >= 0) level.par = par;
    boards.push_back(
        {fmt::format("{}: {} by {}", path, columns[0], metric), level, std::stoll(columns.at(7))});
  }
  return boards;
}

}  // namespace parsmith
