#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/formats/board_lines.hpp"
#include "core/kind/catalog.hpp"
#include "core/kind/notation.hpp"

// What is said of a board beside its cells: by a line such as "exit: left", a table's column, or a map's
// property.
namespace parsmith {

struct Setting {
  // In lower case.
  std::string key;
  std::string value;
  TextPlace place;
};

// The key that this word stands for, or empty. "moves" is par if its value is a number.
std::string settingKey(const Catalog& kinds, std::string_view word, std::string_view value = {});
// A warning, if a word that is no key is close to one.
std::optional<Problem> slipInSetting(const Catalog& kinds, std::string_view word, TextPlace place);
// "left" for "Left side" or "west", or empty.
std::string sideIn(std::string_view value);
// By its id, or by the name that its players know.
Result<KindPtr> kindTypedAs(const Catalog& kinds, std::string_view name);
// Whether some kind has a field of this name that can be typed.
bool isFieldKey(const Catalog& kinds, std::string_view key);
// Whether some kind has a layer of this name.
bool isLayerKey(const Catalog& kinds, std::string_view key);

// A setting that cannot be used becomes a remark, as do the reading's fault and assumptions.
BoardLine boardOf(Reading reading, TextPlace place, const std::vector<Setting>& settings);
// Nothing for a list of items.
std::optional<std::string> settingText(const Value& value);

}  // namespace parsmith
