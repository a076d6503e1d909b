#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/language/variant.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"

namespace parsmith::puzzlescript {
namespace {

using enum Qualifier;

bool isRelative(Qualifier word) { return (word >= Forward && word <= ToRight) || word >= Parallel; }
bool isVertical(Way way) { return way == Way::Up || way == Way::Down; }

Qualifier absolute(Qualifier word, Way direction) {
  // For rules that run up, down, left and right: > < ^ v.
  constexpr std::array<std::array<Qualifier, 4>, 4> kTurned{
      {{Up, Down, Left, Right}, {Down, Up, Right, Left}, {Left, Right, Down, Up}, {Right, Left, Up, Down}}};
  if (word < Forward || word > ToRight) return word;
  return kTurned[static_cast<int>(direction)][static_cast<int>(word) - static_cast<int>(Forward)];
}

std::vector<Qualifier> waysOf(Qualifier word, Way direction) {
  if (word == Moving) return {Up, Down, Left, Right, Action};
  if (word == Orthogonal) return {Up, Down, Left, Right};
  const bool vertical = word == Vertical || (word >= Parallel && (word == Parallel) == isVertical(direction));
  return vertical ? std::vector{Up, Down} : std::vector{Left, Right};
}

bool dependsOnDirection(const RuleSyntax& rule) {
  for (const Side* side : {&rule.left, &rule.right}) {
    for (const auto& cells : *side) {
      if (cells.size() > 1 || std::ranges::any_of(cells[0].terms, isRelative, &Term::qualifier)) return true;
    }
  }
  return false;
}

std::vector<Mention> mentionsOf(const CellSyntax& cell, Way direction) {
  std::vector<Mention> mentions;
  for (const Term& term : cell.terms) {
    const Qualifier word = absolute(term.qualifier, direction);
    if (term.meaning->sort == Meaning::Sort::Property) {
      mentions.push_back({.qualifier = word, .property = term.meaning});
    } else {
      for (const int object : term.meaning->objects) mentions.push_back({word, object});
    }
  }
  return mentions;
}

Variant facing(const RuleSyntax& rule, Way direction) {
  const bool gapped = std::ranges::any_of(
      rule.left, [](const auto& cells) { return std::ranges::any_of(cells, &CellSyntax::ellipsis); });
  const bool mirrored = !gapped && (direction == Way::Up || direction == Way::Left);
  Variant variant{.direction = direction};
  if (mirrored) variant.direction = direction == Way::Up ? Way::Down : Way::Right;
  for (std::size_t bracket = 0; bracket < rule.left.size(); ++bracket) {
    const std::size_t length = rule.left[bracket].size();
    for (std::size_t i = 0; i < length; ++i) {
      const std::size_t from = mirrored ? length - 1 - i : i;
      const CellSyntax& left = rule.left[bracket][from];
      VariantCell& cell = variant.cells.emplace_back(
          VariantCell{.left = mentionsOf(left, direction), .ellipsis = left.ellipsis, .opens = i == 0});
      if (!rule.right.empty()) cell.right = mentionsOf(rule.right[bracket][from], direction);
    }
  }
  return variant;
}

// Finds the mentions on the left that take each of several values, and which on the right follow them.
class Choices {
 public:
  Choices(Variant variant, const Game& game) : variant_(std::move(variant)), game_(&game) {}

  // An error if a mention on the right has nothing to follow.
  std::optional<Error> bind() {
    for (VariantCell& cell : variant_.cells) {
      for (Mention& mention : cell.left) {
        if (mention.qualifier >= Moving)
          dials_.push_back({&cell, {&mention}, waysOf(mention.qualifier, variant_.direction)});
      }
    }
    if (auto error = forEachOnRight(&Choices::bindMovement)) return error;
    findPropertyDials();
    return forEachOnRight(&Choices::bindProperty);
  }

  // It stops counting past the limit.
  long long count() const {
    long long product = 1;
    for (const Dial& dial : dials_) product = std::min(product * dial.size(), kMostRules + 1LL);
    return product;
  }

  // The first dial turns slowest.
  void addAll(std::vector<Variant>& variants) {
    for (long long number = 0, all = count(); number < all; ++number) {
      long long rest = number;
      for (auto dial = dials_.rbegin(); dial != dials_.rend(); rest /= dial->size(), ++dial)
        dial->turnTo(static_cast<int>(rest % dial->size()));
      variants.push_back(variant_);
    }
  }

 private:
  struct Dial {
    const VariantCell* cell;
    // The first is the one on the left.
    std::vector<Mention*> mentions;
    std::vector<Qualifier> ways;
    const Meaning* property = nullptr;

    int size() const { return property != nullptr ? sizeOf(property->objects) : sizeOf(ways); }
    void turnTo(int value) {
      for (Mention* mention : mentions) {
        if (property == nullptr) {
          mention->qualifier = ways[value];
        } else {
          *mention = {mention->qualifier, property->objects[value]};
        }
      }
    }
  };

