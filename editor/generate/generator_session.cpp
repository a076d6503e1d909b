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
  std::erase_if(settings_.recipe.force, [&](const std::string& id) {
    return std::ranges::count(kind->generator()->spec().forceable, id, &Choice::value) == 0;
  });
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
  settings_.measure.clear();
  const Design design = designs_.try_emplace(kind.id(), usualDesign()).first->second;
  setMeasure(design.measure);
  designs_[kind.id()] = design;
  settings_.count = levelsIn(design.stages);
  settings_.target = kind.generator()->spec().stages.empty() ? Target::Ramp : Target::Stages;
  focus_ = {};
}

GeneratorSession::Design GeneratorSession::usualDesign() const {
  const GeneratorSpec& spec = settings_.kind->generator()->spec();
  return {{settings_.kind->id(), "",
           spec.stages.empty() ? std::vector<Stage>{{"First levels", Settings().count, spec.ramp}}
                               : spec.stages}};
}

void GeneratorSession::setMeasure(const std::string& measure) {
  GenerationRequest order{.kind = settings_.kind, .measure = settings_.measure};
  const Window from = order.usualWindow();
  order.measure = settings_.measure = measure;
  Design& design = designs_.at(settings_.kind->id());
  design.measure = measure;
  if (from == order.usualWindow()) return;
  design.stages = rescaled(design.stages, from, order.usualWindow(), order.scale().whole);
  settings_.window = order.usualWindow();
}

void GeneratorSession::setStages(std::vector<Stage> stages) {
  Design& design = designs_.at(settings_.kind->id());
  settings_.count = levelsIn(stages);
  design.stages = std::move(stages);
  design.isEdited = true;
}

void GeneratorSession::resetStages() {
  setMeasure("");
  settings_.count = levelsIn((designs_[settings_.kind->id()] = usualDesign()).stages);
  focus_ = {};
}

void GeneratorSession::takeStages(const StageList& list, const std::string& path) {
  setMeasure(list.measure);
  designs_[settings_.kind->id()] = {list, path};
  settings_.count = levelsIn(list.stages);
  settings_.target = Target::Stages;
}

bool GeneratorSession::anyUnsavedStages() const {
  return std::ranges::any_of(designs_, [](const auto& design) { return design.second.isEdited; });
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
  GenerationRequest request{set.kind,     set.seed,   set.count,
                            set.recipe,   set.window, set.target == Target::Ramp,
                            set.attempts, {},         set.measure};
  // Left at the usual number, it is fewer for levels that take long.
  if (set.attempts == set.kind->generator()->spec().attempts) request.attempts.reset();
  if (set.target == Target::Stars) {
    request.window = windowOfStars(set.kind->schema(), set.stars);
    request.measure.clear();
  } else if (set.target == Target::Stages) {
    request.stages = stages();
    request.recipe = {.models = set.recipe.models, .allowsIdle = set.recipe.allowsIdle};
  }
  return request;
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
    if (takesRamp_ && settings_.measure.empty()) settings_.window = models->ramp;
  }
  auto news = job_.take();
  if (!news) return;
  const bool same = std::ranges::equal((*news)->levels, generation_->levels, {}, &AcceptedLevel::candidate,
                                       &AcceptedLevel::candidate);
  generation_ = std::move(*news);
  if (same) return;
  std::map<CandidatePtr, GeneratedLevel> known;
  for (std::size_t i = earlier_; i < levels_.size(); ++i) {
    const CandidatePtr candidate = levels_[i].accepted.candidate;
    known.emplace(candidate, std::move(levels_[i]));
  }
  levels_.resize(earlier_);
  // A run may drop a level that is out of step. If that was kept, it stays all the same.
  for (auto& [candidate, made] : known) {
    if (made.kept && std::ranges::count(generation_->levels, candidate, &AcceptedLevel::candidate) == 0)
      levels_.push_back(made);
  }
  earlier_ = levels_.size();
  for (std::size_t i = 0; i < generation_->levels.size(); ++i) {
    const AcceptedLevel& accepted = generation_->levels[i];
    const auto old = known.find(accepted.candidate);
    levels_.push_back(old != known.end()
                          ? std::move(old->second)
                          : GeneratedLevel{accepted, generatedLevel(*generation_, i),
                                           generation_->reportOn(accepted), generation_->request.measure});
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
  std::ranges::stable_sort(chosen, [](const GeneratedLevel* a, const GeneratedLevel* b) {
    const std::string& kind = a->level.kind->id();
    return kind != b->level.kind->id() ? kind < b->level.kind->id() : comesBefore(a->accepted, b->accepted);
  });
  return chosen;
}

}  // namespace parsmith::editor
