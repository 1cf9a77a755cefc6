#include "server/report/charts.h"

#include <cmath>

#include <fmt/core.h>

#include "server/report/totals.h"

namespace troupe {
namespace {

constexpr double chart_width = 340;
constexpr double chart_height = 180;
constexpr double left_margin = 40;
constexpr double other_margins = 10;
constexpr double label_height = 14;
constexpr std::size_t colours = 8;

std::string coordinate(double value) { return fmt::format("{:.1f}", value); }

/// 1, 2 or 5 times a power of ten, of which about four cover the span.
double tick_for(double span) {
  constexpr double ten = 10;
  const double least = span / 5;
  double power = 1;
  while (power > least) power /= ten;
  while (power * ten <= least) power *= ten;
  for (const double multiple : {1.0, 2.0, 5.0}) {
    if (power * multiple >= least) return power * multiple;
  }
  return power * ten;
}

class Axes {
 public:
  explicit Axes(Interval range)
      : tick_(tick_for(std::max(range.high - range.low, 0.01))),
        first_(std::floor(range.low / tick_)),
        last_(std::max(std::ceil(range.high / tick_), first_ + 1)) {}

  void draw(Element svg) const {
    for (int step = 0; step <= static_cast<int>(last_ - first_); ++step) {
      const double value = (first_ + step) * tick_;
      const std::string y = coordinate(y_of(value));
      add_element(svg, "line",
                  {{"x1", coordinate(left_margin)},
                   {"x2", coordinate(chart_width - other_margins)},
                   {"y1", y},
                   {"y2", y}});
      add_text(
          svg, "text", shown_figure(value, false),
          {{"x", coordinate(left_margin - 4)}, {"y", y}, {"dy", ".3em"}, {"text-anchor", "end"}});
    }
    const std::string y = coordinate(chart_height - 4);
    add_text(svg, "text", "start", {{"x", coordinate(left_margin)}, {"y", y}});
    add_text(svg, "text", "end",
             {{"x", coordinate(chart_width - other_margins)}, {"y", y}, {"text-anchor", "end"}});
  }

  [[nodiscard]] std::string points(std::span<const double> values, bool backward = false) const {
    std::string text;
    for (std::size_t step = 0; step < values.size(); ++step) {
      const std::size_t point = backward ? values.size() - 1 - step : step;
      const double x =
          std::lerp(left_margin, chart_width - other_margins,
                    static_cast<double>(point) / static_cast<double>(values.size() - 1));
      text += fmt::format("{},{} ", coordinate(x), coordinate(y_of(values[point])));
    }
    return text;
  }

 private:
  [[nodiscard]] double y_of(double value) const {
    return std::lerp(chart_height - other_margins - label_height, other_margins,
                     (value / tick_ - first_) / (last_ - first_));
  }

  double tick_;
  double first_;  ///< In ticks.
  double last_;
};

}  // namespace

void add_line_chart(Element parent, const std::string& title, std::span<const Plot> plots,
                    Interval range, std::span<const Band> bands) {
  for (const Plot& plot : plots) {
    range = {std::min(range.low, std::ranges::min(plot.values)),
             std::max(range.high, std::ranges::max(plot.values))};
  }
  const Element figure = add_element(parent, "figure");
  add_text(figure, "figcaption", title);
  const Element svg = add_element(figure, "svg",
                                  {{"viewBox", fmt::format("0 0 {} {}", chart_width, chart_height)},
                                   {"role", "img"},
                                   {"aria-label", title}});
  const Axes axes(range);
  axes.draw(svg);
  for (const Band& band : bands)
    add_element(svg, "polygon", {{"points", axes.points(band.low) + axes.points(band.high, true)}});
  const Element legend = add_element(figure, "ul", {{"class", "legend"}});
  for (std::size_t index = 0; index < plots.size(); ++index) {
    const std::string style =
        fmt::format("c{}{}", index % colours, index < colours ? "" : " dashed");
    add_text(add_element(svg, "polyline",
                         {{"class", style}, {"points", axes.points(plots[index].values)}}),
             "title", plots[index].label);
    add_text(legend, "li", plots[index].label, {{"class", style}});
  }
}

void add_whisker(Element parent, double mean, Interval interval, Interval range) {
  const auto x_of = [&](double value) {
    constexpr double inset = 3;
    const double share =
        range.high > range.low ? (value - range.low) / (range.high - range.low) : 0.5;
    return coordinate(std::lerp(inset, 100 - inset, share)) + "%";
  };
  const Element svg = add_element(parent, "svg", {{"class", "whisker"}, {"aria-hidden", "true"}});
  add_element(
      svg, "line",
      {{"x1", x_of(interval.low)}, {"x2", x_of(interval.high)}, {"y1", "50%"}, {"y2", "50%"}});
  add_element(svg, "circle", {{"cx", x_of(mean)}, {"cy", "50%"}, {"r", "4"}});
}

}  // namespace troupe
