#pragma once

#include <string>
#include <vector>

#include "core/kind/findings.hpp"
#include "core/kinds/sliding/board.hpp"

// Turns a search's move codes into things that people read.
namespace parsmith::sliding {

std::vector<Slide> slidesOf(Board board, const MovePath& path);
// "B right 2", or "B down 1 left 2" round a corner.
std::string actionOf(const Board& board, const Slide& slide);
Solution writeSolution(const Board& board, const std::vector<Slide>& slides);

// Each way that a block moves, and each place that the hero rests, by id.
Names factsOfSlides(const Board& board, const std::vector<Slide>& slides);

// The longest chain of moves in which each must come before the next.
int dependencyDepth(const std::vector<Slide>& slides);

}  // namespace parsmith::sliding
