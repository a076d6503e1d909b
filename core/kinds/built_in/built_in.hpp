#pragma once

#include "core/kind/catalog.hpp"

namespace parsmith {

// The games and languages that are compiled in. Only a program calls this, and hands the catalog down.
Catalog builtInKinds();

}  // namespace parsmith
