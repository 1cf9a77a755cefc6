// For each call of the API: who may make it, and what it costs her.
#pragma once

#include <functional>

#include <google/protobuf/descriptor.h>
#include <google/protobuf/message.h>

#include "server/gate/caller.h"
#include "server/host/status.h"

namespace troupe {

class Host;

/// The description of `TroupeService`, which needs none of gRPC.
const google::protobuf::ServiceDescriptor& api_service();

struct Route {
  using Message = google::protobuf::Message;

  Caller::Rank least_rank = Caller::Rank::admin;
  double cost = 1;  ///< In calls, against a token's rate.

  /// Keeps a request within the caller's community and role, or throws a `Failure`.
  void (*confine)(const Caller&, Message& request) = nullptr;

  /// Null for the stream.
  void (*call)(Host&, const Message& request, Message& response, Done) = nullptr;
};

/// Throws `std::out_of_range` for a method that has been given none.
const Route& route_for(const google::protobuf::MethodDescriptor& method);

}  // namespace troupe
