#pragma once

#include "core/kind/level_signature.hpp"

namespace parsmith::clear {

SignaturePtr signatureOf(const Level& level);

}  // namespace parsmith::clear
