#pragma once

#include "core/formats/source.hpp"

namespace parsmith {

// Texts in any of the catalog's languages.
FormatPtr scriptFormat();

}  // namespace parsmith
