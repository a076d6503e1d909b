#pragma once

#include "core/kind/kind_editor.hpp"

namespace parsmith::tilt {

class TiltEditor final : public KindEditor {
 public:
  void settle(Level& level) const override;
  void carryOver(const Level& before, Level& level) const override;
  void spellOut(Level& level) const override;
  Level transform(const Level& level, Symmetry symmetry) const override;

  int itemAt(const Level& level, Vec point, std::string_view view) const override;
  Inspection inspect(const Level& level, int item, std::string_view view) const override;
  ItemEdit dragItem(Level& level, const ItemDrag& drag) const override;
};

}  // namespace parsmith::tilt
