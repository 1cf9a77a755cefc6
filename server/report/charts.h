// The report's charts, in SVG.
#pragma once

#include <span>
#include <vector>

#include "server/report/markup.h"
#include "server/report/sample.h"

namespace troupe {

struct Plot {
  std::string label;
  std::vector<double> values;  ///< From the start of a run to its end.
};

struct Band {
  std::vector<double> low;
  std::vector<double> high;
};

/// A figure with a caption and a legend. Its axis covers `range` at least.
void add_line_chart(Element parent, const std::string& title, std::span<const Plot> plots,
                    Interval range, std::span<const Band> bands = {});

/// A dot for the mean and a bar for the interval, on a scale that covers `range`.
void add_whisker(Element parent, double mean, Interval interval, Interval range);

}  // namespace troupe
