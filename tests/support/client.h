// A gRPC client for tests.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <grpcpp/grpcpp.h>

#include "tests/support/messages.h"
#include "troupe/v1/troupe_service.grpc.pb.h"

namespace troupe::test {

using Stub = v1::TroupeService::Stub;

template <typename Request, typename Response>
using Method = grpc::Status (Stub::*)(grpc::ClientContext*, const Request&, Response*);

class Client {
 public:
  explicit Client(const std::string& address);

  template <typename Request, typename Response>
  grpc::Status status_of(Method<Request, Response> method, const std::string& request) {
    grpc::ClientContext context;
    Response ignored;
    return ((*stub).*method)(&context, message<Request>(request), &ignored);
  }

  /// Throws unless the call succeeds.
  template <typename Request, typename Response>
  Response call(Method<Request, Response> method, const std::string& request) {
    grpc::ClientContext context;
    Response response;
    const grpc::Status status = ((*stub).*method)(&context, message<Request>(request), &response);
    if (!status.ok()) throw std::runtime_error(status.error_message());
    return response;
  }

  struct Watched {
    std::vector<v1::Event> events;
    grpc::Status status;
  };

  /// Reads the stream until it finishes.
  Watched watch(const std::string& request) const;

  /// Sends bytes to any method, and returns the bytes of its answer.
  std::string call_raw(const std::string& method, const std::string& request) const;

  std::shared_ptr<grpc::Channel> channel;
  std::unique_ptr<Stub> stub;
};

}  // namespace troupe::test
