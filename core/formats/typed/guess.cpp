#include "core/formats/typed/guess.hpp"

#include <algorithm>

#include "core/kind/kind.hpp"

namespace parsmith::typed {
namespace {

bool isValid(const Reading& reading) {
  return reading.fault.empty() && !anyError(reading.level.kind->validate(reading.level));
}

}  // namespace

bool Guess::isSound() const { return clear && isValid(reading); }

Guess Guesser::best(const std::function<std::optional<Reading>(const Kind&)>& read) const {
  std::vector<Reading> readings;
  const Kinds only = given != nullptr ? Kinds{given} : Kinds();
  for (const KindPtr& kind : given != nullptr ? only : kinds->all()) {
    auto reading = kind->notation() != nullptr ? read(*kind) : std::nullopt;
    if (reading && (given != nullptr || reading->likeness > Likeness::None))
      readings.push_back(std::move(*reading));
  }
  Guess guess;
  if (readings.empty()) return guess;
  std::ranges::stable_sort(readings, std::greater(), &Reading::likeness);
  for (const Reading& reading : readings) guess.candidates.push_back(reading.level.kind);
  const auto rivals = std::ranges::count(readings, readings.front().likeness, &Reading::likeness);
  auto chosen = readings.begin();
  guess.clear = given != nullptr || chosen->likeness >= Likeness::Likely;
  if (guess.clear && rivals > 1) {
    guess.clear = std::count_if(chosen, chosen + rivals, isValid) == 1;
    if (guess.clear) chosen = std::find_if(chosen, chosen + rivals, isValid);
  }
  if (const auto found = std::ranges::find(guess.candidates, fallback);
      !guess.clear && found != guess.candidates.end()) {
    chosen = readings.begin() + (found - guess.candidates.begin());
    chosen->assumptions.push_back(
        {"Its kind is not clear, and it is read as " + chosen->level.kind->id() + "."});
    guess.clear = true;
  }
  guess.reading = std::move(*chosen);
  return guess;
}

Guess Guesser::ofGrid(const Grid& typed, const Marks& marks) const {
  const Grid grid = symbols.plain(typed, as);
  return best([&](const Kind& kind) { return kind.notation()->readMarked(grid, marks); });
}

Guess Guesser::ofWord(std::string_view word) const {
  // Long lists are made of words, so the search ends as soon as it can.
  bool found = false;
  return best([&](const Kind& kind) {
    auto reading = found ? std::nullopt : kind.notation()->readWord(word);
    found = found || (reading && reading->likeness == Likeness::Certain);
    return reading;
  });
}

Guess Guesser::ofLayers(const std::map<std::string, Grid, std::less<>>& layers) const {
  return best([&](const Kind& kind) -> std::optional<Reading> {
    const Schema& schema = kind.schema();
    const auto isKnown = [&](const auto& layer) { return schema.layer(layer.first) != nullptr; };
    const auto isGiven = [&](const LayerSpec& layer) { return layer.optional || layers.contains(layer.key); };
    if (!std::ranges::all_of(layers, isKnown) || !std::ranges::all_of(schema.layers, isGiven))
      return std::nullopt;
    Reading reading{.level = {.kind = kind.shared_from_this(), .layers = layers}};
    reading.likeness = isValid(reading) ? Likeness::Likely : Likeness::Faint;
    return reading;
  });
}

}  // namespace parsmith::typed
