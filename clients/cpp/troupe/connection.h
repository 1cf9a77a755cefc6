// Any call of Troupe's API over gRPC, carried through lost connections and restarts.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>

#include "troupe/options.h"
#include "troupe/v1/troupe_service.grpc.pb.h"

namespace troupe::client {

using Stub = v1::TroupeService::Stub;

/// A refusal with the server's message or, with the code `UNAVAILABLE`, the failure to reach it.
class Error : public std::runtime_error {
 public:
  Error(grpc::StatusCode code, const std::string& message) : runtime_error(message), code_(code) {}

  [[nodiscard]] grpc::StatusCode code() const { return code_; }

 private:
  grpc::StatusCode code_;
};

/// Any number of threads may share one.
class Connection {
 public:
  using Message = google::protobuf::Message;
  using Clock = std::chrono::steady_clock;

  explicit Connection(Options options);

  /// Makes a call such as `&Stub::GetAgent`, and repeats it while the server is out of reach. One
  /// that changes something gets a request id, so that it takes effect once. Throws `Error`.
  template <typename Request, typename Response>
  Response call(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Response*),
                std::type_identity_t<Request> request) {
    Response response;
    carry_out(request, [&](grpc::ClientContext& context) {
      return ((*stub_).*method)(&context, request, &response);
    });
    return response;
  }

 private:
  friend class Watch;

  /// The tries of one call, or of one stretch of a watch that brings no event.
  struct Tries {
    Clock::time_point start = Clock::now();
    int failures = 0;
    int refusals = 0;  ///< Those at a limit.
  };

  void carry_out(Message& request,
                 const std::function<grpc::Status(grpc::ClientContext&)>& attempt);
  void prepare(grpc::ClientContext& context, const Message& request) const;

  /// Waits for the next try, or throws if there is to be none.
  void recover(const grpc::Status& status, Tries& tries, bool is_endless);

  Options options_;
  std::shared_ptr<grpc::Channel> channel_;
  std::unique_ptr<Stub> stub_;
  std::atomic<bool> has_reached_ = false;
};

}  // namespace troupe::client
