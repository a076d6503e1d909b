#include "core/kinds/puzzlescript/symbols.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith::puzzlescript {
namespace {

// Unicode has given out nothing from here on but two blocks of tags.
constexpr Symbol kFirstStandIn = 0x40000;

}  // namespace

Symbols::Symbols(const Game& game) : game_(&game) {
  std::vector<const Meaning*> usable;
  for (const auto& [key, meaning] : game.names) {
    if (characterLength(key) == key.size() && meaning.sort != Meaning::Sort::Property)
      usable.push_back(&meaning);
  }
  std::ranges::stable_sort(usable, {}, &Meaning::line);
  for (const Meaning* meaning : usable) {
    const Symbol letter = fromUtf8(meaning->name).front();
    letters_ += letter;
    letterOf_.try_emplace(objectsOfLetter_[letter] = normalised(meaning->objects), letter);
  }
}

Ids Symbols::normalised(Ids objects) const {
  if (game_->layers[game_->layerOf(game_->background.objects.front())].size() == 1)
    std::erase(objects, game_->background.objects.front());
  std::ranges::sort(objects);
  return objects;
}

bool Symbols::isStandIn(Symbol symbol) const {
  if (symbol < kFirstStandIn) return false;
  const std::lock_guard lock(mutex_);
  return objectsOfStandIn_.contains(symbol);
}

Ids Symbols::objectsOf(Symbol symbol) const {
  if (const auto letter = objectsOfLetter_.find(symbol); letter != objectsOfLetter_.end())
    return letter->second;
  if (!isStandIn(symbol)) return normalised(objectsOfGlyph(symbol, *game_));
  const std::lock_guard lock(mutex_);
  return objectsOfStandIn_.at(symbol);
}

std::optional<Symbol> Symbols::letterOf(Ids objects) const {
  const auto found = letterOf_.find(normalised(std::move(objects)));
  return found != letterOf_.end() ? std::optional(found->second) : std::nullopt;
}

Symbol Symbols::symbolOf(Ids objects) const {
  objects = normalised(std::move(objects));
  if (const auto letter = letterOf_.find(objects); letter != letterOf_.end()) return letter->second;
  const std::lock_guard lock(mutex_);
  if (const auto known = standInOf_.find(objects); known != standInOf_.end()) return known->second;
  Symbol next = objectsOfStandIn_.empty() ? kFirstStandIn : objectsOfStandIn_.rbegin()->first + 1;
  while (objectsOfLetter_.contains(next)) ++next;
  objectsOfStandIn_[next] = objects;
  return standInOf_[objects] = next;
}

std::optional<int> Symbols::backgroundIn(const Ids& objects) const {
  const int layer = game_->layerOf(game_->background.objects.front());
  const auto found = std::ranges::find(objects, layer, [&](int object) { return game_->layerOf(object); });
  return found != objects.end() ? std::optional(*found) : std::nullopt;
}

// It is the first that the other cells name, column by column.
int Symbols::backgroundBeside(const Grid& grid, Point cell) const {
  const int usual = game_->background.objects.front();
  if (normalised({usual}).empty()) return usual;
  for (int x = 0, width = grid.width(); x < width; ++x) {
    for (int y = 0; y < grid.height(); ++y) {
      const auto named = Point{x, y} != cell ? backgroundIn(objectsOf(grid.at({x, y}))) : std::nullopt;
      if (named) return *named;
    }
  }
  return usual;
}

Ids Symbols::objectsAt(const Grid& grid, Point cell) const {
  const Ids objects = objectsOf(grid.at(cell));
  return backgroundIn(objects) ? objects : with(objects, backgroundBeside(grid, cell));
}

Symbol Symbols::symbolAt(const Grid& grid, Point cell, Ids objects) const {
  std::ranges::sort(objects);
  if (objects == objectsAt(grid, cell)) return grid.at(cell);
  if (const auto letter = letterOf(objects)) return *letter;
  Ids bare = objects;
  std::erase(bare, backgroundBeside(grid, cell));
  return letterOf(std::move(bare)).value_or(symbolOf(std::move(objects)));
}

Ids Symbols::with(Ids objects, int object) const {
  std::erase_if(objects, [&](int other) { return game_->layerOf(other) == game_->layerOf(object); });
  objects.insert(std::ranges::upper_bound(objects, object), object);
  return objects;
}

}  // namespace parsmith::puzzlescript
