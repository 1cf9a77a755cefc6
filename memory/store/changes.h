// What one commit writes for one community.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "memory/records/snapshot.h"
#include "troupe/records/records.pb.h"

namespace troupe {

inline constexpr std::string_view community_prefix = "communities/";

/// The answer that a request got, kept so that a retry gets it again.
struct Receipt {
  std::string request_id;
  std::int64_t request_digest = 0;  ///< Tells a retry from another request with the same id.
  std::string response;
  bool withdrawn = false;  ///< The response and the digest went with an erasure of typed text.
};

struct StoredToken {
  std::string digest;  ///< Of its secret.
  std::string community;
  std::string id;
  std::string role;  ///< Empty for a spectator.
};

/// The records that held one role's typed text, as they are without it.
struct Erasure {
  std::string role;
  std::map<std::int64_t, records::Input> inputs;  ///< By their position in the journal.
  std::vector<records::Event> events;
};

/// It shares nothing with the community, and so can be handed to another thread.
struct Changes {
  std::string community;  ///< Its id.
  bool founds = false;    ///< Set in a community's first commit.
  bool deletes = false;   ///< If set, only the receipt matters besides.

  /// The scenario's text, where it is new. With any, `snapshot` is whole, and a character who has
  /// no part in it loses her memories and her tokens.
  std::vector<records::Sources> editions;
  v1::Community summary;
  std::vector<SnapshotPart> snapshot;
  /// Other parts, whose bytes are a delta from when they were last written whole. Those in
  /// `snapshot` win.
  std::vector<SnapshotPart> amendments;
  std::vector<records::JournalEntry> journal;
  std::vector<records::Event> events;
  std::vector<records::Remembered> episodes;
  std::vector<records::Learned> knowledge;

  std::optional<Erasure> erasure;
  std::optional<StoredToken> new_token;
  std::string revoked_token;  ///< Its id.
  std::optional<Receipt> receipt;
};

}  // namespace troupe
