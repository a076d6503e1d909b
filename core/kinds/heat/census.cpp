// A solution can always be laid as chains that each end by opening something or by winning, with each node
// but a chain's first on a cell that the one before has only just heated. A solution of one chain has
// one such order and no spare node. Only those that fork need checking for either.
#include "core/kinds/heat/census.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/base/lists.hpp"
#include "core/base/rng.hpp"
#include "core/kinds/heat/endings.hpp"
#include "core/kinds/heat/prospects.hpp"
#include "core/search/out_of_memory.hpp"

namespace parsmith::heat {
namespace {

// Each is written out with its sentence, so there cannot be millions.
constexpr std::size_t kMostFamilies = 20'000;

class Counter {
 public:
  Counter(const Optics& optics, int mostNodes)
      : optics_(&optics),
        core_(optics.board().core()),
        prospects_(optics, mostNodes),
        routes_(optics),
        hot_(mostNodes + 1) {
    optics.metal().forEach([&](int body) { besideMetal_ |= optics.unlocks(body); });
    optics.ignite(hot_[0], Nodes{relayAt(optics.board().source())}, 0);
  }

  // Returns whether it got through all solutions of this cost.
  bool count(int cost, Budget& budget) {
    begin(cost, budget);
    forks_ = {};
    if (cost > 0) extend({.prisms = optics_->board().prisms()});
    return !stopped_;
  }

  // A count that cannot finish stays in one corner of the solutions. Dives in random order find
  // families elsewhere, and where else their nodes can stand.
  void sample(int cost, Budget& budget) {
    rng_.emplace(cost);
    for (int barren = 0; barren < 300 && census.families.size() < kMostFamilies && budget.allows(bytes());) {
      const std::size_t before = census.families.size();
      begin(cost, budget);
      extend({.prisms = optics_->board().prisms()});
      barren = census.families.size() == before ? barren + 1 : 0;
    }
    rng_.reset();
  }

  // Makes sure of this solution's family.
  void note(const Nodes& nodes) {
    laid_.assign(1, relayAt(optics_->board().source()));
    append(laid_, nodes);
    cost_ = sizeOf(nodes);
    record(routes_.routeTo(nodes, core_), std::ranges::any_of(nodes, isPrism), false);
  }

  Census census;

 private:
  // What is known of the nodes laid so far.
  struct Chain {
    int prisms = 0;
    bool forked = false;
    // Up to the last node, unless it has forked.
    Routes::Id route = Routes::kNoFacts;
    // The same for two chains just if the same nodes, on the same routes, have opened the same things.
    int history = 0;
  };
  // For a chain in which one node opened several things, perhaps by letting an earlier node through.
  static constexpr int kTangled = -1;

  std::span<const Node> nodes() const { return std::span(laid_).subspan(1); }
  std::size_t bytes() const {
    return forks_.bytes() + routes_.bytes() + endings_.bytes() + 64 * histories_.size();
  }

  void begin(int cost, Budget& budget) {
    laid_.assign(1, relayAt(optics_->board().source()));
    cost_ = cost;
    budget_ = &budget;
    stopped_ = false;
    work_ = 0;
  }

  Routes::Id routeOn(const Chain& chain, int cell) {
    const Routes::Id beam = routes_.plainBeams(laid_.back())[cell];
    return beam != Routes::kNotPlain ? routes_.join(chain.route, beam) : routes_.routeAlong(nodes(), cell);
  }

  void recallOrExtend(const Chain& chain) {
    const int depth = sizeOf(nodes());
    const int left = cost_ - depth;
    const Prospects::Prospect& prospect = prospects_.with(chain.prisms, left);
    if (chain.forked || rng_ || (!prospect.plain && chain.history == kTangled)) {
      extend(chain);
      return;
    }
    const Endings::Key key{(hot_[depth] - hot_[depth - 1]) & prospect.cells,
                           hot_[depth] & prospects_.with(chain.prisms, left - 1).cells,
                           laid_.back(),
                           left,
                           chain.prisms,
                           chain.route,
                           prospect.plain ? 0 : chain.history};
    if (const auto shares = endings_.find(key)) {
      for (const Endings::Share& share : *shares) credit(share);
      return;
    }
    const std::size_t begun = endings_.begin();
    const std::uint64_t openingsBefore = openings_;
    extend(chain);
    // Whatever is opened later may let any earlier node shine further.
    const bool holds = !stopped_ && (prospect.plain || openings_ == openingsBefore);
    stopped_ = !endings_.end(begun, key, holds, *budget_) || stopped_;
  }

