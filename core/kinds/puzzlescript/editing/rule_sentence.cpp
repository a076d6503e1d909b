#include <fmt/core.h>

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kinds/puzzlescript/editing/rule_picture.hpp"

namespace parsmith::puzzlescript {
namespace {

// By Modifier: what a thing does, and the same as a description.
constexpr std::array<std::pair<const char*, const char*>, 18> kMovementWords{{
    {"stops", ""},
    {"moves forward", "moving forward"},
    {"moves back", "moving back"},
    {"moves to its left", "moving to its left"},
    {"moves to its right", "moving to its right"},
    {"moves up", "moving up"},
    {"moves down", "moving down"},
    {"moves left", "moving left"},
    {"moves right", "moving right"},
    {"gets the action key", "getting the action key"},
    {"moves", "moving"},
    {"stands still", "standing still"},
    {"", ""},
    {"moves sideways", "moving sideways"},
    {"moves up or down", "moving up or down"},
    {"moves along the line", "moving along the line"},
    {"moves across the line", "moving across the line"},
    {"moves", "moving"},
}};

std::string verbOf(Modifier modifier) { return kMovementWords[static_cast<int>(modifier)].first; }

// A thing that is there, and where.
struct Placed {
  RuleThing thing;
  int row = 0;
  int cell = 0;

  bool sharesCell(const Placed& other) const { return row == other.row && cell == other.cell; }
};

std::vector<Placed> placedIn(const std::vector<PictureRow>& rows, bool absent = false) {
  std::vector<Placed> all;
  for (int row = 0; row < sizeOf(rows); ++row) {
    for (int cell = 0; cell < sizeOf(rows[row]); ++cell) {
      for (const RuleThing& thing : rows[row][cell].things) {
        if ((thing.modifier == Modifier::Absent) == absent) all.push_back({thing, row, cell});
      }
    }
  }
  return all;
}

// "Ice and no Crate"
std::string contentsOf(const std::vector<RuleThing>& things) {
  Names parts;
  Names absent;
  for (const auto& [name, modifier] : things) {
    if (modifier == Modifier::Absent) {
      absent.push_back(name);
    } else {
      parts.emplace_back(
          trimmed(fmt::format("{} {}", name, kMovementWords[static_cast<int>(modifier)].second)));
    }
  }
  if (!absent.empty()) parts.push_back("no " + listed(absent, "or"));
  return listed(parts);
}

class RuleTeller {
 public:
  RuleTeller(const RulePicture& picture, const GameDesign& design)
      : picture_(&picture),
        design_(&design),
        gone_(placedIn(picture.before)),
        come_(placedIn(picture.after)) {}

  std::string tell() {
    Names conditions;
    for (const PictureRow& row : picture_->before) tellRow(row, conditions);
    if (!picture_->after.empty()) tellChanges();
    if (picture_->again) effects_.emplace_back("the rules run again");
    if (picture_->cancel) effects_.emplace_back("the move is cancelled");
    if (picture_->win) effects_.emplace_back("the level is won");
    if (picture_->restart) effects_.emplace_back("the level restarts");
    if (!picture_->otherCommands.empty()) effects_.push_back("it gives “" + picture_->otherCommands + "”");
    const std::string when = conditions.empty() ? "in every cell" : "when " + listed(conditions);
    return capitalised(fmt::format("{}{}, {}.", picture_->late ? "after moving, " : "", when,
                                   effects_.empty() ? "nothing changes" : joined(effects_, ", and ")));
  }

 private:
  std::string cellName(const PictureRow& row, int cell) const {
    if (cell == 0) return "the first cell";
    if (row[cell - 1].gap) return "a cell further on";
    if (cell > 1) return cell == 2 ? "the cell after that" : fmt::format("cell {}", cell + 1);
    Names ways;
    constexpr std::array kPlaces{"above", "to the right", "below", "to the left"};
    for (const Direction way : picture_->directions) ways.emplace_back(kPlaces[static_cast<int>(way)]);
    return ways.empty() || ways.size() > 3 ? "the next cell" : "the cell " + listed(ways, "or");
  }

  // The first thing that is there leads the clause. Returns how many cells that has told of.
  int tellLead(const PictureRow& row, Names& conditions) const {
    std::vector<RuleThing> others = row.front().things;
    const auto found =
        std::ranges::find_if(others, [](const RuleThing& one) { return one.modifier != Modifier::Absent; });
    if (found == others.end()) return 0;
    const RuleThing lead = std::move(*found);
    others.erase(found);
    const std::string with = others.empty() ? "" : " with " + contentsOf(others);
    const bool meets = row.size() > 1 && !row[1].things.empty() &&
                       row[1].things.front().modifier == Modifier::None && picture_->directions.empty();
    if (meets && (lead.modifier == Modifier::Forward || lead.modifier == Modifier::Back)) {
      conditions.push_back(fmt::format("{}{} moves {} {}", lead.name, with,
                                       lead.modifier == Modifier::Forward ? "into" : "away from",
                                       contentsOf(row[1].things)));
      return 2;
    }
    if (lead.modifier != Modifier::None) {
      conditions.push_back(fmt::format("{}{} {}", lead.name, with, verbOf(lead.modifier)));
    } else {
      conditions.push_back(others.empty() ? "there is " + lead.name
                                          : fmt::format("{} is in a cell{}", lead.name, with));
    }
    return 1;
  }

