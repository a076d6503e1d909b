#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/base/result.hpp"

namespace parsmith::puzzlescript {

// What is wrong with a game's text.
class Faults {
 public:
  // An error after which it is not known how the game plays.
  void refuse(int line, std::string message) {
    if (!fatal_) fatal_ = Error{.message = message, .line = line};
    tolerate(line, std::move(message));
  }
  // An error that PuzzleScript plays on past, in a way that is known.
  void tolerate(int line, std::string message) { add(errors_, line, std::move(message)); }
  void warn(int line, std::string message) { add(warnings_, line, std::move(message)); }

  void addAll(const Faults& more) {
    if (!fatal_) fatal_ = more.fatal_;
    for (const Error& error : more.errors_) tolerate(error.line, error.message);
    for (const Error& warning : more.warnings_) warn(warning.line, warning.message);
  }

  bool fatal() const { return fatal_.has_value(); }
  const Error& firstFatal() const { return *fatal_; }
  const std::vector<Error>& errors() const { return errors_; }
  const std::vector<Error>& warnings() const { return warnings_; }

 private:
  static constexpr std::size_t kMostListed = 100;

  static void add(std::vector<Error>& list, int line, std::string message) {
    // The variants of one rule tend to share a fault.
    const bool repeated = !list.empty() && list.back().line == line && list.back().message == message;
    if (!repeated && list.size() < kMostListed) list.push_back({.message = std::move(message), .line = line});
  }

  std::vector<Error> errors_;
  std::vector<Error> warnings_;
  std::optional<Error> fatal_;
};

}  // namespace parsmith::puzzlescript
