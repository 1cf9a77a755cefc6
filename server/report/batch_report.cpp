#include "server/report/batch_report.h"

#include <fmt/format.h>

#include "scenarios/loader/sources.h"
#include "server/report/charts.h"

namespace troupe {

/// The style sheet. It is defined in a source file that the build generates.
std::span<const ShippedFile> shipped_report_files();

namespace {

Element add_table(Element parent, const std::string& caption,
                  std::initializer_list<const char*> headings = {}) {
  const Element table = add_element(parent, "table");
  if (!caption.empty()) add_text(table, "caption", caption);
  if (headings.size() == 0) return table;
  const Element row = add_element(table, "tr");
  for (const char* heading : headings) add_text(row, "th", heading);
  return table;
}

void add_number(Element row, const std::string& text) {
  add_text(row, "td", text, {{"class", "number"}});
}

void add_share(Element table, const std::string& label, double part, double whole) {
  const double share = whole > 0 ? part / whole : 0;
  const Element row = add_element(table, "tr");
  add_text(row, "td", label);
  add_number(row, fmt::format("{:.0f} of {:.0f}", part, whole));
  add_number(row, shown_figure(share, true));
  add_element(add_element(row, "td", {{"class", "graphic"}}), "meter",
              {{"value", fmt::format("{:.3f}", share)}});
}

class ReportPage {
 public:
  ReportPage(const BatchTotals& totals, Element body)
      : totals_(totals), layout_(totals.layout), body_(body) {
    add_text(body_, "h1", layout_.title.empty() ? layout_.story : layout_.title);
    std::string facts =
        fmt::format("{} runs and {} turns. Seeds {} to {}", layout_.runs(), totals_.turns,
                    layout_.first_seed, layout_.first_seed + layout_.runs_per_cell - 1);
    if (layout_.cells() > 1) facts += fmt::format(" in each of {} cells", layout_.cells());
    for (const auto& [key, value] : layout_.settings) facts += fmt::format(", {}={}", key, value);
    if (layout_.bots.size() == 1 && layout_.bots[0] != no_bot)
      facts += ", with the bot " + layout_.bots[0];
    add_text(body_, "p", facts + ".");
    contents_ = add_element(body_, "nav");
  }

  void add_troubles() {
    if (totals_.errors.empty() && totals_.warnings.empty()) return;
    const Element table =
        add_table(add_section("troubles", "Failures and warnings",
                              "A run that failed is left out of all the figures."),
                  "", {"What", "Runs", "The first"});
    for (const auto* sightings : {&totals_.errors, &totals_.warnings}) {
      for (const auto& [text, seen] : *sightings) {
        const Element row = add_element(table, "tr");
        add_text(row, "td", (sightings == &totals_.errors ? "Failed: " : "Warning: ") + text);
        add_number(row, fmt::to_string(seen.runs));
        add_command(row, seen.first);
      }
    }
  }

  void add_endings() {
    const Element grid =
        add_element(add_section("endings", "Endings", ""), "div", {{"class", "grid wide"}});
    const Element stops = add_table(grid, "How the runs stopped");
    for (std::size_t halt = 0; halt < halt_names.size(); ++halt) {
      if (totals_.all.halts[halt] > 0)
        add_share(stops, std::string(halt_names[halt]),
                  static_cast<double>(totals_.all.halts[halt]),
                  static_cast<double>(layout_.runs()));
    }
    for (const auto& [arc, states] : layout_.arcs) {
      const Element table = add_table(grid, fmt::format("Where {} stood", arc));
      for (const std::string& state : states) {
        const Sample& sample =
            totals_.all.samples[totals_.position_of(fmt::format("arc.{}.{}", arc, state))];
        const auto runs = static_cast<double>(sample.size());
        if (sample.mean() > 0) add_share(table, state, sample.mean() * runs, runs);
      }
    }
  }

  void add_comparisons() {
    const bool has_cells = layout_.cells() > 1;
    Element grid = add_element(add_section("figures", has_cells ? "Settings compared" : "Figures",
                                           "Each mean has its 95% confidence interval."),
                               "div", {{"class", has_cells ? "comparisons" : "grid wide"}});
    const Element constants = add_table(grid, has_cells ? "The same in every run" : "");
    for (std::size_t index = 0; index < totals_.statistics.size(); ++index) {
      const std::string& name = totals_.statistics[index].name;
      if (name.starts_with("arc.") && totals_.all.samples[index].mean() == 0) continue;
      if (has_cells && totals_.all.samples[index].deviation() > 0) {
        add_comparison(add_table(grid, name), index);
      } else {
        add_estimate(constants, name, totals_.all, index);
      }
    }
    if (!constants.child("tr").empty()) {
      grid.append_move(constants);
    } else {
      grid.remove_child(constants);
    }
  }

