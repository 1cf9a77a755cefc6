#include "tests/end_to_end/support/client.h"

#include <future>

#include <grpcpp/generic/generic_stub.h>

namespace troupe::test {

Client::Client(const std::string& address, const std::string& token, const std::string& authority) {
  if (!token.empty()) headers["authorization"] = "Bearer " + token;
  if (address.starts_with("http://")) {
    transport_ =
        http_transport(authority.empty() ? address : "https" + address.substr(4), authority);
    return;
  }
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  // Or it would inherit the back-off of an earlier client of the same port.
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  channel = grpc::CreateCustomChannel(
      address,
      authority.empty() ? grpc::InsecureChannelCredentials() : grpc::SslCredentials({authority}),
      arguments);
  stub = v1::TroupeService::NewStub(channel);
  transport_ = grpc_transport(channel);
}

std::unique_ptr<grpc::ClientContext> Client::context() const {
  auto context = std::make_unique<grpc::ClientContext>();
  for (const auto& [name, value] : headers) context->AddMetadata(name, value);
  if (compression != GRPC_COMPRESS_NONE) context->set_compression_algorithm(compression);
  return context;
}

Client::Watched Client::watch(const std::string& request) const {
  const auto stream = open(request);
  Watched watched;
  for (v1::WatchEventsResponse batch; stream->read(batch);) {
    watched.events.insert(watched.events.end(), batch.events().begin(), batch.events().end());
  }
  watched.status = stream->finish();
  return watched;
}

std::pair<grpc::Status, std::string> Client::send(const std::string& method,
                                                  const std::string& request) const {
  const grpc::Slice bytes(request);
  const grpc::ByteBuffer sent(&bytes, 1);
  grpc::ByteBuffer received;
  const auto call = context();
  std::promise<grpc::Status> finished;
  grpc::GenericStub(channel).UnaryCall(
      call.get(), method, {}, &sent, &received,
      [&](const grpc::Status& status) { finished.set_value(status); });
  const grpc::Status status = finished.get_future().get();
  grpc::Slice answer;
  if (!status.ok() || !received.DumpToSingleSlice(&answer).ok()) return {status, ""};
  return {status, {answer.begin(), answer.end()}};
}

std::string Client::call_raw(const std::string& method, const std::string& request) const {
  const auto [status, answer] = send(method, request);
  if (!status.ok()) throw std::runtime_error(status.error_message());
  return answer;
}

}  // namespace troupe::test
