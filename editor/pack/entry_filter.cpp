#include "editor/pack/entry_filter.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "core/base/text.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::editor {
namespace {

std::string searchedTextOf(const Campaign& campaign, int entry) {
  const LevelFacts& facts = campaign.facts()[entry];
  Names parts = campaign.notesOn(entry).tags;
  parts.insert(parts.end(), {campaign.notesOn(entry).text, campaign.nameOf(entry), campaign.entry(entry),
                             facts.kind ? facts.kind->schema().title : ""});
  for (const MechanicRole& mechanic : facts.mechanics) parts.push_back(mechanic.label);
  return lowerCase(joined(parts, " "));
}

std::vector<bool> troubledEntries(const Campaign& campaign) {
  std::vector<bool> troubled(campaign.size());
  for (const int entry : campaign.flawed()) troubled[entry] = true;
  for (const auto* problems : {&campaign.copies(), &campaign.drops()}) {
    for (const PackProblem& problem : *problems) troubled[problem.entries.back()] = true;
  }
  for (const PackProblem& gap : campaign.gaps()) {
    for (const int entry : gap.entries) troubled[entry] = true;
  }
  return troubled;
}

}  // namespace

std::vector<bool> EntryFilter::matchesIn(const Campaign& campaign) const {
  std::istringstream typed(lowerCase(search));
  const Names words(std::istream_iterator<std::string>{typed}, {});
  std::vector<bool> matches =
      onlyProblems ? troubledEntries(campaign) : std::vector<bool>(campaign.size(), true);
  for (int entry = 0; entry < campaign.size(); ++entry) {
    const LevelNotes& notes = campaign.notesOn(entry);
    const std::string text = words.empty() ? "" : searchedTextOf(campaign, entry);
    matches[entry] = matches[entry] && (status.empty() || notes.status == status) &&
                     (!onlyRests || campaign.mayBeEasier(entry)) &&
                     std::ranges::all_of(words, [&](const std::string& word) {
                       return text.find(word) != std::string::npos;
                     });
  }
  return matches;
}

}  // namespace parsmith::editor
