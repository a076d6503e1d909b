#include "core/platform/console.hpp"

#include <atomic>
#include <cerrno>

#include <new>
#include <system_error>

#include "core/base/printable.hpp"
#include "core/platform/system.hpp"

namespace parsmith {
namespace {

// A stream remembers that a write failed, but not why.
std::atomic<int> outputError = 0;

void flushOutput() {
  if (std::fflush(stdout) != 0) outputError = errno;
}

}  // namespace

void printVerbatim(std::FILE* stream, std::string_view text) {
  // Where both go to one file, they keep their order.
  if (stream == stderr) flushOutput();
  if (std::fwrite(text.data(), 1, text.size(), stream) != text.size()) outputError = errno;
}

void printLineOf(std::FILE* stream, std::string_view text) { printVerbatim(stream, printable(text) + '\n'); }

int runMain(std::string_view program, int failure, const std::function<int()>& work) {
  prepareProcess();
  try {
    const int status = work();
    flushOutput();
    if (outputError == 0 && std::ferror(stdout) == 0) return status;
    printLine(stderr, "{}: Cannot write the output: {}.", program,
              std::generic_category().message(outputError != 0 ? outputError.load() : EIO));
  } catch (const std::bad_alloc&) {
    printLine(stderr, "{}: The memory ran out.", program);
  } catch (const std::exception& error) {
    printLine(stderr, "{}: {}", program, error.what());
  }
  return failure;
}

}  // namespace parsmith
