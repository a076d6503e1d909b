#include "core/formats/pack_file.hpp"
#include "tests/support/game_edits.hpp"
#include "tests/support/packs.hpp"
#include "tests/support/records.hpp"
#include "tests/ui/editor_window.hpp"

namespace parsmith::test {
namespace {

TEST_CASE_FIXTURE(EditorWindow, "playtest: send a game, drop a record, and watch where it went wrong") {
  start({home.write("game.txt", starterCalled("push").text)});
  click("menu:Game");
  click("menu:send-for-playtest");
  click("files-accept");
  expect("modal", "The page is ready");
  press("Return");
  CHECK(home.read("game.html").starts_with("<!DOCTYPE html>"));
  expect("no-records");

  drop(home.write("P1.playtest.json",
                  recordOf("P1", {{"game.txt#1", {"up", "right", "right", "right", "skip"}}},
                           R"("comment": "100%s ##x")")));
  expect("figure:won", "0 of 1");
  expect("comment:0", "100%s ##x");
  expect("trouble:dead-end", "(1)");
  expectPainted("plot:players");
  click("dead-end:0");
  expect("banner", "P1: Skipped");
  expect("replay-progress", "4 / 4");
}

TEST_CASE_FIXTURE(EditorWindow,
                  "playtest: a skin shows on the canvas, and playing through hides the intent") {
  start({writePackOf(home, {sample("The shortcut")})});
  click("review-playtests");
  click("playtest:skin");
  click("slot:wall");
  drop(home.write("bricks.bmp", stripedBitmap({8, 8})));
  expect("slot:wall", "set");
  click("page:pack");
  click("entry:0");
  expect("skin", "1");
  expect("verdict");
  click("page:pack");
  click("play-through");
  expect("playthrough");
  expectGone("verdict");
  expectGone("require:lock");
  click("play-solve");
  expect("banner", "With help");
  expect("stars", "0");
}

}  // namespace
}  // namespace parsmith::test
