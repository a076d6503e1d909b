#pragma once

#include "core/kinds/kind.hpp"

namespace parsmith::klotski {

const Kind& kind();

}  // namespace parsmith::klotski
