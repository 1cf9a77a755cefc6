#include "server/host/committer.h"

#include <utility>

#include <spdlog/spdlog.h>

namespace troupe {

Committer::Committer(Store& store, Metrics& metrics)
    : store_(store), metrics_(metrics), thread_([this] { run(); }) {}

Committer::~Committer() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  wanted_.notify_one();
  thread_.join();
}

void Committer::submit(Changes changes, Done done) {
  metrics_.shift(Metrics::Level::queued_commits, 1);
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
      const Status status = try_each ? commit(std::span(group).subspan(index, 1)) : together;
      if (status.ok()) count_turns(group[index]);
      metrics_.shift(Metrics::Level::queued_commits, -1);
      callbacks[index](status);
    }
  }
}

/// A fault that lasts is logged once, as the log may well be on the same disk.
Status Committer::commit(std::span<const Changes> group) {
  try {
    const auto start = std::chrono::steady_clock::now();
    store_.commit(group);
    metrics_.note_commit(std::chrono::steady_clock::now() - start);
    if (!std::exchange(last_fault_, {}).empty()) spdlog::info("commits succeed again");
    return {};
  } catch (const std::exception& fault) {
    metrics_.add(Metrics::Count::commit_failures);
    if (std::exchange(last_fault_, fault.what()) != fault.what())
      spdlog::error("a commit failed: {}", fault.what());
    if (file_trouble_in(fault) == FileTrouble::damage)
      return {Code::data_loss, "the database is damaged: " + last_fault_};
    return {Code::unavailable, "the database cannot be written: " + last_fault_};
  }
}

void Committer::count_turns(const Changes& changes) {
  if (changes.founds) return;  // Any that it has were played before it was imported.
  for (const records::Event& record : changes.events) {
    const v1::Event& event = record.event();
    if (event.has_turn()) metrics_.add(Metrics::Count::turns);
    if (event.turn().overridden()) metrics_.add(Metrics::Count::overridden_bids);
    if (event.has_intervention()) metrics_.add(Metrics::Count::interventions);
  }
}

}  // namespace troupe
