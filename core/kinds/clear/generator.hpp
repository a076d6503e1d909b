#pragma once

#include "core/kind/generator.hpp"

namespace parsmith::clear {

const Generator& generator();

}  // namespace parsmith::clear
