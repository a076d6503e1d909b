#pragma once

#include <algorithm>
#include <functional>
#include <thread>

#include "editor/session/workspace.hpp"

namespace parsmith::bench {

struct Frames {
  double seconds = 0;
  double slowest = 0;
};

// Runs the editor's model as a window would, at 1,000 frames a second.
inline Frames framesUntil(editor::Workspace& workspace, const std::function<bool()>& done) {
  Frames frames;
  const double start = now();
  do {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    const double before = now();
    workspace.update(0);
    frames.slowest = std::max(frames.slowest, now() - before);
  } while (!done());
  frames.seconds = now() - start;
  return frames;
}

}  // namespace parsmith::bench
