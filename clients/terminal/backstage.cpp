#include "clients/terminal/backstage.h"

#include <algorithm>
#include <cctype>
#include <map>

#include <fmt/format.h>

namespace troupe {
namespace {

std::string finding_in(const v1::Verdict& verdict) {
  switch (verdict.finding()) {
    case v1::Verdict::FINDING_SETBACK:
      return fmt::format(": sets {} back by {:.2f}", verdict.rule(), verdict.harm());
    case v1::Verdict::FINDING_STALLING:
      return fmt::format(": stalls in {}", verdict.rule());
    case v1::Verdict::FINDING_UNDESIRABLE_STATE:
      return fmt::format(": leads to {}", verdict.rule());
    case v1::Verdict::FINDING_FORBIDDEN:
      return fmt::format(": never {}", verdict.rule());
    case v1::Verdict::FINDING_MISSED_BEAT:
      return fmt::format(": misses {}", verdict.rule());
    default:
      return "";
  }
}

std::string objection_in(const v1::Verdict& verdict) {
  std::string finding = finding_in(verdict);
  if (finding.empty() || verdict.turns_ahead() == 0) return finding;
  return fmt::format("{}, {} turn{} on", finding, verdict.turns_ahead(),
                     verdict.turns_ahead() == 1 ? "" : "s");
}

std::string note_on(const v1::Intervention& use) {
  std::string note = fmt::format("{} uses {}, to {}", use.arc(), use.effector(), use.sort());
  if (!use.goal().empty()) note += " " + use.goal();
  for (const v1::Argument& argument : use.arguments()) note += " " + argument.value();
  for (const v1::Act& act : use.acts()) note += " " + describe(act);
  if (!use.agent().empty()) note += " for " + use.agent();
  return note + ", since the best course" + objection_in(use.averted()).erase(0, 1);
}

std::string note_on(const v1::Restraint& restraint) {
  return fmt::format(
      "{} expects {} to hurt {} by {:.1f}, and {}", restraint.act().actor(),
      describe(restraint.act()), restraint.listener(), restraint.hurt(),
      restraint.softened().empty() ? "keeps it back" : "makes it " + restraint.softened());
}

std::string source_of(const v1::Bid& bid) {
  if (bid.second_choice()) return ", as a second choice";
  if (bid.planned()) return ", to " + bid.motive();
  return bid.emotion().empty() ? "" : ", out of " + bid.emotion();
}

std::string note_on(const v1::Thought& thought) {
  std::string sort =
      v1::Thought::Sort_Name(thought.sort()).substr(std::string_view("SORT_").size());
  std::ranges::transform(sort, sort.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  std::string note = fmt::format("{} on {}", thought.agent(), thought.goal());
  for (const v1::Argument& argument : thought.arguments()) note += " " + argument.value();
  note += ": " + sort;
  if (!thought.interest().empty()) {
    return fmt::format("{}, with a fear of {:.1f} for {} against a pull of {:.1f}", note,
                       thought.dread(), thought.interest(), thought.pull());
  }
  std::vector<std::string> steps;
  for (const v1::Act& step : thought.steps()) {
    steps.push_back((step.actor() == thought.agent() ? "" : step.actor() + "'s ") + describe(step));
  }
  if (steps.empty()) return note;
  return fmt::format("{} {}, with a chance of {:.2f}", note, fmt::join(steps, ", "),
                     thought.probability());
}

std::string note_on(const v1::Ritual& ritual) {
  const std::string what =
      fmt::format("{} in the {} way", describe(ritual.act()), ritual.culture());
  if (ritual.stage() == v1::Ritual::STAGE_BEGUN) return ritual.act().actor() + " begins " + what;
  if (!ritual.failed()) return ritual.act().actor() + " completes " + what;
  return fmt::format("{} botches {}, at {}'s {}", ritual.act().actor(), what,
                     ritual.missed().actor(), describe(ritual.missed()));
}

template <typename Message>
void add_aftermath(const Message& message, std::vector<std::string>& notes) {
  std::map<std::string, std::vector<std::string>> by_agent;
  for (const v1::Emotion& emotion : message.emotions()) {
    const std::string about = emotion.target().empty() ? "" : "(" + emotion.target() + ")";
    by_agent[emotion.agent()].push_back(
        fmt::format("{}{} {:.1f}", emotion.type(), about, emotion.intensity()));
  }
  for (const v1::DriveChange& change : message.drive_changes()) {
    by_agent[change.agent()].push_back(
        fmt::format("{} {:.1f}>{:.1f}", change.drive(), change.before(), change.after()));
  }
  for (const auto& [agent, felt] : by_agent) {
    notes.push_back(fmt::format("{} feels {}", agent, fmt::join(felt, ", ")));
  }
}

}  // namespace

std::string describe(const v1::Act& act) {
  std::vector<std::string> values;
  for (const v1::Argument& argument : act.arguments()) values.push_back(argument.value());
  return fmt::format("{}({}){}", act.action(), fmt::join(values, ", "),
                     act.manner() == "plain" ? "" : " " + act.manner());
}

std::vector<std::string> notes_before(const v1::Event& event) {
  std::vector<std::string> notes;
  for (const v1::Bid& bid : event.has_impasse() ? event.impasse().bids() : event.turn().bids()) {
    notes.push_back(fmt::format("{} bids {:.2f} for {}{}{}", bid.bidder(), bid.amount(),
                                describe(bid.act()), source_of(bid), objection_in(bid.verdict())));
  }
  if (event.has_intervention()) notes.push_back(note_on(event.intervention()));
  if (event.has_restraint()) notes.push_back(note_on(event.restraint()));
  if (event.has_outburst()) {
    notes.push_back(fmt::format("{} bursts out with {}", event.outburst().act().actor(),
                                describe(event.outburst().act())));
  }
  return notes;
}

std::vector<std::string> notes_after(const v1::Event& event) {
  std::vector<std::string> notes;
  if (event.has_ritual()) notes.push_back(note_on(event.ritual()));
  add_aftermath(event.turn(), notes);
  add_aftermath(event.resolution(), notes);
  add_aftermath(event.outburst(), notes);
  add_aftermath(event.report(), notes);
  add_aftermath(event.ritual(), notes);
  if (event.has_thought()) notes.push_back(note_on(event.thought()));
  if (event.has_episode_start()) notes.push_back("episode " + event.episode_start().episode());
  if (event.turn().tension() > 0)
    notes.push_back(fmt::format("tension {:.2f}", event.turn().tension()));
  if (const v1::Beat& beat = event.beat(); event.has_beat()) {
    notes.push_back(fmt::format("{} {} its beat {}", beat.arc(),
                                beat.missed() ? "misses" : "has had", beat.beat()));
  }
  if (event.has_arc_step()) {
    notes.push_back(
        fmt::format("{} enters {}", event.arc_step().arc(), event.arc_step().to_state()));
  }
  for (const v1::Memory& memory : event.recollection().memories()) {
    notes.push_back(fmt::format("{} recalls {}'s {}, {}{}", event.recollection().agent(),
                                memory.act().actor(), describe(memory.act()),
                                memory.feeling().empty() ? "unmoved" : memory.feeling(),
                                memory.source().empty() ? "" : ", as told by " + memory.source()));
  }
  for (const v1::Knowledge& known : event.recollection().knowledge()) {
    notes.push_back(fmt::format("{} knows {}'s {} from {} times", event.recollection().agent(),
                                known.act().actor(), describe(known.act()), known.times()));
  }
  return notes;
}

}  // namespace troupe
