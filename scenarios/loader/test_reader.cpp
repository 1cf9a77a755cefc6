#include "scenarios/loader/test_reader.h"

#include <limits>

#include <fmt/format.h>

#include "scenarios/loader/clauses.h"
#include "scenarios/loader/declarations.h"

namespace troupe {
namespace {

/// In the order of `TestExpectation::Sort` and of `ScriptStep::Sort`.
constexpr std::array<std::string_view, 7> expectation_keys{
    "eventually", "never", "always", "finally", "sequence", "mean", "varied"};
constexpr std::array<std::string_view, 9> step_keys{"do",   "say",    "order", "until", "wait",
                                                    "pass", "report", "set",   "expect"};

class TestReader {
 public:
  TestReader(Lexicon& lexicon, const std::string& name)
      : lexicon_(lexicon), reader_(lexicon.reader), scope_{Asker::observer, {}, name} {}

  Setup read_setup(const Fields& fields) {
    constexpr std::uint32_t longest = 1'000'000'000;
    Setup setup{.stops_after_script = Reader::items(fields["expect"]).empty()};
    if (const Node* turns = fields["turns"])
      setup.most_turns = reader_.whole_number(*turns, 0, longest);
    if (const Node* bot = fields["bot"]) {
      setup.seat = read_seat(*bot, fields["as"]);
    } else if (const Node* role = fields["as"]) {
      reader_.error(*role, "only a bot takes a role here",
                    R"(add "bot", or list it under "players")");
    }
    const auto add_player = [&](Symbol role) {
      const bool has_bot = setup.seat && setup.seat->role == role;
      if (!has_bot && std::ranges::count(setup.players, role) == 0) setup.players.push_back(role);
    };
    for (const Node& role : Reader::items(fields["players"]))
      add_player(lexicon_.member(role, KindId::cast));
    const Symbol usual =
        setup.players.empty() ? usual_role(lexicon_.scenario) : setup.players.front();
    for (const Node& node : Reader::items(fields["script"])) {
      const ScriptStep& step = setup.script.emplace_back(read_step(node, usual));
      if (step.sort == ScriptStep::Sort::move || step.sort == ScriptStep::Sort::say)
        add_player(step.who);
    }
    return setup;
  }

  TestExpectation read_expectation(const Node& node) {
    using Sort = TestExpectation::Sort;
    const Fields fields =
        reader_.fields(node, {"eventually", "never", "always", "finally", "sequence", "mean",
                              "varied", "by", "during", "in", "at_least", "at_most", "per"});
    const std::optional<std::size_t> position = which_of(node, expectation_keys);
    if (!position) return {};
    const std::string_view key = expectation_keys[*position];
    const Node& subject = *fields[key];
    TestExpectation expected{
        .sort = static_cast<Sort>(*position), .text = written(key, subject), .site = site_of(node)};
    if (expected.sort == Sort::varied) {
      allow_beside(node, key, {});
      read_share(subject, expected);
    } else if (expected.sort == Sort::mean) {
      allow_beside(node, key, {"at_least", "at_most", "per"});
      read_mean(node, expected);
    } else {
      allow_beside(node, key, {"during", "in", expected.sort == Sort::eventually ? "by" : ""});
      read_conditions(fields, subject, expected);
    }
    return expected;
  }

 private:
  static std::string written(std::string_view key, const Node& value) {
    std::vector<std::string> parts;
    for (const Node& part : Reader::items(&value))
      parts.push_back(part.text.substr(0, part.text.find_last_not_of('\n') + 1));
    return fmt::format("{}: {}", key, fmt::join(parts, ", "));
  }

  /// The position of the one of these keys that the map must have.
  std::optional<std::size_t> which_of(const Node& map, std::span<const std::string_view> keys) {
    const auto is_given = [&](std::string_view key) { return Fields(map)[key] != nullptr; };
    if (std::ranges::count_if(keys, is_given) == 1)
      return std::ranges::find_if(keys, is_given) - keys.begin();
    reader_.error(map, fmt::format("expected exactly one of: {}", fmt::join(keys, ", ")),
                  "start each with a dash of its own");
    return std::nullopt;
  }

