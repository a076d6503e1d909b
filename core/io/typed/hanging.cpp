#include "core/io/typed/hanging.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith::typed {
namespace {

// Empty for any other line, and for the label of a layer.
std::string keyOfSetting(const Line& line) {
  const auto setting = line.role == Role::Setting ? settingIn(line.body) : std::nullopt;
  return setting && !setting->value.empty() ? setting->key : "";
}

bool isOfBoard(const Line& line) {
  if (line.role == Role::SheetRow)
    return std::ranges::any_of(line.cells, [](const Cell& cell) { return cell.symbol != kBlankCell; });
  return line.role == Role::Entry || (line.role == Role::Row && line.cells.size() >= 3);
}

bool couldBeTitle(const Line& line) {
  return line.role == Role::Prose || (line.role == Role::Comment && trimmed(line.text).starts_with('#'));
}

}  // namespace

HangingSettings::HangingSettings(const Lines& lines) : lines_(&lines) {
  const auto first = std::ranges::find_if(lines, isOfBoard);
  for (auto line = lines.rbegin(); line != lines.rend() && !isOfBoard(*line); ++line)
    keysBelow_.insert(keyOfSetting(*line));
  for (auto line = lines.begin(); line != first; ++line) keysBelow_.erase(keyOfSetting(*line));
  keysBelow_.erase("");
  keysBelow_.erase("kind");
}

// Those that touch the board, and touch no other.
std::vector<std::size_t> HangingSettings::directlyBelow(std::size_t end) const {
  if (is(end, Role::Frame)) ++end;
  const bool fenced = is(end, Role::Fence);
  std::vector<std::size_t> found;
  for (end += fenced ? 1 : 0; is(end, Role::Setting) && !keyOfSetting((*lines_)[end]).empty(); ++end)
    found.push_back(end);
  const bool apart = end >= lines_->size() || is(end, Role::Blank) || is(end, Role::Comment) ||
                     is(end, Role::Prose) || (is(end, Role::Fence) && !fenced);
  return apart ? found : std::vector<std::size_t>();
}

std::vector<std::size_t> HangingSettings::below(std::size_t end) const {
  std::vector<std::size_t> found = directlyBelow(end);
  std::set<std::string> taken{""};
  for (const std::size_t index : found) taken.insert(keyOfSetting((*lines_)[index]));
  // One that comes before the next board's title, and apart from it, is not that board's.
  std::vector<std::size_t> beforeTitle;
  bool titled = false;
  for (std::size_t at = end; at < lines_->size() && !isOfBoard((*lines_)[at]); ++at) {
    const Line& line = (*lines_)[at];
    if (couldBeTitle(line) && !std::exchange(titled, true) && is(at - 1, Role::Blank))
      append(found, beforeTitle);
    const std::string key = keyOfSetting(line);
    titled = titled || (key == "name" && !keysBelow_.contains(key));
    if (!taken.insert(key).second) continue;
    if (keysBelow_.contains(key)) {
      found.push_back(at);
    } else if (key == "par" && !titled) {
      beforeTitle.push_back(at);
    }
  }
  return found;
}

}  // namespace parsmith::typed
