// Follows the tension, the relations and the emotions of a run from turn to turn.
#pragma once

#include "agents/community/community.h"
#include "server/report/batch_layout.h"
#include "server/report/run_summary.h"

namespace troupe {

std::vector<BatchLayout::Series> series_of(const Scenario& scenario);

/// It keeps a bounded number of readings, and takes them less often as the run grows longer.
class CurveRecorder {
 public:
  /// Call it as the story opens, and after each turn.
  void record(const Community& community, double tension);

  /// One for each series. The last point is read now.
  [[nodiscard]] std::vector<Curve> finish(const Community& community, double tension);

 private:
  struct Snapshot {
    std::uint64_t turn = 0;
    std::vector<double> values;
  };

  std::vector<Snapshot> readings_;
  std::uint64_t stride_ = 1;
};

}  // namespace troupe
