#include "server/report/totals.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace troupe {
namespace {

template <typename Number>
Statistic statistic_of(const char* name, Number RunSummary::*member) {
  return {name, std::is_same_v<Number, bool>,
          [member](const RunSummary& run) { return static_cast<double>(run.*member); }};
}

/// Of equals, the earlier run stays.
template <typename Order>
void keep_among_first(std::vector<Specimen>& kept, const Specimen& specimen, std::size_t most,
                      Order order) {
  kept.insert(std::ranges::upper_bound(kept, specimen.distance, order, &Specimen::distance),
              specimen);
  if (kept.size() > most) kept.pop_back();
}

void note_sighting(std::map<std::string, BatchTotals::Sighting>& all, const std::string& text,
                   std::uint64_t cell, std::uint64_t seed) {
  constexpr std::size_t most_kinds = 50;
  if (all.size() < most_kinds || all.contains(text))
    ++all.try_emplace(text, BatchTotals::Sighting{0, {cell, seed}}).first->second.runs;
}

std::vector<Statistic> statistics_of(const BatchLayout& layout) {
  std::vector<Statistic> all{statistic_of("turns", &RunSummary::turns),
                             statistic_of("ended", &RunSummary::ended)};
  if (!layout.arcs.empty()) {
    all.push_back(statistic_of("arc_completed", &RunSummary::arc_completed));
    all.push_back(statistic_of("overrides", &RunSummary::overrides));
    all.push_back(statistic_of("interventions", &RunSummary::interventions));
  }
  for (std::size_t arc = 0; arc < layout.arcs.size(); ++arc) {
    for (const std::string& state : layout.arcs[arc].states) {
      all.push_back({fmt::format("arc.{}.{}", layout.arcs[arc].name, state), true,
                     [arc, state](const RunSummary& run) {
                       return run.arc_states[arc] == state ? 1.0 : 0.0;
                     }});
    }
  }
  for (std::size_t index = 0; index < layout.measures.size(); ++index) {
    all.push_back({"measure." + layout.measures[index].name, layout.measures[index].is_share,
                   [index](const RunSummary& run) { return run.measures[index]; }});
  }
  return all;
}

}  // namespace

void Trends::add(const RunSummary& run) {
  ++runs_;
  sums_.resize(run.curves.size());
  tensions_.resize(Curve::points);
  for (std::size_t point = 0; point < Curve::points; ++point) {
    for (std::size_t series = 0; series < sums_.size(); ++series)
      sums_[series][point] += static_cast<double>(run.curves[series].at(point));
    const double tension =
        std::clamp(static_cast<double>(run.curves[0].at(point)) / Curve::steps_in_one, 0.0, 1.0);
    ++tensions_[point][static_cast<std::size_t>(std::lround(tension * (levels - 1)))];
  }
}

std::vector<double> Trends::mean(std::size_t series) const {
  std::vector<double> means(sums_[series].begin(), sums_[series].end());
  for (double& sum : means) sum /= Curve::steps_in_one * static_cast<double>(runs_);
  return means;
}

std::vector<double> Trends::tension_at(double share) const {
  std::vector<double> tensions;
  for (const auto& counts : tensions_) {
    std::size_t level = 0;
    for (std::uint64_t below = counts[0];
         static_cast<double>(below) < share * static_cast<double>(runs_);)
      below += counts[++level];
    tensions.push_back(static_cast<double>(level) / (levels - 1));
  }
  return tensions;
}

BatchTotals::BatchTotals(const BatchResults& results)
    : layout(results.layout),
      statistics(statistics_of(layout)),
      all{std::vector<Sample>(statistics.size())},
      cells(layout.cells(), all),
      coverage(layout.rules.size()) {
  results.each_run([&](std::uint64_t number, const RunSummary& run) {
    add(number / layout.runs_per_cell, run);
  });
  results.each_run([&](std::uint64_t number, const RunSummary& run) {
    compare(number / layout.runs_per_cell, run);
  });
}

void BatchTotals::add(std::uint64_t cell, const RunSummary& run) {
  for (Cohort* cohort : {&all, &cells[cell]}) ++cohort->halts[static_cast<std::size_t>(run.halt)];
  if (run.halt == Halt::failed) return note_sighting(errors, run.error, cell, run.seed);
  for (std::size_t index = 0; index < statistics.size(); ++index) {
    const std::optional<double> value = statistics[index].of(run);
    if (!value) continue;
    for (Cohort* cohort : {&all, &cells[cell]}) cohort->samples[index].add(*value);
  }
  all.trends.add(run);
  if (has_cells_in_detail()) cells[cell].trends.add(run);
  for (std::size_t rule = 0; rule < coverage.size(); ++rule)
    coverage[rule] += run.coverage[rule] == '1' ? 1U : 0U;
  for (const std::string& warning : run.warnings) note_sighting(warnings, warning, cell, run.seed);
  turns += run.turns;
  overrides += run.overrides;
  interventions += run.interventions;
  rehearsals += run.rehearsals;
}

void BatchTotals::compare(std::uint64_t cell, const RunSummary& run) {
  if (run.halt == Halt::failed) return;
  Specimen specimen{cell, run.seed};
  double furthest = 0;
  for (std::size_t index = 0; index < statistics.size(); ++index) {
    const Statistic& statistic = statistics[index];
    const Sample& sample = cells[cell].samples[index];
    const std::optional<double> value = statistic.of(run);
    if (!value || sample.deviation() == 0) continue;
    const double away = std::abs(*value - sample.mean()) / sample.deviation();
    specimen.distance += away * away;
    if (away <= furthest) continue;
    furthest = away;
    specimen.remark =
        statistic.is_share
            ? fmt::format("{} is {}, as in {} of the runs", statistic.name, *value > 0,
                          shown_figure(*value > 0 ? sample.mean() : 1 - sample.mean(), true))
            : fmt::format("{} is {}, against a mean of {}", statistic.name,
                          shown_figure(*value, false), shown_figure(sample.mean(), false));
  }
  specimen.distance = std::sqrt(specimen.distance);
  Cohort& cohort = has_cells_in_detail() ? cells[cell] : all;
  const std::size_t most = has_cells_in_detail() ? 2 : 4;
  keep_among_first(cohort.typical, specimen, most, std::less{});
  if (specimen.distance > 0) keep_among_first(cohort.odd, specimen, most, std::greater{});
}

std::string shown_figure(double value, bool is_share) {
  constexpr double hundred = 100;
  if (is_share) return fmt::format("{:.1f}%", hundred * value);
  return std::abs(value) >= hundred ? fmt::format("{:.0f}", value)
                                    : fmt::format("{:.3g}", value + 0.0);
}

}  // namespace troupe
