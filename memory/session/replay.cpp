#include "memory/session/replay.h"

#include "agents/community/advance.h"
#include "memory/records/carry_over.h"
#include "memory/records/codec.h"

namespace troupe {

Community replay(const Archive& archive, const Compile& compile,
                 const std::function<void(const Community&)>& look) {
  std::int64_t patches = 0;
  Community community = found_community(compile(archive.edition(0)), archive.summary().seed());
  archive.each_input([&](std::int64_t /*position*/, const records::JournalEntry& entry) {
    Losses ignored;
    advance(community, entry.input().has_patch()
                           ? carry_over(community, compile(archive.edition(++patches)), ignored)
                           : Codec(community).decode(entry.input()));
    if (look) look(community);
  });
  return community;
}

}  // namespace troupe
