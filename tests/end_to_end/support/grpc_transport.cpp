#include <future>

#include <grpcpp/generic/generic_stub.h>

#include "tests/end_to_end/support/transport.h"
#include "troupe/v1/troupe_service.grpc.pb.h"

namespace troupe::test {
namespace {

std::unique_ptr<grpc::ClientContext> context_with(const Headers& headers) {
  auto context = std::make_unique<grpc::ClientContext>();
  for (const auto& [name, value] : headers) context->AddMetadata(name, value);
  return context;
}

class GrpcStream final : public EventStream {
 public:
  GrpcStream(const std::shared_ptr<grpc::Channel>& channel, const v1::WatchEventsRequest& request,
             const Headers& headers)
      : context_(context_with(headers)),
        reader_(v1::TroupeService::NewStub(channel)->WatchEvents(context_.get(), request)) {}

  bool read(v1::WatchEventsResponse& batch) override { return reader_->Read(&batch); }
  grpc::Status finish() override { return reader_->Finish(); }
  void cancel() override { context_->TryCancel(); }

 private:
  std::unique_ptr<grpc::ClientContext> context_;
  std::unique_ptr<grpc::ClientReader<v1::WatchEventsResponse>> reader_;
};

class GrpcTransport final : public Transport {
 public:
  explicit GrpcTransport(std::shared_ptr<grpc::Channel> channel) : channel_(std::move(channel)) {}

  grpc::Status call(const google::protobuf::Message& request, google::protobuf::Message& response,
                    const Headers& headers) override {
    const auto context = context_with(headers);
    std::promise<grpc::Status> finished;
    grpc::TemplatedGenericStub<google::protobuf::Message, google::protobuf::Message>(channel_)
        .UnaryCall(context.get(), path_for(request), {}, &request, &response,
                   [&](const grpc::Status& status) { finished.set_value(status); });
    return finished.get_future().get();
  }

  std::unique_ptr<EventStream> watch(const v1::WatchEventsRequest& request,
                                     const Headers& headers) override {
    return std::make_unique<GrpcStream>(channel_, request, headers);
  }

 private:
  std::shared_ptr<grpc::Channel> channel_;
};

}  // namespace

std::string path_for(const google::protobuf::Message& request) {
  return "/troupe.v1.TroupeService/" + request.GetDescriptor()->name().substr(
                                           0, request.GetDescriptor()->name().rfind("Request"));
}

std::unique_ptr<Transport> grpc_transport(std::shared_ptr<grpc::Channel> channel) {
  return std::make_unique<GrpcTransport>(std::move(channel));
}

}  // namespace troupe::test
