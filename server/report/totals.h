// Sums a batch up, in room that does not grow with its runs.
#pragma once

#include <algorithm>
#include <map>

#include "server/report/sample.h"
#include "server/report/shard_file.h"

namespace troupe {

/// A number that each run has, unless it is a measure that never came about.
struct Statistic {
  std::string name;
  bool is_share = false;
  std::function<std::optional<double>(const RunSummary&)> of;
};

/// How the series went in some runs.
class Trends {
 public:
  void add(const RunSummary& run);

  [[nodiscard]] bool empty() const { return runs_ == 0; }
  [[nodiscard]] std::vector<double> mean(std::size_t series) const;
  /// The tension that this share of the runs were at or below, to the nearest hundredth.
  [[nodiscard]] std::vector<double> tension_at(double share) const;

 private:
  static constexpr std::size_t levels = 101;

  std::uint64_t runs_ = 0;
  std::vector<std::array<double, Curve::points>> sums_;
  std::vector<std::array<std::uint64_t, levels>> tensions_;
};

/// A run to read.
struct Specimen {
  std::uint64_t cell = 0;
  std::uint64_t seed = 0;
  double distance = 0;  ///< From the means of its cell, in standard deviations.
  std::string remark;
};

/// The runs of one cell, or of all.
struct Cohort {
  std::vector<Sample> samples;  ///< One for each statistic.
  std::array<std::uint64_t, halt_names.size()> halts{};
  Trends trends;
  std::vector<Specimen> typical;
  std::vector<Specimen> odd;
};

struct BatchTotals {
  /// With more, no cell has charts or specimens of its own.
  static constexpr std::uint64_t most_cells_in_detail = 24;

  struct Sighting {
    std::uint64_t runs = 0;
    Specimen first;
  };

  /// It reads the runs twice, since it takes their means to tell which are odd.
  explicit BatchTotals(const BatchResults& results);

  [[nodiscard]] bool has_cells_in_detail() const {
    return cells.size() > 1 && cells.size() <= most_cells_in_detail;
  }
  [[nodiscard]] std::uint64_t failures() const {
    return all.halts[static_cast<std::size_t>(Halt::failed)];
  }

  [[nodiscard]] std::size_t position_of(const std::string& statistic) const {
    return static_cast<std::size_t>(std::ranges::find(statistics, statistic, &Statistic::name) -
                                    statistics.begin());
  }

  const BatchLayout& layout;
  std::vector<Statistic> statistics;
  Cohort all;
  std::vector<Cohort> cells;
  std::vector<std::uint64_t> coverage;  ///< In how many runs each rule came up.
  std::map<std::string, Sighting> warnings;
  std::map<std::string, Sighting> errors;  ///< The first few that differ.
  std::uint64_t turns = 0;
  std::uint64_t overrides = 0;
  std::uint64_t interventions = 0;
  std::uint64_t rehearsals = 0;

 private:
  void add(std::uint64_t cell, const RunSummary& run);
  void compare(std::uint64_t cell, const RunSummary& run);
};

/// As the report and the terminal show a number.
std::string shown_figure(double value, bool is_share);

}  // namespace troupe
