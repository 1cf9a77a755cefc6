// Decides which parts of a snapshot a commit writes whole, and which as amendments.
#pragma once

#include <map>
#include <memory>

#include "memory/store/changes.h"

namespace troupe {

/// A turn changes a few dozen of an agent's ten thousand bytes. It is cheap to copy.
class Amender {
 public:
  /// `parts` may have changed since the last call, whose changes must have been committed.
  void add(std::vector<SnapshotPart> parts, Changes& changes);

 private:
  /// By kind and name, some of the parts as they were last written whole.
  std::map<std::pair<std::string, std::string>, std::shared_ptr<const std::string>> wholes_;
};

}  // namespace troupe