  void extend(const Chain& chain) {
    const int depth = sizeOf(nodes());
    const int left = cost_ - depth;
    const CellSet fresh = depth == 0 ? hot_[0] : hot_[depth] - hot_[depth - 1];
    CellSet places = fresh;
    if ((fresh & optics_->frozen()).meets(prospects_.with(chain.prisms, left).cells)) {
      ++openings_;
      places = hot_[depth];
      for (const Node node : nodes()) places.remove(cellOf(node));
    }
    Nodes shuffled;
    for (int type = 0; type < (chain.prisms > 0 ? kNodeTypes : 1); ++type) {
      places.forEachIn(prospects_.with(chain.prisms - (type > 0 ? 1 : 0), left - 1).nodes[type],
                       optics_->board().cellCount(), [&](int cell) {
                         if (rng_) {
                           shuffled.push_back(relayAt(cell) + type);
                         } else {
                           lay(relayAt(cell) + type, chain, fresh);
                         }
                       });
    }
    if (rng_) rng_->shuffle(shuffled);
    for (const Node node : shuffled) lay(node, chain, fresh);
  }

  void lay(Node node, const Chain& before, const CellSet& fresh) {
    if (++work_ % 1024 == 0 && !stopped_) stopped_ = rng_ || !budget_->allows(bytes());
    if (stopped_) return;
    const int depth = sizeOf(laid_);
    // A win before the last node would leave the rest spare.
    if (depth < cost_ && optics_->lamp(node).sure.has(core_)) return;
    Chain chain{before.prisms - (isPrism(node) ? 1 : 0), before.forked || !fresh.has(cellOf(node)),
                Routes::kNoFacts, before.history};
    bool opens = false;
    laid_.push_back(node);
    bool won = optics_->lamp(node).sure.has(core_);
    if (!won && depth == cost_ && !optics_->reachesColdBody(node, hot_[depth - 1])) {
      const Beam* beam = optics_->lamp(node).reach.has(core_) ? optics_->lamp(node).beamTo(core_) : nullptr;
      won = beam != nullptr && optics_->acts(*beam, hot_[depth - 1]);
    } else if (!won) {
      hot_[depth] = hot_[depth - 1];
      optics_->ignite(hot_[depth], laid_, depth);
      won = hot_[depth].has(core_);
      opens = optics_->reachesColdBody(node, hot_[depth - 1]) && !openedAt(depth).empty();
      openings_ += opens ? 1 : 0;
    }
    if (won == (depth == cost_)) {
      laid_.pop_back();
      if (!chain.forked) chain.route = routeOn(before, cellOf(node));
      laid_.push_back(node);
      if (opens && !won && !chain.forked) chain.history = historyAfter(chain);
      won ? finish(chain) : recallOrExtend(chain);
    }
    laid_.pop_back();
  }

  CellSet openedAt(int depth) const { return (hot_[depth] - hot_[depth - 1]) & optics_->frozen(); }

  // Once the last node has opened something.
  int historyAfter(const Chain& chain) {
    const CellSet opened = openedAt(sizeOf(nodes()));
    if (chain.history == kTangled || opened.size() > 1) return kTangled;
    return histories_.try_emplace({chain.history, chain.route, laid_.back()}, sizeOf(histories_) + 1)
        .first->second;
  }

  void finish(const Chain& chain) {
    if (chain.forked && (hasSpare() || (!rng_ && !isNewFork()))) return;
    record(chain.forked ? routes_.routeTo(nodes(), core_) : routeOn(chain, core_),
           chain.prisms < optics_->board().prisms(), !rng_);
  }

  int targetAt(int index) const { return index > cost_ ? core_ : cellOf(laid_[index]); }

  // Every later node, and the core, is hot before it or is sure to be heated by an earlier one. Most spare
  // nodes are.
  bool isPlainlySpare(int spare) const {
    for (int target = cost_ + 1; target > spare; --target) {
      const int cell = targetAt(target);
      int from = target - 1;
      while (from > spare && !optics_->lamp(laid_[from]).sure.has(cell)) --from;
      if (from == spare && !hot_[spare - 1].has(cell)) return false;
    }
    return true;
  }

  // It alone can reach the next node, or the core.
  bool isPlainlyNeeded(int index) const {
    const int cell = targetAt(index + 1);
    for (int other = cost_; other >= 0; --other) {
      if (other != index && optics_->lamp(laid_[other]).reach.has(cell)) return false;
    }
    return !besideMetal_.has(cell);
  }

