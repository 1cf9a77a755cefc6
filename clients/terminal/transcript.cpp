#include "clients/terminal/transcript.h"

#include <algorithm>

#include <fmt/format.h>

namespace troupe {
namespace {

constexpr std::size_t name_columns = 8;

std::string describe(const v1::Act& act) {
  std::vector<std::string> values;
  for (const v1::Argument& argument : act.arguments()) values.push_back(argument.value());
  return fmt::format("{}({}){}", act.action(), fmt::join(values, ", "),
                     act.manner() == "plain" ? "" : " " + act.manner());
}

std::string describe(const v1::Verdict& verdict) {
  switch (verdict.finding()) {
    case v1::Verdict::FINDING_SETBACK:
      return fmt::format(": sets {} back by {:.2f}", verdict.rule(), verdict.harm());
    case v1::Verdict::FINDING_STALLING:
      return fmt::format(": stalls in {}", verdict.rule());
    case v1::Verdict::FINDING_UNDESIRABLE_STATE:
      return fmt::format(": leads to {}", verdict.rule());
    case v1::Verdict::FINDING_FORBIDDEN:
      return fmt::format(": never {}", verdict.rule());
    default:
      return "";
  }
}

}  // namespace

void Transcript::show(const v1::Event& event) {
  if (backstage_) show_backstage(event);
  if (event.has_narration()) narrate(event.narration().text());
  if (event.resolution().failed()) {
    note(event.resolution().act().actor() + " does not get to finish.");
  }
  if (event.has_request_dropped()) note("The moment for that has passed.");
  if (event.has_turn()) {
    if (!place_.empty() && place_ != event.place()) narrate("[" + event.place() + "]");
    place_ = event.place();
    show_turn(event.turn());
  }
}

void Transcript::note(const std::string& text) {
  out_ << std::string(name_columns, ' ')
       << screen_.emphasize(Emphasis::faint, screen_.flow(text, name_columns)) << '\n';
  after_blank_line_ = false;
}

void Transcript::narrate(const std::string& text) {
  out_ << (after_blank_line_ ? "" : "\n") << screen_.emphasize(Emphasis::italic, screen_.flow(text))
       << "\n\n";
  after_blank_line_ = true;
}

void Transcript::show_turn(const v1::Turn& turn) {
  const bool spoken = !turn.narrated() && !turn.line().empty();
  const std::string name = spoken ? screen_.flow(turn.act().actor()) + ":" : "";
  const std::size_t indent = std::max(name_columns, columns_of(name) + 1);
  const std::string words =
      turn.line().empty() ? turn.act().actor() + ": " + describe(turn.act()) : turn.line();
  out_ << screen_.emphasize(Emphasis::bold, name) << std::string(indent - columns_of(name), ' ')
       << (spoken ? screen_.flow(words, indent)
                  : screen_.emphasize(Emphasis::italic, screen_.flow("(" + words + ")", indent)))
       << '\n';
  after_blank_line_ = false;
}

void Transcript::show_backstage(const v1::Event& event) {
  show_bids(event.has_impasse() ? event.impasse().bids() : event.turn().bids());
  if (event.has_arc_step()) {
    note(fmt::format("# {} enters {}", event.arc_step().arc(), event.arc_step().to_state()));
  }
  for (const v1::Memory& memory : event.recollection().memories()) {
    note(fmt::format("# {} recalls {}'s {}, {}", event.recollection().agent(), memory.act().actor(),
                     describe(memory.act()), memory.feeling()));
  }
}

void Transcript::show_bids(const google::protobuf::RepeatedPtrField<v1::Bid>& bids) {
  for (const v1::Bid& bid : bids) {
    note(fmt::format("# {} bids {:.2f} for {}{}", bid.bidder(), bid.amount(), describe(bid.act()),
                     describe(bid.verdict())));
  }
}

}  // namespace troupe
