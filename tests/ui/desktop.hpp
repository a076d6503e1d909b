#pragma once

#include <string>

#include "core/model/scene.hpp"

// What a window manager and a file manager would do to a window. Xvfb has neither.
namespace parsmith::test {

void pressCloseButton(const std::string& display, unsigned long window);
// Gives it a spare key for good. Otherwise xdotool lends it one for a moment, which a busy editor misses.
void putOnKeyboard(const std::string& display, char32_t character);
// How many different colours are on screen in that part of the window.
int coloursIn(const std::string& display, unsigned long window, Box box);
// Drags the file onto the window by the XDND protocol, and waits until it has been taken.
bool dropFile(const std::string& display, unsigned long window, const std::string& path);

}  // namespace parsmith::test
