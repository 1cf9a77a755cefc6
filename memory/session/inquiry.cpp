#include "memory/session/inquiry.h"

#include <algorithm>

#include "agents/explanation/why.h"
#include "agents/explanation/why_not.h"

namespace troupe {
namespace {

static_assert(static_cast<int>(Link::Layer::act) + 1 == v1::Link::LAYER_ACT);
static_assert(static_cast<int>(Hindrance::none) == v1::HINDRANCE_NONE);

v1::Link::Layer encode_layer(Link::Layer layer) {
  return static_cast<v1::Link::Layer>(static_cast<int>(layer) + 1);
}

v1::Explanation encode_explanation(const Explanation& explanation) {
  v1::Explanation message;
  message.set_turn_number(static_cast<std::int64_t>(explanation.turn));
  message.set_summary(explanation.summary);
  message.set_gave_no_turn(explanation.gave_no_turn);
  message.set_hindrance(static_cast<v1::Hindrance>(explanation.hindrance));
  for (const Link& link : explanation.links) {
    v1::Link& added = *message.add_links();
    added.set_layer(encode_layer(link.layer));
    added.set_sentence(link.sentence);
    added.set_agent(link.agent);
    added.set_rule(link.rule);
    added.set_file(link.site.file);
    added.set_line(static_cast<std::int32_t>(link.site.line));
    added.set_turn_number(static_cast<std::int64_t>(link.turn));
    for (const auto& [name, value] : link.figures) {
      v1::Link::Figure& figure = *added.add_figures();
      figure.set_name(name);
      figure.set_value(value);
    }
  }
  for (const auto& [hindrance, count] : explanation.hindrances) {
    v1::HindranceCount& added = *message.add_hindrances();
    added.set_hindrance(static_cast<v1::Hindrance>(hindrance));
    added.set_count(static_cast<std::int64_t>(count));
  }
  return message;
}

v1::Explanation encode_turn(const Moment& moment) {
  using enum Link::Layer;
  const Explanation explanation = explain_turn(moment);
  v1::Explanation message = encode_explanation(explanation);
  for (const Link::Layer layer : {event, appraisal, feeling, need, memory, belief, goal, plan}) {
    if (std::ranges::count(explanation.links, layer, &Link::layer) == 0)
      message.add_idle_layers(encode_layer(layer));
  }
  return message;
}

/// A replay that keeps a chronicle.
class Retrospect {
 public:
  Retrospect(const Recording& recording, const Compile& compile)
      : replay_(recording, compile, Replay::Keeping::auctions),
        turns_(recording.summary.turn_count()) {}

  /// Calls `look` at each auction up to that turn's or, for 0, to the end. A turn that never
  /// came has all the auctions since the last.
  void play_to(std::uint64_t turn, const std::function<void(const Moment&)>& look) {
    while (!replay_.is_over() && (turn == 0 || community().turn < turn)) {
      const Log log = replay_.step();
      chronicle.follow(community(), log.events, log.auctions, [&](const Moment& moment) {
        const bool is_its_auction = moment.community.turn + 1 == turn &&
                                    (moment.turn != nullptr || std::cmp_greater(turn, turns_));
        if (turn == 0 || is_its_auction) look(moment);
      });
    }
  }

  [[nodiscard]] const Community& community() const { return replay_.community(); }

  Chronicle chronicle;

 private:
  Replay replay_;
  std::int64_t turns_;
};

Omission omission_in(const Community& community, const WhyNot& question) {
  const Directory& names = *community.directory;
  const auto find = [&](UnknownName::Part part, const std::string& text,
                        std::span<const Symbol> choices) {
    const std::optional<Symbol> name = names.find(text);
    if (name && std::ranges::count(choices, *name) > 0) return *name;
    std::vector<std::string> known;
    for (const Symbol choice : choices) known.push_back(names.text(choice));
    throw UnknownName(part, text, known);
  };
  std::vector<Symbol> subjects;
  for (const Action& action : community.scenario->rules.actions) subjects.push_back(action.name);
  for (const Goal& goal : community.scenario->rules.goals) subjects.push_back(goal.name);
  Omission omission{find(UnknownName::Part::role, question.role, names.members(KindId::cast)),
                    find(UnknownName::Part::subject, question.subject, subjects)};
  for (const std::string& name : question.names)
    omission.names.push_back(find(UnknownName::Part::name, name, community.scenario->names));
  return omission;
}

void check_turn(const Recording& recording, std::uint64_t turn) {
  if (std::cmp_greater(turn, recording.summary.turn_count()))
    throw NoSuchTurn(turn, recording.summary.turn_count());
}

}  // namespace

UnknownName::UnknownName(Part where, const std::string& text, std::vector<std::string> choices)
    : std::runtime_error(fmt::format("{} is called \"{}\"",
                                     std::array{"no character", "no action or goal",
                                                "nothing"}[static_cast<std::size_t>(where)],
                                     text)),
      part(where),
      name(text),
      known(std::move(choices)) {}

v1::Explanation why(const Recording& recording, std::uint64_t turn, const Compile& compile) {
  if (turn == 0)
    turn = static_cast<std::uint64_t>(std::max<std::int64_t>(recording.summary.turn_count(), 1));
  check_turn(recording, turn);
  v1::Explanation answer;
  Retrospect(recording, compile).play_to(turn, [&](const Moment& moment) {
    answer = encode_turn(moment);
  });
  return answer;
}

void why_each(const Recording& recording, const Compile& compile,
              const std::function<void(const v1::Explanation&)>& take) {
  Retrospect(recording, compile).play_to(0, [&](const Moment& moment) {
    if (moment.turn != nullptr) take(encode_turn(moment));
  });
}

v1::Explanation why_not(const Recording& recording, const WhyNot& question,
                        const Compile& compile) {
  if (std::cmp_greater(question.turn, recording.summary.turn_count() + 1))
    check_turn(recording, question.turn);
  Inquest inquest;
  Retrospect retrospect(recording, compile);
  retrospect.play_to(question.turn, [&](const Moment& moment) {
    try {
      inquest.weigh(moment, omission_in(moment.community, question));
    } catch (const UnknownName&) {
      if (question.turn > 0 || recording.editions.size() == 1)
        throw;  // Or else a patch may bring the name.
    }
  });
  if (question.turn == 0 && (recording.editions.size() == 1 || !inquest.finding())) {
    inquest.look_between_auctions(retrospect.chronicle, retrospect.community(),
                                  omission_in(retrospect.community(), question));
  }
  const std::optional<Explanation> found = inquest.finding();
  if (!found && question.turn > 0) throw NoSuchTurn(question.turn, recording.summary.turn_count());
  if (!found) throw NoReplay("the story has had no auction yet");
  v1::Explanation answer = encode_explanation(*found);
  if (question.turn > 0) answer.clear_hindrances();
  return answer;
}

}  // namespace troupe
