// Reads how readily each character feels each emotion, for how long, and the mood that she starts
// in.
#include <algorithm>
#include <numbers>

#include <fmt/core.h>

#include "scenarios/loader/clauses.h"
#include "scenarios/loader/prologue.h"
#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

/// One number of a temperament, as an expression about `self`.
struct Trait {
  enum class Sort : std::uint8_t {
    threshold,
    decay,
    half_life,
    optimism,
    susceptibility,
    kindness,
    tact
  };

  Sort sort{};
  std::optional<std::size_t> emotion;  ///< Empty for all of them.
  const Node* source = nullptr;
  Expression value;
};

class TemperamentReader {
 public:
  explicit TemperamentReader(Lexicon& lexicon)
      : lexicon_(lexicon), keys_{"all", "optimism", "susceptibility", "kindness", "tact"} {
    for (const EmotionNature& nature : emotion_natures) keys_.emplace_back(nature.name);
  }

  void read(const Node& key, const Node& value, std::vector<Trait>& traits) {
    const std::optional<std::size_t> position = lexicon_.reader.choice(key, "emotion", keys_);
    if (!position) return;
    if (key.text == "optimism") return traits.push_back(trait(Trait::Sort::optimism, {}, value));
    if (key.text == "kindness") return traits.push_back(trait(Trait::Sort::kindness, {}, value));
    if (key.text == "tact") return traits.push_back(trait(Trait::Sort::tact, {}, value));
    if (key.text == "susceptibility")
      return traits.push_back(trait(Trait::Sort::susceptibility, {}, value));
    const Fields fields = lexicon_.reader.fields(value, {"threshold", "decay", "half_life"});
    if (fields["decay"] != nullptr && fields["half_life"] != nullptr) {
      lexicon_.reader.error(value, "a decay and a half-life say the same thing",
                            "keep one of the two");
    }
    const auto emotion = *position == 0
                             ? std::nullopt
                             : std::optional(*position + emotion_natures.size() - keys_.size());
    for (const auto& [name, sort] :
         {std::pair("threshold", Trait::Sort::threshold), std::pair("decay", Trait::Sort::decay),
          std::pair("half_life", Trait::Sort::half_life)}) {
      if (const Node* node = fields[name]) traits.push_back(trait(sort, emotion, *node));
    }
  }

  /// What is said of one emotion comes before what is said of all, wherever it is written.
  void apply(std::span<const Trait> traits, const Agent& agent, Temperament& temperament) {
    for (const bool particular : {false, true}) {
      for (const Trait& each : traits) {
        if (each.emotion.has_value() != particular) continue;
        if (prologue_.can_work_out(*each.source, {&each.value})) apply(each, agent, temperament);
      }
    }
  }

 private:
  Trait trait(Trait::Sort sort, std::optional<std::size_t> emotion, const Node& node) {
    return {sort, emotion, &node, read_value(lexicon_, node, {Asker::character}, Type::number)};
  }

  double work_out(const Trait& trait, const Agent& agent, double lowest, double highest) {
    return prologue_.number_for(agent, *trait.source, trait.value, lowest, highest);
  }

  void apply(const Trait& trait, const Agent& agent, Temperament& temperament) {
    std::span<Temperament::Leaning> leanings = temperament.leanings;
    if (trait.emotion) leanings = leanings.subspan(*trait.emotion, 1);
    const auto set = [&](double Temperament::Leaning::*field, double value) {
      for (Temperament::Leaning& leaning : leanings) leaning.*field = value;
    };
    switch (trait.sort) {
      case Trait::Sort::threshold:
        return set(&Temperament::Leaning::threshold, work_out(trait, agent, 0, full_scale));
      case Trait::Sort::decay:
        return set(&Temperament::Leaning::decay, lexicon_.scenario.rules.settings.affect.decay *
                                                     work_out(trait, agent, 0, fastest_decay));
      case Trait::Sort::half_life:
        return set(
            &Temperament::Leaning::decay,
            std::numbers::ln2 / work_out(trait, agent, shortest_half_life, longest_half_life));
      case Trait::Sort::susceptibility:
        temperament.susceptibility = work_out(trait, agent, 0, 1);
        return;
      case Trait::Sort::tact:
        temperament.tact = work_out(trait, agent, 0, 1);
        return;
      case Trait::Sort::kindness:
        temperament.kindness = work_out(trait, agent, 0, 2);
        return;
      default:
        temperament.optimism = work_out(trait, agent, -full_scale, full_scale);
    }
  }

  Lexicon& lexicon_;
  Prologue prologue_{lexicon_};
  std::vector<std::string> keys_;
};

}  // namespace

void read_temperaments(Lexicon& lexicon, const Outline& outline) {
  Scenario& scenario = lexicon.scenario;
  TemperamentReader reader(lexicon);
  std::vector<Trait> of_everybody;
  for (const Entry& entry : outline.entries("temperament")) {
    reader.read(*entry.key, *entry.value, of_everybody);
  }
  const std::span<const Entry> cast = outline.entries("cast");
  for (std::size_t role = 0; role < cast.size(); ++role) {
    std::vector<Trait> own;
    const Node* map = lexicon.own_key(*cast[role].value, "temperament");
    for (const auto& [key, value] : lexicon.reader.pairs(map)) {
      reader.read(key, value, own);
    }
    const Node* mood = lexicon.own_key(*cast[role].value, "mood");
    const double first_mood =
        mood != nullptr ? lexicon.reader.number(*mood, -full_scale, full_scale) : 0;
    if (!lexicon.diagnostics.empty()) continue;
    scenario.cast[role].feelings.mood = first_mood;
    Temperament& temperament = scenario.rules.personalities[role].temperament;
    temperament.leanings.fill({0, scenario.rules.settings.affect.decay});
    reader.apply(of_everybody, scenario.cast[role], temperament);
    reader.apply(own, scenario.cast[role], temperament);
    if (temperament.susceptibility > 0) scenario.rules.contagious = true;
  }
}

}  // namespace troupe
