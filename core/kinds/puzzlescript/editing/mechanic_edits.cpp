// Brings the rules of one game into another.
#include <algorithm>
#include <set>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/kinds/puzzlescript/editing/design.hpp"
#include "core/kinds/puzzlescript/editing/edits.hpp"
#include "core/kinds/puzzlescript/game_kind.hpp"
#include "core/kinds/puzzlescript/language/words.hpp"
#include "core/kinds/puzzlescript/script_reader.hpp"

namespace parsmith::puzzlescript {
namespace {

class MechanicImport {
 public:
  MechanicImport(const Editing& editing, const RuleBook& donor)
      : editing_(&editing), game_(&editing.game()), donor_(&donor), blockers_(blockersOf(donor.game)) {}

  Written write() {
    findObjects();
    const Names wins = winsToAdd();
    for (const int id : new_) {
      if (auto added = addWithLetter(id); !added) return added;
    }
    const Names blocking = addLayers();
    Names rules;
    const std::string blockers = blockersName();
    for (const WrittenRule& rule : donor_->game.written) {
      rules.push_back(blockers_ != nullptr ? withNameReplaced(rule.code, blockers_->name, blockers)
                                           : rule.code);
      if (!rule.name.empty()) rules.back() += " (@" + rule.name + ")";
    }
    if (needsBlockers_ && game_->find(folded(blockers)) == nullptr) {
      Names members = editing_->design.layers[playerLayer(*game_)];
      append(members, blocking);
      if (auto added = editing_->addTo(Section::Legend, {blockers + " = " + joined(members, " or ")}); !added)
        return added;
    }
    return editing_->addTo(Section::Rules, rules).and_then([&] {
      return wins.empty() ? Written() : editing_->addTo(Section::WinConditions, wins);
    });
  }

 private:
  static int playerLayer(const Game& game) { return game.layerOf(game.player.objects.front()); }

  // An object that the game has by the same name is taken to be the same.
  void want(const Meaning& meaning) {
    needsBlockers_ = needsBlockers_ || &meaning == blockers_;
    if (&meaning != blockers_ && game_->find(folded(meaning.name)) == nullptr)
      new_.insert(meaning.objects.front());
  }

  void findObjects() {
    for (const WrittenRule& rule : donor_->game.written) {
      for (const std::string& word : splitWords(rule.code, {"[", "]", "|", "->"})) {
        if (const Meaning* meaning = donor_->game.find(folded(word))) want(*meaning);
      }
    }
  }

  // Only those about a new object, which hold in every level that the game has now. As a game's only
  // condition, one of those would win them all.
  Names winsToAdd() {
    Names wins;
    for (const WinCondition& condition : donor_->game.winConditions) {
      const Meaning& subject = condition.subject;
      const bool concerned = new_.contains(subject.objects.front()) ||
                             (condition.place && new_.contains(condition.place->objects.front()));
      if (!concerned || game_->winConditions.empty() || game_->find(folded(subject.name)) != nullptr ||
          condition.amount == WinCondition::Amount::Some)
        continue;
      want(subject);
      if (condition.place) want(*condition.place);
      wins.push_back(textOf(designOf(condition)));
    }
    return wins;
  }

  Written addWithLetter(int id) const {
    const Object& object = donor_->game.objects[id];
    const auto letter = donor_->symbols.letterOf({id});
    return addObject(*editing_, object.name, pixelsOf(object)).and_then([&] {
      return letter ? editing_->lettering.define({object.name}, *letter).map([](Symbol) {}) : Written();
    });
  }

  // They stand to the player as they did. Returns those that block it.
  Names addLayers() const {
    std::map<int, Names> byLayer;
    for (const int id : new_) byLayer[donor_->game.layerOf(id)].push_back(donor_->game.objects[id].name);
    const int player = playerLayer(donor_->game);
    for (const auto& [layer, names] : byLayer) {
      if (layer == player) addToLayer(*editing_, playerLayer(*game_), names);
      if (layer != player)
        addLayerAbove(*editing_, std::max(0, playerLayer(*game_) - (layer < player ? 1 : 0)), names);
    }
    return byLayer[player];
  }

  std::string blockersName() const {
    if (const Meaning* own = blockersOf(*game_)) return own->name;
    std::string name = "Solid";
    for (int number = 2; game_->find(folded(name)) != nullptr; ++number)
      name = "Solid" + std::to_string(number);
    return name;
  }

  const Editing* editing_;
  const Game* game_;
  const RuleBook* donor_;
  const Meaning* blockers_;
  // The donor's objects that the game lacks.
  std::set<int> new_;
  bool needsBlockers_ = false;
};

}  // namespace

Written write(const Editing& editing, const AddMechanic& edit) {
  return loadRules(edit.gameText).and_then([&](const KindPtr& donor) {
    return MechanicImport(editing, *bookOf(*donor)).write();
  });
}

}  // namespace parsmith::puzzlescript
