#include "server/report/batch_digest.h"

#include <fmt/core.h>

#include "server/report/markup.h"

namespace troupe {
namespace {

void write_figure(double value, bool is_share, const std::string& what, std::ostream& out) {
  out << fmt::format("{:>7} {}\n", shown_figure(value, is_share) + (is_share ? "" : " "),
                     without_controls(what));
}

void write_outcomes(const BatchTotals& totals, const Cohort& cohort, std::ostream& out) {
  const auto sample_of = [&](const std::string& name) -> const Sample& {
    return cohort.samples[totals.position_of(name)];
  };
  write_figure(sample_of("ended").mean(), true, "of the runs ended", out);
  if (!totals.layout.arcs.empty())
    write_figure(sample_of("arc_completed").mean(), true, "completed the arc", out);
  for (const auto& [arc, states] : totals.layout.arcs) {
    for (const std::string& state : std::set(states.begin(), states.end())) {
      const double share = sample_of(fmt::format("arc.{}.{}", arc, state)).mean();
      if (share > 0)
        write_figure(share, true, fmt::format("left {} in the state {}", arc, state), out);
    }
  }
  for (const auto& [name, is_share] : totals.layout.measures) {
    if (const Sample& sample = sample_of("measure." + name); sample.size() > 0)
      write_figure(sample.mean(), is_share, name, out);
  }
}

}  // namespace

void write_troubles(const BatchTotals& totals, std::ostream& out) {
  for (const auto* sightings : {&totals.warnings, &totals.errors}) {
    for (const auto& [text, seen] : *sightings) {
      const std::string cell = totals.layout.label_of(seen.first.cell);
      out << without_controls(fmt::format("{}: {} (in {} of the runs, first with seed {}{})\n",
                                          sightings == &totals.errors ? "error" : "warning", text,
                                          seen.runs, seen.first.seed,
                                          cell.empty() ? "" : " and " + cell));
    }
  }
}

void write_digest(const BatchTotals& totals, std::ostream& out) {
  const auto per_turn = [&](std::uint64_t count) {
    return static_cast<double>(count) /
           static_cast<double>(std::max<std::uint64_t>(totals.turns, 1));
  };
  out << fmt::format("{} runs, {} turns\n", totals.layout.runs(), totals.turns);
  write_outcomes(totals, totals.all, out);
  if (!totals.layout.arcs.empty()) {
    write_figure(per_turn(totals.overrides), true, "of the turns were overridden", out);
    write_figure(per_turn(totals.interventions), true, "of the turns took an effector", out);
    out << fmt::format("{:6.1f}  turns were rehearsed for each one played\n",
                       per_turn(totals.rehearsals));
  }
  for (std::size_t cell = 0; totals.has_cells_in_detail() && cell < totals.cells.size(); ++cell) {
    out << fmt::format("\n{}\n", without_controls(totals.layout.label_of(cell)));
    write_outcomes(totals, totals.cells[cell], out);
  }
}

}  // namespace troupe
