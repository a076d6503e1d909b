#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <functional>

#include "core/platform/files.hpp"
#include "core/platform/folder_claim.hpp"
#include "core/platform/linux/temporary_files.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"

namespace parsmith::test::saving_faults {
namespace {

// While it lives, each gives the error that its call fails with, or 0.
struct Faults {
  Faults() { current = this; }
  ~Faults() { current = nullptr; }

  static inline Faults* current = nullptr;
  std::function<int()> rename = [] { return 0; };
  int chmod = 0;
  std::function<int(int descriptor, int operation)> lock = [](int, int) { return 0; };
  Scratch scratch;
};

bool failsWith(int error) {
  if (error != 0) errno = error;
  return error != 0;
}

}  // namespace

// These stand in for the C library's, in the whole test program.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int rename(const char* from, const char* to) noexcept {
  return Faults::current != nullptr && failsWith(Faults::current->rename())
             ? -1
             : renameat(AT_FDCWD, from, AT_FDCWD, to);
}
extern "C" int fchmod(int descriptor, mode_t mode) noexcept {
  return Faults::current != nullptr && failsWith(Faults::current->chmod)
             ? -1
             : static_cast<int>(syscall(SYS_fchmod, descriptor, mode));
}
extern "C" int flock(int descriptor, int operation) noexcept {
  return Faults::current != nullptr && failsWith(Faults::current->lock(descriptor, operation))
             ? -1
             : static_cast<int>(syscall(SYS_flock, descriptor, operation));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace {

std::vector<NewFile> threeFiles() { return {{"a", "A"}, {"b", "B"}, {"c", "C"}}; }

TEST_CASE_FIXTURE(Faults, "a save needs neither chmod nor locks, and a private file stays private") {
  const std::string path = scratch.write("level", "old");
  std::filesystem::permissions(path, std::filesystem::perms(0600));
  chmod = EIO;
  CHECK_FALSE(writeFile(path, "new").has_value());
  chmod = ENOSYS;
  lock = [](int, int) { return ENOLCK; };
  CHECK(writeFile(path, "new").has_value());
  CHECK(scratch.read("level") == "new");
  CHECK(std::filesystem::status(path).permissions() == std::filesystem::perms(0600));
}

TEST_CASE("a save does not give an old file its folder's default access list") {
  const Scratch scratch;
  const std::string path = scratch.write("old", "old");
  // As acl(5) has them: the owner, user 1234, the group, the mask and others, each with its rights.
  const std::array<std::uint32_t, 11> list{2,   0x60001, ~0U, 0x60002, 1234, 0x40004,
                                           ~0U, 0x60010, ~0U, 0x20,    ~0U};
  const bool diskHasLists =
      setxattr(scratch.folder().c_str(), "system.posix_acl_default", list.data(), sizeof(list), 0) == 0;
  const auto hasList = [](const std::string& file) {
    return getxattr(file.c_str(), "system.posix_acl_access", nullptr, 0) > 0;
  };
  REQUIRE(writeFile(path, "new").has_value());
  CHECK_FALSE(hasList(path));
  for (const char* bytes : {"made", "replaced"}) {
    REQUIRE(writeFile(scratch.path("new"), bytes).has_value());
    CHECK(hasList(scratch.path("new")) == diskHasLists);
  }
}

TEST_CASE_FIXTURE(Faults, "files that are written together are all old if any cannot be put in place") {
  scratch.write("a", "1");
  scratch.write("c", "3");
  for (int failing = 1; failing <= 3; ++failing) {
    rename = [left = failing]() mutable { return --left == 0 ? EIO : 0; };
    CHECK(writeTogether(scratch.path(""), threeFiles()).error().file ==
          scratch.path(threeFiles()[failing - 1].name));
    CHECK(scratch.names() == Names{"a", "c"});
    CHECK(scratch.read("a") + scratch.read("c") == "13");
  }
  REQUIRE(writeTogether(scratch.path(""), threeFiles()).has_value());
  CHECK(scratch.names() == Names{"a", "b", "c"});
  CHECK(scratch.read("a") + scratch.read("b") + scratch.read("c") == "ABC");
}

TEST_CASE_FIXTURE(Faults, "a file that cannot be put back either is named") {
  scratch.write("first.json", "old");
  rename = [done = 0]() mutable { return ++done > 1 ? EIO : 0; };
  CHECK(mentions(writeTogether(scratch.path(""), {{"first.json", "new"}, {"b", "B"}}).error().message,
                 "first.json"));
}

TEST_CASE_FIXTURE(Faults, "the next save removes what a kill left, and nothing else") {
  const pid_t saver = fork();
  if (saver == 0) {
    rename = [] { return raise(SIGKILL); };
    _exit(writeTogether(scratch.path(""), threeFiles()) ? 0 : 1);
  }
  waitpid(saver, nullptr, 0);
  REQUIRE(scratch.names().size() == 3);
  scratch.write(".parsmith-1-0.5.tmp", "");
  scratch.write(".other.tmp", "");
  REQUIRE(writeFile(scratch.path("level"), "new").has_value());
  CHECK(scratch.names() == Names{".other.tmp", "level"});
}

TEST_CASE("a save leaves alone the temporary files of one that is under way") {
  const Scratch scratch;
  // By another spelling, so that the save below is the first in its folder.
  TemporaryFiles busy(scratch.path("."));
  const Names paths{busy.add(0666).path, busy.add(0666).path};
  REQUIRE(writeFile(scratch.path("level"), "new").has_value());
  CHECK(std::ranges::all_of(paths, pathExists));
}

TEST_CASE_FIXTURE(Faults,
                  "a folder is claimed once at a time, where only a file that is open for writing locks") {
  lock = [](int descriptor, int) { return (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY ? EBADF : 0; };
  const std::string folder = scratch.path("1");
  CHECK_FALSE(FolderClaim::of(folder).has_value());
  REQUIRE(makeFolders(folder).has_value());
  auto claim = FolderClaim::of(folder);
  CHECK(claim.has_value());
  for (int rival = 0; rival < 2; ++rival) CHECK_FALSE(FolderClaim::of(folder).has_value());
  claim.reset();
  CHECK(FolderClaim::of(folder).has_value());
  CHECK(scratch.names() == Names{"1"});
}

}  // namespace
}  // namespace parsmith::test::saving_faults
