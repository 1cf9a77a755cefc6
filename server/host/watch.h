// One watcher's cursor into a community's events.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "memory/records/views.h"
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

  /// `check` is called before each read, and ends the watch by throwing a `Failure`.
  Watch(std::shared_ptr<Resident> resident, Onlooker onlooker, std::int64_t after_sequence,
        std::function<void()> check)
      : resident_(std::move(resident)),
        onlooker_(std::move(onlooker)),
        cursor_(after_sequence),
        check_(std::move(check)) {}

  /// Delivers once, as soon as there is something to. Do not call it again before then.
  void next(const Deliver& deliver);

 private:
  void read(Resident& resident, const Deliver& deliver);

  std::shared_ptr<Resident> resident_;
  Onlooker onlooker_;
  std::int64_t cursor_;
  std::function<void()> check_;
  std::optional<std::uint64_t> incarnation_;  ///< Of the community that it first read.
};

}  // namespace troupe
