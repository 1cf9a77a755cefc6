// How well the party reads typed lines, and how long it takes.
#include <algorithm>
#include <fstream>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include "agents/understanding/senses.h"
#include "scenarios/loader/loader.h"

namespace troupe {
namespace {

struct LabelledLine {
  std::string text;
  std::string move;    ///< Empty if it is off the topic.
  std::string person;  ///< Empty if it names nobody.
};

/// They were written and labelled by a language model.
std::vector<LabelledLine> labelled_lines(const std::string& source) {
  std::ifstream file(TROUPE_SOURCE_DIR "/tests/benchmarks/typed_lines.jsonl");
  std::vector<LabelledLine> lines;
  for (std::string text; std::getline(file, text);) {
    const auto row = nlohmann::json::parse(text);
    if (row.at("source") != source) continue;
    lines.push_back(
        {row.at("text"), row.at("move").is_null() ? "" : row.at("move"), row.value("person", "")});
  }
  return lines;
}

bool is_right(const Idiom& idiom, const PlainSense& sense, const LabelledLine& line) {
  if (sense.acts.empty()) return line.move.empty();
  const ActPattern& act = sense.acts[sense.main];
  const auto is_the_person = [&](Symbol name) {
    return name && idiom.directory.text(name) == line.person;
  };
  return idiom.directory.text(idiom.actions[act.action].name) == line.move &&
         (line.person.empty() || is_the_person(sense.addressee) ||
          std::ranges::any_of(act.arguments, is_the_person));
}

/// A line that is neither right nor misread gets a fallback.
void understand(benchmark::State& state, const std::string& source) {
  const Loaded loaded = load_scenario(shipped_story("party").value());
  const Idiom idiom = loaded.scenario->idiom();
  const std::vector<LabelledLine> lines = labelled_lines(source);
  if (lines.empty()) return state.SkipWithError("there are no such lines");
  for (std::size_t next = 0; [[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(plain_sense_of(idiom, lines[next++ % lines.size()].text));
  }
  state.counters = {{"lines", static_cast<double>(lines.size())}, {"right", 0}, {"misread", 0}};
  for (const LabelledLine& line : lines) {
    const PlainSense sense = plain_sense_of(idiom, line.text);
    if (is_right(idiom, sense, line)) {
      ++state.counters["right"];
    } else if (!sense.acts.empty()) {
      ++state.counters["misread"];
    }
  }
}

void understand_sixty_words(benchmark::State& state) {
  const Loaded loaded = load_scenario(shipped_story("party").value());
  std::string line;
  for (int time = 0; time < 6; ++time) line += "I think that you are really not so very nice ";
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(plain_sense_of(loaded.scenario->idiom(), line));
  }
}

BENCHMARK_CAPTURE(understand, player, "player")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(understand, assistant, "assistant")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(understand, off_topic, "off_topic")->Unit(benchmark::kMicrosecond);
BENCHMARK(understand_sixty_words)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace troupe
