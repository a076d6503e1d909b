#pragma once

#include "core/kind/generator.hpp"

namespace parsmith::chain {

const Generator& generator();

}  // namespace parsmith::chain
