#include "tests/support/client.h"

#include <future>

#include <grpcpp/generic/generic_stub.h>

namespace troupe::test {

Client::Client(const std::string& address) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  channel = grpc::CreateCustomChannel(address, grpc::InsecureChannelCredentials(), arguments);
  stub = v1::TroupeService::NewStub(channel);
}

Client::Watched Client::watch(const std::string& request) const {
  grpc::ClientContext context;
  const auto stream = stub->WatchEvents(&context, message<v1::WatchEventsRequest>(request));
  Watched watched;
  for (v1::WatchEventsResponse batch; stream->Read(&batch);) {
    watched.events.insert(watched.events.end(), batch.events().begin(), batch.events().end());
  }
  watched.status = stream->Finish();
  return watched;
}

std::string Client::call_raw(const std::string& method, const std::string& request) const {
  const grpc::Slice bytes(request);
  const grpc::ByteBuffer sent(&bytes, 1);
  grpc::ByteBuffer received;
  grpc::ClientContext context;
  std::promise<grpc::Status> finished;
  grpc::GenericStub(channel).UnaryCall(
      &context, method, {}, &sent, &received,
      [&](const grpc::Status& status) { finished.set_value(status); });
  const grpc::Status status = finished.get_future().get();
  grpc::Slice answer;
  if (!status.ok() || !received.DumpToSingleSlice(&answer).ok()) {
    throw std::runtime_error(status.error_message());
  }
  return {answer.begin(), answer.end()};
}

}  // namespace troupe::test
