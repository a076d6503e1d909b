#include "core/kinds/puzzlescript/game_film.hpp"

#include <algorithm>

#include "core/base/lists.hpp"
#include "core/kinds/puzzlescript/search/shifts.hpp"

namespace parsmith::puzzlescript {
namespace {

void carryOut(const Event& event, Board& board) {
  using enum Event::Sort;
  if (event.sort == Moved || event.sort == Removed) std::erase(board.cells[event.cell], event.object);
  if (event.sort == Moved) addOnce(board.cells[event.to], event.object);
  if (event.sort == Added) addOnce(board.cells[event.cell], event.object);
}

// `board` is as the turn leaves it.
Scene partWayThrough(const RuleBook& book, Board board, const std::vector<Event>& turn, float share) {
  std::vector<Shift> shifts = share < 1 ? shiftsOf(turn, book.game) : std::vector<Shift>();
  std::erase_if(shifts, [](const Shift& shift) { return shift.to == shift.from; });
  std::ranges::stable_sort(shifts, {}, [&](const Shift& shift) { return book.game.layerOf(shift.object); });
  for (const Shift& shift : shifts) {
    if (shift.to >= 0) std::erase(board.cells[shift.to], shift.became);
  }
  Scene scene = book.look.draw(board);
  for (const Shift& shift : shifts) {
    const Box from = Box::ofCell(board.pointOf(shift.from));
    if (shift.to < 0) {
      book.look.add(scene, shift.object, from.inset(share / 2));
    } else {
      const Vec way = Vec::of(board.pointOf(shift.to)) - from.min;
      book.look.add(scene, share < 0.5F ? shift.object : shift.became, from.movedBy(way * share));
    }
  }
  return scene;
}

}  // namespace

Film filmOf(RuleBookPtr book, std::function<Board()> before, std::vector<Event> events) {
  const int turns = static_cast<int>(std::ranges::count(events, Event::Sort::TurnEnded, &Event::sort));
  if (turns == 0) return {};
  const auto frame = [book = std::move(book), before = std::move(before), turns,
                      all = std::make_shared<const std::vector<Event>>(std::move(events))](float share) {
    const float time = share * static_cast<float>(turns);
    const int shown = std::min(turns - 1, static_cast<int>(time));
    Board board = before();
    std::vector<Event> turn;
    int ended = 0;
    for (auto event = all->begin(); ended <= shown; ++event) {
      carryOut(*event, board);
      if (ended == shown) turn.push_back(*event);
      if (event->sort == Event::Sort::TurnEnded) ++ended;
    }
    return partWayThrough(*book, std::move(board), turn, time - static_cast<float>(shown));
  };
  // A long chain runs faster, so that nobody waits for it.
  return {frame, std::min(2.5F, 0.04F + 0.1F * static_cast<float>(turns))};
}

}  // namespace parsmith::puzzlescript
