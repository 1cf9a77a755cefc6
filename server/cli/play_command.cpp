// `troupe play`.
#include <cstdlib>
#include <iostream>

#include "clients/terminal/game.h"
#include "server/cli/commands.h"
#include "server/cli/lookups.h"
#include "server/files/text_file.h"
#include "server/gate/gate.h"
#include "server/host/host.h"
#include "server/host/tokens.h"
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
  v1::CreateCommunityRequest request;
  // A game that is kept needs a name by which it can be found again.
  request.set_community_id(
      options.community.empty() && !options.database.empty() ? "game" : options.community);
  if (options.seed) request.mutable_community()->set_seed(*options.seed);
  request.mutable_community()->set_title(loaded.scenario->title);
  *request.mutable_community()->mutable_scenario() = scenario_message(loaded.sources);
  return request;
}

client::Options endpoint_for(const PlayOptions& options) {
  client::Options endpoint{options.server, admin_token_from(options.admin_token_file)};
  if (options.over_tls) endpoint.authorities = "";
  if (!options.tls_authorities.empty())
    endpoint.authorities = read_text_file(options.tls_authorities);
  return endpoint;
}

}  // namespace

void play_command(const PlayOptions& options) {
  const Loaded loaded = open_scenario(options.scenario);
  const v1::CreateCommunityRequest request = request_for(options, loaded);
  const std::string role =
      loaded.scenario->directory->text(role_called(options.role, *loaded.scenario));
  if (!options.server.empty()) return play_game(endpoint_for(options), request, role);

  start_logging({.level = "warning"});
  const ScratchFolder scratch;
  Host host(options.database.empty() ? scratch.path / "game.db" : fs::path(options.database));
  // Nobody else on this machine has any business with her game.
  const std::string token = new_secret("");
  Gate gate(host, token);
  const RpcServer server(gate, "127.0.0.1:0");
  play_game({server.address(), token}, request, role);
}

}  // namespace troupe
