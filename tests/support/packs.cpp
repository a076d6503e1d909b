#include "tests/support/packs.hpp"

#include "core/formats/pack_file.hpp"
#include "tests/support/levels.hpp"

namespace parsmith::test {

std::string writePackOf(const Scratch& scratch, const std::vector<Level>& levels) {
  Names entries;
  for (const Level& level : levels) {
    entries.push_back(std::to_string(entries.size() + 1) + ".level.json");
    scratch.write(entries.back(), textOf(level));
  }
  return scratch.write("all.pack.json", writePack(packOf("All", entries)));
}

}  // namespace parsmith::test
