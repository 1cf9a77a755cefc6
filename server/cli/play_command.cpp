// `troupe play`.
#include <cstdlib>
#include <iostream>

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "clients/terminal/game.h"
#include "server/cli/commands.h"
#include "server/host/host.h"
#include "server/rpc/rpc_server.h"

namespace troupe {
namespace {

namespace fs = std::filesystem;

class ScratchFolder {
 public:
  ScratchFolder() {
    std::string name = (fs::temp_directory_path() / "troupe-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) {
      throw std::system_error(errno, std::generic_category(), name);
    }
    path = name;
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  fs::path path;
};

/// The story goes to the server as text, so that one from this disk plays on any server.
v1::CreateCommunityRequest request_for(const PlayOptions& options, const Loaded& loaded) {
  const Sources& sources = loaded.sources;
  v1::CreateCommunityRequest request;
  // A game that is kept needs a name by which it can be found again.
  request.set_community_id(
      options.community.empty() && !options.database.empty() ? "game" : options.community);
  if (options.seed) request.mutable_community()->set_seed(*options.seed);
  request.mutable_community()->set_title(loaded.scenario->title);
  v1::Scenario& scenario = *request.mutable_community()->mutable_scenario();
  scenario.set_main_file(sources.main_file);
  *scenario.mutable_files() = encode_sources(sources).files();
  scenario.mutable_overrides()->insert(sources.overrides.begin(), sources.overrides.end());
  return request;
}

}  // namespace

void play_command(const PlayOptions& options) {
  const Loaded loaded = open_scenario(options.scenario);
  const v1::CreateCommunityRequest request = request_for(options, loaded);
  const std::string role =
      loaded.scenario->directory->text(role_called(options.role, *loaded.scenario));
  if (!options.server.empty()) return play_game(options.server, request, role);

  spdlog::set_default_logger(spdlog::stderr_color_mt("troupe"));
  spdlog::set_level(spdlog::level::warn);
  const ScratchFolder scratch;
  Host host(options.database.empty() ? scratch.path / "game.db" : fs::path(options.database), 1);
  const RpcServer server(host, "127.0.0.1:0");
  play_game(server.address(), request, role);
}

}  // namespace troupe
