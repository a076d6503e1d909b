#pragma once

#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace parsmith {

// Why something could not be read or written. Line and column count from 1, and are 0 if unknown.
struct Error {
  std::string message;
  std::string file;
  int line = 0;
  int column = 0;

  // "file:line:column: message"
  std::string describe() const {
    std::string place = file;
    if (line > 0) place += ':' + std::to_string(line);
    if (column > 0) place += ':' + std::to_string(column);
    return place.empty() ? message : place + ": " + message;
  }
};

template <class T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error) { return tl::unexpected<Error>(std::move(error)); }

inline tl::unexpected<Error> failIn(std::string file, Error error) {
  error.file = std::move(file);
  return fail(std::move(error));
}

}  // namespace parsmith
