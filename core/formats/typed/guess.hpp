#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "core/formats/typed/symbols.hpp"
#include "core/kind/catalog.hpp"
#include "core/kind/kind.hpp"
#include "core/kind/notation.hpp"

namespace parsmith::typed {

// The best reading of some text.
struct Guess {
  Reading reading;
  // Every kind that it could be, likeliest first.
  Kinds candidates;
  // The kind is beyond reasonable doubt, or was given.
  bool clear = false;

  bool isLikely() const { return reading.likeness >= Likeness::Likely; }
  // Clear, and a valid level too.
  bool isSound() const;
};

// Asks each kind how much some text looks like its own.
struct Guesser {
  const Catalog* kinds;
  // The only one to ask, if any.
  KindPtr given;
  // What to take where several could be meant.
  KindPtr fallback;
  ReadAs as;
  Symbols symbols;

  // For the same text, with only this kind to ask.
  Guesser only(KindPtr kind) const { return {kinds, std::move(kind), nullptr, as, symbols}; }

  Guess ofGrid(const Grid& typed, const Marks& marks = {}) const;
  Guess ofWord(std::string_view word) const;
  // Named as in a level file.
  Guess ofLayers(const std::map<std::string, Grid, std::less<>>& layers) const;
  Guess best(const std::function<std::optional<Reading>(const Kind&)>& read) const;
};

}  // namespace parsmith::typed
