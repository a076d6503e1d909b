#pragma once

#include "core/model/level.hpp"

namespace parsmith::chain {

const KindPtr& kind();

}  // namespace parsmith::chain
