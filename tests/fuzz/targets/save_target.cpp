// The fuzz target for importing a save.
#include <filesystem>

#include <unistd.h>

#include "agents/community/handover.h"
#include "memory/records/codec.h"
#include "memory/records/resources.h"
#include "memory/session/patching.h"
#include "memory/session/saves.h"
#include "memory/session/stored_session.h"
#include "scenarios/loader/loader.h"
#include "tests/fuzz/targets/spoiler.h"
#include "tests/fuzz/targets/targets.h"

namespace troupe::fuzz {
namespace {

namespace fs = std::filesystem;
using Entries = std::vector<records::SaveEntry>;

constexpr std::size_t ample_bytes = std::size_t{64} << 20U;

/// Compiling is slow and has its own fuzzers, so a save's text is only a shipped story's name.
std::shared_ptr<const Scenario> compile_by_name(const records::Sources& sources) {
  static const auto stories = [] {
    std::map<std::string, std::shared_ptr<const Scenario>> all;
    for (const std::string& name : shipped_story_names())
      all[name] = load_scenario(shipped_story(name).value()).scenario;
    return all;
  }();
  const auto story = stories.find(sources.main_file());
  if (story == stories.end()) throw DamagedRecord("there is no such story");
  return story->second;
}

class Workshop {
 public:
  struct Sample {
    v1::Community summary;
    Entries parts;
    Entries history;
    std::vector<std::string> names{""};
  };

  Workshop() {
    fs::create_directories(folder_);
    store.emplace(folder_ / "fuzz.db");
    for (const std::string& story : shipped_story_names()) {
      for (const int turns : {2, 9}) samples.push_back(play(story, turns));
    }
  }
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  ~Workshop() {
    store.reset();
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
  }

  void commit(const Changes& changes) { store->commit(changes); }

  std::optional<Store> store;
  std::vector<Sample> samples;

 private:
  Sample play(const std::string& story, int turns) {
    records::Sources sources;
    sources.set_main_file(story);
    const auto scenario = compile_by_name(sources);
    v1::Community resource;
    resource.set_pace(1);
    StoredSession session(*store, "a", found_community(scenario, 1), sources, resource);
    const Symbol player = scenario->player_role;
    if (const std::size_t questions = scenario->rules.stand_ins.questions.size(); questions > 0)
      session.submit(
          input::Train{player, train_for(session.community(), player, AnswerSheet(questions))});
    for (int turn = 0; turn < turns; ++turn) session.step();
    session.submit(input::Join{player});
    session.submit(input::Say{player, "hello"});
    commit(session.take_changes());

    Sample sample{session.summary()};
    unpack_save(export_save(store->archive("a"), ample_bytes), ample_bytes,
                [&](records::SaveEntry& entry) {
                  if (!entry.has_head())
                    (entry.has_part() ? sample.parts : sample.history).push_back(entry);
                });
    commit({.community = "a", .deletes = true});
    const Directory& directory = *scenario->directory;
    for (const Symbol name : scenario->names) sample.names.push_back(directory.text(name));
    for (const Action& action : scenario->rules.actions)
      sample.names.push_back(directory.text(action.name));
    for (const Goal& goal : scenario->rules.goals)
      sample.names.push_back(directory.text(goal.name));
    for (const Predicate& fact : scenario->rules.vocabulary.predicates)
      sample.names.push_back(directory.text(fact.name));
    return sample;
  }

  fs::path folder_ = fs::temp_directory_path() / ("troupe-fuzz-" + std::to_string(getpid()));
};

template <typename Record>
void spoil_part(records::SaveEntry::Part& part, Spoiler& spoiler,
                const std::vector<std::string>& names) {
  auto record = parse_record<Record>(part.record());
  spoiler.spoil(record, names);
  part.set_record(record.SerializeAsString());
}

std::string spoiled(Workshop::Sample sample, Spoiler& spoiler) {
  constexpr int most_changes = 8;
  for (int change = 0; change < most_changes && !spoiler.is_spent(); ++change) {
    if (spoiler.pick(4) == 0) {
      spoiler.spoil(sample.history[spoiler.pick(sample.history.size())], sample.names);
      continue;
    }
    records::SaveEntry::Part& part =
        *sample.parts[spoiler.pick(sample.parts.size())].mutable_part();
    if (part.kind() == "core") spoil_part<records::Core>(part, spoiler, sample.names);
    if (part.kind() == "place") spoil_part<records::Place>(part, spoiler, sample.names);
    if (part.kind() == "agent") spoil_part<records::Agent>(part, spoiler, sample.names);
  }
  const auto fill = [&](const TakeEntry& write) {
    std::ranges::for_each(sample.parts, write);
    std::ranges::for_each(sample.history, write);
  };
  return pack_save(sample.summary, fill, ample_bytes);
}

/// A state that no story could reach may fail a call, as any damaged community does. It may not
/// crash the server, hang it, or be refused by the store.
void play_on(Workshop& workshop, const Imported& imported) {
  workshop.commit(imported.changes);
  try {
    StoredSession session(*workshop.store, "a", imported.scenario, imported.stored());
    for (const Agent& agent : imported.scenario->cast)
      describe_agent(session.community(), agent.name, session.community().now);
    for (int turn = 0; turn < 3; ++turn) session.step();
    workshop.commit(session.take_changes());
  } catch (const std::bad_optional_access&) {  // Ignored, as is the next.
  } catch (const std::out_of_range&) {         // Ignored.
  }
  workshop.commit({.community = "a", .deletes = true});
}

}  // namespace

bool save(std::string_view bytes) {
  static Workshop workshop;
  Spoiler spoiler(bytes);
  const std::size_t choice = spoiler.pick(workshop.samples.size() + 1);
  const std::string file = choice < workshop.samples.size()
                               ? spoiled(workshop.samples[choice], spoiler)
                               : std::string(bytes.substr(1));
  try {
    play_on(workshop, import_save(file, "a", ample_bytes, compile_by_name));
    return true;
  } catch (const BadSave&) {
    return false;
  }
}

}  // namespace troupe::fuzz
