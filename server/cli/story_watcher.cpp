#include "server/cli/story_watcher.h"

#include <future>
#include <sstream>

#include <spdlog/spdlog.h>

#include "server/cli/commands.h"
#include "server/cli/lookups.h"
#include "server/host/host.h"

namespace troupe {
namespace {

void log_lines(spdlog::level::level_enum level, const std::string& report) {
  std::istringstream lines(report);
  for (std::string line; std::getline(lines, line);) spdlog::log(level, "{}", line);
}

void patch(Host& host, const std::string& id, const v1::Scenario& scenario) {
  v1::PatchCommunityRequest request;
  request.set_name(std::string(community_prefix) + id);
  *request.mutable_scenario() = scenario;
  v1::PatchCommunityResponse response;
  const auto finished = std::make_shared<std::promise<Status>>();
  host.call(request, response, [finished](const Status& status) { finished->set_value(status); });
  if (const Status status = finished->get_future().get(); !status.ok())
    return log_lines(spdlog::level::warn,
                     fmt::format("community {} stays as it was: {}", id, status.message));
  for (const v1::Loss& loss : response.losses()) {
    spdlog::warn("community {} lost {} ({}){}, as {}", id, loss.what(), loss.count(),
                 loss.owner().empty() ? "" : " of " + loss.owner(), loss.reason());
  }
}

}  // namespace

StoryWatcher::StoryWatcher(const std::string& path) : origin_(origin_of(path)) { load(); }

Loaded StoryWatcher::load() {
  seen_.clear();
  Origin noting = origin_;
  noting.read = [this](const std::string& name) { return seen_[name] = origin_.read(name); };
  Loaded loaded = load_scenario(noting);
  if (!loaded.scenario) return loaded;
  titles_.insert(loaded.scenario->title);
  for (const auto& [name, bytes] : seen_) {
    if (bytes && !bytes->empty()) had_text_.insert(name);
  }
  return loaded;
}

void StoryWatcher::look(Host& host) {
  bool is_changing = false;
  for (auto& [name, bytes] : seen_) {
    const std::optional<std::string> earlier = std::exchange(bytes, origin_.read(name));
    is_changing = is_changing || earlier != bytes;
  }
  if (is_changing) return void(has_changed_ = true);
  if (!std::exchange(has_changed_, false)) return;

  const Loaded loaded = load();
  if (!loaded.scenario) {
    log_lines(spdlog::level::err, loaded.report());
    return spdlog::warn("the story has errors, so no community is patched");
  }
  // A program that writes a file empties it first, and a patch would drop all that it declares.
  for (const auto& [name, bytes] : seen_) {
    if (bytes == "" && had_text_.contains(name))
      return spdlog::warn("{} has become empty, so no community is patched", name);
  }
  spdlog::info("read \"{}\"", loaded.scenario->title);
  try {
    std::set<std::string> ids;
    for (const std::string& title : titles_)
      std::ranges::copy(host.store().titled(title), std::inserter(ids, ids.end()));
    for (const std::string& id : ids) {
      const std::optional<v1::Community> summary = host.store().summary(id);
      if (summary && summary->state() != v1::Community::STATE_ENDED)
        patch(host, id, scenario_message(loaded.sources));
    }
  } catch (const std::exception& fault) {
    spdlog::error("the communities cannot be patched: {}", fault.what());
  }
}

}  // namespace troupe
