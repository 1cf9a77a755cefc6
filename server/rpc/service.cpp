#include "server/rpc/service.h"

#include <mutex>

#include <grpcpp/grpcpp.h>

#include "scenarios/loader/encoding.h"
#include "server/gate/gate.h"
#include "server/gate/routes.h"
#include "troupe/v1/troupe_service.grpc.pb.h"

namespace troupe {
namespace {

using Context = grpc::CallbackServerContext;
using google::protobuf::MethodDescriptor;

/// A status travels in a header, and clients drop the whole call if that passes 8 KiB.
grpc::Status to_grpc(Status status) {
  constexpr std::size_t longest_message = 2000;
  if (status.message.size() > longest_message)
    status.message = std::string(cut_to(status.message, longest_message)) + "...";
  return {static_cast<grpc::StatusCode>(status.code), status.message};
}

grpc::ByteBuffer to_buffer(const google::protobuf::Message& message) {
  const grpc::Slice bytes(message.SerializeAsString());
  return {&bytes, 1};
}

/// It is good only until the handler returns.
Knock knock_for(const MethodDescriptor& method, const Context& context,
                const grpc::ByteBuffer& request) {
  const auto& headers = context.client_metadata();
  const auto header = headers.find("authorization");
  const auto parse = [&request](google::protobuf::Message& message) {
    grpc::Slice bytes;
    return request.DumpToSingleSlice(&bytes).ok() &&
           message.ParseFromArray(bytes.begin(), static_cast<int>(bytes.size()));
  };
  return {
      method,
      header == headers.end() ? "" : std::string_view(header->second.data(), header->second.size()),
      request.Length(), parse};
}

/// Pulls from a watch and writes to the stream, by turns.
class WatchStream final : public grpc::ServerWriteReactor<grpc::ByteBuffer>,
                          public std::enable_shared_from_this<WatchStream> {
 public:
  static WatchStream* start(Gate& gate, const Knock& knock) {
    auto stream = std::make_shared<WatchStream>();
    stream->self_ = stream;
    try {
      stream->watch_ = gate.watch(knock);
      stream->pull();
    } catch (const std::exception&) {
      stream->deliver(status_of_current_exception(), {});
    }
    return stream.get();
  }

  void OnWriteDone(bool ok) override {
    std::unique_lock lock(mutex_);
    waiting_ = ok && !cancelled_;
    const bool go_on = waiting_;
    lock.unlock();
    go_on ? pull() : Finish(grpc::Status::CANCELLED);
  }

  void OnCancel() override {
    std::unique_lock lock(mutex_);
    cancelled_ = true;
    if (!std::exchange(waiting_, false)) return;
    lock.unlock();
    Finish(grpc::Status::CANCELLED);
  }

  void OnDone() override { self_.reset(); }

 private:
  void pull() {
    watch_->next(
        [stream = weak_from_this()](const Status& status, const v1::WatchEventsResponse& events) {
          if (const auto self = stream.lock()) self->deliver(status, events);
        });
  }

  void deliver(const Status& status, const v1::WatchEventsResponse& events) {
    std::unique_lock lock(mutex_);
    if (!std::exchange(waiting_, false)) return;
    lock.unlock();
    if (events.events().empty()) return Finish(to_grpc(status));
    message_ = to_buffer(events);
    StartWrite(&message_);
  }

  std::shared_ptr<WatchStream> self_;  ///< Until gRPC is done with it.
  std::shared_ptr<Watch> watch_;
  grpc::ByteBuffer message_;
  std::mutex mutex_;
  bool waiting_ = true;  ///< Whoever clears this owns the next write or the finish.
  bool cancelled_ = false;
};

grpc::ServerUnaryReactor* forward(Gate& gate, const Knock& knock, Context& context,
                                  grpc::ByteBuffer& response) {
  grpc::ServerUnaryReactor* reactor = context.DefaultReactor();
  gate.call(knock,
            [reactor, &response](const Status& status, const google::protobuf::Message* answer) {
              if (answer != nullptr) response = to_buffer(*answer);
              reactor->Finish(to_grpc(status));
            });
  return reactor;
}

/// It does for every method what the generated `WithRawCallbackMethod_` classes each do for one.
class Service final : public v1::TroupeService::Service {
 public:
  explicit Service(Gate& gate) {
    using Bytes = grpc::ByteBuffer;
    const auto& service = api_service();
    for (int index = 0; index < service.method_count(); ++index) {
      const MethodDescriptor& method = *service.method(index);
      if (method.server_streaming()) {
        MarkMethodRawCallback(
            index, new grpc::internal::CallbackServerStreamingHandler<Bytes, Bytes>(
                       [&](Context* context, const Bytes* request) {
                         return WatchStream::start(gate, knock_for(method, *context, *request));
                       }));
      } else {
        MarkMethodRawCallback(index,
                              new grpc::internal::CallbackUnaryHandler<Bytes, Bytes>(
                                  [&](Context* context, const Bytes* request, Bytes* response) {
                                    return forward(gate, knock_for(method, *context, *request),
                                                   *context, *response);
                                  }));
      }
    }
  }
};

}  // namespace

std::unique_ptr<grpc::Service> make_service(Gate& gate) { return std::make_unique<Service>(gate); }

}  // namespace troupe
