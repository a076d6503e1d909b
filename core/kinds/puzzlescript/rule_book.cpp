#include "core/kinds/puzzlescript/rule_book.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith::puzzlescript {

RuleBook::RuleBook(Game read) : game(std::move(read)), look(game) {
  std::vector<const Meaning*> usable;
  for (const auto& [key, meaning] : game.names) {
    if (characterLength(key) == key.size() && meaning.sort != Meaning::Sort::Property)
      usable.push_back(&meaning);
  }
  std::ranges::stable_sort(usable, {}, &Meaning::line);
  for (const Meaning* meaning : usable) {
    Ids objects = meaning->objects;
    std::erase(objects, game.background.objects.front());
    std::ranges::sort(objects);
    glyphOf_.try_emplace(objects, sizeOf(glyphs));
    glyphs.push_back({fromUtf8(meaning->name).front(), std::move(objects)});
  }
}

std::optional<int> RuleBook::glyphOf(Ids objects) const {
  std::erase(objects, game.background.objects.front());
  const auto found = glyphOf_.find(objects);
  return found == glyphOf_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace parsmith::puzzlescript
