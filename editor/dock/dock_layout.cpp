#include "editor/dock/dock_layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/formats/json_text.hpp"

namespace parsmith::editor {
namespace {

using Panels = std::vector<std::string>;

Panels panelsIn(const DockNode& node) {
  Panels all = node.panels;
  for (const DockNode& child : node.children) append(all, panelsIn(child));
  return all;
}

DockNode* groupOf(DockNode& node, std::string_view panel) {
  if (contains(node.panels, panel)) return &node;
  for (DockNode& child : node.children) {
    if (DockNode* group = groupOf(child, panel)) return group;
  }
  return nullptr;
}

// A group that is left empty gives its room to its sibling.
void removeFrom(DockNode& node, const std::string& panel) {
  if (std::erase(node.panels, panel) > 0 && node.front == panel && !node.panels.empty())
    node.front = node.panels.front();
  for (DockNode& child : node.children) removeFrom(child, panel);
  std::erase_if(node.children,
                [](const DockNode& child) { return child.panels.empty() && child.children.empty(); });
  if (node.children.size() != 1) return;
  DockNode survivor = std::move(node.children.front());
  node = std::move(survivor);
}

void putBeside(DockNode& node, const std::string& panel, Direction side, float share) {
  DockNode added = DockNode::group({panel});
  const bool first = side == Direction::Left || side == Direction::Up;
  node = first ? DockNode::split(isSideways(side), share, std::move(added), node)
               : DockNode::split(isSideways(side), 1 - share, node, std::move(added));
}

// The smallest part of the tree that holds all the panels.
DockNode& holderOf(DockNode& node, const Panels& panels) {
  for (DockNode& child : node.children) {
    const Panels held = panelsIn(child);
    if (std::ranges::all_of(panels, [&](const std::string& panel) { return contains(held, panel); }))
      return holderOf(child, panels);
  }
  return node;
}

// Looks outwards from the panel's usual place for neighbours that are open, and joins them.
bool reopen(DockNode& root, const DockNode& usual, const std::string& panel) {
  const Panels open = panelsIn(root);
  for (const std::string& neighbour : usual.panels) {
    if (!contains(open, neighbour)) continue;
    groupOf(root, neighbour)->panels.push_back(panel);
    return true;
  }
  if (usual.children.empty()) return false;
  const bool first = contains(panelsIn(usual.children[0]), panel);
  if (reopen(root, usual.children[first ? 0 : 1], panel)) return true;
  Panels neighbours = panelsIn(usual.children[first ? 1 : 0]);
  std::erase_if(neighbours, [&](const std::string& other) { return !contains(open, other); });
  if (neighbours.empty()) return false;
  const Point way = (usual.sideBySide ? Point{1, 0} : Point{0, 1}) * (first ? -1 : 1);
  putBeside(holderOf(root, neighbours), panel, directionOf(way), first ? usual.share : 1 - usual.share);
  return true;
}

std::string jsonOf(const DockNode& node) {
  if (!node.children.empty()) {
    return fmt::format(
        R"({{"sideBySide": {}, "perMille": {}, "firstLength": {}, "firstMost": {}, "secondMost": {}, "children": [{}, {}]}})",
        node.sideBySide, std::lround(node.share * 1000), node.firstLength, node.firstMost, node.secondMost,

        jsonOf(node.children[0]), jsonOf(node.children[1]));
  }
  Panels quoted;
  for (const std::string& panel : node.panels) quoted.push_back(jsonQuoted(panel));
  return fmt::format(R"({{"panels": [{}], "front": {}}})", joined(quoted, ", "), jsonQuoted(node.front));
}

void readSetting(const std::string& name, const JsonText& value, DockNode& node) {
  if (name == "front") node.front = value.asString().value_or("");
  if (name == "sideBySide") node.sideBySide = value.asBool().value_or(false);
  if (name == "firstLength") node.firstLength = value.asWholeNumber().value_or(0);
  if (name == "firstMost") node.firstMost = value.asWholeNumber().value_or(0);
  if (name == "secondMost") node.secondMost = value.asWholeNumber().value_or(0);
  if (name == "perMille")
    node.share = static_cast<float>(std::clamp(value.asWholeNumber().value_or(500), 20, 980)) / 1000;
}

std::optional<DockNode> nodeFrom(const JsonText& json, int depthLeft) {
  DockNode node;
  for (const auto& [name, key, value] : json.members()) {
    readSetting(name, value, node);
    for (const JsonText& element : value.elements()) {
      if (name == "panels") node.panels.push_back(element.asString().value_or(""));
      if (name != "children") continue;
      auto child = depthLeft > 0 ? nodeFrom(element, depthLeft - 1) : std::nullopt;
      if (!child) return std::nullopt;
      node.children.push_back(std::move(*child));
    }
  }
  const bool whole = node.children.empty() ? contains(node.panels, node.front)
                                           : node.children.size() == 2 && node.panels.empty();
  return whole ? std::optional(node) : std::nullopt;
}

}  // namespace

DockNode DockNode::group(std::vector<std::string> panels) {
  std::string front = panels.front();
  return {.panels = std::move(panels), .front = std::move(front)};
}

DockNode DockNode::split(bool sideBySide, float share, DockNode first, DockNode second) {
  return {.children = {std::move(first), std::move(second)}, .sideBySide = sideBySide, .share = share};
}

DockLayout::DockLayout(DockNode standard, std::string anchor)
    : standard_(std::move(standard)), root_(standard_), anchor_(std::move(anchor)) {}

bool DockLayout::knows(std::string_view panel) const { return contains(panelsIn(standard_), panel); }

bool DockLayout::isOpen(std::string_view panel) const { return contains(panelsIn(root_), panel); }

void DockLayout::move(const std::string& panel, const std::string& target, std::optional<Direction> side) {
  const DockNode* before = groupOf(root_, target);
  if (panel == anchor_ || before == nullptr || (target == anchor_ && !side)) return;
  // The group may be named by the very panel that is leaving it.
  const auto staying =
      std::ranges::find_if(before->panels, [&](const std::string& other) { return other != panel; });
  if (staying == before->panels.end()) return;
  const std::string neighbour(staying->begin(),
                              staying->end());  // A copy, since the tree is about to change.
  removeFrom(root_, panel);
  DockNode& group = *groupOf(root_, neighbour);
  if (side) {
    putBeside(group, panel, *side, neighbour == anchor_ ? 0.3F : 0.5F);
  } else {
    group.panels.push_back(panel);
    group.front = panel;
  }
}

void DockLayout::moveToEdge(const std::string& panel, Direction side) {
  if (panel == anchor_) return;
  removeFrom(root_, panel);
  putBeside(root_, panel, side, 0.22F);
}

void DockLayout::close(const std::string& panel) {
  if (panel != anchor_) removeFrom(root_, panel);
}

void DockLayout::show(const std::string& panel) {
  if (!isOpen(panel) && knows(panel)) reopen(root_, standard_, panel);
  if (DockNode* group = groupOf(root_, panel)) group->front = panel;
}

std::string DockLayout::toJson() const { return jsonOf(root_); }

bool DockLayout::restore(std::string_view json) {
  const Panels known = panelsIn(standard_);
  const auto text = JsonText::parse(json);
  auto node = text ? nodeFrom(*text, sizeOf(known)) : std::nullopt;
  if (!node) return false;
  const Panels panels = panelsIn(*node);
  const bool eachKnownOnce = std::ranges::all_of(panels, [&](const std::string& panel) {
    return contains(known, panel) && std::ranges::count(panels, panel) == 1;
  });
  const DockNode* anchorGroup = groupOf(*node, anchor_);
  if (!eachKnownOnce || anchorGroup == nullptr || anchorGroup->panels.size() != 1) return false;
  root_ = std::move(*node);
  return true;
}

}  // namespace parsmith::editor
