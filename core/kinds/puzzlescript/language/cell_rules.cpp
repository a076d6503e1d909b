#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kinds/puzzlescript/language/variant.hpp"

namespace parsmith::puzzlescript {
namespace {

Ids objectsOf(const Mention& mention) {
  return mention.property != nullptr ? mention.property->objects : Ids{mention.object};
}

void setMovement(std::vector<Movement>& movements, int layer, Way way) {
  std::erase_if(movements, [&](const Movement& movement) { return movement.layer == layer; });
  movements.push_back({layer, way});
}

// Turns the two sides of a variant's cell into a test and a write.
class CellCompiler {
 public:
  CellCompiler(const VariantCell& cell, const Game& game) : cell_(&cell), game_(&game) {}

  // The reason, if no cell can match.
  std::optional<std::string> readLeft() {
    CellTest& test = compiled_.test;
    for (const Mention& mention : cell_->left) {
      if (mention.qualifier == Qualifier::No) {
        append(test.absent, objectsOf(mention));
        continue;
      }
      const int layer = layerOf(mention);
      const auto [other, isNew] = onLeft_.try_emplace(layer, &mention);
      if (!isNew) return clash(*other->second, mention);
      if (mention.property != nullptr) {
        test.anyOf.push_back(mention.property->objects);
      } else {
        test.present.push_back(mention.object);
      }
      if (mention.qualifier <= Qualifier::Action)
        test.movements.push_back({layer, static_cast<Way>(mention.qualifier)});
      if (mention.qualifier == Qualifier::Stationary) test.movements.push_back({layer, Way::None});
      // PuzzleScript accepts this, and no cell ever has it.
      if (mention.qualifier == Qualifier::RandomWay) append(test.absent, objectsOf(mention));
    }
    return std::nullopt;
  }

  // The reason, if it asks for what cannot be.
  std::optional<std::string> readRight() {
    CellWrite& write = compiled_.write;
    for (const Movement& named : compiled_.test.movements) {
      if (named.way != Way::None) setMovement(write.movements, named.layer, Way::None);
    }
    for (const Mention& mention : cell_->right) {
      if (mention.qualifier == Qualifier::No) {
        append(write.removed, objectsOf(mention));
      } else if (mention.qualifier == Qualifier::Random) {
        for (const int object : objectsOf(mention)) addOnce(write.randomOf, object);
      } else if (auto fault = add(mention)) {
        return fault;
      }
    }
    for (const auto& [layer, mention] : onLeft_) {
      if (onRight_.contains(layer)) continue;
      write.emptiedLayers.push_back(layer);
      steer(layer, Way::None);
    }
    return std::nullopt;
  }

  // It asks for something and for its absence.
  bool contradictsItself() const {
    const CellTest& test = compiled_.test;
    return std::ranges::any_of(test.present, [&](int object) { return contains(test.absent, object); }) ||
           std::ranges::any_of(test.anyOf, [&](const Ids& any) { return containsAll(test.absent, any); });
  }

  RuleCell take() { return std::move(compiled_); }

 private:
  int layerOf(const Mention& mention) const {
    return game_->layerOf(mention.property != nullptr ? mention.property->objects.front() : mention.object);
  }
  const std::string& nameOf(const Mention& mention) const {
    return mention.property != nullptr ? mention.property->name : game_->objects[mention.object].name;
  }
  std::string clash(const Mention& a, const Mention& b) const {
    return fmt::format("{} and {} share a collision layer, so they cannot be in one cell.", nameOf(a),
                       nameOf(b));
  }

  void steer(int layer, Way way) {
    setMovement(compiled_.write.movements, layer, way);
    addOnce(compiled_.write.rigidLayers, layer);
  }

  std::optional<std::string> add(const Mention& mention) {
    CellWrite& write = compiled_.write;
    const int layer = layerOf(mention);
    const auto [other, isNew] = onRight_.try_emplace(layer, &mention);
    if (!isNew) return clash(*other->second, mention);
    if (mention.property == nullptr) {
      write.emptiedLayers.push_back(layer);
      write.added.push_back(mention.object);
    }
    if (mention.qualifier <= Qualifier::Action) {
      steer(layer, static_cast<Way>(mention.qualifier));
    } else if (mention.qualifier != Qualifier::None || !onLeft_.contains(layer)) {
      steer(layer, Way::None);
    }
    if (mention.qualifier == Qualifier::RandomWay) write.randomWayLayers.push_back(layer);
    return std::nullopt;
  }

  const VariantCell* cell_;
  const Game* game_;
  RuleCell compiled_;
  // By layer.
  std::map<int, const Mention*> onLeft_;
  std::map<int, const Mention*> onRight_;
};

bool namesMovement(const Variant& variant, std::vector<Mention> VariantCell::* side, bool orStillness) {
  const auto moves = [&](const Mention& mention) {
    return mention.qualifier <= Qualifier::Action || mention.qualifier == Qualifier::RandomWay ||
           (orStillness && mention.qualifier == Qualifier::Stationary);
  };
  return std::ranges::any_of(variant.cells,
                             [&](const VariantCell& cell) { return std::ranges::any_of(cell.*side, moves); });
}

void checkLate(const Variant& variant, int line, Faults& faults) {
  constexpr const char* kMessage =
      "A late rule runs after everything has moved, so it cannot name a movement.";
  if (namesMovement(variant, &VariantCell::right, false) &&
      !namesMovement(variant, &VariantCell::left, false)) {
    faults.refuse(line, kMessage);
  } else if (namesMovement(variant, &VariantCell::left, true) ||
             namesMovement(variant, &VariantCell::right, true)) {
    faults.tolerate(line, kMessage);
  }
}

// An error if it can never match. It has a message if two things would share a layer.
Result<Rule> compileVariant(const RuleSyntax& syntax, const Variant& variant, const Game& game,
                            Faults& faults) {
  std::vector<CellCompiler> compilers;
  for (const VariantCell& cell : variant.cells) {
    if (auto reason = compilers.emplace_back(cell, game).readLeft()) return fail({std::move(*reason)});
  }
  if (std::ranges::any_of(compilers, &CellCompiler::contradictsItself)) return fail({});
  Rule rule{.direction = variant.direction, .rigid = syntax.rigid, .commands = syntax.commands};
  for (std::size_t i = 0; i < compilers.size(); ++i) {
    if (variant.cells[i].opens) rule.brackets.emplace_back(1);
    if (variant.cells[i].ellipsis) {
      rule.brackets.back().emplace_back();
      continue;
    }
    if (!syntax.right.empty()) {
      if (auto fault = compilers[i].readRight()) faults.refuse(syntax.line, std::move(*fault));
    }
    rule.brackets.back().back().push_back(compilers[i].take());
  }
  return rule;
}

}  // namespace

std::vector<Rule> compileVariants(const RuleSyntax& rule, const std::vector<Variant>& variants,
                                  const Game& game, Faults& faults) {
  std::vector<Rule> rules;
  std::string reason;
  for (const Variant& variant : variants) {
    if (rule.late) checkLate(variant, rule.line, faults);
    if (auto compiled = compileVariant(rule, variant, game, faults)) {
      rules.push_back(std::move(*compiled));
    } else if (reason.empty()) {
      reason = compiled.error().message;
    }
  }
  if (rules.empty() && reason.empty())
    faults.warn(rule.line, "This rule can never match, since a cell needs both something and no such thing.");
  if (rules.empty() && !reason.empty()) faults.tolerate(rule.line, "This rule can never match. " + reason);
  return rules;
}

}  // namespace parsmith::puzzlescript
