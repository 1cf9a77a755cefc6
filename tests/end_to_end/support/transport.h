// The two ways by which a test reaches a server's API.
#pragma once

#include <map>
#include <memory>
#include <string>

#include <grpcpp/grpcpp.h>

#include "troupe/v1/troupe_service.pb.h"

namespace troupe::test {

using Headers = std::map<std::string, std::string>;

/// Dropping it cancels it.
class EventStream {
 public:
  virtual ~EventStream() = default;

  /// False once it has ended, and then `finish` tells how.
  virtual bool read(v1::WatchEventsResponse& batch) = 0;
  virtual grpc::Status finish() = 0;
  virtual void cancel() = 0;
};

/// A server that cannot be reached, or that breaks off, gives `UNAVAILABLE`.
class Transport {
 public:
  virtual ~Transport() = default;

  /// The method is the one that takes a request of that type.
  virtual grpc::Status call(const google::protobuf::Message& request,
                            google::protobuf::Message& response, const Headers& headers) = 0;
  virtual std::unique_ptr<EventStream> watch(const v1::WatchEventsRequest& request,
                                             const Headers& headers) = 0;
};

/// Such as "/troupe.v1.TroupeService/Say".
std::string path_for(const google::protobuf::Message& request);

std::unique_ptr<Transport> grpc_transport(std::shared_ptr<grpc::Channel> channel);

/// JSON and server-sent events, by libcurl. `authority` is a certificate in PEM, or empty.
std::unique_ptr<Transport> http_transport(std::string url, std::string authority);

}  // namespace troupe::test
