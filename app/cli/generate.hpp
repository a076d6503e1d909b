#pragma once

#include <optional>
#include <string>

#include "app/cli/batch.hpp"
#include "core/kind/generator.hpp"

namespace parsmith::cli {

struct GenerateOptions {
  std::string kind;
  std::optional<std::string> seed;
  std::optional<int> count;
  std::string stages;
  std::string measure;
  Names demands;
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

ExitStatus generate(const Inputs& inputs, GenerateOptions options, const Effort& effort);
// The kind's usual stages, as a file.
ExitStatus printStages(const Catalog& kinds, const std::string& kind, std::optional<int> count);
// Every kind's dials, for --help.
std::string describeDials(const Catalog& kinds);

}  // namespace parsmith::cli
