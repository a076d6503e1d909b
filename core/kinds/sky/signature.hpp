#pragma once

#include "core/kind/level_signature.hpp"

namespace parsmith::sky {

SignaturePtr signatureOf(const Level& level);

}  // namespace parsmith::sky