  std::optional<Error> forEachOnRight(std::optional<Error> (Choices::*act)(const VariantCell&, Mention&)) {
    for (VariantCell& cell : variant_.cells) {
      for (Mention& mention : cell.right) {
        if (auto error = (this->*act)(cell, mention)) return error;
      }
    }
    return std::nullopt;
  }

  template <class Fits>
  Dial* soleDial(const Fits& fits) {
    return std::ranges::count_if(dials_, fits) == 1 ? &*std::ranges::find_if(dials_, fits) : nullptr;
  }

  std::optional<Error> bindMovement(const VariantCell& cell, Mention& mention) {
    if (mention.qualifier < Moving) return std::nullopt;
    const auto sameWord = [&](const Dial& dial) { return dial.mentions[0]->qualifier == mention.qualifier; };
    const auto sameName = [&](const Dial& dial) { return dial.mentions[0]->names(mention); };
    Dial* dial = soleDial([&](const Dial& d) { return d.cell == &cell && sameWord(d) && sameName(d); });
    if (dial == nullptr) dial = soleDial([&](const Dial& d) { return sameWord(d) && sameName(d); });
    if (dial == nullptr) dial = soleDial(sameWord);
    if (dial == nullptr) {
      return Error{
          fmt::format("It is not clear which way {0} means after the arrow. Put {0} before the same object, "
                      "or just once, before the arrow.",
                      quote(wordOf(mention.qualifier)))};
    }
    dial->mentions.push_back(&mention);
    return std::nullopt;
  }

  static bool needsMember(const Mention& mention) {
    return mention.property != nullptr && mention.qualifier != No && mention.qualifier != Random;
  }
  static bool isOnLeft(const VariantCell& cell, const Mention& mention) {
    return std::ranges::any_of(cell.left,
                               [&](const Mention& left) { return needsMember(left) && left.names(mention); });
  }

  void findPropertyDials() {
    std::set<const Meaning*> wantedElsewhere;
    for (const VariantCell& cell : variant_.cells) {
      for (const Mention& mention : cell.right) {
        if (needsMember(mention) && !isOnLeft(cell, mention)) wantedElsewhere.insert(mention.property);
      }
    }
    for (VariantCell& cell : variant_.cells) {
      for (Mention& mention : cell.left) {
        if (needsMember(mention) &&
            (wantedElsewhere.contains(mention.property) || game_->spansLayers(*mention.property)))
          dials_.push_back({.cell = &cell, .mentions = {&mention}, .property = mention.property});
      }
    }
  }

  std::optional<Error> bindProperty(const VariantCell& cell, Mention& mention) {
    if (!needsMember(mention)) return std::nullopt;
    const bool here = isOnLeft(cell, mention);
    Dial* dial =
        soleDial([&](const Dial& d) { return d.property == mention.property && (!here || d.cell == &cell); });
    if (dial != nullptr) dial->mentions.push_back(&mention);
    if (dial != nullptr || here) return std::nullopt;
    return Error{
        fmt::format("It is not clear which object {0} means after the arrow. Put {0} in the same cell, "
                    "or just once, before the arrow.",
                    quote(mention.property->name))};
  }

  Variant variant_;
  const Game* game_;
  std::vector<Dial> dials_;
};

// What it will hold once it is compiled, roughly.
long long weightOf(const Variant& variant) {
  constexpr int kWeightOfCell = 16;
  long long weight = 0;
  for (const VariantCell& cell : variant.cells) {
    weight += kWeightOfCell;
    for (const auto* side : {&cell.left, &cell.right}) {
      for (const Mention& mention : *side)
        weight +=
            mention.property != nullptr && mention.qualifier == No ? sizeOf(mention.property->objects) : 1;
    }
  }
  return weight;
}

std::vector<Variant> withoutRepeats(std::vector<Variant> variants) {
  std::set<Variant> met;
  std::vector<Variant> kept;
  for (; !variants.empty(); variants.pop_back()) {
    if (met.insert(variants.back()).second) kept.push_back(std::move(variants.back()));
  }
  std::ranges::reverse(kept);
  return kept;
}

}  // namespace

Result<std::vector<Variant>> variantsOf(const RuleSyntax& rule, const Game& game, Allowance& allowance) {
  std::vector<Variant> variants;
  const std::size_t directions = dependsOnDirection(rule) ? rule.directions.size() : 1;
  for (std::size_t i = 0; i < directions; ++i) {
    Variant variant = facing(rule, rule.directions[i]);
    const long long weight = weightOf(variant);
    Choices choices(std::move(variant), game);
    if (auto error = choices.bind()) return fail(std::move(*error));
    allowance.rules -= choices.count();
    allowance.mentions -= choices.count() * weight;
    if (allowance.isSpent()) {
      return fail({fmt::format(
          "With this rule the game expands to more than Parsmith runs, which is {} rules of usual size. "
          "Each direction, each \"moving\" and each property that spans layers multiplies a rule.",
          withSeparators(std::to_string(kMostRules)))});
    }
    choices.addAll(variants);
  }
  return withoutRepeats(std::move(variants));
}

}  // namespace parsmith::puzzlescript
