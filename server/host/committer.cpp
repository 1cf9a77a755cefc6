#include "server/host/committer.h"

#include <utility>

#include <spdlog/spdlog.h>

namespace troupe {

Committer::Committer(Store& store) : store_(store), thread_([this] { run(); }) {}

Committer::~Committer() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  wanted_.notify_one();
  thread_.join();
}

void Committer::submit(Changes changes, Done done) {
  {
    const std::scoped_lock lock(mutex_);
    changes_.push_back(std::move(changes));
    callbacks_.push_back(std::move(done));
  }
  wanted_.notify_one();
}

void Committer::run() {
  while (true) {
    std::unique_lock lock(mutex_);
    wanted_.wait(lock, [this] { return stopping_ || !changes_.empty(); });
    if (changes_.empty()) return;
    const std::vector<Changes> group = std::exchange(changes_, {});
    const std::vector<Done> callbacks = std::exchange(callbacks_, {});
    lock.unlock();

    const Status together = commit(group);
    // One community's fault must not fail the others that happened to share its commit.
    const bool try_each = !together.ok() && group.size() > 1;
    for (std::size_t index = 0; index < group.size(); ++index) {
      callbacks[index](try_each ? commit(std::span(group).subspan(index, 1)) : together);
    }
  }
}

Status Committer::commit(std::span<const Changes> group) {
  try {
    store_.commit(group);
    return {};
  } catch (const std::exception& fault) {
    spdlog::error("a commit failed: {}", fault.what());
    return {Code::unavailable, std::string("the database cannot be written: ") + fault.what()};
  }
}

}  // namespace troupe
