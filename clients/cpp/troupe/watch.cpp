#include "troupe/watch.h"

#include <grpcpp/grpcpp.h>

namespace troupe::client {

Watch::~Watch() {
  cancel();
  if (!stream_) return;
  while (stream_->Read(&message_)) message_.Clear();
  stream_->Finish();
}

std::optional<v1::Event> Watch::next() {
  if (const std::scoped_lock lock(mutex_); is_over_) return std::nullopt;
  while (taken_ >= message_.events_size()) {
    if (!receive()) return std::nullopt;
  }
  request_.set_after_sequence(message_.events(taken_).sequence());
  return std::move(*message_.mutable_events(taken_++));
}

void Watch::cancel() {
  const std::scoped_lock lock(mutex_);
  is_over_ = true;
  if (context_) context_->TryCancel();
}

bool Watch::open() {
  {
    const std::scoped_lock lock(mutex_);
    if (is_over_) return false;
    context_ = std::make_unique<grpc::ClientContext>();
    connection_->prepare(*context_, request_);
  }
  stream_ = connection_->stub_->WatchEvents(context_.get(), request_);
  if (connection_->channel_->GetState(false) == GRPC_CHANNEL_READY)
    connection_->has_reached_ = true;
  return true;
}

bool Watch::receive() {
  taken_ = 0;
  for (Connection::Tries tries; stream_ || open();) {
    if (stream_->Read(&message_)) return true;
    message_.Clear();
    const grpc::Status status = std::exchange(stream_, nullptr)->Finish();
    if (status.ok()) cancel();
    if (const std::scoped_lock lock(mutex_); is_over_) break;
    connection_->recover(status, tries, true);
  }
  return false;
}

}  // namespace troupe::client
