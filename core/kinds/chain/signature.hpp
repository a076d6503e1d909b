#pragma once

#include "core/kind/level_signature.hpp"

namespace parsmith::chain {

SignaturePtr signatureOf(const Level& level);

}  // namespace parsmith::chain
