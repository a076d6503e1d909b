#pragma once

#include <optional>
#include <string>

#include "core/analysis/report.hpp"
#include "editor/document/document.hpp"

namespace parsmith::editor {

// What the Fix Par button can do for a document.
struct FixParOffer {
  // Set only if the button is enabled.
  std::optional<int> par;
  // Why it is disabled, or what pressing it does.
  std::string reason;
  // To be confirmed first, if not empty.
  std::string warning;
  // The bypass that the warning is about, if there is one to watch.
  std::optional<IntentRow> bypassed;
};

// `report` must be for exactly the document's level, or null.
FixParOffer offerFixPar(const Document& document, const Report* report);

// "12", or what is proven of it: "9–14" or "≥ 9". Without a report or a way to win, a dash.
std::string parInBrief(const Report* report);

}  // namespace parsmith::editor
