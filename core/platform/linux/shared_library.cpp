#include "core/platform/shared_library.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

namespace parsmith {

void* findInLibrary(const char* library, int version, const char* function) {
  void* handle = dlopen(fmt::format("lib{}.so.{}", library, version).c_str(), RTLD_LAZY | RTLD_LOCAL);
  return handle != nullptr ? dlsym(handle, function) : nullptr;
}

}  // namespace parsmith
