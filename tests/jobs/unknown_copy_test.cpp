#include "tests/support/built_in.hpp"
#include "tests/support/driving.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/lookalikes.hpp"
#include "tests/support/packs.hpp"

namespace parsmith::test {
namespace {

TEST_CASE("levels that are not known to differ neither keep nor break the open pack's promise") {
  const Scratch scratch;
  const auto [ladder, bow] = lookalikeFields();
  editor::Workspace workspace{builtInReader()};
  openFiles(workspace, {writePackOf(scratch, {ladder, bow})});
  const editor::Campaign& campaign = *workspace.packs().campaign();
  REQUIRE(eventually([&] {
    workspace.update(0);
    return campaign.distinctness() != editor::Promise::Checking;
  }));
  CHECK(campaign.distinctness() == editor::Promise::Unknown);
}

}  // namespace
}  // namespace parsmith::test
