#include "core/platform/files.hpp"

#include <fmt/core.h>

#include <optional>
#include <ranges>

#include "core/base/text.hpp"
#include "core/platform/staging.hpp"

namespace parsmith {
namespace {

// What a file held before it was replaced, if it was there.
struct Former {
  std::string path;
  std::optional<std::string> bytes;

  bool restore() const {
    return bytes ? writeFile(path, *bytes).has_value() : removeFile(canonicalPath(path)).has_value();
  }
};

// Adds to `replaced` as it goes.
Result<void> replaceAll(const std::string& prefix, const std::vector<NewFile>& files,
                        std::vector<Former>& replaced) {
  const auto staging = beginStaging();
  std::vector<Former> due;
  for (const NewFile& file : std::views::reverse(files)) {
    Former& former = due.emplace_back(prefix + file.name);
    if (auto staged = staging->add(former.path, file.bytes); !staged) return staged;
    if (!pathExists(canonicalPath(former.path))) continue;
    auto bytes = readFile(former.path);
    if (!bytes) return fail(bytes.error());
    former.bytes = std::move(*bytes);
  }
  for (; !due.empty(); due.pop_back()) {
    if (auto placed = staging->placeNext(); !placed) return placed;
    replaced.push_back(std::move(due.back()));
  }
  return {};
}

}  // namespace

Result<void> writeFile(const std::string& path, std::string_view bytes) {
  const auto staging = beginStaging();
  return staging->add(path, bytes).and_then([&] { return staging->placeNext(); });
}

Result<void> writeTogether(const std::string& prefix, const std::vector<NewFile>& files) {
  std::vector<Former> replaced;
  Result<void> done = replaceAll(prefix, files, replaced);
  if (done) return done;
  std::vector<std::string> stuck;
  for (const Former& former : replaced) {
    if (!former.restore()) stuck.push_back(fileNameOf(former.path));
  }
  done.error().message += stuck.empty()
                              ? " No file was changed."
                              : fmt::format(" These are new, and could not be put back: {}.", listed(stuck));
  return done;
}

tl::unexpected<Error> tooLarge(const std::string& path) {
  return failIn(path,
                {fmt::format("The file is over {} MiB, far too large for a level.", kLargestFile >> 20U)});
}

}  // namespace parsmith
