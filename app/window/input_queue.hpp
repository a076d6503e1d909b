#pragma once

#include <array>
#include <deque>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "editor/ui/kit/frame.hpp"

struct GLFWwindow;

namespace parsmith::app {

// Holds the window's events, and hands them over in order, with one press or release to a frame.
// ImGui 1.86 only polls, so on its own it loses a quick click or puts it in the wrong place.
class InputQueue {
 public:
  explicit InputQueue(GLFWwindow* window);
  InputQueue(const InputQueue&) = delete;
  InputQueue& operator=(const InputQueue&) = delete;

  bool pending() const { return !events_.empty(); }
  // The Pause key does nothing but count, so that a test can tell when its events are handled.
  int pausePresses() const { return pausePresses_; }
  // Starts the backend's frame, and fills in the input of ours.
  void deliver(ui::Frame& frame);
  std::vector<std::string> takeDroppedFiles() { return std::exchange(dropped_, {}); }

 private:
  struct Event {
    // It must have a frame to itself.
    bool alone = false;
    std::function<void(ui::Frame&)> apply;
  };

  static InputQueue& of(GLFWwindow* window);
  void onKey(int code, int scancode, int action, int mods);

  GLFWwindow* window_;
  std::deque<Event> events_;
  std::vector<std::string> dropped_;
  Vec pointer_;
  bool pointerInside_ = false;
  std::array<bool, 3> buttons_{};
  bool spaceHeld_ = false;
  int pausePresses_ = 0;
};

}  // namespace parsmith::app
