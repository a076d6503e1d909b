#include "core/analysis/pack/pack.hpp"

#include <algorithm>

#include "core/base/lists.hpp"

namespace parsmith {

const LevelNotes& Pack::notesOn(const std::string& entry) const {
  static const LevelNotes kNoNotes;
  const auto found = notes.find(entry);
  return found != notes.end() ? found->second : kNoNotes;
}

void Pack::setNotes(const std::string& entry, LevelNotes changed) {
  notes.erase(entry);
  if (changed != LevelNotes()) notes.emplace(entry, std::move(changed));
}

Names Pack::entries() const {
  Names all;
  for (const Region& region : regions) append(all, region.entries);
  return all;
}

void Pack::setEntries(const Names& entries) {
  std::size_t next = 0;
  for (Region& region : regions) {
    for (std::string& entry : region.entries) entry = entries.at(next++);
  }
}

Pack packOf(std::string name, const Names& entries) {
  constexpr int kRegionSize = 20;
  Pack pack{std::move(name)};
  for (int first = 0; first == 0 || first < sizeOf(entries); first += kRegionSize) {
    pack.regions.push_back(
        {"Region " + std::to_string(pack.regions.size() + 1), kStarsALevel * first / 2,
         Names(entries.begin() + first, entries.begin() + std::min(first + kRegionSize, sizeOf(entries)))});
  }
  return pack;
}

}  // namespace parsmith
