#pragma once

#include <string>
#include <vector>

#include "core/kind/kind.hpp"
#include "core/kind/kind_editor.hpp"
#include "core/kind/position.hpp"
#include "core/kind/solver.hpp"
#include "core/kinds/peeling/blocking.hpp"

namespace parsmith::peeling {

inline constexpr const char* kBeforePrefix = "before:";
inline constexpr int kMostPieces = 255;
inline constexpr std::array kStarSteps{2, 3, 5, 7};
inline constexpr const char* kLegend = "A piece's colour is the round that it leaves in.";

// One moment of a level, to be drawn.
struct DrawState {
  // The view that is being edited. A game has none.
  std::optional<std::string> editing;
  PieceSet gone;
  // Those at fault, or in the way.
  PieceSet blamed;
  // The one under the pointer.
  int lit = -1;
  // The one that is moving, and how far it has got, in board units.
  int moving = -1;
  float travel = 0;
  // For each piece, the round that it leaves in, from 1, if that is to be shown.
  std::vector<int> rounds;
};

class PeelingKind;

// Each kind adds its own gestures.
class PeelingEditor : public KindEditor {
 public:
  explicit PeelingEditor(const PeelingKind& kind) : kind_(&kind) {}

  std::vector<Shape> annotate(const Level& level, std::string_view view) const final;
  Inspection inspect(const Level& level, int item, std::string_view view) const final;

 private:
  const PeelingKind* kind_;
};

class PeelingSolver final : public Solver {
 public:
  explicit PeelingSolver(const PeelingKind& kind) : kind_(&kind) {}

  Outcome solve(const Level& level, const Query& query, Budget& budget) const override;
  Survey survey(const Level& level, const Optimal& best, Budget& budget) const override;
  std::vector<Metric> gauge(const Level& level, const Optimal& best, Budget& budget) const override;
  SignaturePtr signature(const Level& level) const override;

 private:
  Impossible explain(const Level& level, const Blocking& blocking, const std::vector<int>& knot) const;

  const PeelingKind* kind_;
};

// A kind says what blocks what, and how it looks. The solver, the report and play follow from that.
class PeelingKind : public Kind {
 public:
  explicit PeelingKind(Schema schema) : Kind(std::move(schema), kCompiledIn) {}

  std::vector<Problem> validate(const Level& level) const final;
  std::vector<Mechanic> mechanics(const Level& level) const final;
  Scene describe(const Level& level, std::string_view view) const final;
  PositionPtr play(const Level& level) const final;
  Solution review(const Level& level, const Names& actions) const final;
  const Solver& solver() const final { return solver_; }

  // Validation without `require`.
  std::vector<Problem> checkBoard(const Level& level) const;

  // These take any level, however broken.
  virtual Scene draw(const Level& level, const DrawState& state) const = 0;
  // Where a piece's number goes, if the view shows the piece.
  virtual std::optional<Vec> badgeOf(const Level& level, int piece, std::string_view view) const = 0;

  // These need a valid level.
  virtual Blocking blockingOf(const Level& level) const = 0;
  // How far each of the pieces would get among those that are present.
  virtual std::vector<Shape> drawPaths(const Level& level, const PieceSet& pieces, const PieceSet& present,
                                       Colour colour) const = 0;
  // How far it can go before it hits one of those that are left or, if it hits none, until it is gone.
  virtual float travelOf(const Level& level, int piece, const PieceSet& present) const = 0;
  virtual SignaturePtr signatureOfLevel(const Level& level) const = 0;

 protected:
  // All but the rules that the schema gives.
  virtual void checkRules(const Level& level, std::vector<Problem>& problems) const = 0;

 private:
  PeelingSolver solver_{*this};
};

Brush orderBrush();
std::vector<Scale> scales();

}  // namespace parsmith::peeling
