// Reads how things stand at the start: the world, and each character's traits, beliefs and past.
#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "agents/logic/evaluator.h"
#include "scenarios/loader/clauses.h"
#include "scenarios/loader/prologue.h"
#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

constexpr std::size_t max_stated_facts = 50'000;

/// Other sections read these. Each gives way to a fact of the same name.
constexpr std::array<std::string_view, 6> keys_of_a_mind{"temperament", "mood",    "drives",
                                                         "unfamiliar",  "culture", "answers"};

class StartReader {
 public:
  explicit StartReader(Lexicon& lexicon) : lexicon_(lexicon), scenario_(lexicon.scenario) {}

  /// Traits and one-place facts are known to all. A member of the cast keeps her relations.
  void read_character(const Entry& entry, bool in_cast) {
    const Symbol name = lexicon_.directory.find(entry.key->text).value_or(Symbol{});
    Agent agent{name, lexicon_.directory.members(KindId::place).front()};
    const Node& map = *entry.value;
    if (!lexicon_.reader.is_map(map)) return;
    for (const auto& [property, value] : lexicon_.reader.pairs(&map)) {
      const std::string& key = property.text;
      if (key == "is" || (in_cast && (key == "believes" || key == "memories"))) continue;
      if (in_cast && std::ranges::count(keys_of_a_mind, key) > 0 && !lexicon_.is_fact(key))
        continue;
      if (in_cast && key == "at") {
        agent.place = lexicon_.member(value, KindId::place);
      } else {
        read_property(name, property, value, in_cast ? &agent.beliefs : nullptr);
      }
    }
    if (in_cast) scenario_.cast.push_back(std::move(agent));
  }

  /// Works statements out now, on the believer's beliefs, and hands their facts to `keep`.
  void read_statements(const Node* node, const Agent& believer,
                       const std::function<void(const Fact&)>& keep, bool secret = false) {
    const Scope scope{believer.name ? Asker::character : Asker::anyone};
    const Reach reach = believer.name ? Reach::mind : Reach::start;
    for (const Node& statement : Reader::items(node)) {
      for (const Effect& effect : read_effects(lexicon_, &statement, scope, reach)) {
        const Expression certainty = effect.certainty.value_or(Expression{});
        if (!prologue_.can_work_out(statement, {&effect.fact, &effect.value, &effect.loop,
                                                &effect.condition, &certainty})) {
          continue;
        }
        const Outlook outlook = prologue_.outlook_of(believer);
        Evaluator evaluator(outlook);
        evaluator.apply(effect, [&](const FactKey& key, Value value) {
          if (may_set(statement, key, secret)) keep({key, {}, value, evaluator.certainty(effect)});
        });
      }
    }
  }

  void read_backstory(const Node* memories, Agent& agent) {
    std::vector<Episode> episodes;
    for (const Node& memory : Reader::items(memories)) {
      episodes.push_back(read_memory(memory, agent));
    }
    std::ranges::stable_sort(episodes, {}, &Episode::time);
    for (Episode& episode : episodes) {
      episode.number = ++agent.memory.episodes;
      scenario_.backstory.push_back(episode);
    }
  }

 private:
  bool may_set(const Node& statement, const FactKey& key, bool secret) {
    if (secret && lives_in_a_mind(key, scenario_.rules.vocabulary, lexicon_.directory)) {
      lexicon_.reader.error(statement, "a relation of the cast is private already",
                            "give it in that character's entry");
    }
    if (++facts_stated_ == max_stated_facts + 1) {
      lexicon_.reader.error(
          statement, fmt::format("the story starts by stating over {} facts", max_stated_facts),
          "give the fact a default instead");
    }
    return facts_stated_ <= max_stated_facts;
  }

  Value read_constant(const Node& node, const Predicate& predicate) {
    if (predicate.type == Type::truth) return Value(lexicon_.reader.boolean(node));
    if (predicate.type == Type::name) return Value(lexicon_.name(node));
    return Value(lexicon_.reader.number(node, predicate.lowest, predicate.highest));
  }

  void read_property(Symbol owner, const Node& key, const Node& value, FactTable* mind) {
    const Word* word = lexicon_.find(key.text);
    if (word == nullptr || !is_property(*word)) return report_unknown(key, mind != nullptr);
    const std::uint32_t index = word->meaning.index;
    const Predicate& predicate = scenario_.rules.vocabulary.predicates[index];
    FactTable& common = scenario_.rules.common_knowledge;
    if (predicate.arity == 1) {
      return common.set({{index, {owner}}, {}, read_constant(value, predicate)});
    }
    for (const auto& [other, given] : lexicon_.reader.pairs(&value)) {
      const Fact fact{{index, {owner, lexicon_.name(other)}}, {}, read_constant(given, predicate)};
      (predicate.is_relation && mind != nullptr ? *mind : common).set(fact);
    }
  }

