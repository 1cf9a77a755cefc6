// Troupe's client library: handles on a server, its communities and their roles.
//
// Handles are cheap to copy, and any thread may use them. Each call blocks, and throws `Error`.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "troupe/connection.h"
#include "troupe/watch.h"

namespace troupe::client {

/// An action, with a name for each of its parameters.
v1::Act act_of(const std::string& action, const std::map<std::string, std::string>& arguments = {},
               const std::string& manner = "");

/// A member of a cast, as whoever holds her.
class Role {
 public:
  Role(std::shared_ptr<Connection> connection, std::string community, std::string role,
       std::int64_t after = 0)
      : connection_(std::move(connection)),
        community_(std::move(community)),
        role_(std::move(role)),
        after_(after) {}

  /// `communities/ID/agents/NAME`, for a request.
  [[nodiscard]] std::string name() const { return community_ + "/agents/" + role_; }

  v1::SayResponse say(const std::string& text);
  void act(const v1::Act& act);
  std::vector<v1::Move> moves();
  void leave();

  /// All that she may know from her `join` on or, if this handle had none, from the start.
  Watch watch();

  /// For a program. Each returns false if the auction has closed.
  bool bid(const v1::Auction& auction, const v1::Act& act, double urge,
           const std::string& line = "");
  bool pass(const v1::Auction& auction);

 private:
  bool answer(const v1::Auction& auction, v1::PlaceBidRequest request);

  std::shared_ptr<Connection> connection_;
  std::string community_;
  std::string role_;
  std::int64_t after_;  ///< The last event before she was joined.
};

enum class Holder : bool { player, program };

class Community {
 public:
  Community(std::shared_ptr<Connection> connection, std::string name)
      : connection_(std::move(connection)), name_(std::move(name)) {}

  /// `communities/ID`, for a request.
  [[nodiscard]] const std::string& name() const { return name_; }

  Role join(const std::string& role, Holder holder = Holder::player);

  /// A role that is held already.
  [[nodiscard]] Role role(const std::string& role) const { return {connection_, name_, role}; }

  /// On the stepped clock: plays so many turns, or fewer if the floor waits or the story ends.
  v1::StepCommunityResponse step(int turns = 1, const std::string& role = "");

  v1::ReportEventResponse report(const std::string& actor, const v1::Act& act);

  /// Every event, from the start of the story.
  Watch watch();

  void remove();

 private:
  std::shared_ptr<Connection> connection_;
  std::string name_;
};

/// How a new community is to be played. What is left out is up to the server.
struct Setup {
  std::string id;
  std::optional<std::uint64_t> seed;
  double pace = 0;  ///< Above 0 for the live clock: simulated seconds to a real one.
  std::map<std::string, std::string> overrides;
};

class Client {
 public:
  /// It connects at the first call.
  explicit Client(Options options = {})
      : connection_(std::make_shared<Connection>(std::move(options))) {}

  /// From a story that is built into the server.
  Community create(const std::string& story, const Setup& setup = {});

  /// From the text of a story's files by their paths, of which one is `story.yaml`.
  Community create_from(const std::map<std::string, std::string>& files, const Setup& setup = {});

  [[nodiscard]] Community community(const std::string& id) const {
    return {connection_, "communities/" + id};
  }

  /// As `Connection::call`.
  template <typename Request, typename Response>
  Response call(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Response*),
                const std::type_identity_t<Request>& request) {
    return connection_->call(method, request);
  }

  Watch watch(v1::WatchEventsRequest request) { return {connection_, std::move(request)}; }

 private:
  Community found(v1::Scenario scenario, const Setup& setup);

  std::shared_ptr<Connection> connection_;
};

/// A request whose `name` is this.
template <typename Request>
Request about(const std::string& name) {
  Request request;
  request.set_name(name);
  return request;
}

}  // namespace troupe::client
