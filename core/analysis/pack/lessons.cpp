#include "core/analysis/pack/lessons.hpp"

#include <algorithm>
#include <map>

#include "core/base/lists.hpp"
#include "core/kind/kind.hpp"

namespace parsmith {

std::vector<Course> coursesOf(const std::vector<LevelFacts>& entries) {
  std::vector<Course> courses;
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> placeOf;
  for (int entry = 0; entry < sizeOf(entries); ++entry) {
    const std::vector<MechanicRole>& mechanics = entries[entry].mechanics;
    const bool requiresSeveral = std::ranges::count(mechanics, Role::Required, &MechanicRole::role) > 1;
    for (const auto& [key, label, role] : mechanics) {
      const std::string& game = entries[entry].kind->schema().title;
      const auto [place, isNew] = placeOf.try_emplace({game, key}, courses.size());
      Course& course = isNew ? courses.emplace_back(Course{game, label}) : courses[place->second];
      course.uses.push_back({entry, role, role == Role::Required && requiresSeveral});
      if (role == Role::Required && !course.lesson) course.lesson = entry;
    }
  }
  return courses;
}

std::vector<Names> lessonsIn(const std::vector<Course>& courses, std::size_t entries) {
  std::vector<Names> lessons(entries);
  for (const Course& course : courses) {
    if (course.lesson) lessons[*course.lesson].push_back(course.label);
  }
  return lessons;
}

}  // namespace parsmith
