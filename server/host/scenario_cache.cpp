#include "server/host/scenario_cache.h"

#include <fmt/core.h>

#include "memory/records/codec.h"
#include "memory/store/digest.h"
#include "server/host/status.h"

namespace troupe {
namespace {

Sources read_request(const v1::Scenario& request, const std::string& field) {
  if (request.story().empty() == request.files().empty()) {
    throw Failure(Code::invalid_argument, field, "give either a story or files");
  }
  Sources sources{.overrides = {request.overrides().begin(), request.overrides().end()}};
  if (!request.main_file().empty()) sources.main_file = request.main_file();
  for (const v1::File& file : request.files()) {
    if (!sources.files.emplace(file.path(), file.content()).second) {
      throw Failure(Code::invalid_argument, field + ".files",
                    fmt::format("\"{}\" is given twice", file.path()));
    }
  }
  return sources;
}

/// Without excerpts, since a status has little room.
std::string summary_of(const std::vector<Diagnostic>& errors) {
  std::string text = fmt::format("{} error{}\n", errors.size(), errors.size() == 1 ? "" : "s");
  for (Diagnostic error : errors) {
    error.excerpt.clear();
    text += error.render();
  }
  return text;
}

Loaded load_request(const std::string& story, const Sources& sources, const std::string& field) {
  if (story.empty()) return load_scenario(sources);
  if (const auto origin = shipped_story(story)) return load_scenario(*origin, sources.overrides);
  throw Failure(Code::not_found, field + ".story",
                fmt::format("no story is called \"{}\"; {}", story,
                            suggest_or_list(story, shipped_story_names())));
}

}  // namespace

v1::Scenario scenario_message(const Sources& sources) {
  v1::Scenario scenario;
  scenario.set_main_file(sources.main_file);
  *scenario.mutable_files() = encode_sources(sources).files();
  scenario.mutable_overrides()->insert(sources.overrides.begin(), sources.overrides.end());
  return scenario;
}

template <typename Load>
ScenarioCache::Entry ScenarioCache::find_or_load(const std::string& key, const Load& load) {
  const std::string digest = digest_of(key);
  {
    const std::scoped_lock lock(mutex_);
    if (Entry entry = entries_[digest].lock()) return entry;
    std::erase_if(entries_, [](const auto& known) { return known.second.expired(); });
  }
  // Compiling is slow, and must not hold up the other communities.
  const Loaded loaded = load();
  auto entry = std::make_shared<const CompiledScenario>(
      CompiledScenario{loaded.scenario, encode_sources(loaded.sources)});
  const std::scoped_lock lock(mutex_);
  entries_[digest] = entry;
  return entry;
}

CompiledScenario ScenarioCache::compile(const v1::Scenario& request, const std::string& field) {
  const Sources sources = read_request(request, field);
  const Entry entry =
      find_or_load(request.story() + encode_sources(sources).SerializeAsString(), [&] {
        Loaded loaded = load_request(request.story(), sources, field);
        if (loaded.scenario) return loaded;
        const bool only_overrides = loaded.errors.back().file.empty();
        throw Failure(Code::invalid_argument, field + (only_overrides ? ".overrides" : ".files"),
                      summary_of(loaded.errors));
      });
  return {{entry, entry->scenario.get()}, entry->sources};
}

std::shared_ptr<const Scenario> ScenarioCache::compile(const records::Sources& stored) {
  const Entry entry = find_or_load(stored.SerializeAsString(), [&] {
    Loaded loaded = load_scenario(decode_sources(stored));
    if (!loaded.scenario) throw DamagedRecord("its scenario does not compile: " + loaded.report());
    return loaded;
  });
  return {entry, entry->scenario.get()};
}

}  // namespace troupe
