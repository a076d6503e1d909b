#include "core/jobs/job.hpp"

#include <thread>

namespace parsmith {

struct JobRunner::Worker {
  std::shared_ptr<Control> control;
  std::atomic<bool> ended = false;
  std::jthread thread;
};

JobRunner::JobRunner(std::function<void()> wake) : wake_(std::move(wake)) {}

JobRunner::~JobRunner() {
  for (const auto& worker : workers_) worker->control->stop = true;
}

void JobRunner::launch(std::shared_ptr<Control> control, std::function<void()> work) {
  std::erase_if(workers_, [](const auto& worker) { return worker->ended.load(); });
  Worker& worker = *workers_.emplace_back(std::make_unique<Worker>(std::move(control)));
  worker.thread = std::jthread([&worker, work = std::move(work)] {
    work();
    worker.ended = true;
  });
}

}  // namespace parsmith
