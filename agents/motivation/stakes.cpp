#include "agents/motivation/stakes.h"

#include <algorithm>
#include <cmath>

namespace troupe {

PerDrive Acquaintance::at(Time now, const Constitution& constitution, double guess) const {
  PerDrive levels = Needs{PerDrive::all(1), needs.time}.at(now, constitution);
  for (std::size_t drive = 0; drive < levels.size(); ++drive) {
    levels[drive] = std::lerp(guess, needs.levels[drive], levels[drive]);
  }
  return levels;
}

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
