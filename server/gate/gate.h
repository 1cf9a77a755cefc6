// Stands between every transport and the host: tokens, permissions, rates and sizes.
#pragma once

#include <chrono>
#include <condition_variable>

#include "server/gate/allowances.h"
#include "server/gate/routes.h"
#include "server/host/watch.h"

namespace troupe {

/// A call as it comes off the wire. Its request is parsed only once the caller has been let in.
struct Knock {
  const google::protobuf::MethodDescriptor& method;
  std::string_view authorization;  ///< The header of that name.
  std::size_t size = 0;            ///< Of the request, in bytes.
  std::function<bool(google::protobuf::Message&)>
      parse;  ///< It may throw a `Failure` that says why.
  bool is_json = false;
};

/// Safe to use from any thread.
class Gate {
 public:
  /// With no admin token, whoever brings no token of a player or a spectator is the admin.
  Gate(Host& host, const std::string& admin_token);

  /// Waits for the calls that have begun, since they report back to it.
  ~Gate();

  /// The response is null unless the status is `ok`.
  using Reply = std::function<void(const Status&, const google::protobuf::Message*)>;

  /// Replies once, on any thread.
  void call(const Knock& knock, Reply reply);

  /// Throws a `Failure` if it is refused. The watch ends when its token is revoked.
  std::shared_ptr<Watch> watch(const Knock& knock);

  /// Refuses all calls from now on, and waits so long at most for those that are under way.
  void drain(std::chrono::milliseconds patience);

  [[nodiscard]] bool is_open_to_all() const { return admin_digest_.empty(); }
  [[nodiscard]] std::size_t largest_request() const;

  /// As it comes off the wire. JSON may take twice the room, and is measured again once parsed.
  [[nodiscard]] std::size_t largest_request_from(std::string_view authorization,
                                                 bool is_json) const;

 private:
  [[nodiscard]] bool is_admins(std::string_view token) const;
  [[nodiscard]] Caller identify(std::string_view authorization) const;
  Caller admit(const Knock& knock, google::protobuf::Message& request);
  void enter();
  void leave();

  Host& host_;
  std::string admin_digest_;
  Allowances allowances_;

  std::mutex mutex_;
  std::condition_variable emptied_;
  std::size_t calls_ = 0;
  bool draining_ = false;
};

}  // namespace troupe
