#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kinds/puzzlescript/language/readers.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"

namespace parsmith::puzzlescript {
namespace {

void putInLayer(const std::string& word, int line, Game& game, Faults& faults) {
  const Meaning* meaning = game.find(folded(word));
  if (meaning == nullptr)
    return faults.refuse(line, fmt::format("{} is in a collision layer, but is not defined.", quote(word)));
  if (meaning->sort == Meaning::Sort::Aggregate) {
    return faults.refuse(
        line, fmt::format("{} was made with \"and\", so its parts need a layer each.", quote(word)));
  }
  const int layer = sizeOf(game.layers) - 1;
  for (const int id : meaning->objects) {
    Object& object = game.objects[id];
    if (object.layer >= 0 && object.layer != layer)
      faults.warn(line, fmt::format("{} is in more than one collision layer. The last counts.", object.name));
    object.layer = layer;
  }
}

void checkAggregates(const Game& game, Faults& faults) {
  for (const auto& [key, meaning] : game.names) {
    if (meaning.sort != Meaning::Sort::Aggregate) continue;
    std::map<int, int> onLayer;
    for (const int id : meaning.objects) {
      const auto [other, isNew] = onLayer.try_emplace(game.layerOf(id), id);
      if (isNew) continue;
      faults.refuse(
          meaning.line,
          fmt::format("{} puts {} and {} in one cell, but they share a collision layer.", quote(meaning.name),
                      game.objects[other->second].name, game.objects[id].name));
      break;
    }
  }
}

}  // namespace

void readLayers(const Lines& lines, Game& game, Faults& faults) {
  for (const Line& line : lines) {
    std::vector<std::string> words = splitWords(line.code, {","});
    std::erase(words, ",");
    if (words.empty()) continue;
    if (sizeOf(game.layers) == kMostLayers) {
      faults.refuse(
          line.number,
          fmt::format("The game has more than {} collision layers, which is the most that Parsmith runs.",
                      kMostLayers));
      break;
    }
    game.layers.emplace_back();
    for (const std::string& word : words) putInLayer(word, line.number, game, faults);
    const auto backgrounds =
        std::ranges::count_if(words, [](const std::string& word) { return folded(word) == "background"; });
    if (backgrounds > 0 && backgrounds < sizeOf(words))
      faults.tolerate(line.number, "Background must have a collision layer to itself.");
  }
  if (game.layers.empty()) faults.refuse(0, "The game has no collision layers. Every object must be in one.");
  const bool anyLayer = !game.layers.empty();
  for (int id = 0; id < sizeOf(game.objects); ++id) {
    Object& object = game.objects[id];
    if (object.layer < 0) {
      if (anyLayer) faults.refuse(object.line, fmt::format("{} is in no collision layer.", object.name));
      // So that the rules can still be checked.
      object.layer = sizeOf(game.layers);
      game.layers.emplace_back();
    }
    game.layers[object.layer].push_back(id);
  }
  checkAggregates(game, faults);
}

}  // namespace parsmith::puzzlescript
