#pragma once

#include "core/kind/kind.hpp"

namespace parsmith::heat {

const Kind& kind();
const Notation& typedForm();

}  // namespace parsmith::heat
