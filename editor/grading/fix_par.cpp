#include "editor/grading/fix_par.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/text.hpp"
#include "core/kind/kind.hpp"
#include "core/platform/files.hpp"

namespace parsmith::editor {
namespace {

std::string whyNoPar(const Report& report) {
  if (report.verdict() == Verdict::Invalid) return "A level that breaks a rule has no par.";
  if (report.verdict() == Verdict::Unsolvable) return "A level that cannot be won has no par.";
  return "Par is not proven, so it is not written.";
}

std::string whatItDoes(const Document& document, int par) {
  if (document.path().empty()) return fmt::format("Asks for a file name, then saves with par {}.", par);
  if (document.hasEditsBesidesPar()) return fmt::format("Writes par {} and saves your edits too.", par);
  return fmt::format("Writes par {} into {}.", par, fileNameOf(document.path()));
}

}  // namespace

FixParOffer offerFixPar(const Document& document, const Report* report) {
  if (document.hasDraft()) return {.reason = "Finish this edit first."};
  if (document.game() && document.game()->isBroken()) return {.reason = "The game's text has an error."};
  if (report == nullptr) return {.reason = "Waiting for the solver to prove par."};
  const auto par = report->par();
  if (!par) return {.reason = whyNoPar(*report)};
  if (!document.path().empty() && !document.hasUnsavedEdits() && document.saved().par == par)
    return {.reason = "The file already has the right par."};

  FixParOffer offer{.par = par, .reason = whatItDoes(document, *par)};
  const std::string cost = counted(*par, document.kind().schema().unit);
  const IntentRow* doubt = report->doubtOnPar();
  if (doubt != nullptr && doubt->bypass() != nullptr) {
    offer.warning = fmt::format("Par {} comes from an unintended solution: the level can be beaten in {} {}.",
                                *par, cost, doubt->how());
    offer.bypassed = *doubt;
    return offer;
  }
  if (std::ranges::any_of(report->intent, [](const IntentRow& row) { return !row.outcome; }))
    return {.reason = "Checking whether par comes from a bypass."};
  if (doubt != nullptr) {
    offer.warning = fmt::format(
        "Par {} may come from an unintended solution: it is not known whether the level can be beaten in {} "
        "{}.",
        *par, cost, doubt->how());
  }
  return offer;
}

std::string parInBrief(const Report* report) {
  if (const auto par = report != nullptr ? report->par() : std::nullopt) return std::to_string(*par);
  const Unfinished* bounds = report != nullptr ? report->unfinished() : nullptr;
  if (bounds == nullptr) return "–";
  return bounds->best ? fmt::format("{}–{}", bounds->lowerBound, bounds->best->cost)
                      : fmt::format("≥ {}", bounds->lowerBound);
}

}  // namespace parsmith::editor
