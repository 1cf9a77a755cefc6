// A client of the API, over either transport.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tests/end_to_end/support/transport.h"
#include "tests/support/messages.h"
#include "troupe/v1/troupe_service.grpc.pb.h"

namespace troupe::test {

using Stub = v1::TroupeService::Stub;

template <typename Request, typename Response>
using Method = grpc::Status (Stub::*)(grpc::ClientContext*, const Request&, Response*);

class Client {
 public:
  /// `address` is `HOST:PORT` for gRPC, and a URL for HTTP. With `authority`, a certificate in PEM,
  /// it speaks TLS.
  explicit Client(const std::string& address, const std::string& token = "",
                  const std::string& authority = "");

  grpc::Status ask(const google::protobuf::Message& request,
                   google::protobuf::Message& response) const {
    return transport_->call(request, response, headers);
  }

  template <typename Request, typename Response>
  grpc::Status status_of(Method<Request, Response> /*method*/, const std::string& request) const {
    Response ignored;
    return ask(message<Request>(request), ignored);
  }

  /// Throws unless the call succeeds.
  template <typename Request, typename Response>
  Response call(Method<Request, Response> /*method*/, const std::string& request) const {
    Response response;
    const grpc::Status status = ask(message<Request>(request), response);
    if (!status.ok()) throw std::runtime_error(status.error_message());
    return response;
  }

  [[nodiscard]] std::unique_ptr<EventStream> open(const std::string& request) const {
    return transport_->watch(message<v1::WatchEventsRequest>(request), headers);
  }

  struct Watched {
    std::vector<v1::Event> events;
    grpc::Status status;
  };

  /// Reads the stream until it finishes.
  Watched watch(const std::string& request) const;

  // The rest is only for gRPC.

  /// With the client's headers.
  [[nodiscard]] std::unique_ptr<grpc::ClientContext> context() const;

  /// Sends bytes to any method, and gives the bytes of its first answer.
  std::pair<grpc::Status, std::string> send(const std::string& method,
                                            const std::string& request) const;

  /// The same, but throws unless the call succeeds.
  std::string call_raw(const std::string& method, const std::string& request) const;

  Headers headers;
  grpc_compression_algorithm compression = GRPC_COMPRESS_NONE;
  std::shared_ptr<grpc::Channel> channel;
  std::unique_ptr<Stub> stub;

 private:
  std::unique_ptr<Transport> transport_;
};

}  // namespace troupe::test
