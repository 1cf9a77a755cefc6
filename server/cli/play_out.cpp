#include "server/cli/play_out.h"

#include <iostream>

#include <fmt/core.h>

#include "memory/records/snapshot.h"

namespace troupe {

void play_out(Session& session, const Setup& setup, const std::function<void()>& flush) {
  const Community& community = session.community();
  Rendition rendition(session, setup, flush);
  rendition.play();
  const char* short_end = community.wake_ups.empty() ? "went quiet" : "stopped";
  const char* arc = arcs_completed(community) ? ", arc completed" : ", arc not completed";
  std::cout.flush();
  if (const std::optional<Mishap>& mishap = rendition.mishap) {
    std::cerr << fmt::format("{}:{}: {} failed: {}\n", mishap->step->site.file,
                             mishap->step->site.line, mishap->step->text, mishap->problem);
  }
  std::cerr << fmt::format("seed {}: {} after {} turns{}, state hash {}\n", community.seed,
                           community.ended ? "ended" : short_end, community.turn,
                           community.arcs.empty() ? "" : arc, state_hash(community));
}

}  // namespace troupe