  static bool is_property(const Word& word) {
    return word.sort == Word::Sort::fact &&
           (word.parameters.size() == 1 || word.parameters.size() == 2);
  }

  void report_unknown(const Node& key, bool in_cast) {
    if (lexicon_.diagnostics.full()) return;
    std::vector<std::string> known{"is"};
    if (in_cast) {
      known.insert(known.end(), {"at", "believes", "memories"});
      known.insert(known.end(), keys_of_a_mind.begin(), keys_of_a_mind.end());
    }
    for (const auto& [text, word] : lexicon_.words) {
      if (is_property(word)) known.push_back(text);
    }
    lexicon_.reader.unknown_key(key, std::move(known));
  }

  Episode read_memory(const Node& node, const Agent& owner) {
    Reader& reader = lexicon_.reader;
    const Fields fields =
        reader.fields(node, {"ago", "at", "actor", "did", "feeling", "weight", "about"});
    Episode episode{.owner = owner.name};
    episode.act.manner = lexicon_.directory.members(KindId::manner).front();
    if (const Node* ago = reader.required(node, "ago")) episode.time = Time(-reader.duration(*ago));
    if (const Node* at = fields["at"]) episode.place = lexicon_.name(*at);
    if (const Node* actor = reader.required(node, "actor")) {
      episode.act.actor = lexicon_.name(*actor);
    }
    if (const Node* did = reader.required(node, "did")) read_deed(*did, episode.act);
    Impression& impression = episode.impression;
    if (const Node* feeling = reader.required(node, "feeling")) {
      impression.feeling = lexicon_.name(*feeling);
    }
    if (const Node* weight = reader.required(node, "weight")) {
      impression.weight = reader.number(*weight, 0, 1);
    }
    if (const Node* about = fields["about"]) impression.about = lexicon_.name(*about);
    return episode;
  }

  void read_deed(const Node& node, Act& act) {
    const std::optional<ActClause> clause = read_act(lexicon_, node, {Asker::anyone});
    if (!clause) return;
    act.action = clause->action;
    for (std::size_t index = 0; index < clause->arguments.size(); ++index) {
      if (clause->arguments[index].operation != Operation::constant) {
        lexicon_.reader.error(node, "a memory's arguments must be plain names",
                              "write the names out");
      } else if (clause->arguments[index].type == Type::name) {
        act.arguments[index] = clause->arguments[index].constant.name();
      }
    }
  }

  Lexicon& lexicon_;
  Scenario& scenario_;
  Prologue prologue_{lexicon_};
  std::size_t facts_stated_ = 0;
};

}  // namespace

void read_start(Lexicon& lexicon, const Outline& outline) {
  lexicon.scenario.cast.reserve(lexicon.directory.members(KindId::cast).size());
  Scenario& scenario = lexicon.scenario;
  StartReader reader(lexicon);
  for (const Entry& entry : outline.entries("cast")) reader.read_character(entry, true);
  for (const Entry& entry : outline.entries("extras")) reader.read_character(entry, false);
  Agent nobody;
  for (const Entry& entry : outline.entries("known")) {
    reader.read_statements(entry.value, nobody,
                           [&](const Fact& fact) { scenario.rules.common_knowledge.set(fact); });
  }
  for (const Entry& entry : outline.entries("secrets")) {
    reader.read_statements(
        entry.value, nobody, [&](const Fact& fact) { nobody.beliefs.set(fact); }, true);
  }
  scenario.secrets = std::move(nobody.beliefs);
  auto agent = scenario.cast.begin();  // They are in the same order, less any that are faulty.
  for (const Entry& entry : outline.entries("cast")) {
    const Symbol name = lexicon.directory.find(entry.key->text).value_or(Symbol{});
    if (agent == scenario.cast.end() || agent->name != name) continue;
    const Fields fields(*entry.value);
    reader.read_statements(fields["believes"], *agent,
                           [&](const Fact& fact) { agent->beliefs.revise(fact); });
    reader.read_backstory(fields["memories"], *agent++);
  }
}

}  // namespace troupe
