#pragma once

#include "core/kind/generator.hpp"

namespace parsmith::klotski {

const Generator& levelGenerator();

}  // namespace parsmith::klotski
