#include "app/window/window.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "app/window/icon.hpp"
#include "core/platform/alert.hpp"
#include "core/platform/system.hpp"
#include "editor/ui/kit/fonts.hpp"
#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/kit/theme.hpp"
#include "render/gl/surface.hpp"

namespace parsmith::app {
namespace {

constexpr Point kSmallest{640, 360};
constexpr Point kUsual{1440, 860};

[[noreturn]] void giveUp(const std::string& why) {
  const char* detail = nullptr;
  glfwGetError(&detail);
  const std::string message = why + (detail != nullptr ? " (" + std::string(detail) + ")" : "") +
                              ". parsmith-cli checks levels without a window.";
  glfwTerminate();
  throw std::runtime_error(message);
}

float withinReason(float scale) { return scale > 0 ? std::clamp(scale, 0.75F, 4.0F) : 1; }

float interfaceScale(GLFWmonitor* monitor) {
  float scale = std::strtof(environment("PARSMITH_SCALE").c_str(), nullptr);
  if (!(scale > 0) && monitor != nullptr) glfwGetMonitorContentScale(monitor, &scale, nullptr);
  return withinReason(scale);
}

Point scaled(Point size, float scale) {
  return {static_cast<int>(std::lround(static_cast<float>(size.x) * scale)),
          static_cast<int>(std::lround(static_cast<float>(size.y) * scale))};
}

// Otherwise its title bar would push its status bar off a small screen.
void keepOnScreen(GLFWwindow* window, GLFWmonitor* monitor) {
  Area screen;
  glfwGetMonitorWorkarea(monitor, &screen.x, &screen.y, &screen.width, &screen.height);
  Point before;
  Point after;
  glfwGetWindowFrameSize(window, &before.x, &before.y, &after.x, &after.y);
  const Point room = Point{screen.width, screen.height} - before - after;
  Point size;
  glfwGetWindowSize(window, &size.x, &size.y);
  if (room.x <= 0 || room.y <= 0 || (size.x <= room.x && size.y <= room.y)) return;
  size = {std::min(size.x, room.x), std::min(size.y, room.y)};
  glfwSetWindowSize(window, size.x, size.y);
  glfwSetWindowPos(window, screen.x + before.x + (room.x - size.x) / 2,
                   screen.y + before.y + (room.y - size.y) / 2);
}

}  // namespace

Window::Window(Point size) {
#ifdef GLFW_PLATFORM_X11
  // There a window's units are its pixels, and it always has a title bar.
  if (!environment("DISPLAY").empty()) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
  if (glfwInit() == GLFW_FALSE) giveUp("There is no display to open the editor on");
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  scale_ = interfaceScale(monitor);
  Point screen = scaled(kUsual, scale_);
  if (monitor != nullptr) glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.x, &screen.y);
  const auto onScreen = [&](Point wanted) {
    return Area{1, 1, screen.x, screen.y}.nearest(scaled(wanted, scale_));
  };
  const Point pixels = onScreen(
      size.x < kSmallest.x || size.y < kSmallest.y ? kUsual : Area{0, 0, 16000, 16000}.nearest(size));

  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "Parsmith");
  // The window then keeps its size to the eye when it is dragged to a monitor with another scale.
  followsMonitor_ = environment("PARSMITH_SCALE").empty();
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, followsMonitor_ ? GLFW_TRUE : GLFW_FALSE);
  const Point asked = followsMonitor_ ? scaled(pixels, 1 / scale_) : pixels;
  handle_ = glfwCreateWindow(asked.x, asked.y, "Parsmith", nullptr, nullptr);
  if (handle_ != nullptr) glfwMakeContextCurrent(handle_);
  if (handle_ == nullptr || !render::loadOpenGl(glfwGetProcAddress)) {
    const std::string why = "The editor needs OpenGL 3.3, which this display lacks";
    alertDesktop(why + ".");
    giveUp(why);
  }
  setIcon(handle_);
  glfwSetWindowSizeLimits(handle_, onScreen(kSmallest).x, onScreen(kSmallest).y, GLFW_DONT_CARE,
                          GLFW_DONT_CARE);
  if (monitor != nullptr) keepOnScreen(handle_, monitor);
  glfwSwapInterval(1);

  ImGui::CreateContext();
  setLook(100, false);
  ImGui_ImplGlfw_InitForOpenGL(handle_, false);
  ImGui_ImplOpenGL3_Init("#version 330");
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

Point Window::size() const {
  Point pixels;
  glfwGetWindowSize(handle_, &pixels.x, &pixels.y);
  return scaled(pixels, 1 / scale_);
}

void Window::setTitle(const std::string& title) {
  if (title == title_) return;
  title_ = title;
  glfwSetWindowTitle(handle_, title.c_str());
}

bool Window::takeCloseRequest() {
  const bool asked = glfwWindowShouldClose(handle_) == GLFW_TRUE;
  glfwSetWindowShouldClose(handle_, GLFW_FALSE);
  return asked;
}

void Window::setLook(int percent, bool light) {
  float scale = scale_;
  if (followsMonitor_) glfwGetWindowContentScale(handle_, &scale, nullptr);
  scale_ = withinReason(scale);
  // Any larger, and the window could not hold what must be in it.
  const Point room = size();
  percent = std::min(percent, std::max(100, 25 * std::min(4 * room.x / 620, 4 * room.y / 330)));
  const std::tuple look(scale_, percent, light);
  if (std::exchange(look_, look) == look) return;
  ui::applyTheme(scale_ * static_cast<float>(percent) / 100, light);
  ui::markFontsStale();
}

void Window::prepareFrame() {
  ImGui_ImplOpenGL3_NewFrame();
  if (!ui::fontsNeedRebuilding()) return;
  ui::rebuildFonts();
#if !PARSMITH_IMGUI_LOADS_GLYPHS
  // Only the texture: if 1.86 remakes all its device objects, it draws nothing from then on.
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

void Window::showFrame() {
  ImGui::Render();
  Point pixels;
  glfwGetFramebufferSize(handle_, &pixels.x, &pixels.y);
  render::clearSurface(pixels.x, pixels.y, ui::colour::kWindow);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glfwSwapBuffers(handle_);
}

}  // namespace parsmith::app
