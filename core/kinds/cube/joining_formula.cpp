#include "core/kinds/cube/joining_formula.hpp"

#include <cadical.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <utility>

#include "core/base/lists.hpp"

namespace parsmith::cube {

class JoiningFormula::Clauses final : public CaDiCaL::Terminator {
 public:
  Clauses(const Puzzle& puzzle, bool avoidsDrawing, std::function<bool()> mayGoOn)
      : surface_(puzzle.surface), mayGoOn_(std::move(mayGoOn)), poses_(puzzle.start.size()) {
    solver_.set("quiet", 1);
    for (int place = 0; place < sizeOf(poses_); ++place)
      takePiece(surface_->places()[place], puzzle.start[place]);
    std::vector<int> changes;
    changes.reserve(poses_.size());
    for (int place = 0; place < sizeOf(poses_); ++place) {
      addPlace(place);
      changes.push_back(-poses_[place].at(puzzle.start[place]));
      if (puzzle.pinned[place]) add({-changes.back()});
    }
    for (const auto& [identity, type] : types_) {
      const std::vector<int> atLeast = counted(type.uses, type.pieces + 1);
      add({atLeast[type.pieces - 1]});
      if (sizeOf(atLeast) > type.pieces) add({-atLeast[type.pieces]});
    }
    changes_ = counted(changes, sizeOf(changes));
    for (const int literal : changes_) solver_.freeze(literal);
    for (std::size_t turn = 0; avoidsDrawing && turn < puzzle.drawings.size(); ++turn)
      forbid(puzzle.drawings[turn]);
    solver_.connect_terminator(this);
  }

  bool terminate() override { return !mayGoOn_(); }

  Reply seek(int mostChanges, int conflicts) {
    if (mostChanges < sizeOf(changes_)) solver_.assume(-changes_[mostChanges]);
    solver_.limit("conflicts", conflicts);
    const int status = solver_.solve();
    if (status != kSatisfiable) return {.isRefuted = status == kUnsatisfiable};
    Arrangement found;
    for (const auto& poses : poses_)
      found.push_back(
          std::ranges::find_if(poses, [&](const auto& pose) { return solver_.val(pose.second) > 0; })->first);
    return {std::move(found)};
  }

 private:
  static constexpr int kSatisfiable = 10;
  static constexpr int kUnsatisfiable = 20;

  // Pieces that are interchangeable.
  struct Type {
    int tileCount = 0;
    int pieces = 0;
    std::vector<OrientedBoard> poses;
    // For each place of its class, that one of them is there.
    std::vector<int> uses;
  };

  int fresh() { return ++variables_; }

  void add(const std::vector<int>& clause) {
    for (const int literal : clause) solver_.add(literal);
    solver_.add(0);
  }

  // `whole` holds just if one of the parts does.
  void defineAsAny(int whole, std::vector<int> parts) {
    for (const int part : parts) add({-part, whole});
    parts.push_back(-whole);
    add(parts);
  }

  void takePiece(const Place& place, OrientedBoard pose) {
    Type& type = types_[identityOf(*surface_, place, pose)];
    type.tileCount = place.tileCount();
    ++type.pieces;
    for (int times = 0; times < twistCount(place); ++times)
      addOnce(type.poses, twisted(*surface_, place, pose, times));
  }

  void addPlace(int index) {
    const Place& place = surface_->places()[index];
    std::vector<int> all;
    for (auto& [identity, type] : types_) {
      if (type.tileCount != place.tileCount()) continue;
      std::vector<int> own;
      own.reserve(type.poses.size());
      for (const OrientedBoard pose : type.poses) own.push_back(poses_[index][pose] = fresh());
      defineAsAny(type.uses.emplace_back(fresh()), own);
      append(all, own);
    }
    add(all);
    for (std::size_t one = 0; one < all.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) add({-all[one], -all[other]});
    }
    for (std::size_t port = 0; port < place.ports.size(); ++port) {
      if (surface_->placeOf(surface_->across(place.ports[port]).tile) == index) continue;
      std::array<std::vector<int>, 2> byTrace;
      for (const auto& [pose, variable] : poses_[index]) byTrace[pose >> port & 1U].push_back(variable);
      defineAsAny(-traceOver(place.ports[port]), byTrace[0]);
      defineAsAny(traceOver(place.ports[port]), byTrace[1]);
    }
  }

  // One variable serves both tiles that meet there, which is what joins them.
  int traceOver(Edge edge) {
    const auto numberOf = [](Edge one) { return 4 * one.tile + static_cast<int>(one.side); };
    int& variable = traces_[std::min(numberOf(edge), numberOf(surface_->across(edge)))];
    if (variable == 0) variable = fresh();
    return variable;
  }

  // Literals that say that at least 1, 2 and so on of these hold, up to `most` (Bailleux and Boufkhad's
  // totalizer, 2003).
  std::vector<int> counted(std::span<const int> literals, int most) {
    if (literals.size() == 1) return {literals.front()};
    const std::vector<int> left = counted(literals.first(literals.size() / 2), most);
    const std::vector<int> right = counted(literals.subspan(literals.size() / 2), most);
    std::vector<int> sum(std::min(most, sizeOf(left) + sizeOf(right)));
    for (int& literal : sum) literal = fresh();
    for (std::size_t a = 0; a <= left.size(); ++a) {
      for (std::size_t b = 0; b <= right.size() && a + b <= sum.size(); ++b) addSum(left, a, right, b, sum);
    }
    return sum;
  }

  void addSum(const std::vector<int>& left, std::size_t a, const std::vector<int>& right, std::size_t b,
              const std::vector<int>& sum) {
    if (a + b > 0) {
      if (a > 0) solver_.add(-left[a - 1]);
      if (b > 0) solver_.add(-right[b - 1]);
      add({sum[a + b - 1]});
    }
    if (a + b < sum.size()) {
      if (a < left.size()) solver_.add(left[a]);
      if (b < right.size()) solver_.add(right[b]);
      add({-sum[a + b]});
    }
  }

  void forbid(const Arrangement& arrangement) {
    for (std::size_t place = 0; place < poses_.size(); ++place)
      solver_.add(-poses_[place].at(arrangement[place]));
    solver_.add(0);
  }

  const Surface* surface_;
  std::function<bool()> mayGoOn_;
  CaDiCaL::Solver solver_;
  int variables_ = 0;
  std::map<std::uint32_t, Type> types_;
  // By place, each pose's variable.
  std::vector<std::map<OrientedBoard, int>> poses_;
  std::map<int, int> traces_;
  // At index n, that more than n places change.
  std::vector<int> changes_;
};

JoiningFormula::JoiningFormula(const Puzzle& puzzle, bool avoidsDrawing, std::function<bool()> mayGoOn)
    : clauses_(std::make_unique<Clauses>(puzzle, avoidsDrawing, std::move(mayGoOn))) {}

JoiningFormula::~JoiningFormula() = default;

JoiningFormula::Reply JoiningFormula::seek(int mostChanges, int conflicts) {
  return clauses_->seek(mostChanges, conflicts);
}

}  // namespace parsmith::cube
