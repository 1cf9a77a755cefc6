#include "server/rpc/health_probe.h"

#include <future>

#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/grpcpp.h>

namespace troupe {
namespace {

constexpr std::chrono::seconds patience_for_an_answer(3);
constexpr std::string_view serving = "\x08\x01";  // A `HealthCheckResponse` of SERVING.

std::shared_ptr<grpc::ChannelCredentials> tls_with_any_server() {
  grpc::experimental::TlsChannelCredentialsOptions options;
  options.set_verify_server_certs(false);
  options.set_check_call_host(false);
  options.set_certificate_verifier(std::make_shared<grpc::experimental::NoOpCertificateVerifier>());
  return grpc::experimental::TlsCredentials(options);
}

}  // namespace

void probe_health(const std::string& address, bool over_tls) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  grpc::GenericStub stub(grpc::CreateCustomChannel(
      address, over_tls ? tls_with_any_server() : grpc::InsecureChannelCredentials(), arguments));
  grpc::ClientContext context;
  context.set_deadline(std::chrono::system_clock::now() + patience_for_an_answer);
  const grpc::Slice nothing;
  const grpc::ByteBuffer request(&nothing, 1);
  grpc::ByteBuffer response;
  std::promise<grpc::Status> finished;
  stub.UnaryCall(&context, "/grpc.health.v1.Health/Check", {}, &request, &response,
                 [&](const grpc::Status& status) { finished.set_value(status); });
  const grpc::Status status = finished.get_future().get();
  if (!status.ok())
    throw std::runtime_error(address + " does not answer: " + status.error_message());
  grpc::Slice answer;
  if (!response.DumpToSingleSlice(&answer).ok() ||
      std::string(answer.begin(), answer.end()) != serving)
    throw std::runtime_error(address + " is not serving");
}

}  // namespace troupe