  void allow_beside(const Node& map, std::string_view main,
                    std::initializer_list<std::string_view> others) {
    for (const Node& key : map.keys) {
      if (key.text != main && std::ranges::count(others, key.text) == 0)
        reader_.error(key, fmt::format(R"("{}" does not go with "{}")", key.text, main),
                      "leave it out");
    }
  }

  std::optional<Seat> read_seat(const Node& name, const Node* role) {
    const std::vector<Bot> bots = bots_for(lexicon_.scenario);
    std::vector<std::string> names(bots.size());
    std::ranges::transform(bots, names.begin(), &Bot::name);
    const std::optional<std::size_t> position = reader_.choice(name, "bot", names);
    if (!position) return std::nullopt;
    return Seat{
        role != nullptr ? lexicon_.member(*role, KindId::cast) : usual_role(lexicon_.scenario),
        bots[*position]};
  }

  /// `90%`, `20% to 80%` or `some`.
  void read_share(const Node& node, TestExpectation& expected) {
    constexpr double whole = 100;
    const auto percentage = [&](std::string_view text) {
      const std::size_t start = text.find_first_not_of(' ');
      const std::size_t sign = text.find('%');
      if (sign == std::string_view::npos ||
          text.find_first_not_of(' ', sign + 1) != std::string_view::npos || start == sign) {
        reader_.error(node, fmt::format("\"{}\" is not a share", node.text),
                      "write it like 90%, 20% to 80%, or some");
        return 0.0;
      }
      Node number = node;
      number.text = text.substr(start, text.find_last_not_of(' ', sign - 1) + 1 - start);
      return reader_.number(number, 0, whole) / whole;
    };
    if (!reader_.is_text(node)) return;
    if (node.text == "some") {
      expected.lowest = TestExpectation::some_runs;
      return;
    }
    const std::string_view text = node.text;
    const std::size_t to = text.find("to");
    expected.lowest = percentage(text.substr(0, to));
    if (to != std::string_view::npos) expected.highest = percentage(text.substr(to + 2));
    if (expected.lowest > expected.highest)
      reader_.error(node, "this range is empty", "put the lower share first");
  }

  void read_mean(const Node& node, TestExpectation& expected) {
    const Fields fields(node);
    expected.subjects.push_back(read_amount(lexicon_, *fields["mean"], scope_));
    if (const Node* per = fields["per"]) {
      expected.per = read_amount(lexicon_, *per, scope_);
      expected.text += ", " + written("per", *per);
    }
    const Node* lowest = fields["at_least"];
    const Node* highest = fields["at_most"];
    constexpr double unbounded = std::numeric_limits<double>::infinity();
    expected.lowest = lowest != nullptr ? reader_.any_number(*lowest) : -unbounded;
    expected.highest = highest != nullptr ? reader_.any_number(*highest) : unbounded;
    if (lowest == nullptr && highest == nullptr)
      reader_.error(node, "a mean needs a bound", R"(add "at_least" or "at_most")");
    if (lowest != nullptr && expected.lowest > expected.highest)
      reader_.error(*lowest, "this is above \"at_most\"", "swap the two");
  }

  void read_conditions(const Fields& fields, const Node& subject, TestExpectation& expected) {
    if (expected.sort == TestExpectation::Sort::sequence && !Reader::items(&subject).empty()) {
      for (const Node& part : Reader::items(&subject)) {
        expected.subjects.push_back(read_part_of_sequence(part));
        expected.parts.push_back(part.text);
      }
    } else {
      expected.subjects.push_back(read_condition(lexicon_, &subject, scope_));
    }
    for (const auto& [key, condition] :
         {std::pair("by", &expected.deadline), std::pair("during", &expected.during)}) {
      if (const Node* node = fields[key]) {
        *condition = read_condition(lexicon_, node, scope_);
        expected.text += ", " + written(key, *node);
      }
    }
    if (const Node* share = fields["in"]) read_share(*share, expected);
  }

