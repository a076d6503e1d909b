#include "core/platform/file_dialog.hpp"

#include <cstdlib>
#include <filesystem>

#include "core/platform/system.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {
namespace {

TEST_CASE("the desktop's dialog lists an ending in any case") {
  const Scratch scratch;
  for (const char* name : {"a.JPG", "b.jpg", "c.Png", "d.txt"}) scratch.write(name, "");
  // It chooses all that its first filter lists.
  const std::string zenity = scratch.write("zenity", R"(#!/bin/sh
cd "${0%/*}"
for name in ${4#*|}; do echo "/$name"; done
)");
  std::filesystem::permissions(zenity, std::filesystem::perms::owner_all);
  const std::string path = environment("PATH");
  setenv("PATH", scratch.folder().c_str(), 1);
  unsetenv("PARSMITH_DIALOG");
  const std::atomic<bool> stop = false;
  CHECK(askDesktopForFiles({.endings = {".jpg", ".png"}}, stop).paths == Names{"/a.JPG", "/b.jpg", "/c.Png"});
  setenv("PATH", path.c_str(), 1);
}

}  // namespace
}  // namespace parsmith::test
