#pragma once

#include <string>
#include "core/kind/catalog.hpp"

namespace parsmith {

// The JSON Schema of level files, from every kind's own schema. assets/schemas holds a copy.
std::string levelJsonSchema(const Catalog& catalog);

}  // namespace parsmith
