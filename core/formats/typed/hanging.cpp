#include "core/formats/typed/hanging.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/limits.hpp"

namespace parsmith::typed {
namespace {

// In lines from its board. It also keeps a text of nothing but prose quick to read.
constexpr std::size_t kFarthestSetting = 30;

// Empty for any other line, and for the label of a layer.
std::string keyOfSetting(const Line& line) {
  return line.role == Role::Setting && !line.setting->value.empty() ? line.setting->key : "";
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

HangingSettings::HangingSettings(std::string_view text, const Lines& lines) : text_(text), lines_(&lines) {
  for (auto line = lines.begin(); line != lines.end() && !isOfBoard(*line); ++line)
    keysAbove_.insert(keyOfSetting(*line));
  for (auto line = lines.rbegin(); line != lines.rend() && !isOfBoard(*line); ++line) {
    const std::string key = keyOfSetting(*line);
    if (!key.empty() && key != "kind" && !keysAbove_.contains(key)) keysBelow_.insert(key);
  }
}

// A frame's, and not a rule between two boards.
bool HangingSettings::isBoxEdge(std::size_t index) const {
  return is(index, Role::Frame) &&
         (*lines_)[index].body.find_first_not_of("-=_* \t") != std::string_view::npos;
}

bool HangingSettings::touchesOnlyNextBoard(std::size_t index, std::size_t end) const {
  std::size_t first = index;
  while (first > end && is(first - 1, Role::Setting)) --first;
  while (is(index, Role::Setting) && index < first + kFarthestSetting) ++index;
  return first > end && index < lines_->size() && isOfBoard((*lines_)[index]);
}

ParSlot HangingSettings::slotFor(std::size_t first, std::size_t end) const {
  const std::string ending =
      text_.substr(0, kLongestLine).find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
  if (keysBelow_.contains("par")) {
    const std::string_view last = (*lines_)[isBoxEdge(end) ? end : end - 1].text;
    return {static_cast<std::size_t>(last.end() - text_.begin()), 0, ending + "par: ", ""};
  }
  // A frame's top is part of the board, and so is the head of a Markdown table.
  if (is(first - 1, Role::Frame) && first >= 2 && trimmed((*lines_)[first - 2].text).starts_with('|')) {
    first -= 2;
  } else if (isBoxEdge(first - 1)) {
    --first;
  }
  return {static_cast<std::size_t>((*lines_)[first].text.begin() - text_.begin()), 0, "par: ", ending};
}

// Those that touch the board, and touch no other.
std::vector<std::size_t> HangingSettings::directlyBelow(std::size_t end) const {
  if (isBoxEdge(end)) ++end;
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
  const std::size_t last = std::min(lines_->size(), end + kFarthestSetting);
  for (std::size_t at = end; at < last && !isOfBoard((*lines_)[at]); ++at) {
    const Line& line = (*lines_)[at];
    if (couldBeTitle(line) && !std::exchange(titled, true) && is(at - 1, Role::Blank))
      append(found, beforeTitle);
    const std::string key = keyOfSetting(line);
    titled = titled || (key == "name" && !keysBelow_.contains(key));
    if (!taken.insert(key).second || touchesOnlyNextBoard(at, end)) continue;
    if (keysBelow_.contains(key)) {
      found.push_back(at);
    } else if (key == "par" && !titled && !keysAbove_.contains(key)) {
      beforeTitle.push_back(at);
    }
  }
  return found;
}

}  // namespace parsmith::typed
