#include "server/batch/playthrough.h"

#include <algorithm>

#include "agents/community/player.h"
#include "agents/logic/random.h"

namespace troupe {
namespace {

enum Draw : std::uint8_t { cutting_in, replying, liking, choosing };

struct Fancy {
  std::vector<Act> acts;
  double weight = 0;
};

std::vector<Act> acts_among(std::span<const OpenMove> moves, const ActPattern* pattern) {
  std::vector<Act> acts;
  for (const OpenMove& move : moves) {
    for (Act act = move.act; const Symbol manner : move.manners) {
      act.manner = manner;
      if (pattern == nullptr || fits(act, *pattern)) acts.push_back(act);
    }
  }
  return acts;
}

/// One of its likings by weight, and then any act that fits it.
std::optional<Act> pick_among(std::span<const OpenMove> moves, const Bot& bot, Dice dice) {
  std::vector<Fancy> fancies;
  if (bot.likes_anything) fancies.push_back({acts_among(moves, nullptr), 1});
  for (const Bot::Liking& each : bot.likings) fancies.push_back({acts_among(moves, &each.act), each.weight});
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
std::optional<Act> pick_move(std::span<const OpenMove> moves, const Bot& bot, Dice dice) {
  const auto replies = static_cast<std::size_t>(std::ranges::count_if(moves, &OpenMove::is_reply));
  if (!bot.likes_anything || dice.keyed(replying).below(2) == 0) {
    if (std::optional<Act> reply = pick_among(moves.first(replies), bot, dice)) return reply;
  }
  return pick_among(moves, bot, dice);
}

}  // namespace

std::vector<Bot> bots_for(const Scenario& scenario) {
  constexpr double random_cuts_in = 0.1;
  std::vector<Bot> bots{{.name = "silent"}, {.name = "random", .likes_anything = true, .cuts_in = random_cuts_in}};
  for (const Bot& own : scenario.bots) {
    std::erase_if(bots, [&](const Bot& bot) { return bot.name == own.name; });
    bots.push_back(own);
  }
  return bots;
}

void Playthrough::play(std::uint64_t most_turns) {
  using Stop = Session::Stop;
  flush_();
  if (seat_) {
    session_.submit(input::Join{seat_->role});
    flush_();
  }
  std::uint64_t asked_in_vain = 0;
  while (session_.community().turn < most_turns) {
    const Stop stop = session_.step();
    flush_();
    if (stop == Stop::ended || stop == Stop::adrift) return;
    asked_in_vain = stop == Stop::turn_played ? 0 : asked_in_vain + 1;
    constexpr std::uint64_t most_in_vain = 1000;
    if (asked_in_vain == most_in_vain) return;
    const bool asked = seat_ && give_bot_its_chance(stop != Stop::turn_played);
    if (stop == Stop::quiet && !asked) return;
  }
}

bool Playthrough::give_bot_its_chance(bool awaited) {
  const Community& community = session_.community();
  const Dice dice = Dice(community.seed, Purpose::bot).keyed(chances_++);
  if (!awaited && dice.keyed(cutting_in).fraction() >= seat_->bot.cuts_in) return false;
  if (!seat_->bot.likes_anything && seat_->bot.likings.empty()) return false;
  const std::optional<Act> act = pick_move(open_moves(community, seat_->role), seat_->bot, dice);
  if (!act || session_.submit(input::Request{*act})) return false;
  flush_();
  return true;
}

}  // namespace troupe
