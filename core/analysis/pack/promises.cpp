#include "core/analysis/pack/promises.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "core/analysis/pack/lessons.hpp"
#include "core/analysis/pack/near_copy_index.hpp"
#include "core/base/lists.hpp"
#include "core/base/text.hpp"
#include "core/kind/kind.hpp"

namespace parsmith {
namespace {

constexpr const char* kUnknownCode = "difficulty-unknown";
constexpr const char* kCopyUnknownCode = "copy-unknown";

PackProblem nearCopyOf(const std::vector<LevelFacts>& entries, int later, const NearCopyIndex::Match& match) {
  return {match.proven ? "near-copy" : kCopyUnknownCode,
          match.proven ? Severity::Error : Severity::Warning,
          fmt::format("{} {} nearly a copy of {}: {}.", entries[later].label, match.proven ? "is" : "may be",
                      entries[match.number].label, match.reason),
          {match.number, later}};
}

// The rated entries of each kind, in play order.
std::map<std::string, std::vector<int>> ratedByKind(const std::vector<LevelFacts>& entries) {
  std::map<std::string, std::vector<int>> rated;
  for (int i = 0; i < sizeOf(entries); ++i) {
    if (entries[i].rating) rated[entries[i].kind->id()].push_back(i);
  }
  return rated;
}

double heightOf(const LevelFacts& entry) { return entry.rating ? entry.rating->curve : 0; }

// Whether each entry may be easier than the one before.
std::vector<bool> findRests(const std::vector<Course>& courses, const Pack& pack, std::size_t count) {
  std::vector<bool> rests(count);
  for (const Course& course : courses) {
    if (course.lesson) rests[*course.lesson] = true;
  }
  const Names names = pack.notes.empty() ? Names() : pack.entries();
  for (std::size_t i = 0; i < std::min(count, names.size()); ++i)
    rests[i] = rests[i] || pack.notesOn(names[i]).isBreather;
  return rests;
}

// For each entry, the last lesson that it must stay behind, or -1.
std::vector<int> lastLessons(const std::vector<Course>& courses, std::size_t count) {
  std::vector<int> last(count, -1);
  for (const Course& course : courses) {
    const int lesson = course.lesson.value_or(-1);
    for (const Course::Use& use : course.uses) {
      if (use.role != Role::Present && use.entry > lesson)
        last[use.entry] = std::max(last[use.entry], lesson);
    }
  }
  return last;
}

void addEarlyNeeds(const std::vector<LevelFacts>& entries, std::vector<PackProblem>& problems) {
  for (const Course& course : coursesOf(entries)) {
    const auto early =
        std::ranges::find_if(course.uses, [&](const Course::Use& use) { return course.isEarly(use); });
    if (early == course.uses.end() || !course.lesson) continue;
    problems.push_back(
        {"needed-early",
         Severity::Warning,
         fmt::format("{} cannot be won without “{}”, but the first level that requires that is {}, later on.",
                     entries[early->entry].label, course.label, entries[*course.lesson].label),
         {early->entry}});
  }
}

PackProblem dropBetween(const std::vector<LevelFacts>& entries, int earlier, int later, const Pack& pack) {
  const Scale& scale = entries[later].kind->schema().curveBy(pack.risesBy);
  const double from = heightOf(entries[earlier]);
  const double to = heightOf(entries[later]);
  const std::string how = numberOn(scale, from) == numberOn(scale, to)
                              ? fmt::format("by {:.1g} of a {}", from - to, scale.unit)
                              : fmt::format("from {} to {}", numberOn(scale, from), describe(scale, to));
  return {"difficulty-drop",
          Severity::Error,
          fmt::format("{} is easier than {} before it: the difficulty drops {}.", entries[later].label,
                      entries[earlier].label, how),
          {earlier, later}};
}

// One problem for all the entries that a test picks.
template <class Test>
void addForAll(std::vector<PackProblem>& problems, const std::vector<LevelFacts>& entries, const Test& test,
               const char* code, const char* wording) {
  PackProblem problem{code, Severity::Warning};
  for (int i = 0; i < sizeOf(entries); ++i) {
    if (test(entries[i])) problem.entries.push_back(i);
  }
  if (problem.entries.empty()) return;
  std::string who = entries[problem.entries.front()].label;
  if (problem.entries.size() > 1) who += fmt::format(" and {} more", problem.entries.size() - 1);
  problem.message = fmt::format(fmt::runtime(wording), who);
  problems.push_back(std::move(problem));
}

}  // namespace

std::vector<PackProblem> findDuplicates(const std::vector<LevelFacts>& entries) {
  std::vector<PackProblem> problems;
  std::map<std::pair<std::string_view, std::string_view>, int> firstOf;
  for (int i = 0; i < sizeOf(entries); ++i) {
    if (!entries[i].signature) continue;
    const auto [first, isNew] =
        firstOf.try_emplace({entries[i].kind->id(), entries[i].signature->identity()}, i);
    if (isNew) continue;
    problems.push_back({"duplicate",
                        Severity::Error,
                        fmt::format("{} is a copy of {}, turned, mirrored or relabelled at most.",
                                    entries[i].label, entries[first->second].label),
                        {first->second, i}});
  }
  return problems;
}

std::vector<PackProblem> findCopies(const std::vector<LevelFacts>& entries, Thresholds thresholds,
                                    Budget& budget) {
  std::vector<PackProblem> problems;
  const std::vector<PackProblem> duplicates = findDuplicates(entries);
  auto duplicate = duplicates.begin();
  std::map<std::string_view, NearCopyIndex> byKind;
  for (int i = 0; i < sizeOf(entries) && budget.allows(); ++i) {
    if (!entries[i].signature) continue;
    if (duplicate != duplicates.end() && duplicate->entries.back() == i) {
      problems.push_back(*duplicate++);
      continue;  // Whatever resembles it resembles the earlier one too.
    }
    NearCopyIndex& index = byKind[entries[i].kind->id()];
    if (const auto match = index.find(*entries[i].signature, thresholds))
      problems.push_back(nearCopyOf(entries, i, *match));
    index.add(i, entries[i].signature);
  }
  return problems;
}

std::vector<PackProblem> findDrops(const std::vector<LevelFacts>& entries, const Pack& pack) {
  const std::vector<bool> rests = findRests(coursesOf(entries), pack, entries.size());
  std::vector<PackProblem> problems;
  for (const auto& [kind, rated] : ratedByKind(entries)) {
    for (std::size_t i = 1; i < rated.size(); ++i) {
      if (!rests[rated[i]] && isBelow(heightOf(entries[rated[i]]), heightOf(entries[rated[i - 1]])))
        problems.push_back(dropBetween(entries, rated[i - 1], rated[i], pack));
    }
  }
  std::ranges::sort(problems, {}, [](const PackProblem& problem) { return problem.entries.back(); });
  return problems;
}

std::vector<PackProblem> brokenPromises(const Pack& pack, const std::vector<LevelFacts>& entries,
                                        Thresholds thresholds, Control* control) {
  Budget unlimited({.seconds = 1e9}, control);
  auto problems = findCopies(entries, thresholds, unlimited);
  append(problems, findDrops(entries, pack));
  append(problems, findGaps(pack, entries));
  return problems;
}

std::vector<PackProblem> findGaps(const Pack& pack, const std::vector<LevelFacts>& entries) {
  std::vector<PackProblem> problems;
  addForAll(
      problems, entries, [](const LevelFacts& entry) { return entry.unsettled; }, kUnknownCode,
      "The search ran out before it could measure {}, so the pack is not proven to rise.");
  addForAll(
      problems, entries, [](const LevelFacts& entry) { return !entry.statesPar; }, "no-par",
      "No par is saved for {}.");
  addForAll(
      problems, entries, [](const LevelFacts& entry) { return entry.startsSolved; }, "already-solved",
      "There is nothing for a player to do in {}.");
  addEarlyNeeds(entries, problems);
  addForAll(
      problems, entries,
      [&](const LevelFacts& entry) {
        return !pack.risesBy.empty() && entry.kind && entry.kind->schema().scale(pack.risesBy) == nullptr;
      },
      "no-such-metric", "The metric under \"risesBy\" is not one of {}, so the usual one is taken there.");
  int before = 0;
  for (const Region& region : pack.regions) {
    if (region.starsToEnter > kStarsALevel * before) {
      problems.push_back(
          {"locked-region", Severity::Warning,
           fmt::format("“{}” takes {} to enter, but only {} can be earned before it.", region.name,
                       counted(region.starsToEnter, "star"), kStarsALevel * before)});
    }
    before += sizeOf(region.entries);
  }
  return problems;
}

Grade gradeOf(const std::vector<PackProblem>& problems) {
  Grade worst = Grade::Pass;
  for (const PackProblem& problem : problems) {
    if (problem.severity == Severity::Error) return Grade::Fail;
    if (problem.code == kUnknownCode || problem.code == kCopyUnknownCode) worst = Grade::Unknown;
  }
  return worst;
}

// Each free place takes the easiest level that may stand there, which leaves the most choice for the later
// ones.
std::vector<int> orderByDifficulty(const std::vector<LevelFacts>& entries, const Pack& pack) {
  const std::vector<Course> courses = coursesOf(entries);
  const std::vector<bool> rests = findRests(courses, pack, entries.size());
  const std::vector<int> lessons = lastLessons(courses, entries.size());
  std::vector<int> order(entries.size());
  std::iota(order.begin(), order.end(), 0);
  for (const auto& [kind, places] : ratedByKind(entries)) {
    std::vector<int> waiting = places;
    std::erase_if(waiting, [&](int entry) { return rests[entry]; });
    std::ranges::sort(waiting, std::greater(), [&](int entry) { return lessons[entry]; });
    std::set<std::pair<double, int>> ready;
    double floor = 0;
    for (const int place : places) {
      for (; !waiting.empty() && lessons[waiting.back()] < place; waiting.pop_back())
        ready.emplace(heightOf(entries[waiting.back()]), waiting.back());
      if (!rests[place]) {
        auto next = ready.lower_bound({floor, -1});
        while (next != ready.begin() && !isBelow(std::prev(next)->first, floor)) --next;
        order[place] = ready.extract(next != ready.end() ? next : ready.begin()).value().second;
      }
      floor = heightOf(entries[order[place]]);
    }
  }
  return order;
}

}  // namespace parsmith
