#include "core/kind/kind.hpp"

#include <algorithm>

#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"

namespace parsmith {

const KindEditor& Kind::editor() const {
  static const KindEditor kUsual;
  return kUsual;
}

Result<PositionPtr> Kind::pressKeys(const Level& level, std::string_view keys, Budget& /*budget*/) const {
  if (!schema_.playsByKeys && !keys.empty())
    return fail({schema_.title + " is not played with keys. Give its moves with --moves."});
  std::vector<PositionPtr> history{play(level)};
  for (const char key : keys) {
    if (history.back()->standing() == Standing::Won) break;
    if (key == 'Z' && history.size() > 1) history.pop_back();
    if (key == 'X') history.push_back(history.front());
    const std::size_t arrow = std::string_view("URDL").find(key);
    if (arrow == std::string_view::npos) continue;
    if (const auto turn = history.back()->turnFor(static_cast<GameKey>(arrow)))
      history.push_back(turn->after);
  }
  return history.back();
}

Level Kind::forPlayers(const Level& level) const {
  Level board{.kind = level.kind, .layers = level.layers, .fields = level.fields};
  // Another tool's keys on a piece might say anything.
  for (const FieldSpec& field : schema_.fields) {
    const auto found = board.fields.find(field.key);
    if (const auto place = level.place(field.key)) found->second = Record{{{"x", place->x}, {"y", place->y}}};
    auto* items = found != board.fields.end() ? std::get_if<std::vector<Record>>(&found->second) : nullptr;
    if (items == nullptr) continue;
    for (Record& item : *items) {
      std::erase_if(item.fields, [&](const auto& member) {
        return std::ranges::count(field.members, member.first, &MemberSpec::key) == 0;
      });
    }
  }
  return board;
}

Scene playersView(const Level& level) {
  Scene scene = level.kind->play(level)->scene();
  return scene.shapes.empty() ? level.kind->thumbnail(level.kind->forPlayers(level)) : scene;
}

bool isSamePuzzle(const Level& a, const Level& b) {
  const bool sameRules = a.kind == b.kind || (a.kind && b.kind && a.kind->id() == b.kind->id() &&
                                              a.kind->fingerprint() == b.kind->fingerprint());
  return sameRules && a.require == b.require && a.notIntended == b.notIntended && a.layers == b.layers &&
         a.fields == b.fields;
}

}  // namespace parsmith
