#pragma once

#include <vector>

#include "core/kind/kind_editor.hpp"

namespace parsmith::klotski {

class KlotskiEditor final : public KindEditor {
 public:
  void settle(Level& level) const override;
  Proposal propose(const Level& level, const HelperRequest& request, Budget& budget) const override;
};

std::vector<Helper> helpers();

}  // namespace parsmith::klotski
