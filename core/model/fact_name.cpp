#include "core/model/fact_name.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/numbers.hpp"

namespace parsmith {
namespace {

std::optional<Area> areaWrittenAs(std::string_view text) {
  std::vector<int> numbers;
  for (std::size_t at = 0; at <= text.size();) {
    const std::size_t comma = std::min(text.find(',', at), text.size());
    const auto number = numberIn<short>(text.substr(at, comma - at));
    if (!number) return std::nullopt;
    numbers.push_back(*number);
    at = comma + 1;
  }
  if (numbers.size() == 2) return Area{numbers[0], numbers[1], 1, 1};
  if (numbers.size() != 4 || std::min(numbers[2], numbers[3]) < 1) return std::nullopt;
  return Area{numbers[0], numbers[1], numbers[2], numbers[3]};
}

}  // namespace

FactName FactName::of(std::string_view id) {
  FactName name;
  for (std::size_t sign = id.rfind('@'); sign != std::string_view::npos; sign = id.rfind('@')) {
    const auto place = areaWrittenAs(id.substr(sign + 1));
    if (!place) break;
    name.places.push_back(*place);
    id = id.substr(0, sign);
  }
  std::ranges::reverse(name.places);
  if (const std::size_t slash = id.rfind('/'); slash != std::string_view::npos) {
    const std::string_view word = id.substr(slash + 1);
    name.way = directionNamed(word);
    name.turn = (word == "clockwise" ? 1 : 0) - (word == "anticlockwise" ? 1 : 0);
    if (name.way || name.turn != 0) id = id.substr(0, slash);
  }
  name.verb = id;
  return name;
}

FactName FactName::at(std::string verb, Point cell, std::optional<Direction> way) {
  return {std::move(verb), way, {{cell.x, cell.y, 1, 1}}};
}

std::string FactName::id() const {
  std::string text = verb;
  if (way) text.append("/").append(nameOf(*way));
  if (turn != 0) text += turn > 0 ? "/clockwise" : "/anticlockwise";
  for (const Area place : places) {
    text += fmt::format("@{},{}", place.x, place.y);
    if (place.width * place.height > 1) text += fmt::format(",{},{}", place.width, place.height);
  }
  return text;
}

void changeFacts(Level& level, const std::function<void(FactName&)>& change) {
  const auto changeAll = [&](Names& ids) {
    for (std::string& id : ids) {
      FactName fact = FactName::of(id);
      change(fact);
      id = fact.id();
    }
  };
  changeAll(level.require);
  for (Unintended& strategy : level.notIntended) {
    changeAll(strategy.does);
    changeAll(strategy.avoids);
  }
}

}  // namespace parsmith
