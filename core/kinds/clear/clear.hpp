#pragma once

#include "core/kind/kind.hpp"

namespace parsmith::clear {

const Kind& kind();
const Notation& typedForm();

}  // namespace parsmith::clear
