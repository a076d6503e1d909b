#pragma once

#include <string>
#include <vector>

#include "core/kind/findings.hpp"
#include "core/kinds/sliding/board.hpp"

// Turns a search's move codes into things that people read.
namespace parsmith::sliding {

template <class Cells>
std::vector<Slide<Cells>> slidesOf(Board<Cells> board, const MovePath& path);
// "B right 2", or "B down 1 left 2" round a corner.
template <class Cells>
std::string actionOf(const Board<Cells>& board, const Slide<Cells>& slide);
template <class Cells>
Solution writeSolution(const Board<Cells>& board, const std::vector<Slide<Cells>>& slides);

// Each way that a block moves, and each place that the hero rests, by id.
template <class Cells>
Names factsOfSlides(const Board<Cells>& board, const std::vector<Slide<Cells>>& slides);

// The longest chain of moves in which each must come before the next.
template <class Cells>
int dependencyDepth(const std::vector<Slide<Cells>>& slides);

}  // namespace parsmith::sliding
