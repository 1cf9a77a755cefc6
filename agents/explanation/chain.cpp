#include "agents/explanation/chain.h"

#include <algorithm>
#include <limits>

namespace troupe {

void Chain::add(Link link) {
  link.turn = moment.community.turn + 1;
  insert(std::numeric_limits<std::uint64_t>::max(), std::move(link));
}

void Chain::add(Link link, const Event& cause) {
  link.turn = cause.turn;
  insert(cause.sequence, std::move(link));
}

void Chain::insert(std::uint64_t sequence, Link link) {
  if (link.agent.empty() && link.layer != Link::Layer::event &&
      link.layer != Link::Layer::auction && link.layer != Link::Layer::intervention)
    link.agent = name;
  const auto is_same = [&](const Dated& known) {
    return known.sequence == sequence && known.link.sentence == link.sentence;
  };
  if (std::ranges::none_of(links_, is_same)) links_.push_back({sequence, std::move(link)});
}

std::vector<Link> Chain::links() const {
  std::vector<Dated> dated = links_;
  std::ranges::stable_sort(
      dated, {}, [](const Dated& each) { return std::pair(each.sequence, each.link.layer); });
  std::vector<Link> links(dated.size());
  std::ranges::transform(dated, links.begin(), &Dated::link);
  return links;
}

}  // namespace troupe
