#pragma once

#include <string>

#include "app/cli/batch.hpp"
#include "core/export/picture.hpp"

namespace parsmith::cli {

struct ExportOptions {
  std::string in;
  std::string out;
  bool force = false;
  // Its format follows from `out`.
  PictureRequest picture;
};

ExitStatus exportForGame(const Inputs& inputs, const ExportOptions& options, const Effort& effort);
ExitStatus render(const Inputs& inputs, const ExportOptions& options);
ExitStatus printSchema(const Catalog& kinds);

}  // namespace parsmith::cli
