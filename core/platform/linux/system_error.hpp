#pragma once

#include <cerrno>
#include <string>
#include <system_error>

#include "core/base/result.hpp"

namespace parsmith {

// "Cannot save: No space left on device.", from errno.
inline tl::unexpected<Error> systemError(const std::string& path, const char* doing) {
  const std::string cause = std::generic_category().message(errno);
  return failIn(path, {std::string("Cannot ") + doing + ": " + cause + "."});
}

}  // namespace parsmith
