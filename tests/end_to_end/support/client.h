// A gRPC client for tests.
#pragma once

#include <map>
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
  /// With `authority`, a certificate in PEM, it speaks TLS.
  explicit Client(const std::string& address, const std::string& token = "",
                  const std::string& authority = "");

  /// With the client's headers.
  [[nodiscard]] std::unique_ptr<grpc::ClientContext> context() const;

  template <typename Request, typename Response>
  grpc::Status status_of(Method<Request, Response> method, const std::string& request) {
    Response ignored;
    return ((*stub).*method)(context().get(), message<Request>(request), &ignored);
  }

  /// Throws unless the call succeeds.
  template <typename Request, typename Response>
  Response call(Method<Request, Response> method, const std::string& request) {
    Response response;
    const grpc::Status status =
        ((*stub).*method)(context().get(), message<Request>(request), &response);
    if (!status.ok()) throw std::runtime_error(status.error_message());
    return response;
  }

  struct Watched {
    std::vector<v1::Event> events;
    grpc::Status status;
  };

  /// Reads the stream until it finishes.
  Watched watch(const std::string& request) const;

  /// Sends bytes to any method, and gives the bytes of its first answer.
  std::pair<grpc::Status, std::string> send(const std::string& method,
                                            const std::string& request) const;

  /// The same, but throws unless the call succeeds.
  std::string call_raw(const std::string& method, const std::string& request) const;

  std::map<std::string, std::string> headers;
  grpc_compression_algorithm compression = GRPC_COMPRESS_NONE;
  std::shared_ptr<grpc::Channel> channel;
  std::unique_ptr<Stub> stub;
};

}  // namespace troupe::test