  void tellRow(const PictureRow& row, Names& conditions) const {
    for (int cell = tellLead(row, conditions); cell < sizeOf(row); ++cell) {
      if (row[cell].things.empty()) continue;
      conditions.push_back(fmt::format("{} has {}", row.size() == 1 ? "a cell" : cellName(row, cell),
                                       contentsOf(row[cell].things)));
    }
  }

  // Tells of each pair that fits, and takes both off their lists.
  template <class Fits, class Tell>
  void pairOff(const Fits& fits, const Tell& tell) {
    std::erase_if(gone_, [&](const Placed& before) {
      const auto after = std::ranges::find_if(come_, [&](const Placed& one) { return fits(before, one); });
      if (after == come_.end()) return false;
      if (std::string effect = tell(before, *after); !effect.empty()) effects_.push_back(std::move(effect));
      come_.erase(after);
      return true;
    });
  }

  std::string movementOf(const Placed& before, const Placed& after) const {
    const Modifier now = after.thing.modifier;
    if (now == before.thing.modifier ||
        (now == Modifier::None && before.thing.modifier == Modifier::Stationary))
      return {};
    const auto& first = picture_->before.front().front().things;
    const bool follows = !first.empty() && first.front().modifier == now && isAboutMovement(now) &&
                         now != Modifier::Stationary;
    if (now == Modifier::Forward && !follows && picture_->directions.size() == 1)
      return fmt::format("{} moves {}", after.thing.name, nameOf(picture_->directions.front()));
    return fmt::format("{} {}", after.thing.name, follows ? "moves the same way" : verbOf(now));
  }

  std::string journeyOf(const Placed& before, const Placed& after) const {
    const PictureRow& row = picture_->before[before.row];
    const auto [from, to] = std::minmax(before.cell, after.cell);
    const bool countable = before.row == after.row && std::none_of(row.begin() + from, row.begin() + to,
                                                                   [](const auto& cell) { return cell.gap; });
    const std::string far =
        countable ? fmt::format("{} {}", counted(to - from, "cell"), after.cell == to ? "on" : "back")
                  : "there";
    return fmt::format("{} goes {}{}", after.thing.name, far,
                       after.thing.modifier == Modifier::Forward ? " and keeps moving" : "");
  }

  void tellChanges() {
    const auto layerOf = [&](const Placed& one) {
      const auto found = design_->layerOf.find(one.thing.name);
      return found != design_->layerOf.end() ? found->second : -1;
    };
    pairOff([](const Placed& a, const Placed& b) { return a.thing.name == b.thing.name && a.sharesCell(b); },
            [&](const Placed& a, const Placed& b) { return movementOf(a, b); });
    pairOff([](const Placed& a, const Placed& b) { return a.thing.name == b.thing.name; },
            [&](const Placed& a, const Placed& b) { return journeyOf(a, b); });
    pairOff([&](const Placed& a, const Placed& b) { return a.sharesCell(b) && layerOf(a) == layerOf(b); },
            [](const Placed& a, const Placed& b) {
              return fmt::format("{} turns into {}", a.thing.name, b.thing.name);
            });
    const auto absentBefore = placedIn(picture_->before, true);
    for (const Placed& absent : placedIn(picture_->after, true)) {
      const auto isSame = [&](const Placed& one) {
        return one.thing.name == absent.thing.name && one.sharesCell(absent);
      };
      if (std::ranges::none_of(absentBefore, isSame) && std::ranges::none_of(gone_, isSame))
        gone_.push_back(absent);
    }
    Names vanished;
    for (const Placed& one : gone_) addOnce(vanished, one.thing.name);
    if (!vanished.empty())
      effects_.push_back(listed(vanished) + (vanished.size() > 1 ? " disappear" : " disappears"));
    for (const Placed& one : come_) {
      const PictureRow& row = picture_->before[one.row];
      effects_.push_back(fmt::format("{} appears {}", one.thing.name,
                                     row.size() == 1 ? "there" : "in " + cellName(row, one.cell)));
    }
  }

  const RulePicture* picture_;
  const GameDesign* design_;
  // What has not been told of yet, before and after.
  std::vector<Placed> gone_;
  std::vector<Placed> come_;
  Names effects_;
};

}  // namespace

std::string sentenceOf(const RulePicture& picture, const GameDesign& design) {
  return RuleTeller(picture, design).tell();
}

}  // namespace parsmith::puzzlescript
