#include "server/cli/played_story.h"

#include <fstream>

#include <fmt/core.h>

#include "memory/session/log_records.h"
#include "memory/session/saves.h"
#include "server/batch/rendition.h"
#include "server/cli/lookups.h"
#include "server/cli/workbench.h"
#include "server/files/text_file.h"
#include "server/host/scenario_cache.h"

namespace troupe {
namespace {

bool file_starts_with(const std::string& path, std::string_view mark) {
  std::string start(mark.size(), '\0');
  if (std::filesystem::is_regular_file(path))
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start == mark;
}

std::string community_in(const std::string& database, const std::string& asked) {
  if (!asked.empty()) return community_id_of(asked);
  constexpr std::int64_t most_listed = 25;
  const std::vector<std::string> ids = first_communities_in(database, most_listed);
  if (ids.size() == 1) return ids[0];
  throw CommandFailed(CommandFailed::wrong_call,
                      fmt::format("error: {} is a database, so give --community; {}\n", database,
                                  ids.empty() ? "but it has none" : suggest_or_list("", ids)));
}

PlayedStory play_now(const StagingOptions& options, std::optional<std::uint64_t> last_turn) {
  StoryTest staging = staging_for(options);
  staging.setup.most_turns =
      std::min(staging.setup.most_turns, last_turn.value_or(staging.setup.most_turns));
  Session session(found_community(staging.scenario, staging.first_seed));
  Recording recording{.editions = {encode_sources(staging.sources)}};
  session.submit(input::Begin{});
  Rendition(session, staging.setup, [&] {
    add_history(session.take_log(), session.community(), recording);
  }).play();
  conclude(recording, session.community(), "run");
  // As it was compiled from disk, its links have the paths that the author gave.
  return {std::move(recording),
          [scenario = staging.scenario](const records::Sources& /*its_own*/) { return scenario; }};
}

}  // namespace

PlayedStory open_played_story(const PlayedStoryOptions& options,
                              std::optional<std::uint64_t> last_turn) {
  const StagingOptions& staging = options.staging;
  const std::string& path = staging.scenario.name;
  const bool is_save = file_starts_with(path, "\x1f\x8b");
  const bool is_database = !options.community.empty() || file_starts_with(path, "SQLite format 3");
  if (!is_save && !is_database) return play_now(staging, last_turn);
  if (staging.seed || staging.turns || !staging.test.empty() || !staging.bot.name.empty() ||
      !staging.scenario.settings.empty()) {
    throw CommandFailed(CommandFailed::wrong_call,
                        fmt::format("error: {} has been played already, so --seed, --turns, --set, "
                                    "--bot and --test do not apply; fork has --change\n",
                                    path));
  }
  // The cache holds a scenario only for as long as somebody else does.
  const Compile compile =
      [cache = std::make_shared<ScenarioCache>(), last = std::shared_ptr<const Scenario>()](
          const records::Sources& sources) mutable { return last = cache->compile(sources); };
  if (!is_save)
    return {read_recording(Archive(path, community_in(path, options.community))), compile};
  try {
    return {
        import_save(read_bytes(path, largest_save), "save", bytes_in(Limits().save_mib), compile)
            .changes,
        compile};
  } catch (const BadSave& fault) {
    throw std::runtime_error(fmt::format("cannot read {}: {}", path, fault.what()));
  }
}

}  // namespace troupe
