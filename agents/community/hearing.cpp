#include "agents/community/hearing.h"

#include <algorithm>
#include <functional>

#include "agents/community/performance.h"
#include "agents/community/player.h"
#include "agents/understanding/senses.h"

namespace troupe {
namespace {

using Heard = Hearing::Result;

constexpr double for_being_expected = 0.3;  ///< Added to the evidence for a reply.
constexpr double too_close_to_call = 0.1;
constexpr std::size_t most_offered = 32;

/// The acts that one reading could be just now.
struct Candidates {
  std::vector<Act> acts;
  std::size_t debt = 0;  ///< The position of the newest that they settle, counted from 1.
  double score = 0;
};

class Listener {
 public:
  Listener(const Scene& scene, Symbol role)
      : scene_(scene),
        idiom_(scene.scenario().idiom()),
        speaker_(*scene.find_agent(role), scene.surroundings()) {
    for (const Episode& episode : speaker_.agent.memory.recent) {
      note_mentions(idiom_, episode.act, antecedents_);
      const Symbol other = episode.act.actor == role
                               ? idiom_.actions[episode.act.action].addressee(episode.act)
                               : episode.act.actor;
      if (speaker_.surroundings.is_present(other)) interlocutor_ = other;
    }
    std::erase(antecedents_, role);
  }

  [[nodiscard]] Hearing hear(const Remark& remark) const {
    std::vector<Symbol> names = remark.names;
    std::erase(names, speaker_.self);
    std::vector<Candidates> open;
    for (const Reading& reading : remark.readings) {
      if (Candidates each = candidates_for(reading, names); !each.acts.empty())
        open.push_back(each);
    }
    if (open.empty()) return what_was_meant(remark.readings[0], names);
    std::ranges::stable_sort(open, std::greater{}, &Candidates::score);
    std::vector<Act> acts;
    for (const Candidates& each : open) {
      if (each.score < open[0].score - too_close_to_call) break;
      for (const Act& act : each.acts) {
        const auto is_it = [&](const Act& other) { return other.same_deed(act); };
        if (std::ranges::none_of(acts, is_it) && acts.size() < most_offered) acts.push_back(act);
      }
    }
    keep_those(acts, [&](const Act& act) { return std::ranges::count(offered(), act) > 0; });
    if (acts.size() == 1) return {Heard::understood, acts};
    const bool one_move =
        std::ranges::count(acts, acts[0].action, &Act::action) == std::ssize(acts);
    return {one_move ? Heard::vague : Heard::torn, acts};
  }

  /// The one act that the line picks from those that she has been asked to choose between.
  [[nodiscard]] std::optional<Act> choice_in(const Message& message) const {
    std::vector<Act> picked;
    for (std::size_t index = 0; index < offered().size(); ++index) {
      const Act& act = offered()[index];
      const bool is_named =
          std::ranges::find_first_of(act.arguments, message.picked_names) != act.arguments.end();
      if (is_named || message.picked_position == index) picked.push_back(act);
    }
    if (picked.size() != 1 || check_request(scene_, picked[0])) return std::nullopt;
    return picked[0];
  }

  /// Counted from 1, and 0 if it settles none. A step in a rite is newer than any.
  [[nodiscard]] std::size_t newest_debt_settled_by(const Act& act) const {
    const Conversation& conversation = scene_.conversation;
    const std::vector<Debt>& debts = conversation.debts;
    if (conversation.rite && conversation.rite->invites(idiom_.actions, act))
      return debts.size() + 1;
    std::size_t newest = debts.size();
    while (newest > 0 && !settles(idiom_.actions, act, debts[newest - 1])) --newest;
    return newest;
  }

 private:
  /// A listener's question lapses once anybody has taken a turn.
  [[nodiscard]] std::span<const Act> offered() const {
    const Typing& typing = speaker_.agent.typing;
    return std::span(typing.offered).first(typing.turn == scene_.turn ? typing.offered.size() : 0);
  }

  /// Keeps them all if none passes the test.
  template <typename Test>
  static void keep_those(std::vector<Act>& acts, const Test& test) {
    if (std::ranges::any_of(acts, test)) std::erase_if(acts, std::not_fn(test));
  }

