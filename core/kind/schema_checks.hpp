#pragma once

#include <string>
#include <vector>

#include "core/kind/findings.hpp"
#include "core/model/level.hpp"
#include "core/model/schema.hpp"

// The rules that follow from a schema alone.
namespace parsmith {

// "row 2, column 3", counted from 1 as people do.
std::string placeName(Point cell);
std::vector<Box> spotsOf(const std::vector<Point>& cells);
Problem brokenRule(std::string code, std::string message, const std::vector<Point>& cells = {});

// Adds the mechanic if the board has cells of it, or the level requires it all the same.
void offerMechanic(std::vector<Mechanic>& all, const Level& level, Mechanic mechanic,
                   const std::vector<Point>& cells);

// Adds those of the kind's facts that the level requires.
void offerRequiredFacts(std::vector<Mechanic>& all, const Level& level);

// The board's size and shape. Further checks make sense only if this finds nothing.
std::vector<Problem> checkShape(const Schema& schema, const Level& level);
// Tile symbols, and the values of Number, Choice and Direction fields.
std::vector<Problem> checkValues(const Schema& schema, const Level& level);
std::vector<Problem> checkRequire(const Level& level, const std::vector<Mechanic>& offered);

}  // namespace parsmith
