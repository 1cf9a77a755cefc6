#include "agents/motivation/stakes.h"

#include <algorithm>

namespace troupe {

std::vector<Share> shares_of(std::span<const Stake> stakes, Evaluator& evaluator) {
  std::vector<Share> shares;
  for (const Stake& stake : stakes) {
    evaluator.each(stake.loop, [&] {
      const Symbol who = evaluator.name(stake.who);
      if (!evaluator.viewpoint().directory.is(KindId::cast, who)) return true;
      const auto earlier = std::ranges::find(shares, who, &Share::who);
      PerDrive& effects =
          (earlier != shares.end() ? *earlier : shares.emplace_back(Share{who})).effects;
      for (const auto& [drive, effect] : stake.effects) {
        effects.of(drive) =
            std::clamp(effects.of(drive) + evaluator.number(effect), -satiety, satiety);
      }
      return true;
    });
  }
  return shares;
}

}  // namespace troupe
