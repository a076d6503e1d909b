#pragma once

#include "core/kind/level_signature.hpp"

namespace parsmith::cube {

SignaturePtr signatureOf(const Level& level);

}  // namespace parsmith::cube
