#pragma once

#include "core/kind/notation.hpp"

namespace parsmith::klotski {

// Some people give each shape a character, and not each block: 2442/2442/2332/2112/1001. If there is just one
// way to read the board so, each block gets a label of its own. Otherwise it stays as it was typed.
void partByShape(Reading& reading);

}  // namespace parsmith::klotski
