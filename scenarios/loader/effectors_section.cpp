// Reads the levers that an arc allows the execution manager.
#include <algorithm>

#include <fmt/format.h>

#include "scenarios/loader/clauses.h"
#include "scenarios/loader/script_reader.h"
#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

constexpr std::uint32_t most_uses = 1000;
constexpr std::uint32_t longest_rest = 1'000'000;
constexpr double greatest_force = 100;

/// In the order of `Effector::Sort`.
constexpr std::array<double, effector_sorts.size()> usual_forces{1, 2, 2, 3, 3, 4, 5};

class EffectorReader {
 public:
  EffectorReader(Lexicon& lexicon, const Node& node, Scope scope)
      : lexicon_(lexicon),
        reader_(lexicon.reader),
        node_(node),
        fields_(reader_.fields(node, {"second_choice", "add_plan", "drop_plan", "add_goal",
                                      "drop_goal", "set", "stage", "steps", "who", "for", "when",
                                      "in", "times", "rest", "force", "narrate"})),
        scope_(std::move(scope)) {}

  Effector read(const Node& name, std::span<const std::string> states, ScriptReader& script) {
    effector_.name = lexicon_.directory.intern(name.text);
    const Node* deed = find_deed();
    if (deed == nullptr ||
        !read_occasion(lexicon_, fields_, scope_, effector_.condition, effector_.loop)) {
      return effector_;
    }
    lexicon_.afford(name, lexicon_.effort.steps(effector_.loop, 1));
    read_limits(states);
    if (const Node* who = fields_["who"]) effector_.who = read_who(*who);
    read_deed(*deed);
    if (const Node* steps = fields_["steps"];
        steps != nullptr && effector_.sort != Sort::add_plan) {
      reader_.error(*steps, "only a plan has steps", "use add_plan, or leave them out");
    }
    effector_.narration =
        script.narration(fields_["narrate"], "drama." + scope_.rule, scope_.variables);
    return effector_;
  }

 private:
  using Sort = Effector::Sort;

  const Node* find_deed() {
    const auto is_given = [&](std::string_view key) { return fields_[key] != nullptr; };
    if (std::ranges::count_if(effector_sorts, is_given) != 1) {
      reader_.error(node_, "an effector does exactly one thing",
                    fmt::format("give one of: {}", fmt::join(effector_sorts, ", ")));
      return nullptr;
    }
    const auto* sort = std::ranges::find_if(effector_sorts, is_given);
    effector_.sort = static_cast<Sort>(sort - effector_sorts.begin());
    return fields_[*sort];
  }

  void read_limits(std::span<const std::string> states) {
    for (const Node& state : Reader::items(fields_["in"])) {
      effector_.states.push_back(reader_.choice(state, "state", states).value_or(0));
    }
    if (effector_.sort != Sort::second_choice) effector_.times = 1;
    if (const Node* times = fields_["times"])
      effector_.times = reader_.whole_number(*times, 1, most_uses);
    if (const Node* rest = fields_["rest"])
      effector_.rest = reader_.whole_number(*rest, 0, longest_rest);
    const Node* force = fields_["force"];
    effector_.force = force != nullptr ? reader_.number(*force, 0, greatest_force)
                                       : usual_forces[static_cast<std::size_t>(effector_.sort)];
  }

  Expression read_who(const Node& who) {
    if (effector_.sort == Sort::stage) return read_value(lexicon_, who, scope_, Type::name);
    return read_choice(lexicon_, who, scope_, "member of the cast",
                       lexicon_.directory.members(KindId::cast));
  }

  void read_deed(const Node& deed) {
    switch (effector_.sort) {
      case Sort::second_choice:
        if (!reader_.boolean(deed)) effector_.condition = Expression::of(false);
        return;
      case Sort::set: {
        const Scope scope{effector_.who ? Asker::character : Asker::anyone, scope_.variables,
                          scope_.rule};
        effector_.effects =
            read_effects(lexicon_, &deed, scope, effector_.who ? Reach::mind : Reach::world);
        return;
      }
      case Sort::stage:
        return read_step(deed, false);
      default:
        reader_.required(node_, "who");
        read_aim(deed);
        if (effector_.sort == Sort::add_plan) read_plan();
    }
  }

  void read_step(const Node& node, bool choosable) {
    std::optional<ActClause> act = read_act(lexicon_, node, scope_);
    if (!act) return;
    const Action& action = lexicon_.scenario.rules.actions[act->action];
    if (choosable) {
      require_choosable(reader_, node, action);
    } else if (action.choosable) {
      reader_.error(node, "only an event can be staged", "declare it under events");
    }
    effector_.acts.push_back(std::move(*act));
  }

  void read_plan() {
    const Node* node = reader_.required(node_, "steps");
    const std::span<const Node> steps = Reader::items(node);
    if (node != nullptr && (steps.empty() || steps.size() > max_plan_steps)) {
      return reader_.error(*node, fmt::format("a plan has 1 to {} steps", max_plan_steps),
                           "list its acts in order");
    }
    for (const Node& step : steps) read_step(step, true);
  }

  /// What is to be dropped needs no arguments.
  void read_aim(const Node& node) {
    Compiler compiler(lexicon_, node, scope_);
    const auto call = compiler.parsed_expression();
    if (!call) return;
    const auto goal = reader_.choice(Node::of(call->text, node.where), "goal",
                                     lexicon_.texts_of(lexicon_.names_of(Topic::goal)));
    const bool drops = effector_.sort == Sort::drop_goal || effector_.sort == Sort::drop_plan;
    if (!goal) return;
    effector_.goal = static_cast<std::uint32_t>(*goal);
    if ((drops && call->parts.empty()) ||
        !compiler.takes(*call, lexicon_.scenario.rules.goals[*goal].variables.size())) {
      return;
    }
    for (const Syntax& part : call->parts) {
      effector_.goal_arguments.push_back(compiler.compile(part, Type::name));
    }
  }

  Lexicon& lexicon_;
  Reader& reader_;
  const Node& node_;
  Fields fields_;
  Scope scope_;
  Effector effector_;
};

}  // namespace

std::vector<Effector> read_effectors(Lexicon& lexicon, const Node& map, const Scope& scope,
                                     std::span<const std::string> states, ScriptReader& script) {
  std::vector<Effector> effectors;
  for (const auto& [key, value] : lexicon.reader.pairs(&map)) {
    effectors.push_back(EffectorReader(lexicon, value, scope).read(key, states, script));
  }
  return effectors;
}

}  // namespace troupe
