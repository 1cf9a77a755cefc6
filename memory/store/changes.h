// What one commit writes for one community.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "memory/records/snapshot.h"
#include "troupe/records/records.pb.h"

namespace troupe {

/// The answer that a request got, kept so that a retry gets it again.
struct Receipt {
  std::string request_id;
  std::int64_t request_digest = 0;  ///< Tells a retry from another request with the same id.
  std::string response;
};

struct StoredCue {
  std::string name;
  std::int64_t period = 0;
};

/// A new episode, or the new standing of one that is stored already.
struct RememberedEpisode {
  std::string agent;
  v1::Memory memory;  ///< With its trace.
  double strength = 0;
  std::vector<StoredCue> cues;
};

struct LearnedKnowledge {
  std::string agent;
  v1::Knowledge knowledge;
};

/// It shares nothing with the community, and so can be handed to another thread.
struct Changes {
  std::string community;                    ///< Its id.
  std::optional<records::Sources> sources;  ///< Set in a community's first commit.
  bool erase = false;                       ///< If set, only the receipt matters besides.

  v1::Community summary;
  std::vector<SnapshotPart> snapshot;
  std::vector<records::Input> inputs;
  std::vector<records::Event> events;
  std::vector<RememberedEpisode> episodes;
  std::vector<LearnedKnowledge> knowledge;
  std::optional<Receipt> receipt;
};

}  // namespace troupe
