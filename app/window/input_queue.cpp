#include "app/window/input_queue.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include <cctype>
#include <limits>
#include <string_view>

#include "core/base/lists.hpp"
#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/kit/stand_ins.hpp"

namespace parsmith::app {
namespace {

// Letters go by what is printed on the key. In other scripts, and for digits, they go by its place.
char keyOf(int code, int scancode) {
  switch (code) {
    case GLFW_KEY_ESCAPE: return ui::key::kEscape;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return ui::key::kEnter;
    case GLFW_KEY_TAB: return ui::key::kTab;
    case GLFW_KEY_BACKSPACE:
    case GLFW_KEY_DELETE: return ui::key::kDelete;
    case GLFW_KEY_F1: return ui::key::kF1;
    case GLFW_KEY_LEFT: return ui::key::kLeft;
    case GLFW_KEY_RIGHT: return ui::key::kRight;
    case GLFW_KEY_UP: return ui::key::kUp;
    case GLFW_KEY_DOWN: return ui::key::kDown;
    default: break;
  }
  const char* name = code >= GLFW_KEY_0 && code <= GLFW_KEY_9 ? nullptr : glfwGetKeyName(code, scancode);
  if (name != nullptr && name[0] != '\0' && name[1] == '\0') return static_cast<char>(std::toupper(name[0]));
  return code > 0 && code < 127 ? static_cast<char>(code) : '\0';
}

// Plus and minus need Shift on some keyboards, and share a key with "=" or a digit on others.
ui::KeyPress pressOf(int code, int scancode, int mods) {
  const bool ctrl = (mods & GLFW_MOD_CONTROL) != 0;
  const char* name = ctrl ? glfwGetKeyName(code, scancode) : nullptr;
  const std::string_view sign = name != nullptr ? name : "";
  if (sign == "+" || sign == "=") return {'+', true};
  if (sign == "-") return {'-', true};
  return {keyOf(code, scancode), ctrl, (mods & GLFW_MOD_SHIFT) != 0};
}

}  // namespace

InputQueue& InputQueue::of(GLFWwindow* window) {
  return *static_cast<InputQueue*>(glfwGetWindowUserPointer(window));
}

InputQueue::InputQueue(GLFWwindow* window) : window_(window) {
  glfwSetWindowUserPointer(window, this);
  glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) {
    of(w).events_.push_back(
        {false, [w, at = Vec{static_cast<float>(x), static_cast<float>(y)}](ui::Frame& frame) {
           of(w).pointer_ = at;
           of(w).pointerInside_ = true;
           frame.trail.push_back(at);
         }});
  });
  glfwSetCursorEnterCallback(window, [](GLFWwindow* w, int entered) {
    of(w).events_.push_back({false, [w, entered](ui::Frame&) { of(w).pointerInside_ = entered != 0; }});
  });
  glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int button, int action, int /*mods*/) {
    if (button >= sizeOf(of(w).buttons_)) return;
    of(w).events_.push_back(
        {true, [w, button, action](ui::Frame&) { of(w).buttons_[button] = action == GLFW_PRESS; }});
  });
  glfwSetScrollCallback(window, [](GLFWwindow* w, double x, double y) {
    of(w).events_.push_back({false, [=](ui::Frame&) { ImGui_ImplGlfw_ScrollCallback(w, x, y); }});
  });
  glfwSetCharCallback(window, [](GLFWwindow* w, unsigned character) {
    of(w).events_.push_back({false, [=](ui::Frame&) { ui::typeCharacter(character); }});
  });
  glfwSetWindowFocusCallback(window, [](GLFWwindow* w, int focused) {
    of(w).events_.push_back({false, [=](ui::Frame&) { ImGui_ImplGlfw_WindowFocusCallback(w, focused); }});
  });
  glfwSetKeyCallback(window, [](GLFWwindow* w, int code, int scancode, int action, int mods) {
    of(w).onKey(code, scancode, action, mods);
  });
  glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** paths) {
    of(w).dropped_.insert(of(w).dropped_.end(), paths, paths + count);
  });
}

void InputQueue::onKey(int code, int scancode, int action, int mods) {
  const ui::KeyPress press = pressOf(code, scancode, mods);
  const char printed = keyOf(code, scancode);
  const bool prints = printed > ' ' && printed <= GLFW_KEY_GRAVE_ACCENT && code <= GLFW_KEY_GRAVE_ACCENT;
  const int imguiCode = ui::kImguiGoesByPlace && prints ? printed : code;
  const bool typed =
      !press.ctrl && ((code >= GLFW_KEY_SPACE && code <= GLFW_KEY_WORLD_2) || code == GLFW_KEY_LEFT_SHIFT);
  // A held key repeats faster than a slow machine draws, and must not pile up.
  if (action == GLFW_REPEAT &&
      (pending() || !contains(std::array{'Z', 'Y', ui::key::kLeft, ui::key::kRight}, press.key)))
    return;
  events_.push_back({!typed, [=, this](ui::Frame& frame) {
                       ImGui_ImplGlfw_KeyCallback(window_, imguiCode, scancode, action, mods);
                       if (code == GLFW_KEY_PAUSE && action == GLFW_RELEASE) ++pausePresses_;
                       if (code == GLFW_KEY_SPACE) spaceHeld_ = action != GLFW_RELEASE;
                       if (action != GLFW_RELEASE && press.key != 0 && (mods & GLFW_MOD_ALT) == 0)
                         frame.keys.push_back(press);
                     }});
}

void InputQueue::deliver(ui::Frame& frame) {
  for (bool first = true; pending() && (first || !events_.front().alone); first = false) {
    const Event event = std::move(events_.front());
    events_.pop_front();
    event.apply(frame);
    if (event.alone) break;
  }
  frame.spaceHeld = spaceHeld_;
  ImGui_ImplGlfw_NewFrame();
  constexpr float kNowhere = -std::numeric_limits<float>::max();
  ui::setMouse(pointerInside_ || contains(buttons_, true) ? pointer_ : Vec{kNowhere, kNowhere}, buttons_);
}

}  // namespace parsmith::app
