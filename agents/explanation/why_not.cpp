#include "agents/explanation/why_not.h"

#include <algorithm>

#include "agents/community/auction.h"
#include "agents/community/player.h"
#include "agents/explanation/auction_links.h"
#include "agents/explanation/why.h"

namespace troupe {
namespace {

std::string words_for(const Chain& chain, const Omission& omission) {
  const bool is_action =
      std::ranges::count(chain.rules.actions, omission.subject, &Action::name) > 0;
  return (is_action ? "do " : "act on ") + chain.write.call(omission.subject, omission.names);
}

/// Goes through what could have stood in her way, from the last gate back to the first.
class Gates {
 public:
  Gates(const Chain& chain, const Scene& scene, const Omission& omission)
      : chain_(chain), moment_(chain.moment), omission_(omission) {
    if (scene.place_index != moment_.place) return;
    for (const Event& event : moment_.events) {
      const auto* impasse = std::get_if<event::Impasse>(&event.body);
      // Bids from before an effector was used were made by minds that are no longer as they were.
      if (impasse != nullptr && event.sequence > moment_.community.events) bids_ = impasse->bids;
    }
    if (moment_.turn != nullptr) std::ranges::copy(moment_.turn->bids, std::back_inserter(bids_));
    if (bids_.empty()) bids_ = collect_bids(scene);
  }

  /// It refers to this object.
  [[nodiscard]] Miss first_obstacle() const {
    const Agent& agent = chain_.outlook.agent;
    if (Miss done = deed_done(); done.tell) return done;
    if (agent.place != moment_.community.places[moment_.place].name || agent.undertaking)
      return absence();
    const auto wanted = std::ranges::find_if(bids_, [&](const Bid& bid) { return is_wanted(bid); });
    if (wanted != bids_.end()) return lost_auction(*wanted);
    if (agent.controller == Controller::player)
      return stated_miss(Hindrance::played, 0, "a player held the role, and did not ask for it");
    if (agent.controller == Controller::program)
      return stated_miss(Hindrance::played, 0, "a program held the role, and did not bid for it");
    for (const Event& event : moment_.events) {
      const auto* restraint = std::get_if<Restraint>(&event.body);
      if (restraint == nullptr || !omission_.is_done_in(restraint->act, chain_.write)) continue;
      return {Hindrance::tact, 0, [restraint](Chain& chain) {
                chain.add(link_of_restraint(chain.write, *restraint));
                return fmt::format("it would have hurt {}", chain.write.of(restraint->listener));
              }};
    }
    const auto own =
        std::ranges::find(bids_, omission_.who, [](const Bid& bid) { return bid.act.actor; });
    const Bid* bid = own != bids_.end() ? &*own : nullptr;
    Miss nearest =
        stated_miss(Hindrance::no_rule, 0,
                    fmt::format("no motive, goal or ritual of {}'s leads to it", chain_.name));
    for (const auto search : {miss_of_motives, miss_of_goals, miss_of_rituals})
      nearest.keep_nearer(search(chain_, omission_, bid));
    return nearest;
  }

 private:
  [[nodiscard]] bool is_wanted(const Bid& bid) const {
    if (bid.act.actor != omission_.who || bid.motive != omission_.subject)
      return omission_.is_done_in(bid.act, chain_.write);
    if (!bid.planned) return omission_.allows(bid.act.arguments, bid.act.manner);
    return std::ranges::any_of(chain_.outlook.agent.agenda.intentions, [&](const Intention& each) {
      return chain_.rules.goals[each.aim.goal].name == bid.motive &&
             omission_.allows(each.aim.arguments);
    });
  }

  [[nodiscard]] Miss deed_done() const {
    if (moment_.turn != nullptr && is_wanted(moment_.turn->granted_bid())) {
      return {Hindrance::none, 0, [](Chain& chain) {
                const event::Turn& turn = *chain.moment.turn;
                const Bid& bid = turn.granted_bid();
                const Spring spring = trace_bid(chain, bid);
                show_bid(chain, bid, turn.bids, spring.site);
                show_direction(chain);
                show_act(chain);
                return fmt::format("{} {}", chain.write.of(bid.act), spring.words);
              }};
    }
    for (const Event& event : moment_.events) {
      const auto* outburst = std::get_if<event::Outburst>(&event.body);
      if (outburst == nullptr || !omission_.is_done_in(outburst->act, chain_.write)) continue;
      return {Hindrance::none, 0, [outburst](Chain& chain) {
                show_act(chain);
                return chain.write.of(outburst->act) + " in an outburst";
              }};
    }
    return {};
  }

