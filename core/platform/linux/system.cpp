#include "core/platform/system.hpp"

#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>

namespace parsmith {

// A write past `ulimit -f` then fails like any other, and does not end the program.
void prepareProcess() { std::signal(SIGXFSZ, SIG_IGN); }

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string homeFolder() {
  const std::string home = environment("HOME");
  return home.empty() ? "/" : home;
}

std::string settingsFolder() {
  const std::string config = environment("XDG_CONFIG_HOME");
  return (config.empty() ? homeFolder() + "/.config" : config) + "/parsmith";
}

std::size_t physicalMemory() {
  return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) == 1; }

std::string findFont(const std::string& fileName) {
  namespace fs = std::filesystem;
  for (const std::string& folder :
       std::array<std::string, 4>{"/usr/share/fonts", "/usr/local/share/fonts",
                                  homeFolder() + "/.local/share/fonts", "/usr/share/fonts-droid-fallback"}) {
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != end(entry); entry.increment(error)) {
      if (entry->path().filename() == fileName && access(entry->path().c_str(), R_OK) == 0)
        return entry->path().string();
    }
  }
  return {};
}

}  // namespace parsmith
