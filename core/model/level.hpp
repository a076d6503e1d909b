#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/model/grid.hpp"

namespace parsmith {

// JSON that Parsmith does not understand, kept as it was written.
struct RawJson {
  std::string text;
  friend bool operator==(const RawJson&, const RawJson&) = default;
};

// A small flat object, such as a goal or a dot, with its keys in file order.
struct Record {
  using Scalar = std::variant<int, bool, std::string, RawJson>;
  std::vector<std::pair<std::string, Scalar>> fields;

  const Scalar* find(std::string_view key) const;
  bool has(std::string_view key) const { return find(key) != nullptr; }
  template <class T>
  const T* get(std::string_view key) const {
    return std::get_if<T>(find(key));
  }
  std::optional<int> number(std::string_view key) const;
  // Whole or not.
  std::optional<double> real(std::string_view key) const;
  // Empty if it is no text.
  std::string text(std::string_view key) const;
  void set(std::string_view key, Scalar value);
  void setReal(std::string_view key, double value);

  friend bool operator==(const Record&, const Record&) = default;
};

using Names = std::vector<std::string>;
using Value = std::variant<int, std::string, Names, Record, std::vector<Record>>;

inline constexpr const char* kOriginKey = "generated";

// A strategy that the designer has marked as not intended.
struct Unintended {
  // Its sentence, as it was then.
  std::string text;
  // One of its solutions.
  Names moves;
  // By FactName: the facts that set it apart, and those that only the other strategies had.
  Names does;
  Names avoids;
  // Its mechanics. A solution that takes another as well is another strategy.
  Names uses;

  friend bool operator==(const Unintended&, const Unintended&) = default;
};

class Kind;
using KindPtr = std::shared_ptr<const Kind>;

// A level of any kind, as plain data. The kind's schema says which layers and fields it has.
struct Level {
  // It keeps the rules that it was made under, whatever becomes of them in the catalog.
  KindPtr kind;
  std::string name;
  std::optional<int> par;
  Names require;
  std::map<std::string, Grid, std::less<>> layers;
  std::map<std::string, Value, std::less<>> fields;
  std::vector<std::pair<std::string, RawJson>> unknownKeys;
  // What repairs must leave alone. It is no part of the puzzle.
  Grid locked;
  // The solution under the unknown key `kOriginKey`, where a generator says what it proved.
  std::optional<Names> generatedSolution;
  // What a player is told as the level starts.
  std::string teaching;
  std::vector<Unintended> notIntended;

  // The smallest area that holds every layer.
  Area bounds() const;
  // A layer that the level lacks reads as empty.
  const Grid& layer(std::string_view key) const;
  // Makes the layer, or pads it, so that every cell of `bounds()` can be set.
  Grid& editLayer(std::string_view key);

  template <class T>
  const T* field(std::string_view key) const {
    const auto found = fields.find(key);
    return found == fields.end() ? nullptr : std::get_if<T>(&found->second);
  }
  template <class T>
  T fieldOr(std::string_view key, const T& fallback = {}) const {
    const T* value = field<T>(key);
    return value ? *value : fallback;
  }
  // A field that holds {"x": …, "y": …}.
  std::optional<Point> place(std::string_view key) const;
  void setPlace(std::string_view key, Point cell);

  // Only what the solver reads: two levels with equal puzzles have the same report.
  Level puzzle() const;

  friend bool operator==(const Level&, const Level&) = default;
};

// For a level whose puzzle has changed, of which what its generator said is no longer true.
void dropOrigin(Level& level);
// Short text that is the same for two levels of a kind just when their puzzles are.
std::string puzzleKey(const Level& level);

}  // namespace parsmith
