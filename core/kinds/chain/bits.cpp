// The guesser wins in par if every pick is in a root. Picks in parts of the field that do not hit each other
// have no bearing on each other, so the chances of the parts multiply.
#include <cmath>

#include "core/kinds/chain/dots.hpp"
#include "core/search/chunked_list.hpp"
#include "core/search/memo.hpp"

namespace parsmith::chain {
namespace {

class Guesser {
 public:
  Guesser(const Web& web, Budget& budget)
      : web_(&web), touching_(undirected(web.hits)), roots_(web.roots()), known_(budget) {}

  double chance(const PieceSet& live) {
    double product = 1;
    for (const PieceSet& part : partsOf(touching_, live)) product *= chanceInPart(part);
    return product;
  }

  bool exact() const { return known_.exact(); }

 private:
  double weightOf(const PieceSet& dots, const PieceSet& live) const {
    int weight = 0;
    dots.forEach([&](int dot) { weight += 1 + (web_->hits[dot] & live).size(); });
    return weight;
  }

  // Out of budget, later picks are taken to be right, which can only overstate the chance.
  double chanceInPart(const PieceSet& part) {
    if (const auto index = known_.mayGoOn(chances_.bytes()) ? known_.find(part) : std::nullopt)
      return chances_[*index];
    double sum = 0;
    for (const PieceSet& root : roots_) {
      if (root.meets(part))
        sum += weightOf(root, part) * (exact() ? chance(part - web_->pops[root.first()]) : 1);
    }
    const double result = sum / weightOf(part, part);
    if (known_.mayGoOn(chances_.bytes())) known_.add(part, [&] { chances_.push(result); });
    return result;
  }

  const Web* web_;
  Digraph touching_;
  std::vector<PieceSet> roots_;
  Memo<PieceSet> known_;
  ChunkedList<double> chances_;
};

}  // namespace

Bits bitsOf(const Web& web, Budget& budget) {
  Guesser guesser(web, budget);
  const double chance = guesser.chance(everyPiece(web.hits));
  return {std::log2(1 / chance), guesser.exact()};
}

}  // namespace parsmith::chain
