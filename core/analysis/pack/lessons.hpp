#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/grading.hpp"

// The order in which a pack teaches. A mechanic's lesson is the first level that requires it.
namespace parsmith {

// One mechanic, through the pack.
struct Course {
  struct Use {
    int entry = 0;
    Role role = Role::Present;
    // The level requires another mechanic too.
    bool isCombined = false;
  };

  std::string game;
  std::string label;
  // In play order.
  std::vector<Use> uses;
  std::optional<int> lesson;

  // A player has to work it out there, before its lesson.
  bool isEarly(const Use& use) const { return use.role == Role::Needed && lesson && use.entry < *lesson; }
};

// In the order in which they are first met.
std::vector<Course> coursesOf(const std::vector<LevelFacts>& entries);
// For each entry, the labels of the mechanics that it is the lesson of.
std::vector<Names> lessonsIn(const std::vector<Course>& courses, std::size_t entries);

}  // namespace parsmith
