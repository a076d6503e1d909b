#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(EditorWindow,
                  "boards from another program are pasted, filtered and opened, and copied back as text") {
  start();
  click("batch");
  putOnClipboard(
      "Fine\n...B\nAA.B\n....\n....\n\nWrong\npar: 9\nAA.\n...\n...\n\nShort\n...B\nAA.B\n...\n....\n");
  press("ctrl+v");
  expect("batch-summary", "3 boards, 2 to look at");
  expect("row:3-result", "Invalid");
  expectPainted("row:1");
  click("filter:wrong-par");
  expectGone("row:1");
  click("row:2");
  expect("par", "Par 1");
  press("ctrl+c");
  CHECK(clipboardText() == "name: Wrong\nkind: gridlock\npar: 9\nAA.\n...\n...\n");
  click("page:batch");
  expect("batch-detail", "Par is saved as 9 but is 1");
}

TEST_CASE_FIXTURE(EditorWindow, "a board whose hero is in doubt is settled by clicking") {
  start({home.write("jam.txt",
                    "0 0 1 2 2 2\n0 0 1 3 0 0\n4 4 0 3 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n")});
  expect("reading-source", "0 0 1 2 2 2");
  expectDisabled("reading-confirm");
  click("reading-answer:2");
  expect("reading:hero", "4");
  click("reading:exit");
  click("option:left");
  click("reading:exit");
  click("option:right");
  click("reading-confirm");
  expect("par", "Par 2");
}

}  // namespace
}  // namespace parsmith::test
