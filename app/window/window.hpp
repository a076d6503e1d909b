#pragma once

#include <string>
#include <tuple>

#include "core/base/geometry.hpp"

struct GLFWwindow;

namespace parsmith::app {

// The GLFW window with its OpenGL and ImGui contexts. It throws, in plain words, if there can be none.
class Window {
 public:
  // `size` is at 100%, or zero for a size that suits the screen.
  explicit Window(Point size);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  GLFWwindow* handle() const { return handle_; }
  // At 100%.
  Point size() const;
  void setTitle(const std::string& title);
  // True once for each press of the close button.
  bool takeCloseRequest();

  // `percent` is of the size that suits the monitor which the window is on.
  void setLook(int percent, bool light);
  // Before and after the interface is drawn.
  void prepareFrame();
  void showFrame();

 private:
  GLFWwindow* handle_ = nullptr;
  float scale_ = 1;
  bool followsMonitor_ = false;
  std::tuple<float, int, bool> look_;
  std::string title_;
};

}  // namespace parsmith::app
