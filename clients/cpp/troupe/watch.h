// A community's events as they come: each once and in order, however often the connection is lost.
#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "troupe/connection.h"

namespace troupe::client {

class Watch {
 public:
  Watch(std::shared_ptr<Connection> connection, v1::WatchEventsRequest request)
      : connection_(std::move(connection)), request_(std::move(request)) {}
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch();

  /// Waits for the next event. Empty once the story has ended, or the watch has been cancelled.
  /// Throws `Error` if the server refuses, or has never been reached.
  std::optional<v1::Event> next();

  /// Ends the watch. Any thread may call it.
  void cancel();

 private:
  /// Gets the next message, or returns false at the end.
  bool receive();
  bool open();

  std::shared_ptr<Connection> connection_;
  v1::WatchEventsRequest request_;
  v1::WatchEventsResponse message_;
  int taken_ = 0;  ///< Of the message's events.

  std::mutex mutex_;  ///< Guards the next two from `cancel`.
  bool is_over_ = false;
  std::unique_ptr<grpc::ClientContext> context_;
  std::unique_ptr<grpc::ClientReader<v1::WatchEventsResponse>> stream_;
};

}  // namespace troupe::client