  /// Of the meaning's acts, the reply to the newest debt, or else the first that is open.
  [[nodiscard]] Candidates candidates_for(const Reading& reading,
                                          std::span<const Symbol> names) const {
    Candidates best;
    const std::vector<ActPattern>& acts = idiom_.grammar.meanings[reading.meaning].acts;
    for (const ActPattern& act : acts) {
      for (const ActPattern& sense : senses_of(idiom_, act, reading, names, antecedents_)) {
        const Candidates open = completions_of(sense);
        // Only the plain sense is worth asking about. Any other must be called for, or spelt out.
        const bool is_far_fetched = open.debt == 0 && &act != acts.data() && !is_spelt_out(sense);
        if (open.acts.empty() || is_far_fetched) continue;
        if (best.acts.empty() || open.debt > best.debt) best = open;
      }
    }
    best.score = reading.score + (best.debt > 0 ? for_being_expected : 0);
    return best;
  }

  [[nodiscard]] bool is_spelt_out(const ActPattern& sense) const {
    const Action& action = idiom_.actions[sense.action];
    const auto arguments = std::span(sense.arguments).first(action.parameters.size());
    return std::ranges::count(arguments.subspan(action.addressed ? 1 : 0), Symbol{}) == 0;
  }

  [[nodiscard]] Candidates completions_of(const ActPattern& sense) const {
    Candidates open;
    add_possible_acts(speaker_, sense, open.acts);
    for (const Act& act : open.acts) open.debt = std::max(open.debt, newest_debt_settled_by(act));
    keep_those(open.acts, [&](const Act& act) { return newest_debt_settled_by(act) == open.debt; });
    const Action& action = idiom_.actions[sense.action];
    keep_those(open.acts, [&](const Act& act) { return action.addressee(act) == interlocutor_; });
    if (open.acts.size() == 1 && check_request(scene_, open.acts[0])) return {};
    return open;
  }

  [[nodiscard]] Hearing what_was_meant(const Reading& reading,
                                       std::span<const Symbol> names) const {
    for (const ActPattern& act : idiom_.grammar.meanings[reading.meaning].acts) {
      std::vector<ActPattern> senses = senses_of(idiom_, act, reading, names, antecedents_);
      if (senses.empty()) continue;
      senses[0].actor = speaker_.self;
      return {Heard::untimely, {senses[0]}};
    }
    return {};
  }

  const Scene& scene_;
  Idiom idiom_;
  Outlook speaker_;
  std::vector<Symbol> antecedents_;  ///< What has been talked of, the latest first.
  Symbol interlocutor_;              ///< Who last spoke, or whom she last spoke to.
};

}  // namespace

Hearing hear_line(const Scene& scene, Symbol role, std::string_view line) {
  const Message message = read_message(scene.scenario().idiom(), line);
  const Listener at_first(scene, role);
  if (const std::optional<Act> choice = at_first.choice_in(message))
    return {Heard::understood, {*choice}};

  // Each move is heard as things will stand once those before it have been made.
  Hearing whole;
  Hearing trouble;
  Scene later = scene;
  for (const Remark& remark : message.remarks) {
    if (!whole.acts.empty()) {
      const Hearing alone = at_first.hear(remark);
      const Act& first = whole.acts[0];
      if (alone.result == Heard::understood && alone.acts[0].same_deed(first)) continue;
      const std::size_t debt = at_first.newest_debt_settled_by(first);
      if (alone.result == Heard::understood && debt > 0 &&
          at_first.newest_debt_settled_by(alone.acts[0]) == debt) {
        return {Heard::torn, {first, alone.acts[0]}};
      }
    }
    const Hearing part = Listener(later, role).hear(remark);
    if (part.result != Heard::understood) {
      if (part.result >= trouble.result) trouble = part;
      continue;
    }
    whole.result = Heard::understood;
    whole.acts.push_back(part.acts[0]);
    if (&remark != &message.remarks.back())
      later = perform(std::move(later), {}, part.acts[0]).scene;
  }
  return whole.acts.empty() ? trouble : whole;
}

}  // namespace troupe
