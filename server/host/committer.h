// The one writer. It commits whatever many communities have handed in, with one sync.
#pragma once

#include <condition_variable>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include "memory/store/store.h"
#include "server/host/status.h"
#include "server/telemetry/metrics.h"

namespace troupe {

class Committer {
 public:
  Committer(Store& store, Metrics& metrics);
  Committer(const Committer&) = delete;
  Committer& operator=(const Committer&) = delete;

  /// Commits what has been handed in.
  ~Committer();

  /// `done` is called on the writer's thread, once the changes are on disk or have failed.
  void submit(Changes changes, Done done);

 private:
  void run();
  Status commit(std::span<const Changes> group);
  void count_turns(const Changes& changes);

  Store& store_;
  Metrics& metrics_;
  std::string last_fault_;  ///< Empty while commits succeed.
  std::mutex mutex_;
  std::condition_variable wanted_;
  std::vector<Changes> changes_;  // Bounded, as each community has one commit in flight at most.
  std::vector<Done> callbacks_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace troupe
