#include "agents/explanation/auction_links.h"

#include <algorithm>

#include <fmt/format.h>

namespace troupe {
namespace {

using Finding = Verdict::Finding;

Site site_of_rule(const Notation& write, const Verdict& verdict) {
  using enum Declaration::Sort;
  if (verdict.finding == Finding::forbidden) return write.site_of(never, verdict.arc, verdict.rule);
  const Site of_state = write.site_of(state, verdict.arc, verdict.rule);
  return of_state.line > 0 && verdict.finding != Finding::missed_milestone
             ? of_state
             : write.site_of(beat, verdict.arc, verdict.rule);
}

Link link_of_deed(const Notation& write, const std::string& opening, const Act& act,
                  const Line& line, bool failed) {
  const Symbol action = write.name_of(act);
  Site site = line.wording != nullptr
                  ? write.scenario.provenance.site_of(Declaration::Sort::line, line.wording->id)
                  : Site{};
  if (site.line == 0) site = write.site_of(Declaration::Sort::action, action);
  return {Link::Layer::act,
          fmt::format("{} {}{}{}", opening, write.of(act), failed ? ", which failed" : "",
                      line.text.empty() ? "." : fmt::format(": \"{}\"", line.text)),
          site,
          write.of(action),
          {},
          write.of(act.actor)};
}

Link link_of_verdict(const Notation& write, const Bid& bid) {
  const Verdict& verdict = bid.verdict;
  Link link{Link::Layer::verdict,
            fmt::format("The execution manager rehearsed {}: {}", write.deed(bid.act),
                        harm_in(write, verdict)),
            {},
            "",
            {{"harm", verdict.harm}},
            write.of(bid.act.actor)};
  link.sentence +=
      verdict.harm > 0 ? fmt::format(", at a harm of {}.", rounded(verdict.harm)) : ".";
  if (verdict.rule) {
    link.site = site_of_rule(write, verdict);
    link.rule = write.of(verdict.rule);
  }
  return link;
}

}  // namespace

std::string harm_in(const Notation& write, const Verdict& verdict) {
  const std::string rule = write.rule(verdict.rule);
  const std::string arc = write.rule(verdict.arc);
  const std::string when = verdict.turns_ahead == 0
                               ? ""
                               : fmt::format(" {} turn{} later", verdict.turns_ahead,
                                             verdict.turns_ahead == 1 ? "" : "s");
  switch (verdict.finding) {
    case Finding::setback:
      return fmt::format("it would set {} back in the state {}{}", arc, rule, when);
    case Finding::stalling:
      return fmt::format("it would leave {} stalling at {}{}", arc, rule, when);
    case Finding::undesirable_state:
      return fmt::format("it would take {} into the undesirable state {}{}", arc, rule, when);
    case Finding::forbidden:
      return fmt::format("it would break the never rule {}{}", rule, when);
    case Finding::missed_milestone:
      return fmt::format("it would miss the beat {}{}", rule, when);
    default:
      return "the story could bear it";
  }
}

Link link_of_intervention(const Notation& write, const event::Intervention& lever) {
  std::vector<std::string> details;
  if (lever.aim) details.push_back(write.of(*lever.aim));
  for (const Act& act : lever.acts) details.push_back(write.deed(act));
  for (const Fact& fact : lever.facts) details.push_back(write.of(fact.key));
  return {Link::Layer::intervention,
          fmt::format("The execution manager used the effector {}{} ({}{}{}). At best without "
                      "that, {}: a harm of {} against {}.",
                      write.rule(lever.effector), lever.who ? " on " + write.of(lever.who) : "",
                      effector_sorts[static_cast<std::size_t>(lever.sort)],
                      details.empty() ? "" : ": ", in_a_row(details), harm_in(write, lever.averted),
                      rounded(lever.averted.harm), rounded(lever.harm_left)),
          write.site_of(Declaration::Sort::effector, lever.arc, lever.effector),
          write.of(lever.effector),
          {{"harm_averted", lever.averted.harm}, {"harm_left", lever.harm_left}},
          lever.who ? write.of(lever.who) : ""};
}

Link link_of_restraint(const Notation& write, const Restraint& restraint) {
  return {
      Link::Layer::bid,
      fmt::format(
          "{} expected {} to hurt {} by {}, and {}.", write.of(restraint.act.actor),
          write.of(restraint.act), write.of(restraint.listener), rounded(restraint.hurt),
          restraint.softened ? "chose the manner " + write.of(restraint.softened) : "kept it back"),
      write.site_of(Declaration::Sort::action, write.name_of(restraint.act)),
      "",
      {{"hurt", restraint.hurt}}};
}

void show_bid(Chain& chain, const Bid& bid, std::span<const Bid> all, const Site& motive) {
  const Notation& write = chain.write;
  std::string sum = bid.privileged ? ", as a player, who goes first" : "";
  if (!bid.privileged && bid.frustration > 0)
    sum = fmt::format(": an urge of {}, and {} for auctions lost{}", rounded(bid.urge),
                      rounded(bid.frustration),
                      bid.urge + bid.frustration > 1 ? ", up to the most there is" : "");
  chain.add(
      {Link::Layer::bid,
       fmt::format("{}{} bid {} for {}{}.", bid.second_choice ? "Asked for a second choice, " : "",
                   chain.name, rounded(bid.amount), write.of(bid.act), sum),
       motive,
       bid.motive ? write.of(bid.motive) : "",
       {{"amount", bid.amount}, {"urge", bid.urge}, {"frustration", bid.frustration}}});
  Link auction{Link::Layer::auction};
  std::vector<std::string> bids;
  for (const Bid& each : all) {
    bids.push_back(fmt::format("{} at {}", write.deed(each.act), rounded(each.amount)));
    auction.figures.emplace_back(write.of(each.act.actor), each.amount);
  }
  const bool is_tied = all.size() > 1 && all[0].amount == all[1].amount && !all[0].privileged;
  auction.sentence = all.size() == 1 ? "Nobody else bid."
                                     : fmt::format("The bids were {}.{}", in_a_row(bids),
                                                   is_tied ? " The seed broke the tie." : "");
  chain.add(auction);
}

void show_direction(Chain& chain) {
  const Notation& write = chain.write;
  const auto show_verdicts = [&](std::span<const Bid> bids) {
    for (const Bid& bid : bids) {
      if (bid.verdict.finding != Finding::not_rehearsed) chain.add(link_of_verdict(write, bid));
    }
  };
  for (const Event& event : chain.moment.events) {
    if (const auto* impasse = std::get_if<event::Impasse>(&event.body))
      show_verdicts(impasse->bids);
    if (const auto* lever = std::get_if<event::Intervention>(&event.body))
      chain.add(link_of_intervention(write, *lever), event);
  }
  const event::Turn* turn = chain.moment.turn;
  if (turn == nullptr) return;
  show_verdicts(turn->bids);
  const Bid& granted = turn->granted_bid();
  const std::string winner = write.of(granted.act.actor);
  std::string ruling;
  if (granted.verdict.finding == Finding::not_rehearsed) {
    ruling = "The execution manager was off, so the highest bid got the turn.";
  } else if (granted.privileged && granted.verdict.finding != Finding::acceptable) {
    ruling = "Only a never rule refuses a player's move.";
  } else if (granted.verdict.finding != Finding::acceptable) {
    ruling = fmt::format("No bid was harmless, and {}'s did the least harm.", winner);
  } else if (turn->granted > 0) {
    ruling = fmt::format("{}'s was the highest bid that the story could bear.", winner);
  }
  if (!ruling.empty())
    chain.add({.layer = Link::Layer::verdict, .sentence = ruling, .agent = winner});
}

void show_act(Chain& chain) {
  const Notation& write = chain.write;
  bool has_come = false;
  for (const Event& event : chain.moment.events) {
    const auto* outburst = std::get_if<event::Outburst>(&event.body);
    if (const auto* turn = std::get_if<event::Turn>(&event.body)) {
      const Act& act = turn->granted_bid().act;
      Link link = link_of_deed(write, write.of(act.actor) + " did", act, turn->line, turn->failed);
      link.figures = {{"tension", turn->tension}};
      chain.add(link);
      has_come = true;
    } else if (outburst != nullptr && has_come) {
      const std::string opening =
          fmt::format("Then, by the motive {}, {} burst out with", write.rule(outburst->motive),
                      write.of(outburst->act.actor));
      chain.add(link_of_deed(write, opening, outburst->act, outburst->line, outburst->failed));
    }
  }
}

}  // namespace troupe
