#include "core/platform/files.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "core/formats/folders.hpp"
#include "core/formats/source.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test {
namespace {

namespace fs = std::filesystem;

TEST_CASE("a save goes through a link, keeps permissions, and leaves nothing else behind") {
  const Scratch scratch;
  const std::string real = scratch.write("real", "old");
  fs::permissions(real, fs::perms(0640));
  fs::create_symlink("real", scratch.path("link"));
  REQUIRE(writeFile(scratch.path("link"), "new").has_value());
  CHECK(scratch.read("real") == "new");
  CHECK(fs::is_symlink(scratch.path("link")));
  CHECK(fs::status(real).permissions() == fs::perms(0640));
  CHECK(scratch.names() == Names{"link", "real"});
}

TEST_CASE("a save goes through a link whose file is not there yet") {
  const Scratch scratch;
  fs::create_symlink("real", scratch.path("link"));
  REQUIRE(writeFile(scratch.path("link"), "new").has_value());
  CHECK(scratch.read("real") == "new");
  CHECK(fs::is_symlink(scratch.path("link")));
}

TEST_CASE("a save keeps a file's extended attributes, where the disk has them") {
  const Scratch scratch;
  const std::string path = scratch.write("level", "old");
  const bool hasThem = setxattr(path.c_str(), "user.tag", "red", 3, 0) == 0;
  REQUIRE(writeFile(path, "new").has_value());
  CHECK(getxattr(path.c_str(), "user.tag", nullptr, 0) == (hasThem ? 3 : -1));
}

TEST_CASE("a save that fails part way leaves the old file whole") {
  const Scratch scratch;
  const std::string path = scratch.write("level", "old");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tiny{10, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tiny);
  const auto result = writeFile(path, std::string(100, 'x'));
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  REQUIRE_FALSE(result.has_value());
  CHECK(result.error().describe() == path + ": Cannot save: File too large.");
  CHECK(scratch.read("level") == "old");
  CHECK(scratch.names() == Names{"level"});
}

TEST_CASE("a kill in the middle of a save leaves the old file whole") {
  const Scratch scratch;
  const std::string path = scratch.write("a.level.json", "old");
  const pid_t saver = fork();
  if (saver == 0) {
    // The signal comes once ten bytes are written.
    const rlimit tiny{10, 10};
    std::signal(SIGXFSZ, [](int) { raise(SIGKILL); });
    setrlimit(RLIMIT_FSIZE, &tiny);
    _exit(writeFile(path, std::string(100, 'x')) ? 0 : 1);
  }
  int status = 0;
  waitpid(saver, &status, 0);
  CHECK(WIFSIGNALED(status));
  CHECK(scratch.read("a.level.json") == "old");
  CHECK(filesIn(scratch.folder()).value() == Names{path});
  CHECK(writeFile(path, "new").has_value());
}

}  // namespace
}  // namespace parsmith::test
