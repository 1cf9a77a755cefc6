// The terminal client's calls to a server, with their errors put in words for a player.
#pragma once

#include <string>

#include <troupe/client.h>

#include "clients/terminal/screen.h"

namespace troupe {

using client::about;
using client::Stub;

class Server {
 public:
  Server(const client::Options& options, Screen screen)
      : options_(options), screen_(screen), client_(options) {}

  /// Throws unless it succeeds. A `tolerated` failure gives an empty response.
  template <typename Request, typename Response, typename... Codes>
  Response call(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Response*),
                const Request& request, Codes... tolerated) {
    try {
      status_ = {};
      return client_.call(method, request);
    } catch (const client::Error& error) {
      status_ = {error.code(), error.what()};
      if (((error.code() != tolerated) && ...)) fail();
      return {};
    }
  }

  /// Of the last call.
  [[nodiscard]] const grpc::Status& status() const { return status_; }

 private:
  [[noreturn]] void fail() const;

  client::Options options_;
  Screen screen_;
  client::Client client_;
  grpc::Status status_;
};

}  // namespace troupe
