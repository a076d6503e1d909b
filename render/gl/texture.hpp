#pragma once

#include <cstdint>
#include <span>

#include "core/base/geometry.hpp"

namespace parsmith::render {

// A picture on the graphics card. It needs a current context all its life.
class Texture {
 public:
  // A sharp one is enlarged without blurring.
  Texture(Point size, std::span<const std::uint8_t> rgba, bool isSharp = false);
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;
  ~Texture();

  unsigned name() const { return name_; }

 private:
  unsigned name_ = 0;
};

}  // namespace parsmith::render
