#include "tests/ui/desktop.hpp"

#include <array>
#include <memory>
#include <set>
#include <vector>

#include "tests/support/driving.hpp"

// Last, since its macros clash with ordinary names.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace parsmith::test {
namespace {

class Connection {
 public:
  explicit Connection(const std::string& name) : display_(XOpenDisplay(name.c_str()), XCloseDisplay) {}

  Display* get() const { return display_.get(); }
  long atom(const char* name) const { return static_cast<long>(XInternAtom(get(), name, False)); }

  void send(::Window target, const char* type, const std::array<long, 5>& data) const {
    XEvent event{};
    event.xclient = {
        .type = ClientMessage, .window = target, .message_type = static_cast<Atom>(atom(type)), .format = 32};
    for (std::size_t i = 0; i < data.size(); ++i) event.xclient.data.l[i] = data[i];
    XSendEvent(get(), target, False, 0, &event);
    XSync(get(), False);
  }

 private:
  std::unique_ptr<Display, int (*)(Display*)> display_;
};

}  // namespace

void pressCloseButton(const std::string& display, unsigned long window) {
  const Connection x(display);
  x.send(window, "WM_PROTOCOLS", {x.atom("WM_DELETE_WINDOW")});
}

void putOnKeyboard(const std::string& display, char32_t character) {
  constexpr int kSpareKey = 93;
  constexpr KeySym kUnicodeKeys = 0x1000000;
  const Connection x(display);
  KeySym symbol = kUnicodeKeys + character;
  XChangeKeyboardMapping(x.get(), kSpareKey, 1, &symbol, 1);
  XSync(x.get(), False);
}

int coloursIn(const std::string& display, unsigned long window, Box box) {
  const Connection x(display);
  const Area area = Area::between(box.min.cell(), box.max.cell());
  XImage* image = XGetImage(x.get(), window, area.x, area.y, area.width, area.height, AllPlanes, ZPixmap);
  std::set<unsigned long> colours;
  for (const Point pixel : area.cells()) colours.insert(XGetPixel(image, pixel.x - area.x, pixel.y - area.y));
  XDestroyImage(image);
  return static_cast<int>(colours.size());
}

bool dropFile(const std::string& display, unsigned long window, const std::string& path) {
  const Connection x(display);
  const ::Window source = XCreateSimpleWindow(x.get(), DefaultRootWindow(x.get()), 0, 0, 1, 1, 0, 0, 0);
  const auto from = static_cast<long>(source);
  XSetSelectionOwner(x.get(), x.atom("XdndSelection"), source, CurrentTime);
  x.send(window, "XdndEnter", {from, 5L << 24, x.atom("text/uri-list")});
  x.send(window, "XdndPosition", {from, 0, 300L << 16 | 300, CurrentTime, x.atom("XdndActionCopy")});
  x.send(window, "XdndDrop", {from, 0, CurrentTime});

  XEvent asked{};
  if (!eventually([&] { return XCheckTypedEvent(x.get(), SelectionRequest, &asked) == True; })) return false;
  const XSelectionRequestEvent& request = asked.xselectionrequest;
  const std::string uri = "file://" + path + "\r\n";
  const std::vector<unsigned char> bytes(uri.begin(), uri.end());
  XChangeProperty(x.get(), request.requestor, request.property, request.target, 8, PropModeReplace,
                  bytes.data(), static_cast<int>(bytes.size()));
  XEvent reply{};
  reply.xselection = {.type = SelectionNotify,
                      .requestor = request.requestor,
                      .selection = request.selection,
                      .target = request.target,
                      .property = request.property};
  XSendEvent(x.get(), request.requestor, False, 0, &reply);
  return eventually([&] {
    XEvent event{};
    return XCheckTypedEvent(x.get(), ClientMessage, &event) == True &&
           static_cast<long>(event.xclient.message_type) == x.atom("XdndFinished");
  });
}

}  // namespace parsmith::test
