#include "editor/generate/generator_session.hpp"

#include <algorithm>
#include <map>

#include "core/analysis/generate/driver.hpp"
#include "core/formats/generated_level.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/kind/catalog.hpp"
#include "core/kind/kind.hpp"

namespace parsmith::editor {

const Scene& GeneratorSession::GeneratedLevel::thumbnail() const {
  if (!picture) picture = level.kind->thumbnail(level);
  return *picture;
}

GeneratorSession::GeneratorSession(const Catalog& kinds) {
  for (const KindPtr& kind : kinds.all()) {
    if (!settings_.kind) chooseKind(*kind);
  }
}

// Returns those that were kept, with no par.
std::vector<Level> GeneratorSession::dropLevelsOf(const std::string& kindId) {
  if (generation_ && generation_->request.kind->id() == kindId) {
    job_ = {};
    generation_.reset();
  }
  std::vector<Level> kept;
  for (std::size_t i = levels_.size(); i-- > 0;) {
    if (levels_[i].level.kind->id() != kindId) continue;
    if (levels_[i].kept && !levels_[i].inPack) {
      Level& level = kept.emplace_back(std::move(levels_[i].level));
      level.par.reset();
      dropOrigin(level);
    }
    levels_.erase(levels_.begin() + static_cast<int>(i));
    if (i < earlier_) --earlier_;
  }
  return kept;
}

std::vector<Level> GeneratorSession::useKind(const KindPtr& kind) {
  if (settings_.kind && settings_.kind->id() == kind->id()) chooseKind(*kind);
  std::vector<Level> kept = dropLevelsOf(kind->id());
  for (Level& level : kept) level.kind = kind;
  return kept;
}

std::vector<Level> GeneratorSession::chooseGame(Scheduler& scheduler, int tabId, const GameSourcePtr& game) {
  if (isOnGame() && game == game_) return {};
  const KindPtr& kind = game->levels().front().kind;
  const bool sameRules = game_ && game_->levels().front().kind->fingerprint() == kind->fingerprint();
  takesRamp_ = !isOnGame() || tabId != gameTab_ || (takesRamp_ && models_.running());
  if (takesRamp_) chooseKind(*kind);
  settings_.kind = kind;
  if (std::ranges::count(kind->generator()->spec().forceable, settings_.recipe.force, &Choice::value) == 0)
    settings_.recipe.force.clear();
  game_ = game;
  gameTab_ = tabId;
  models_ = {scheduler,
             [game](Control& control, const auto& /*post*/) { return modelsOf(game->levels(), &control); }};
  return sameRules ? std::vector<Level>() : dropLevelsOf(kind->id());
}

void GeneratorSession::chooseKind(const Kind& kind) {
  if (settings_.kind.get() == &kind || kind.generator() == nullptr) return;
  settings_.kind = kind.shared_from_this();
  settings_.recipe = {};
  settings_.window = kind.generator()->spec().ramp;
  settings_.attempts = kind.generator()->spec().attempts;
}

void GeneratorSession::nextSeed() {
  std::string& seed = settings_.seed;
  const std::size_t digits =
      std::min<std::size_t>(seed.size() - (seed.find_last_not_of("0123456789") + 1), 9);
  const std::size_t stem = seed.size() - digits;
  seed = digits == 0 ? seed + "-2" : seed.substr(0, stem) + std::to_string(std::stoi(seed.substr(stem)) + 1);
}

GenerationRequest GeneratorSession::request() const {
  const Settings& set = settings_;
  return {set.kind,
          set.seed,
          set.count,
          set.recipe,
          set.target == Target::Stars ? windowOfStars(set.kind->schema(), set.stars) : set.window,
          set.target == Target::Ramp,
          set.attempts};
}

void GeneratorSession::start(Scheduler& scheduler) {
  if (generation_ && !generation_->cancelled && generation_->request == request()) nextSeed();
  std::erase_if(levels_, [](const GeneratedLevel& made) { return !made.kept || made.inPack; });
  earlier_ = levels_.size();
  generation_ = std::make_shared<const GenerationResult>(GenerationResult{request()});
  job_ = {scheduler, [&scheduler, request = request()](Control& control, const auto& post) {
            double nextShowing = 0;
            return std::make_shared<const GenerationResult>(
                generate(request, scheduler, &control, [&](const Slots& slots) {
                  if (now() < nextShowing) return;
                  post(std::make_shared<const GenerationResult>(slots.result()));
                  nextShowing = now() + 0.05;
                }));
          }};
}

void GeneratorSession::update() {
  if (auto models = models_.take(); models && isOnGame()) {
    settings_.recipe.models = std::move(models->models);
    if (takesRamp_) settings_.window = models->ramp;
  }
  auto news = job_.take();
  if (!news) return;
  const bool grew = (*news)->levels.size() != generation_->levels.size();
  generation_ = std::move(*news);
  if (!grew) return;
  std::map<CandidatePtr, GeneratedLevel> known;
  for (std::size_t i = earlier_; i < levels_.size(); ++i) {
    const CandidatePtr candidate = levels_[i].accepted.candidate;
    known.emplace(candidate, std::move(levels_[i]));
  }
  levels_.resize(earlier_);
  for (std::size_t i = 0; i < generation_->levels.size(); ++i) {
    const AcceptedLevel& accepted = generation_->levels[i];
    const auto old = known.find(accepted.candidate);
    levels_.push_back(old != known.end() ? std::move(old->second)
                                         : GeneratedLevel{accepted, generatedLevel(*generation_, i),
                                                          generation_->reportOn(accepted)});
    levels_.back().level.name = generation_->nameAt(i);
  }
}

bool GeneratorSession::anyKept() const {
  return std::ranges::any_of(levels_, [](const GeneratedLevel& made) { return made.kept && !made.inPack; });
}

std::vector<GeneratorSession::GeneratedLevel*> GeneratorSession::chosen() {
  const bool onlyKept = anyKept();
  std::vector<GeneratedLevel*> chosen;
  for (GeneratedLevel& made : levels_) {
    if (!made.inPack && (onlyKept ? made.kept : !made.accepted.isFallback())) chosen.push_back(&made);
  }
  std::ranges::stable_sort(chosen, {}, [](const GeneratedLevel* made) {
    return std::pair(made->level.kind->id(), made->accepted.candidate->rating.curve);
  });
  return chosen;
}

}  // namespace parsmith::editor
