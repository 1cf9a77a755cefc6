#include "agents/community/bots.h"

namespace troupe {

std::vector<Bot> bots_for(const Scenario& scenario) {
  constexpr double random_cuts_in = 0.1;
  std::vector<Bot> bots{{.name = "silent"},
                        {.name = "random", .likes_anything = true, .cuts_in = random_cuts_in}};
  for (const Bot& own : scenario.bots) {
    std::erase_if(bots, [&](const Bot& bot) { return bot.name == own.name; });
    bots.push_back(own);
  }
  return bots;
}

}  // namespace troupe