  bool hasSpare() {
    for (int spare = cost_ - 1; spare > 0; --spare) {
      if (isPlainlySpare(spare)) return true;
    }
    for (int spare = cost_ - 1; spare > 0; --spare) {
      if (isPlainlyNeeded(spare)) continue;
      CellSet hot = hot_[spare - 1];
      asleep_.assign(laid_.begin() + spare + 1, laid_.end());
      if (std::ranges::none_of(asleep_, [&](Node node) { return hot.has(cellOf(node)); })) continue;
      awake_.assign(laid_.begin(), laid_.begin() + spare);
      optics_->spread(hot, awake_, asleep_);
      if (hot.has(core_)) return true;
    }
    return false;
  }

  // A set is stored six nodes at a time, each part with the number of the part before it.
  bool isNewFork() {
    awake_.assign(nodes().begin(), nodes().end());
    std::ranges::sort(awake_);
    StateSet<PackedState<2>>::Entry entry{~0U, false};
    for (std::size_t first = 0; first < awake_.size(); first += 6) {
      PackedState<2> part{{entry.index, 0}};
      for (std::size_t i = 0; i < 6 && first + i < awake_.size(); ++i) {
        std::uint64_t& word = part.words[i < 2 ? 0 : 1];
        word = word << 16U | static_cast<unsigned>(awake_[first + i]);
      }
      stopped_ = stopped_ || !forks_.makeRoom(*budget_, 0);
      if (stopped_) return false;
      entry = forks_.insert(part);
    }
    return entry.isNew;
  }

  void record(Routes::Id route, bool withPrisms, bool counts) {
    const Routes::Id id = routes_.finished(route);
    if (id >= sizeOf(familyOf_)) familyOf_.resize(std::size_t{2} * id + 1, -1);
    if (familyOf_[id] < 0) {
      stopped_ = stopped_ || census.families.size() == kMostFamilies;
      if (census.families.size() == kMostFamilies) return;
      familyOf_[id] = sizeOf(census.families);
      census.families.push_back({routes_.facts(id), cost_, {}, {nodes().begin(), nodes().end()}});
    }
    Family& family = census.families[familyOf_[id]];

    if (cost_ == family.cost && !family.costWithoutPrisms && !withPrisms)
      family.example.assign(nodes().begin(), nodes().end());
    if (!withPrisms && !family.costWithoutPrisms) family.costWithoutPrisms = cost_;
    credit({familyOf_[id], Tally(counts ? 1 : 0)});
  }

  // For solutions that start with the nodes that are laid.
  void credit(Endings::Share share) {
    endings_.note(share);
    Family& family = census.families[share.family];
    family.count += share.count;
    for (const Node node : nodes()) family.cells.add(cellOf(node));
    if (cost_ > family.cost) return;
    for (const Node node : nodes()) family.cheapestCells.add(cellOf(node));
  }

  const Optics* optics_;
  int core_;
  CellSet besideMetal_;
  Prospects prospects_;
  Routes routes_;
  Endings endings_;
  std::map<std::array<int, 3>, int> histories_;
  std::uint64_t openings_ = 0;
  std::vector<int> familyOf_;
  StateSet<PackedState<2>> forks_;
  std::optional<Rng> rng_;

  int cost_ = 0;
  Budget* budget_ = nullptr;
  bool stopped_ = false;
  unsigned work_ = 0;
  // The source and then the nodes, and what is hot after each.
  Nodes laid_;
  std::vector<CellSet> hot_;
  // Scratch.
  Nodes awake_;
  Nodes asleep_;
};

}  // namespace

Census takeCensus(const Optics& optics, const Nodes& known, int slack, Budget& budget) {
  const int par = sizeOf(known);
  Counter counter(optics, par + slack);
  Census& census = counter.census;
  counter.note(known);
  census.complete = true;
  // Where the source wins by itself, every node is spare.
  for (int cost = par; cost <= (par == 0 ? 0 : par + slack) && census.complete; ++cost) {
    Budget counting = budget.slice(0.9 * budget.secondsLeft());
    census.complete = false;
    fitsInMemory([&] {
      census.complete = counter.count(cost, counting);
      if (!census.complete) counter.sample(cost, budget);
    });
    // A family that was seen but not counted has a solution that no other has.
    for (Family& family : census.families) family.count = std::max(family.count, Tally(1));
    if (cost > par) continue;
    census.shortestExact = census.complete;
    for (const Family& family : census.families) census.shortest += family.count;
  }
  std::ranges::stable_sort(census.families, [](const Family& a, const Family& b) {
    return a.cost != b.cost ? a.cost < b.cost : b.count < a.count;
  });
  return std::move(census);
}

}  // namespace parsmith::heat
