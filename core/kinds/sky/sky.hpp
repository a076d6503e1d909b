#pragma once

#include "core/model/level.hpp"

namespace parsmith::sky {

const KindPtr& kind();

}  // namespace parsmith::sky
