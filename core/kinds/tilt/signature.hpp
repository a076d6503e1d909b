#pragma once

#include "core/kind/level_signature.hpp"

namespace parsmith::tilt {

SignaturePtr signatureOf(const Level& level);

}  // namespace parsmith::tilt
