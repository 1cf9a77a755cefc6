#include "scenarios/loader/dead_rules.h"

#include <set>

#include <fmt/core.h>

#include "scenarios/loader/bounds.h"

namespace troupe {
namespace {

class DeadRules {
 public:
  explicit DeadRules(Lexicon& lexicon)
      : lexicon_(lexicon), scenario_(lexicon.scenario), rules_(scenario_.rules) {}

  void check_actions() {
    std::set<ActionId> called_for;
    for (const Action& action : rules_.actions)
      called_for.insert(action.obliges.replies.begin(), action.obliges.replies.end());
    for (std::uint32_t index = 0; index < rules_.actions.size(); ++index) {
      const ActionId id{index};
      const Action& action = rules_.actions[id];
      const Rule rule{Sort::action, text(action.name), "can never be done"};
      if (action.choosable) require(rule, action.condition);
      if (action.only_in_reply && !called_for.contains(id))
        warn(rule, "it is only a reply, and no action obliges it");
      for (const Motive& motive : rules_.answers[id]) check_motive(motive);
      for (const Reaction& reaction : rules_.reactions[id])
        require({Sort::reaction, text(reaction.name), "can never apply"}, reaction.condition);
      check_passage(scenario_.script.lines[id]);
    }
  }

  void check_minds() {
    for (const Motive& motive : rules_.motives) check_motive(motive);
    for (const Motive& motive : rules_.outbursts) check_motive(motive);
    for (std::uint32_t index = 0; index < rules_.goals.size(); ++index) {
      const Goal& goal = rules_.goals[index];
      const Rule rule{Sort::goal, text(goal.name), "can never be reached"};
      const bool is_added = std::ranges::any_of(scenario_.arcs, [&](const Arc& arc) {
        return std::ranges::any_of(
            arc.effectors, [&](const Effector& effector) { return effector.goal == index; });
      });
      if (!is_added)
        require({Sort::goal, rule.name, "can never be taken up"}, goal.condition, goal.loop);
      require(rule, goal.pursued_when);
      if (!goal.deed) require(rule, goal.succeeds);
    }
    for (const Passage& passage : scenario_.script.emotions) check_passage(passage);
    for (const Passage& passage : scenario_.script.phrases) check_passage(passage);
  }

  void check_drama() {
    for (const Chapter& chapter : scenario_.chapters)
      require({Sort::episode, text(chapter.name), "can never begin"}, chapter.starts);
    for (const Arc& arc : scenario_.arcs) {
      const auto part = [&](Sort sort, Symbol name, const char* fate) {
        return Rule{sort, text(arc.name) + "." + text(name), fate};
      };
      const std::vector<bool> is_reached = reachable_states(arc);
      for (std::size_t state = 0; state < arc.states.size(); ++state) {
        if (!is_reached[state])
          warn(part(Sort::state, arc.states[state].name, "can never be reached"),
               "no transition that can be taken leads to it");
      }
      for (const Milestone& beat : arc.milestones)
        require(part(Sort::beat, beat.name, "can never happen"), beat.happens);
      for (const NamedExpression& rule : arc.never)
        require(part(Sort::never, rule.name, "can never forbid anything"), rule.expression);
      for (const Effector& effector : arc.effectors) {
        const Rule rule = part(Sort::effector, effector.name, "can never be used");
        require(rule, effector.condition, effector.loop);
        if (!effector.states.empty() &&
            std::ranges::none_of(effector.states,
                                 [&](std::size_t state) { return is_reached[state]; }))
          warn(rule, "none of its states can be reached");
      }
    }
  }

 private:
  using Sort = Declaration::Sort;

  struct Rule {
    Sort sort{};
    std::string name;
    std::string fate;
  };

  [[nodiscard]] const std::string& text(Symbol name) const { return lexicon_.directory.text(name); }

  [[nodiscard]] Bounds bounds(const Expression& expression) const {
    return bounds_of(expression, scenario_, lexicon_.directory);
  }

  void warn(const Rule& rule, const std::string& reason) {
    const auto found = lexicon_.declared_at.find({rule.sort, rule.name});
    if (found == lexicon_.declared_at.end() || found->second.file->is_pack) return;
    if (!warned_.emplace(rule.sort, rule.name, rule.fate).second) return;
    const std::string_view sort = rule.sort == Sort::never
                                      ? "never rule"
                                      : declaration_sorts[static_cast<std::size_t>(rule.sort)];
    lexicon_.diagnostics.warn(found->second,
                              fmt::format("the {} \"{}\" {}", sort, rule.name, rule.fate), reason);
  }

  /// Names the smallest part that is to blame.
  [[nodiscard]] std::string why_never(const Expression& condition) const {
    if (condition.operation == Operation::conjunction || condition.operation == Operation::loop) {
      for (const Expression& part : condition.operands) {
        if (part.type == Type::truth && bounds(part).highest == 0) return why_never(part);
      }
      if (condition.operation == Operation::loop) return "its loop is over a kind with no members";
      return "two parts of its condition contradict each other";
    }
    return fmt::format("\"{}\" cannot be true", scenario_.provenance.text_of(condition));
  }

  void require(const Rule& rule, const Expression& condition,
               const Expression& loop = Expression::once()) {
    for (const Expression* each : {&condition, &loop}) {
      if (bounds(*each).highest == 0) return warn(rule, why_never(*each));
    }
  }

  void check_motive(const Motive& motive) {
    const Rule rule{Sort::motive, text(motive.name), "can never move anybody"};
    require(rule, motive.condition, motive.loop);
    if (motive.urge.span.clause > 0 && bounds(motive.urge).highest <= 0)
      warn(rule, "its urge is never above 0");
  }

  void check_passage(const Passage& passage) {
    for (const WordingGroup& group : passage) {
      if (!group.wordings.empty())
        require({Sort::line, group.wordings.front().id, "can never be said"}, group.condition);
    }
  }

  /// The first transition that is open is taken, so one that always is shuts out later ones.
  std::vector<bool> reachable_states(const Arc& arc) {
    std::vector<bool> is_reached(arc.states.size());
    is_reached.front() = true;
    for (std::vector<std::size_t> unvisited{0}; !unvisited.empty();) {
      const DramaState& state = arc.states[unvisited.back()];
      unvisited.pop_back();
      std::optional<std::uint64_t> left_after;
      for (const Transition& transition : state.transitions) {
        const std::string fate =
            fmt::format("can never lead to \"{}\"", text(arc.states[transition.target].name));
        const Rule rule{Sort::state, text(arc.name) + "." + text(state.name), fate};
        const Bounds open = bounds(transition.condition);
        if (open.highest == 0) {
          warn(rule, why_never(transition.condition));
        } else if (left_after && *left_after <= transition.least_turns) {
          warn(rule, "an earlier transition is always taken first");
        } else {
          if (open.lowest > 0) left_after = transition.least_turns;
          if (!is_reached[transition.target]) unvisited.push_back(transition.target);
          is_reached[transition.target] = true;
        }
      }
    }
    return is_reached;
  }

  Lexicon& lexicon_;
  const Scenario& scenario_;
  const Rules& rules_;
  std::set<std::tuple<Sort, std::string, std::string>> warned_;
};

}  // namespace

void warn_of_dead_rules(Lexicon& lexicon) {
  DeadRules rules(lexicon);
  rules.check_actions();
  rules.check_minds();
  rules.check_drama();
}

}  // namespace troupe