  Expression read_part_of_sequence(const Node& part) {
    if (std::ranges::count(lexicon_.action_names, part.text) == 0)
      return read_condition(lexicon_, &part, scope_);
    return {.operation = Operation::question,
            .index = static_cast<std::uint32_t>(Question::just),
            .operands = {Expression::of(lexicon_.directory.intern(anybody_word)),
                         Expression::of(lexicon_.directory.intern(part.text))}};
  }

  ScriptStep read_step(const Node& node, Symbol usual) {
    using Sort = ScriptStep::Sort;
    const Fields fields = reader_.fields(node, {"do", "say", "order", "until", "wait", "pass",
                                                "report", "set", "expect", "as", "means"});
    const std::optional<std::size_t> position = which_of(node, step_keys);
    if (!position) return {};
    const std::string_view key = step_keys[*position];
    const Node& value = *fields[key];
    ScriptStep step{
        .sort = static_cast<Sort>(*position), .text = written(key, value), .site = site_of(node)};
    const bool is_a_players = step.sort <= Sort::order;
    allow_beside(node, key,
                 {is_a_players || step.sort == Sort::report ? "as" : "",
                  step.sort == Sort::say ? "means" : ""});
    if (const Node* who = fields["as"]) {
      step.who = is_a_players ? lexicon_.member(*who, KindId::cast) : lexicon_.name(*who);
    } else if (is_a_players) {
      step.who = usual;
    }
    if (const Node* meaning = fields["means"])
      step.move = read_act_pattern(lexicon_, reader_, *meaning);
    read_value_of(value, step);
    return step;
  }

  void read_value_of(const Node& value, ScriptStep& step) {
    using Sort = ScriptStep::Sort;
    constexpr std::uint32_t longest_wait = 1'000'000;
    switch (step.sort) {
      case Sort::move:
        step.move = read_act_pattern(lexicon_, reader_, value);
        break;
      case Sort::say:
      case Sort::order:
        if (reader_.is_text(value)) step.words = value.text;
        break;
      case Sort::until:
      case Sort::expect:
        step.condition = read_condition(lexicon_, &value, scope_);
        break;
      case Sort::wait:
        step.turns = reader_.whole_number(value, 1, longest_wait);
        break;
      case Sort::pass:
        step.duration = reader_.duration(value);
        break;
      case Sort::report:
        step.event = read_act(lexicon_, value, scope_).value_or(ActClause{});
        break;
      case Sort::set:
        step.effects = read_effects(lexicon_, &value, scope_, Reach::start);
    }
  }

  Lexicon& lexicon_;
  Reader& reader_;
  Scope scope_;
};

}  // namespace

StoryTest read_test(Lexicon& lexicon, const Node& name, const Node& body) {
  constexpr std::uint32_t most_runs = 1'000'000;
  Reader& reader = lexicon.reader;
  const Fields fields = reader.fields(
      body, {"set", "runs", "seed", "turns", "bot", "as", "players", "script", "expect"});
  StoryTest test{name.text, site_of(name)};
  if (const Node* runs = fields["runs"]) test.runs = reader.whole_number(*runs, 1, most_runs);
  if (const Node* seed = fields["seed"])
    test.first_seed = reader.whole_number(*seed, 0, std::numeric_limits<std::uint32_t>::max());
  TestReader parts(lexicon, name.text);
  test.setup = parts.read_setup(fields);
  for (const Node& node : Reader::items(fields["expect"]))
    test.expectations.push_back(parts.read_expectation(node));
  if (test.expectations.empty() && test.setup.script.empty())
    reader.error(name, "this test expects nothing", R"(give it "expect" or "script")");
  return test;
}

}  // namespace troupe