  [[nodiscard]] Miss absence() const {
    const Agent& agent = chain_.outlook.agent;
    const Notation& write = chain_.write;
    if (!agent.place) return stated_miss(Hindrance::absent, 0, chain_.name + " was offstage");
    if (agent.undertaking)
      return stated_miss(
          Hindrance::absent, 0,
          fmt::format("{} was busy with {}", chain_.name, write.of(*agent.undertaking)));
    return stated_miss(
        Hindrance::absent, 0,
        fmt::format("{} was at {}, and the auction at {}", chain_.name, write.of(agent.place),
                    write.of(moment_.community.places[moment_.place].name)));
  }

  [[nodiscard]] Miss lost_auction(const Bid& bid) const {
    const Notation& write = chain_.write;
    const bool is_refused = bid.verdict.finding > Verdict::Finding::acceptable;
    const Bid* winner = moment_.turn != nullptr ? &moment_.turn->granted_bid() : nullptr;
    std::string reason = "the floor was waiting for a player";
    if (is_refused) {
      reason = fmt::format("the execution manager refused the bid of {}, since {}",
                           rounded(bid.amount), harm_in(write, bid.verdict));
    } else if (winner != nullptr) {
      reason = fmt::format("the bid of {} lost to {} at {}", rounded(bid.amount),
                           write.deed(winner->act), rounded(winner->amount));
    }
    const double gap =
        is_refused || winner == nullptr ? 1 - bid.amount : winner->amount - bid.amount;
    return {is_refused ? Hindrance::refused : Hindrance::outbid, gap,
            [this, &bid, reason](Chain& chain) {
              show_bid(chain, bid, bids_, trace_bid(chain, bid).site);
              show_direction(chain);
              show_act(chain);
              return reason;
            }};
  }

  const Chain& chain_;
  const Moment& moment_;
  const Omission& omission_;
  std::vector<Bid> bids_;
};

}  // namespace

void Inquest::weigh(const Moment& moment, const Omission& omission) {
  const Scene scene = scene_of(moment.community, omission.who);
  Chain chain(moment, scene, omission.who);
  const Gates gates(chain, scene, omission);
  const Miss miss = gates.first_obstacle();
  const bool is_elsewhere = scene.place_index != moment.place && scene.place().name;
  if (!is_elsewhere) ++counts_[miss.hindrance];
  // Of equals the last says most, since she has had the most chances by then. A deed is told once.
  if (nearest_ && (nearest_->hindrance == Hindrance::none ||
                   Miss{nearest_->hindrance, gap_}.is_nearer_than(miss)))
    return;
  const std::string reason = miss.tell(chain);
  const std::string summary =
      miss.hindrance == Hindrance::none
          ? fmt::format("Nothing stood in the way: {} did {}.", chain.name, reason)
          : fmt::format("{} did not {}, because {}.", chain.name, words_for(chain, omission),
                        reason);
  nearest_ = {moment.community.turn + 1, summary, chain.links(), miss.hindrance};
  nearest_->gave_no_turn = moment.turn == nullptr;
  gap_ = miss.gap;
}

void Inquest::look_between_auctions(const Chronicle& past, const Community& community,
                                    const Omission& omission) {
  const Notation write(community);
  for (const auto& [act, cause] : past.acts()) {
    if (!omission.is_done_in(act, write) || (nearest_ && nearest_->hindrance == Hindrance::none))
      continue;
    nearest_ = {cause->turn,
                fmt::format("Nothing stood in the way: {} did {}, outside any turn.",
                            write.of(act.actor), write.of(act)),
                {},
                Hindrance::none};
  }
}

std::optional<Explanation> Inquest::finding() const {
  std::optional<Explanation> found = nearest_;
  if (found) found->hindrances = counts_;
  return found;
}

}  // namespace troupe
