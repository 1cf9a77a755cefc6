#include "server/report/batch_tables.h"

#include <charconv>

#include <fmt/format.h>

#include "server/files/csv.h"

namespace troupe {
namespace {

void write_row(const CsvRow& cells, std::ostream& out) {
  out << fmt::format("{}\n", fmt::join(cells, ","));
}

std::string cell_of(std::optional<double> number) {
  return number ? fmt::format("{:.12g}", *number + 0.0) : "";
}

/// A negative number is no formula, and must stay a number.
std::string cell_of_setting(const std::string& value) {
  double number = 0;
  const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
  return error == std::errc{} && end == value.data() + value.size() && std::isfinite(number)
             ? value
             : csv_cell(value);
}

void add_cell_header(const BatchLayout& layout, CsvRow& row) {
  row.emplace_back("bot");
  for (const BatchLayout::Sweep& sweep : layout.sweeps) row.push_back(csv_cell("set." + sweep.key));
}

void add_cell(const Cell& cell, CsvRow& row) {
  row.push_back(csv_cell(cell.bot));
  for (const std::string& value : cell.values) row.push_back(cell_of_setting(value));
}

}  // namespace

void write_runs_table(const BatchResults& results, std::ostream& out) {
  const BatchLayout& layout = results.layout;
  CsvRow header{"seed", "turns", "ended", "arc_completed", "overrides", "moves_hash", "state_hash"};
  for (const BatchLayout::ArcStates& arc : layout.arcs)
    header.push_back(csv_cell("arc." + arc.name));
  header.insert(header.end(), {"interventions", "rehearsals"});
  const std::size_t outcomes = header.size();
  header.emplace_back("run");
  add_cell_header(layout, header);
  for (const BatchLayout::Column& measure : layout.measures)
    header.push_back(csv_cell("measure." + measure.name));
  header.insert(header.end(), {"stop", "error"});
  write_row(header, out);
  results.each_run([&](std::uint64_t number, const RunSummary& run) {
    using fmt::to_string;
    CsvRow row{to_string(run.seed)};
    if (run.halt != Halt::failed) {
      row.insert(row.end(),
                 {to_string(run.turns), to_string(run.ended), to_string(run.arc_completed),
                  to_string(run.overrides), csv_cell(run.moves_hash), csv_cell(run.state_hash)});
      for (const std::string& state : run.arc_states) row.push_back(csv_cell(state));
      row.insert(row.end(), {to_string(run.interventions), to_string(run.rehearsals)});
    }
    row.resize(outcomes);
    row.push_back(to_string(number + 1));
    add_cell(layout.cell(number / layout.runs_per_cell), row);
    for (const std::optional<double>& measure : run.measures) row.push_back(cell_of(measure));
    row.resize(header.size() - 2);
    row.insert(row.end(),
               {std::string(halt_names[static_cast<std::size_t>(run.halt)]), csv_cell(run.error)});
    write_row(row, out);
  });
}

void write_summary_table(const BatchTotals& totals, std::ostream& out) {
  CsvRow header;
  add_cell_header(totals.layout, header);
  header.insert(header.end(), {"figure", "runs", "mean", "low", "high"});
  write_row(header, out);
  for (std::size_t cell = 0; cell < totals.cells.size(); ++cell) {
    for (std::size_t index = 0; index < totals.statistics.size(); ++index) {
      const Sample& sample = totals.cells[cell].samples[index];
      CsvRow row;
      add_cell(totals.layout.cell(cell), row);
      row.insert(row.end(),
                 {csv_cell(totals.statistics[index].name), fmt::to_string(sample.size())});
      if (sample.size() > 0) row.push_back(cell_of(sample.mean()));
      if (const std::optional<Interval> interval =
              sample.interval(totals.statistics[index].is_share))
        row.insert(row.end(), {cell_of(interval->low), cell_of(interval->high)});
      row.resize(header.size());
      write_row(row, out);
    }
  }
}

void write_coverage_table(const BatchTotals& totals, std::ostream& out) {
  write_row({"sort", "name", "file", "line", "runs"}, out);
  for (std::size_t index = 0; index < totals.coverage.size(); ++index) {
    const BatchLayout::Rule& rule = totals.layout.rules[index];
    write_row({csv_cell(rule.sort), csv_cell(rule.name), csv_cell(rule.file),
               fmt::to_string(rule.line), fmt::to_string(totals.coverage[index])},
              out);
  }
}

}  // namespace troupe
