// The terminal client's calls to a server.
#pragma once

#include <chrono>
#include <memory>
#include <string>

#include <grpcpp/grpcpp.h>

#include "clients/terminal/endpoint.h"
#include "clients/terminal/screen.h"
#include "troupe/v1/troupe_service.grpc.pb.h"

namespace troupe {

using Stub = v1::TroupeService::Stub;

class Server {
 public:
  Server(Endpoint endpoint, Screen screen);

  /// The id goes with each call, for a proxy to find the shard by.
  void route_to(std::string community) { community_ = std::move(community); }

  /// Throws unless it succeeds. A `tolerated` failure gives an empty response.
  template <typename Request, typename Response, typename... Codes>
  Response call(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Response*),
                const Request& request, Codes... tolerated) {
    grpc::ClientContext context;
    prepare(context);
    Response response;
    status_ = ((*stub_).*method)(&context, request, &response);
    if (!status_.ok() && ((status_.error_code() != tolerated) && ...)) fail();
    return response;
  }

  /// Of the last call.
  [[nodiscard]] const grpc::Status& status() const { return status_; }

 private:
  static constexpr std::chrono::seconds deadline{30};

  void prepare(grpc::ClientContext& context) const;
  [[noreturn]] void fail() const;

  Endpoint endpoint_;
  std::string community_;
  Screen screen_;
  std::unique_ptr<Stub> stub_;
  grpc::Status status_;
};

/// A request whose `name` is this.
template <typename Request>
Request about(const std::string& name) {
  Request request;
  request.set_name(name);
  return request;
}

}  // namespace troupe
