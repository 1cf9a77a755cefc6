// One watcher's cursor into a community's events.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "server/host/status.h"
#include "troupe/v1/troupe_service.pb.h"

namespace troupe {

class Resident;

/// Events are pulled from the store a page at a time, so a slow watcher holds nothing up and
/// nothing piles up for it. Dropping the watch cancels it.
class Watch : public std::enable_shared_from_this<Watch> {
 public:
  /// No events and no failure means that the story has ended.
  using Deliver = std::function<void(Status, v1::WatchEventsResponse)>;

  Watch(std::shared_ptr<Resident> resident, std::string role, std::int64_t after_sequence)
      : resident_(std::move(resident)), role_(std::move(role)), cursor_(after_sequence) {}

  /// Delivers once, as soon as there is something to. Do not call it again before then.
  void next(const Deliver& deliver);

 private:
  void read(Resident& resident, const Deliver& deliver);

  std::shared_ptr<Resident> resident_;
  std::string role_;
  std::int64_t cursor_;
  std::optional<std::uint64_t> incarnation_;  ///< Of the community that it first read.
};

}  // namespace troupe
