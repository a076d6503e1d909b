#include "editor/ui/dock_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/lists.hpp"
#include "editor/ui/kit/imgui_versions.hpp"
#include "editor/ui/kit/modal.hpp"
#include "editor/ui/kit/widgets.hpp"

namespace parsmith::ui {
namespace {

using editor::DockNode;

float gutter() { return px(5); }
float headerHeight() { return px(32); }

// Of the first child.
float sharedLength(const DockNode& split, float room) {
  float length = split.share * room;
  if (split.firstMost > 0) length = std::min(length, px(static_cast<float>(split.firstMost)));
  if (split.secondMost > 0) length = std::max(length, room - px(static_cast<float>(split.secondMost)));
  return length;
}

Box sideOf(Box box, Direction side, float share) {
  const Vec size = box.size() * share;
  if (side == Direction::Left) return cutLeft(box, size.x);
  if (side == Direction::Right) return cutRight(box, size.x);
  return side == Direction::Up ? cutTop(box, size.y) : cutBottom(box, size.y);
}

// The side that the point is nearest to, and how far that is, in `unit`s.
std::pair<Direction, float> nearestSide(Box box, Vec point, Vec unit) {
  const std::array<float, 4> distances{(point.y - box.min.y) / unit.y, (box.max.x - point.x) / unit.x,
                                       (box.max.y - point.y) / unit.y, (point.x - box.min.x) / unit.x};
  const auto index = static_cast<std::size_t>(std::ranges::min_element(distances) - distances.begin());
  return {kDirections[index], distances[index]};
}

}  // namespace

void DockView::draw(editor::DockLayout& layout, Box area, const Host& host) {
  layout_ = &layout;
  host_ = &host;
  groups_.clear();
  drawNode(layout.root(), padded(area, gutter()), "split");
  // The tree changes only now, when nothing is walking it.
  if (!closing_.empty()) layout.close(std::exchange(closing_, {}));
  if (!dragged_.empty()) finishDrag(area);
}

// Along one axis.
float DockView::leastRoom(const DockNode& node, bool sideways) const {
  if (node.children.empty()) {
    float least = px(70);
    for (const std::string& panel : node.panels)
      least = std::max(least, sideways ? host_->leastWidthOf(panel) : 0);
    return least;
  }
  const float first = leastRoom(node.children[0], sideways);
  const float second = leastRoom(node.children[1], sideways);
  return node.sideBySide == sideways ? first + second + gutter() : std::max(first, second);
}

float DockView::fixedLength(const DockNode& split, float room) const {
  const auto& panels = split.children[0].panels;
  const auto held =
      panels.size() == 1 && !split.sideBySide ? contents_.find(panels.front()) : contents_.end();
  return held != contents_.end() ? std::min(headerHeight() + held->second.height, 0.7F * room)
                                 : px(static_cast<float>(split.firstLength));
}

void DockView::noteHeight(const std::string& panel, float width, float height) {
  Contents& held = contents_[panel];
  if (held.subject == host_->subject && held.width == width) height = std::max(height, held.height);
  if (height != held.height) wakeIn(0);
  held = {host_->subject, width, height};
}

void DockView::drawNode(DockNode& node, Box box, const std::string& path) {
  if (node.children.empty()) {
    drawGroup(node, box);
    return;
  }
  const bool sideways = node.sideBySide;
  const auto along = [sideways](Vec v) { return sideways ? v.x : v.y; };
  const auto cut = sideways ? cutLeft : cutTop;
  const float room = std::max(1.0F, along(box.size()) - gutter());
  const float least = leastRoom(node.children[0], sideways);
  const float most = room - leastRoom(node.children[1], sideways);
  const auto fitted = [&](float length) {
    return least <= most ? std::clamp(length, least, most) : room * least / (least + room - most);
  };

  Box second = box;
  const float wanted = node.firstLength > 0 ? fixedLength(node, room) : sharedLength(node, room);
  const Box first = cut(second, std::round(fitted(wanted)), 0);
  const Box bar = cut(second, gutter(), 0);
  const Touch state = touch(path, bar);
  if (state.hovered || state.held) {
    ImGui::SetMouseCursor(sideways ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    fill(bar.inset(px(1)), colour::kAccent, px(2));
    frame().status = "Drag to resize the panels.";
  }
  if (state.held && !state.pressed) {
    node.share = fitted(along(pointer() - box.min) - gutter() / 2) / room;
    node.firstLength = node.firstMost = node.secondMost = 0;
  }
  drawNode(node.children[0], first, path + "0");
  drawNode(node.children[1], second, path + "1");
}

void DockView::drawGroup(DockNode& node, Box box) {
  std::vector<std::string> panels;
  std::ranges::copy_if(node.panels, std::back_inserter(panels), host_->suits);
  if (panels.empty()) panels = node.panels;
  const std::string front = contains(panels, node.front) ? node.front : panels.front();
  groups_.push_back({front, box});
  mark("panel:" + front, box);
  fill(box, colour::kPanel, px(8));
  if (front != layout_->anchor()) drawTabs(node, panels, front, padded(cutTop(box, headerHeight()), px(4)));
  noteHeight(front, box.size().x, host_->draw(front, box));
}

// Short of room, they first lose their crosses, and then some go into a menu.
void DockView::drawTabs(DockNode& node, const std::vector<std::string>& panels, const std::string& front,
                        Box header) {
  header.min.y += px(1);
  std::vector<Title> tabs;
  std::ranges::transform(panels, std::back_inserter(tabs), host_->titleOf);
  const auto fit = [&](float (*widthOf)(std::string_view)) {
    float wanted = 0;
    for (const Title& tab : tabs) wanted += widthOf(tab.text);
    return wanted <= header.size().x;
  };
  const bool roomy = fit(tabWidth);
  if (tabs.size() > 1 && !fit(plainTabWidth)) {
    const Box more = padded(cutRight(header, px(26)), 0, px(3));
    const auto need = [&](const Title& tab) { return std::pair(tab.panel == front, tab.count > 0); };
    std::vector<Title> others;
    while (tabs.size() > 1 && !fit(plainTabWidth)) {
      const auto least = std::ranges::min_element(tabs.rbegin(), tabs.rend(), {}, need).base() - 1;
      others.insert(others.begin(), *least);
      tabs.erase(least);
    }
    std::vector<Segment> choices;
    choices.reserve(others.size());
    for (const Title& tab : others) choices.push_back({"dock:" + tab.panel, tab.text});
    const std::string id = "more-panels:" + panels.front();
    const bool opens = button(id, more, {icon::kMore, Look::Plain, true, "More panels"});
    if (const auto picked = choiceMenu(id, opens, more, choices)) node.front = others[*picked].panel;
  }
  for (const auto& [panel, title, count] : tabs) {
    const std::string id = "dock:" + panel;
    followTab(node, panel,
              roomy ? tabButton(id, cutLeft(header, tabWidth(title)), title, panel == front)
                    : TabTouch{plainTab(id, cutLeft(header, plainTabWidth(title)), title, panel == front)});
  }
}

void DockView::followTab(DockNode& node, const std::string& panel, const TabTouch& tab) {
  if (tab.body.hovered)
    frame().status = "Drag this tab onto another panel, or to an edge. The View menu reopens closed panels.";
  if (tab.body.pressed) {
    node.front = panel;
    dragCancelled_ = false;
  }
  if (tab.body.held && !dragCancelled_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(8)))
    dragged_ = panel;
  if (tab.closed) closing_ = panel;
  contextMenu("dock:" + panel, tab.body.rightClicked, [&] {
    if (menuRow("close-panel", "Close Panel")) closing_ = panel;
  });
}

std::optional<DockView::Drop> DockView::dropAt(Vec point, Box area) const {
  const auto group = std::ranges::find_if(groups_, [point](const Group& g) { return g.box.contains(point); });
  const bool anchor = group != groups_.end() && group->panel == layout_->anchor();
  const bool onHeader = group != groups_.end() && !anchor && point.y < group->box.min.y + headerHeight();
  if (const auto [side, distance] = nearestSide(area, point, {1, 1}); distance < px(22) && !onHeader) {
    return Drop{"", side, sideOf(area, side, 0.22F)};
  }
  if (group == groups_.end()) return std::nullopt;
  const auto [side, distance] = nearestSide(group->box, point, group->box.size());
  if (anchor) return Drop{group->panel, side, sideOf(group->box, side, 0.3F)};
  if (onHeader || distance > 0.25F) return Drop{group->panel, std::nullopt, group->box};
  return Drop{group->panel, side, sideOf(group->box, side, 0.5F)};
}

void DockView::finishDrag(Box area) {
  const auto drop = dropAt(pointer(), area);
  dragCancelled_ = takeKey({key::kEscape});
  if (dragCancelled_ || !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    const std::string panel = std::exchange(dragged_, {});
    if (dragCancelled_ || !drop) return;
    if (!drop->target.empty()) {
      layout_->move(panel, drop->target, drop->side);
    } else if (drop->side) {
      layout_->moveToEdge(panel, *drop->side);
    }
    return;
  }
  const render::ScenePainter painter(*ImGui::GetForegroundDrawList(), labelFaces(), {});
  if (drop) {
    painter.paint(filledBox(drop->preview, px(8), colour::kAccent.faded(0.2F)));
    painter.paint(outlinedBox(drop->preview, px(8), px(2), colour::kAccent));
  }
  const std::string title = host_->titleOf(dragged_).text;
  const Box tab = Box::centred(pointer(), {tabWidth(title), px(28)});
  painter.paint(filledBox(tab, px(6), colour::kHover));
  painter.paint(label(tab.centre(), faceOf(Font::Strong).size, title, colour::kText));
}

}  // namespace parsmith::ui
