#pragma once

#include "core/model/scene.hpp"

namespace parsmith::ui {

struct Palette {
  Colour window;
  Colour canvas;
  Colour panel;
  Colour raised;
  Colour hover;
  Colour line;
  Colour text;
  Colour muted;
  Colour faint;
  Colour accent;
  Colour good;
  Colour warning;
  Colour bad;
};
// That of the theme. It changes only between frames, and under an OnBoard.
const Palette& palette();

namespace colour {
inline const Colour& kWindow = palette().window;
inline const Colour& kCanvas = palette().canvas;
inline const Colour& kPanel = palette().panel;
inline const Colour& kRaised = palette().raised;
inline const Colour& kHover = palette().hover;
inline const Colour& kLine = palette().line;
inline const Colour& kText = palette().text;
inline const Colour& kMuted = palette().muted;
inline const Colour& kFaint = palette().faint;
inline const Colour& kAccent = palette().accent;
inline const Colour& kGood = palette().good;
inline const Colour& kWarning = palette().warning;
inline const Colour& kBad = palette().bad;
}  // namespace colour

// Boards are dark in either theme. While this lives, the colours are those that read on one.
class OnBoard {
 public:
  OnBoard();
  OnBoard(const OnBoard&) = delete;
  OnBoard& operator=(const OnBoard&) = delete;
  ~OnBoard();

 private:
  Palette outer_;
};

// From Fork Awesome.
namespace icon {
inline constexpr const char* kAction = "\uF0E7";
inline constexpr const char* kAnyWay = "\uF047";
inline constexpr const char* kBan = "\uF05E";
inline constexpr const char* kCheck = "\uF00C";
inline constexpr const char* kClose = "\uF00D";
inline constexpr const char* kCode = "\uF121";
inline constexpr const char* kCopy = "\uF0C5";
inline constexpr const char* kDelete = "\uF1F8";
inline constexpr const char* kDip = "\uF0D7";
inline constexpr const char* kDown = "\uF063";
inline constexpr const char* kEnd = "\uF050";
inline constexpr const char* kEraser = "\uF12D";
inline constexpr const char* kError = "\uF057";
inline constexpr const char* kExport = "\uF045";
inline constexpr const char* kEye = "\uF06E";
inline constexpr const char* kEyeShut = "\uF070";
inline constexpr const char* kFile = "\uF016";
inline constexpr const char* kFit = "\uF0B2";
inline constexpr const char* kFolder = "\uF07B";
inline constexpr const char* kGame = "\uF11B";
inline constexpr const char* kGood = "\uF058";
inline constexpr const char* kHint = "\uF0EB";
inline constexpr const char* kHome = "\uF015";
inline constexpr const char* kInfo = "\uF05A";
inline constexpr const char* kLeft = "\uF060";
inline constexpr const char* kLock = "\uF023";
inline constexpr const char* kMessage = "\uF075";
inline constexpr const char* kMinus = "\uF068";
inline constexpr const char* kMirrorAcross = "\uF07E";
inline constexpr const char* kMirrorDown = "\uF07D";
inline constexpr const char* kMore = "\uF078";
inline constexpr const char* kNext = "\uF051";
inline constexpr const char* kOpen = "\uF07C";
inline constexpr const char* kPack = "\uF00A";
inline constexpr const char* kPaste = "\uF0EA";
inline constexpr const char* kPause = "\uF04C";
inline constexpr const char* kPencil = "\uF040";
inline constexpr const char* kPlay = "\uF04B";
inline constexpr const char* kPlayers = "\uF0C0";
inline constexpr const char* kPlus = "\uF067";
inline constexpr const char* kPointer = "\uF245";
inline constexpr const char* kPrevious = "\uF048";
inline constexpr const char* kQuestion = "\uF059";
inline constexpr const char* kRedo = "\uF064";
inline constexpr const char* kReset = "\uF021";
inline constexpr const char* kRight = "\uF061";
inline constexpr const char* kSave = "\uF0C7";
inline constexpr const char* kSend = "\uF1D8";
inline constexpr const char* kShuffle = "\uF074";
inline constexpr const char* kSort = "\uF160";
inline constexpr const char* kSound = "\uF028";
inline constexpr const char* kStar = "\uF005";
inline constexpr const char* kStarEmpty = "\uF006";
inline constexpr const char* kStart = "\uF049";
inline constexpr const char* kTable = "\uF0CA";
inline constexpr const char* kThen = "\uF178";
inline constexpr const char* kTurnLeft = "\uF0E2";
inline constexpr const char* kTurnRight = "\uF01E";
inline constexpr const char* kUndo = "\uF112";
inline constexpr const char* kUp = "\uF062";
inline constexpr const char* kWaiting = "\uF017";
inline constexpr const char* kWand = "\uF0D0";
inline constexpr const char* kWarning = "\uF071";
}  // namespace icon

// Styles ImGui's own widgets, and sets the scale that `px` uses.
void applyTheme(float scale, bool light);
// A length at 100%, in whole pixels at the present scale.
float px(float length);

}  // namespace parsmith::ui
