// A save's first file is ".parsmith-PROCESS-SERIAL.tmp", and any others are ".parsmith-PROCESS-SERIAL.N.tmp".
// A lock tells whether their owner lives. Its process id cannot, on a disk that several machines share.
#include "core/platform/linux/temporary_files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <atomic>
#include <cstdio>
#include <filesystem>
#include <mutex>

namespace parsmith {
namespace {

constexpr std::string_view kTemporaryStart = ".parsmith-";
constexpr std::string_view kTemporaryEnding = ".tmp";

void removeAbandoned(const std::string& folder) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    if (!name.starts_with(kTemporaryStart) || !name.ends_with(kTemporaryEnding)) continue;
    const std::string first =
        fmt::format("{}/{}{}", folder, name.substr(0, name.find('.', 1)), kTemporaryEnding);
    const Descriptor lock(open(first.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (lock ? flock(lock.get(), LOCK_SH | LOCK_NB) == 0 : errno == ENOENT) unlink(entry->path().c_str());
  }
}

// A look at every save would make fixing the pars of a large folder quadratic.
bool isFirstSaveIn(const std::string& folder) {
  static std::mutex mutex;
  static std::set<std::string> seen;
  const std::scoped_lock lock(mutex);
  return seen.insert(folder).second;
}

}  // namespace

TemporaryFiles::TemporaryFiles(std::string folder) : folder_(std::move(folder)) {
  if (isFirstSaveIn(folder_)) removeAbandoned(folder_);
}

TemporaryFiles::~TemporaryFiles() {
  for (const std::string& path : unmoved_) unlink(path.c_str());
}

TemporaryFiles::File TemporaryFiles::add(mode_t mode) {
  static std::atomic<int> serial = 0;
  while (true) {
    if (!first_) stem_ = fmt::format("{}/{}{}-{}", folder_, kTemporaryStart, getpid(), serial++);
    File file{fmt::format("{}{}{}", stem_, first_ ? fmt::format(".{}", ++added_) : "", kTemporaryEnding)};
    file.descriptor =
        std::make_shared<Descriptor>(open(file.path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!*file.descriptor && errno == EEXIST) continue;
    if (!*file.descriptor) return file;
    if (!first_) {
      // A disk without locks is no reason not to save. Nobody can take the file for abandoned there.
      flock(file.descriptor->get(), LOCK_EX);
      // Another process can have done so just before the lock.
      if (access(file.path.c_str(), F_OK) != 0 && errno == ENOENT) continue;
      first_ = file.descriptor;
    }
    unmoved_.insert(file.path);
    return file;
  }
}

bool TemporaryFiles::move(const std::string& path, const std::string& target) {
  if (std::rename(path.c_str(), target.c_str()) != 0) return false;
  unmoved_.erase(path);
  return true;
}

}  // namespace parsmith