  void add_trends() {
    const Element section =
        add_section("time", "Over time",
                    "Runs are stretched to one length. The tension's bands hold the middle 50% and "
                    "80% of them, and every other line is a mean.");
    add_charts(section, totals_.all.trends);
    for (std::size_t cell = 0; totals_.has_cells_in_detail() && cell < totals_.cells.size();
         ++cell) {
      const Element details = add_element(section, "details");
      add_text(details, "summary", layout_.label_of(cell));
      add_charts(details, totals_.cells[cell].trends);
    }
  }

  void add_specimens() {
    const Element section =
        add_section("runs", "Runs to read",
                    "A typical run is nearest to the means of its cell, and an odd one furthest "
                    "from them. Give a command in the folder that holds the story.");
    const auto add_cohort = [&](const std::string& caption, const Cohort& cohort) {
      const Element table = add_table(section, caption);
      for (const auto* specimens : {&cohort.typical, &cohort.odd}) {
        for (const Specimen& specimen : *specimens) {
          const Element row = add_element(table, "tr");
          add_text(row, "td", specimens == &cohort.odd ? "Odd: " + specimen.remark : "Typical",
                   {{"class", "graphic"}});
          add_command(row, specimen);
        }
      }
    };
    if (!totals_.has_cells_in_detail()) return add_cohort("", totals_.all);
    for (std::size_t cell = 0; cell < totals_.cells.size(); ++cell)
      add_cohort(layout_.label_of(cell), totals_.cells[cell]);
  }

  void add_coverage() {
    const Element section = add_section("coverage", "Coverage",
                                        "How much of the story's own text came up in some run. "
                                        "What only a player can do comes up only with a bot.");
    const Element shares = add_table(section, "");
    std::vector<std::string> sorts;
    for (const BatchLayout::Rule& rule : layout_.rules) {
      if (!rule.in_pack && std::ranges::count(sorts, rule.sort) == 0) sorts.push_back(rule.sort);
    }
    for (const std::string& sort : sorts) {
      const auto is_of_it = [&](const BatchLayout::Rule& rule) {
        return !rule.in_pack && rule.sort == sort;
      };
      const auto all = static_cast<double>(std::ranges::count_if(layout_.rules, is_of_it));
      add_share(shares, sort + "s", all - add_unseen(section, sort + "s", is_of_it), all);
    }
    add_unseen(section, "rules and lines of packs",
               [](const BatchLayout::Rule& rule) { return rule.in_pack; });
  }

 private:
  Element add_section(const char* id, const std::string& title, const std::string& note) {
    add_text(contents_, "a", title, {{"href", std::string("#") + id}});
    const Element section = add_element(body_, "section", {{"id", id}});
    add_text(section, "h2", title);
    if (!note.empty()) add_text(section, "p", note);
    return section;
  }

  void add_command(Element row, const Specimen& run) const {
    add_text(add_element(row, "td"), "code", layout_.command_for(run.cell, run.seed));
  }

  Element add_estimate(Element table, const std::string& label, const Cohort& cohort,
                       std::size_t statistic) const {
    const Sample& sample = cohort.samples[statistic];
    const bool is_share = totals_.statistics[statistic].is_share;
    const std::optional<Interval> interval = sample.interval(is_share);
    const Element row = add_element(table, "tr");
    add_text(row, "td", label);
    add_number(row, sample.size() > 0 ? shown_figure(sample.mean(), is_share) : "none");
    std::string spread = interval ? fmt::format("{} to {}", shown_figure(interval->low, is_share),
                                                shown_figure(interval->high, is_share))
                                  : "";
    if (sample.size() < cohort.samples[0].size())
      spread += fmt::format(" ({} runs)", sample.size());
    add_text(row, "td", spread, {{"class", "number faint"}});
    return row;
  }

