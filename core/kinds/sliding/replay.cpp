#include "core/kinds/sliding/replay.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/base/bit_set.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith::sliding {
namespace {

template <class Cells>
bool mustPrecede(const Slide<Cells>& first, const Slide<Cells>& second) {
  const Cells needsGone = first.before & second.swept;
  const Cells wouldBlock = second.after & first.swept;
  const Cells stopsOnIce = (first.after & second.leanedOn) | (second.before & first.leanedOn);
  const Cells needsLock = (first.unlocked & second.swept) | (second.unlocked & first.leanedOn);
  return first.body == second.body || (needsGone | wouldBlock | stopsOnIce | needsLock) != 0;
}

}  // namespace

template <class Cells>
std::vector<Slide<Cells>> slidesOf(Board<Cells> board, const MovePath& path) {
  std::vector<Slide<Cells>> slides;
  slides.reserve(path.size());
  for (const MoveCode code : path) slides.push_back(board.apply(code));
  return slides;
}

template <class Cells>
std::string actionOf(const Board<Cells>& board, const Slide<Cells>& slide) {
  std::string action = toUtf8(board.bodies[slide.body].labels.front());
  for (std::size_t i = 1; i < slide.route.size(); ++i) {
    const Point leg = slide.route[i] - slide.route[i - 1];

    action += ' ';
    action += nameOf(directionOf(leg));
    action += ' ';
    action += std::to_string(std::abs(leg.x + leg.y));
  }
  return action;
}

template <class Cells>
Solution writeSolution(const Board<Cells>& board, const std::vector<Slide<Cells>>& slides) {
  Solution solution{.cost = sizeOf(slides)};
  solution.actions.reserve(slides.size());
  const Cells locks = board.lockCells();
  BitSet<1> moved;
  for (const Slide<Cells>& slide : slides) {
    solution.actions.push_back(actionOf(board, slide));
    const Cells entered = slide.swept & ~slide.before;
    const std::u32string& labels = board.bodies[slide.body].labels;
    if ((entered & board.ice) != 0) addOnce(solution.uses, kIceMechanic);
    if ((entered & locks) != 0) addOnce(solution.uses, kLockMechanic);
    if (moved.has(slide.body)) continue;
    moved.add(slide.body);
    if (labels.size() > 1) addOnce(solution.uses, kChainMechanic);
    for (const Symbol label : labels) solution.uses.push_back(pieceMechanic(label));
  }
  if (board.requiredFacts.empty()) return solution;
  for (const std::string& fact : factsOfSlides(board, slides)) {
    if (contains(board.requiredFacts, fact)) solution.uses.push_back(fact);
  }
  return solution;
}

template <class Cells>
Names factsOfSlides(const Board<Cells>& board, const std::vector<Slide<Cells>>& slides) {
  Names facts;
  for (const Slide<Cells>& slide : slides) {
    for (const Symbol label : board.bodies[slide.body].labels)
      addOnce(facts, movingFact(label, directionOf(slide.route[1])));
    if (slide.body == 0) addOnce(facts, restingFact(board.boxOf(slide.after)));
  }
  return facts;
}

template <class Cells>
int dependencyDepth(const std::vector<Slide<Cells>>& slides) {
  std::vector<int> depths;
  int longest = 0;
  for (const Slide<Cells>& slide : slides) {
    int depth = 1;
    for (std::size_t earlier = 0; earlier < depths.size(); ++earlier) {
      if (mustPrecede(slides[earlier], slide)) depth = std::max(depth, depths[earlier] + 1);
    }
    depths.push_back(depth);
    longest = std::max(longest, depth);
  }
  return longest;
}

template std::vector<Slide<SmallCells>> slidesOf(Board<SmallCells>, const MovePath&);
template std::string actionOf(const Board<SmallCells>&, const Slide<SmallCells>&);
template Solution writeSolution(const Board<SmallCells>&, const std::vector<Slide<SmallCells>>&);
template Names factsOfSlides(const Board<SmallCells>&, const std::vector<Slide<SmallCells>>&);
template int dependencyDepth(const std::vector<Slide<SmallCells>>&);
template std::vector<Slide<WideCells>> slidesOf(Board<WideCells>, const MovePath&);
template std::string actionOf(const Board<WideCells>&, const Slide<WideCells>&);
template Solution writeSolution(const Board<WideCells>&, const std::vector<Slide<WideCells>>&);
template Names factsOfSlides(const Board<WideCells>&, const std::vector<Slide<WideCells>>&);
template int dependencyDepth(const std::vector<Slide<WideCells>>&);

}  // namespace parsmith::sliding
