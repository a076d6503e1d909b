#include "core/kinds/sliding/replay.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/base/bit_set.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"

namespace parsmith::sliding {
namespace {

bool mustPrecede(const Slide& first, const Slide& second) {
  const Cells needsGone = first.before & second.swept;
  const Cells wouldBlock = second.after & first.swept;
  const Cells stopsOnIce = (first.after & second.leanedOn) | (second.before & first.leanedOn);
  const Cells needsLock = (first.unlocked & second.swept) | (second.unlocked & first.leanedOn);
  return first.body == second.body || (needsGone | wouldBlock | stopsOnIce | needsLock) != 0;
}

}  // namespace

std::vector<Slide> slidesOf(Board board, const MovePath& path) {
  std::vector<Slide> slides;
  slides.reserve(path.size());
  for (const MoveCode code : path) slides.push_back(board.apply(code));
  return slides;
}

std::string actionOf(const Board& board, const Slide& slide) {
  std::string action = toUtf8(board.bodies[slide.body].labels.front());
  for (std::size_t i = 1; i < slide.route.size(); ++i) {
    const Point leg = slide.route[i] - slide.route[i - 1];
    static_assert(kLargestSide <= 10);
    action += ' ';
    action += nameOf(directionOf(leg));
    action += ' ';
    action += static_cast<char>('0' + std::abs(leg.x + leg.y));
  }
  return action;
}

Solution writeSolution(const Board& board, const std::vector<Slide>& slides) {
  Solution solution{.cost = sizeOf(slides)};
  solution.actions.reserve(slides.size());
  const Cells locks = board.lockCells();
  BitSet<1> moved;
  for (const Slide& slide : slides) {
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

Names factsOfSlides(const Board& board, const std::vector<Slide>& slides) {
  Names facts;
  for (const Slide& slide : slides) {
    for (const Symbol label : board.bodies[slide.body].labels)
      addOnce(facts, movingFact(label, directionOf(slide.route[1])));
    if (slide.body == 0) addOnce(facts, restingFact(board.boxOf(slide.after)));
  }
  return facts;
}

int dependencyDepth(const std::vector<Slide>& slides) {
  std::vector<int> depths;
  int longest = 0;
  for (const Slide& slide : slides) {
    int depth = 1;
    for (std::size_t earlier = 0; earlier < depths.size(); ++earlier) {
      if (mustPrecede(slides[earlier], slide)) depth = std::max(depth, depths[earlier] + 1);
    }
    depths.push_back(depth);
    longest = std::max(longest, depth);
  }
  return longest;
}

}  // namespace parsmith::sliding
