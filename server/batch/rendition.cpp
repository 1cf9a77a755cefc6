#include "server/batch/rendition.h"

#include <algorithm>

#include <fmt/core.h>

#include "agents/community/player.h"
#include "agents/explanation/grounds.h"
#include "agents/explanation/notation.h"
#include "agents/mind/moves.h"

namespace troupe {
namespace {

const char* words_for(Refusal::Reason reason) {
  switch (reason) {
    case Refusal::Reason::story_over:
      return "the story was over";
    case Refusal::Reason::impossible:
      return "she was busy or offstage";
    case Refusal::Reason::no_stand_in:
      return "the role has no stand-in";
    case Refusal::Reason::no_instruction:
      return "it was not understood as an order or a limit";
    case Refusal::Reason::against_limits:
      return "it goes against a limit";
    case Refusal::Reason::too_many_instructions:
      return "there are too many orders or limits";
    case Refusal::Reason::illegible:
      return "the text is empty, too long, or not UTF-8";
    default:
      return "it was refused";
  }
}

const char* words_for(Halt halt) {
  if (halt == Halt::turn_limit) return "reached its limit";
  return halt == Halt::ended ? "ended" : "came to a standstill";
}

}  // namespace

Rendition::Rendition(Session& session, const Setup& setup, std::function<void()> flush, Look look)
    : ledger(session.community()),
      session_(session),
      community_(session.community()),
      setup_(setup),
      flush_(std::move(flush)),
      look_(std::move(look)),
      playthrough_(session, setup.seat, [this] { settle(); }) {}

void Rendition::settle() {
  for (const Event& event : session_.events()) {
    if (const auto* utterance = std::get_if<event::Utterance>(&event.body))
      heard_ = utterance->hearing;
  }
  const Look look = [this](const Viewpoint& observer) {
    if (look_) look_(observer);
    if (awaited_ != nullptr && Evaluator(observer).holds(*awaited_)) awaited_ = nullptr;
  };
  ledger.read(session_.events(), look_ || awaited_ != nullptr ? look : Look{});
  flush_();
}

Halt Rendition::play() {
  playthrough_.open();
  for (const Symbol player : setup_.players) give(input::Join{player});
  for (const ScriptStep& step : setup_.script) {
    if (std::string problem = take(step); !problem.empty()) {
      mishap = {&step, std::move(problem)};
      return Halt::failed;
    }
  }
  return playthrough_.play_on(setup_.stops_after_script ? 0 : setup_.most_turns);
}

std::string Rendition::give(Input input) {
  if (const std::optional<Refusal> refusal = session_.submit(std::move(input)))
    return words_for(refusal->reason);
  settle();
  return "";
}

std::string Rendition::play_until(const std::function<bool()>& is_done) {
  while (!is_done()) {
    const std::optional<Halt> halt = playthrough_.step(setup_.most_turns);
    if (halt && !is_done())
      return fmt::format("the story {} first, after turn {}", words_for(*halt), community_.turn);
    if (halt) break;
  }
  return "";
}

std::string Rendition::take(const ScriptStep& step) {
  using Sort = ScriptStep::Sort;
  bool holds = false;
  std::string false_part;
  input::Report report;
  input::SetFacts setting;
  ledger.show([&](const Viewpoint& observer) {
    Evaluator evaluator(observer);
    holds = evaluator.holds(step.condition);
    if (!holds) {
      const Term culprit = culprits_in(step.condition, evaluator).front();
      false_part = Notation(community_).of(*culprit.expression, culprit.evaluator);
    }
    if (step.sort == Sort::report) report = {evaluator.act(step.event, step.who)};
    for (const Effect& effect : step.effects)
      evaluator.apply(effect, [&](const FactKey& key, Value value) {
        setting.facts.push_back({key, {}, value});
      });
  });
  switch (step.sort) {
    case Sort::move:
      return make_move(step);
    case Sort::say:
      return say(step);
    case Sort::order:
      return give(input::Instruct{step.who, step.words});
    case Sort::until:
      awaited_ = holds ? nullptr : &step.condition;
      return play_until([&] { return awaited_ == nullptr; });
    case Sort::wait:
      play_until([&, last = community_.turn + step.turns] { return community_.turn >= last; });
      return "";
    case Sort::pass:
      pass(step.duration);
      return "";
    case Sort::report:
      report.act.manner = community_.scenario->rules.actions[report.act.action].manners[0];
      return give(report);
    case Sort::set:
      return give(setting);
    default:
      return holds ? "" : fmt::format("`{}` was false after turn {}", false_part, community_.turn);
  }
}

std::optional<Act> Rendition::ask_for(Symbol who, const ActPattern& move) {
  const ByAction<Action>& actions = community_.scenario->rules.actions;
  std::vector<Act> acts;
  {
    const Scene scene = scene_of(community_, who);
    ActPattern pattern = move;
    for (const Symbol manner : actions[move.action].manners) {
      pattern.manner = manner;
      if (!move.manner || move.manner == manner)
        add_possible_acts({community_.agent(who), scene.surroundings()}, pattern, acts);
    }
    std::ranges::stable_partition(
        acts, [&](const Act& act) { return scene.conversation.is_reply(actions, act); });
  }
  const auto taken =
      std::ranges::find_if(acts, [&](const Act& act) { return give(input::Request{act}).empty(); });
  return taken != acts.end() ? std::optional(*taken) : std::nullopt;
}

std::string Rendition::make_move(const ScriptStep& step) {
  std::optional<Act> asked;
  std::uint32_t earlier = 0;
  // A request lapses with its occasion, and is then made again.
  return play_until([&] {
    if (asked && ledger.times(*asked) > earlier) return true;
    if (asked && community_.agent(step.who).request) return false;
    asked = ask_for(step.who, step.move.value());
    earlier = asked ? ledger.times(*asked) : 0;
    return false;
  });
}

std::string Rendition::say(const ScriptStep& step) {
  if (std::string problem = give(input::Say{step.who, step.words}); !problem.empty())
    return problem;
  const auto [result, acts] = heard_;
  const std::string moves = Notation(community_).of(acts, step.who);
  if (result == Hearing::Result::unknown) return "it was not understood";
  if (result == Hearing::Result::untimely)
    return fmt::format("it was understood as {}, which was not open", moves);
  if (result != Hearing::Result::understood) return "it could be any of several moves";
  if (step.move &&
      std::ranges::none_of(acts, [&](const Act& act) { return fits(act, *step.move); }))
    return "it was understood as " + moves;
  const std::uint32_t earlier = ledger.times(acts[0]);
  std::string problem =
      play_until([&] { return !community_.agent(step.who).request || community_.ended; });
  return problem.empty() && ledger.times(acts[0]) == earlier
             ? "its occasion passed before it had its turn"
             : problem;
}

void Rendition::pass(Duration duration) {
  const Time until = std::min(community_.now + duration, end_of_time);
  while (!community_.ended && community_.now < until && community_.turn < setup_.most_turns) {
    const std::uint64_t turn = community_.turn;
    session_.pass_time(until - community_.now, 1);
    settle();
    if (community_.turn == turn) return;
  }
}

}  // namespace troupe