  void add_comparison(Element table, std::size_t statistic) const {
    constexpr std::size_t most_rows = 200;
    const std::span<const Cohort> cells =
        std::span(totals_.cells).first(std::min(totals_.cells.size(), most_rows));
    const auto interval_of = [&](const Cohort& cell) {
      const Sample& sample = cell.samples[statistic];
      return sample.interval(totals_.statistics[statistic].is_share)
          .value_or(Interval{sample.mean(), sample.mean()});
    };
    Interval range{totals_.all.samples[statistic].mean(), totals_.all.samples[statistic].mean()};
    for (const Cohort& cell : cells) {
      if (cell.samples[statistic].size() > 0)
        range = {std::min(range.low, interval_of(cell).low),
                 std::max(range.high, interval_of(cell).high)};
    }
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      const Element graphic =
          add_element(add_estimate(table, layout_.label_of(cell), cells[cell], statistic), "td",
                      {{"class", "graphic"}});
      const Sample& sample = cells[cell].samples[statistic];
      if (sample.size() > 0) add_whisker(graphic, sample.mean(), interval_of(cells[cell]), range);
    }
    if (cells.size() < totals_.cells.size())
      add_text(add_element(table, "tr"), "th", "The other cells are in summary.csv.",
               {{"colspan", "4"}});
  }

  void add_charts(Element parent, const Trends& trends) const {
    if (trends.empty()) return;
    const Element grid = add_element(parent, "div", {{"class", "grid"}});
    const std::array bands{Band{trends.tension_at(0.1), trends.tension_at(0.9)},
                           Band{trends.tension_at(0.25), trends.tension_at(0.75)}};
    add_line_chart(grid, "tension", std::array{Plot{"median", trends.tension_at(0.5)}}, {0, 1},
                   bands);
    std::set<std::string> drawn;
    for (const BatchLayout::Series& first : std::span(layout_.series).subspan(1)) {
      if (!drawn.insert(first.chart).second) continue;
      std::vector<Plot> plots;
      for (std::size_t series = 1; series < layout_.series.size(); ++series) {
        if (layout_.series[series].chart == first.chart)
          plots.push_back({layout_.series[series].label, trends.mean(series)});
      }
      keep_liveliest(plots);
      if (!plots.empty()) add_line_chart(grid, first.chart, plots, {0, 0});
    }
  }

  /// Drops the lines that would only crowd the chart, and all of them if none moves.
  static void keep_liveliest(std::vector<Plot>& plots) {
    constexpr double share_that_shows = 0.03;
    const auto reach = [](const Plot& plot) {
      return std::max(std::ranges::max(plot.values), -std::ranges::min(plot.values));
    };
    const auto moves = [](const Plot& plot) {
      return std::ranges::max(plot.values) > std::ranges::min(plot.values);
    };
    const double highest = reach(std::ranges::max(plots, {}, reach));
    std::erase_if(plots,
                  [&](const Plot& plot) { return reach(plot) < share_that_shows * highest; });
    if (std::ranges::none_of(plots, moves)) plots.clear();
  }

  /// Lists the rules of one kind that never came up, and returns how many there are.
  double add_unseen(Element section, const std::string& kind,
                    const std::function<bool(const BatchLayout::Rule&)>& is_of_it) const {
    std::vector<const BatchLayout::Rule*> unseen;
    for (std::size_t index = 0; index < layout_.rules.size(); ++index) {
      if (totals_.coverage[index] == 0 && is_of_it(layout_.rules[index]))
        unseen.push_back(&layout_.rules[index]);
    }
    if (unseen.empty()) return 0;
    const Element details = add_element(section, "details");
    add_text(details, "summary", fmt::format("The {} that never came up: {}", kind, unseen.size()));
    const Element table = add_table(details, "");
    for (const BatchLayout::Rule* rule : unseen) {
      const Element row = add_element(table, "tr");
      add_text(row, "td",
               rule->text.empty() ? fmt::format("{} {}", rule->sort, rule->name) : rule->text);
      add_text(row, "td", fmt::format("{}:{}", rule->file, rule->line),
               {{"class", "number faint"}});
    }
    return static_cast<double>(unseen.size());
  }

  const BatchTotals& totals_;
  const BatchLayout& layout_;
  Element body_;
  Element contents_;
};

}  // namespace

void write_report(const BatchTotals& totals, std::ostream& out) {
  pugi::xml_document document;
  const Element title = add_text(
      document, "title", fmt::format("{}: {} runs", totals.layout.story, totals.layout.runs()));
  const Element body = add_element(document, "body");
  ReportPage page(totals, body);
  page.add_troubles();
  page.add_endings();
  page.add_comparisons();
  page.add_trends();
  page.add_specimens();
  page.add_coverage();
  out << R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
)" << shipped_report_files()[0].bytes
      << "</style>\n";
  for (const Element part : {title, body})
    part.print(out, "", pugi::format_indent | pugi::format_no_empty_element_tags);
  out << "</html>\n";
}

}  // namespace troupe
