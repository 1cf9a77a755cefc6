#include "agents/understanding/cover.h"

#include <algorithm>
#include <array>
#include <optional>

namespace troupe {
namespace {

/// A second move must be worth more than one word, so that "okay" can be mere padding beside it.
constexpr double further_move = -1.1;

/// Enough that a phrase's `...` lets go of a name, which may be whom the line is said to.
constexpr double loose_name = 0.1;

/// The best way found to reach a word.
struct Route {
  double score = 0;
  Segment last;
  bool had_move = false;  ///< Before its last segment.
};

/// Calls `offer` with the sort, the end and the worth of each segment that could begin here.
template <typename Offer>
void offer_segments(Chart& chart, std::size_t start, bool had_move, const Offer& offer) {
  for (const Match& move : chart.matches(Grammar::moves, start)) {
    offer(Segment::Sort::move, move.end, move.score + (had_move ? further_move : 0));
  }
  for (const Match& name : chart.matches(Grammar::names, start)) {
    if (name.negations + name.strays == 0) offer(Segment::Sort::name, name.end, loose_name);
  }
  for (const Match& padding : chart.matches(Grammar::padding, start)) {
    // A negation that it spells out, as in "no offence", is better taken as idle.
    double worth = 0;
    for (std::size_t at = start; at < padding.end; ++at) worth += chart.is_negation(at) ? 1 : 0;
    if (padding.negations + padding.strays == 0) offer(Segment::Sort::padding, padding.end, worth);
  }
  offer(Segment::Sort::stray, start + 1, chart.stray(start));
}

/// By position, and then by whether there has been a move.
using Routes = std::vector<std::array<std::optional<Route>, 2>>;

void go_on_from(Chart& chart, std::size_t start, bool had_move, Routes& routes) {
  const std::optional<Route>& from = routes[start][had_move ? 1 : 0];
  if (!from) return;
  offer_segments(chart, start, had_move, [&](Segment::Sort sort, std::size_t end, double worth) {
    std::optional<Route>& to = routes[end][had_move || sort == Segment::Sort::move ? 1 : 0];
    const double score = from->score + worth;
    if (!to || score > to->score) to = Route{score, {sort, start, end}, had_move};
  });
}

}  // namespace

std::vector<Segment> best_cover(Chart& chart, std::size_t words) {
  Routes routes(words + 1);
  routes[0][0] = Route{};
  for (std::size_t start = 0; start < words; ++start) {
    for (const bool had_move : {false, true}) go_on_from(chart, start, had_move, routes);
  }

  std::vector<Segment> cover;
  for (const std::optional<Route>* route = &routes[words][1]; *route && (*route)->last.end > 0;
       route = &routes[(*route)->last.start][(*route)->had_move ? 1 : 0]) {
    cover.push_back((*route)->last);
  }
  std::ranges::reverse(cover);
  return cover;
}

}  // namespace troupe
