#include "server/batch/playthrough.h"

#include <algorithm>

#include "agents/community/player.h"
#include "agents/logic/random.h"
#include "agents/mind/moves.h"

namespace troupe {
namespace {

enum Draw : std::uint8_t { cutting_in, trying, replying, liking, choosing, phrasing };

struct Fancy {
  std::vector<Act> acts;
  double weight = 0;
};

/// What a role might do, the replies first. A `never` rule may yet forbid some.
struct Options {
  std::vector<Act> acts;
  std::size_t replies = 0;
};

Options options_of(const Community& community, Symbol role) {
  const Scene scene = scene_of(community, role);
  const Outlook outlook(community.agent(role), scene.surroundings());
  const ByAction<Action>& actions = community.scenario->rules.actions;
  Options options;
  options.acts = possible_acts(outlook);
  const auto others = std::ranges::stable_partition(
      options.acts, [&](const Act& act) { return scene.conversation.is_reply(actions, act); });
  options.replies = options.acts.size() - others.size();
  return options;
}

/// One of its likings by weight, and then any act that fits it. The manner may be left open.
std::optional<Act> pick_among(std::span<const Act> acts, const Bot& bot, Dice dice) {
  std::vector<Fancy> fancies;
  for (const Bot::Liking& each :
       bot.likes_anything ? std::vector{Bot::Liking{.weight = 1}} : bot.likings) {
    Fancy& fancy = fancies.emplace_back(Fancy{{}, each.weight});
    for (Act act : acts) {
      act.manner = each.act.manner;
      if (bot.likes_anything || fits(act, each.act)) fancy.acts.push_back(act);
    }
  }
  std::erase_if(fancies, [](const Fancy& fancy) { return fancy.acts.empty(); });
  double left = 0;
  for (const Fancy& fancy : fancies) left += fancy.weight;
  left *= dice.keyed(liking).fraction();
  for (const Fancy& fancy : fancies) {
    left -= fancy.weight;
    if (left < 0) return fancy.acts[dice.keyed(choosing).below(fancy.acts.size())];
  }
  return std::nullopt;
}

/// A bot with likings answers first if it can. One that likes anything does so half the time.
std::optional<Act> pick_move(const Options& options, const Bot& bot, Dice dice) {
  const std::span<const Act> acts = options.acts;
  if (!bot.likes_anything || dice.keyed(replying).below(2) == 0) {
    if (std::optional<Act> reply = pick_among(acts.first(options.replies), bot, dice)) return reply;
  }
  return pick_among(acts, bot, dice);
}

}  // namespace

void Playthrough::open() {
  flush_();
  if (!seat_) return;
  session_.submit(input::Join{seat_->role});
  flush_();
}

std::optional<Halt> Playthrough::step(std::uint64_t most_turns) {
  using Stop = Session::Stop;
  constexpr std::uint64_t most_in_vain = 1000;
  if (session_.community().ended) return Halt::ended;
  if (session_.community().turn >= most_turns) return Halt::turn_limit;
  const Stop stop = session_.step();
  flush_();
  if (stop == Stop::ended) return Halt::ended;
  steps_in_vain_ = stop == Stop::turn_played ? 0 : steps_in_vain_ + 1;
  if (stop == Stop::adrift || steps_in_vain_ >= most_in_vain) return Halt::adrift;
  const bool asked = seat_ && give_bot_its_chance(stop != Stop::turn_played);
  return stop == Stop::quiet && !asked ? std::optional(Halt::quiet) : std::nullopt;
}

Halt Playthrough::play_on(std::uint64_t most_turns) {
  while (true) {
    if (const std::optional<Halt> halt = step(most_turns)) return *halt;
  }
}

bool Playthrough::give_bot_its_chance(bool awaited) {
  const Community& community = session_.community();
  const Dice dice = Dice(community.seed, Purpose::bot).keyed(chances_++);
  if (!awaited && dice.keyed(cutting_in).fraction() >= seat_->bot.cuts_in) return false;
  if (!seat_->bot.likes_anything && seat_->bot.likings.empty()) return false;
  const Options options = options_of(community, seat_->role);
  constexpr std::uint64_t most_tries = 8;
  for (std::uint64_t tries = 0; tries < most_tries; ++tries) {
    const Dice this_try = dice.keyed(trying).keyed(tries);
    std::optional<Act> act = pick_move(options, seat_->bot, this_try);
    if (!act) break;
    const std::vector<Symbol>& manners = community.scenario->rules.actions[act->action].manners;
    if (!act->manner) act->manner = manners[this_try.keyed(phrasing).below(manners.size())];
    if (session_.submit(input::Request{*act})) continue;
    flush_();
    return true;
  }
  return false;
}

}  // namespace troupe
