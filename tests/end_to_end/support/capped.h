// A guarded server that can take little more memory and time, with a community called `a`.
#pragma once

#include <catch2/catch.hpp>

#include "tests/end_to_end/support/client.h"
#include "tests/support/chatter.h"
#include "tests/support/program.h"

namespace troupe::test {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;
inline constexpr std::size_t spare_mebibytes = 128;
inline constexpr unsigned spare_seconds = 5;

class Capped {
 public:
  explicit Capped(std::vector<std::string> options = {})
      : server(folder / "troupe.db", guarded(std::move(options))) {
    admin.call(&Stub::CreateCommunity,
               "community_id: 'a' community {" + scenario_field(chatter) + "}");
    admin.call(&Stub::Join, "name: 'communities/a/agents/Ann'");
    player.headers["authorization"] =
        "Bearer " +
        admin.call(&Stub::CreateToken, "parent: 'communities/a' token { role: 'Ann' }").secret();
    server.cap(spare_mebibytes, spare_seconds);
  }

  grpc::Status upload(const std::string& scenario) const {
    return admin.status_of(&Stub::CreateCommunity, "community {" + scenario + "}");
  }

  /// And the server goes on.
  void expect(const grpc::Status& status, grpc::StatusCode code, const std::string& cause) const {
    CHECK_THAT(status.error_message(), Catch::Contains(cause));
    CHECK(status.error_code() == code);
    CHECK(Client(server.api, admin_token)
              .status_of(&Stub::StepCommunity, "name: 'communities/a'")
              .ok());
  }

  Folder folder;
  ServerProcess server;
  Client admin{server.api, admin_token};
  Client player{server.api};

 private:
  [[nodiscard]] std::vector<std::string> guarded(std::vector<std::string> options) const {
    options.insert(options.end(), {"--admin-token-file", folder.write("token", admin_token)});
    return options;
  }
};

}  // namespace troupe::test
