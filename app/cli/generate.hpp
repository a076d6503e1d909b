#pragma once

#include <optional>
#include <string>

#include "app/cli/batch.hpp"
#include "core/kind/generator.hpp"

namespace parsmith::cli {

struct GenerateOptions {
  std::string kind;
  std::optional<std::string> seed;
  int count = 1;
  std::string out;
  Recipe recipe;
  std::optional<int> stars;
  std::optional<double> least;
  std::optional<double> most;
  bool ramp = false;
  std::optional<int> attempts;
  bool force = false;
  bool asJson = false;
};

ExitStatus generate(const Inputs& inputs, const GenerateOptions& options, const Effort& effort);
// Every kind's dials, for --help.
std::string describeDials(const Catalog& kinds);

}  // namespace parsmith::cli
