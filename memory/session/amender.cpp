#include "memory/session/amender.h"

#include "memory/records/delta.h"

namespace troupe {
namespace {

constexpr std::size_t most_wholes = 64;

/// In bytes. Those of a small cast then fit in one page of the database.
constexpr std::size_t largest_amendment = 1500;

}  // namespace

void Amender::add(std::vector<SnapshotPart> parts, Changes& changes) {
  for (SnapshotPart& part : parts) {
    if (wholes_.size() > most_wholes) wholes_.clear();
    std::shared_ptr<const std::string>& whole = wholes_[{part.kind, part.name}];
    if (whole) {
      std::string delta = delta_between(*whole, part.bytes);
      if (delta.size() <= largest_amendment) {
        changes.amendments.push_back({part.kind, part.name, std::move(delta)});
        continue;
      }
    }
    whole = std::make_shared<const std::string>(part.bytes);
    changes.snapshot.push_back(std::move(part));
  }
}

}  // namespace troupe
