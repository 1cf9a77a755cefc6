#include "server/rpc/rpc_server.h"

#include <grpc/support/log.h>
#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/grpcpp.h>
#include <grpcpp/impl/service_type.h>
#include <grpcpp/resource_quota.h>
#include <spdlog/spdlog.h>

#include "server/gate/addresses.h"
#include "server/gate/gate.h"
#include "server/rpc/service.h"

namespace troupe {
namespace {

/// Together they stay within the ten seconds that Docker waits before it kills.
constexpr std::chrono::seconds patience_for_calls(8);
constexpr std::chrono::milliseconds patience_for_streams(500);

constexpr std::size_t least_buffer_quota = bytes_in(256);
constexpr std::size_t messages_in_the_quota = 16;
constexpr int keepalive_ms = 60'000;
constexpr int least_ms_between_pings = 10'000;  // A watcher pings to learn that we are still there.

std::shared_ptr<grpc::ServerCredentials> credentials_for(const std::optional<TlsIdentity>& tls) {
  if (!tls) return grpc::InsecureServerCredentials();
  grpc::SslServerCredentialsOptions options;
  options.pem_key_cert_pairs.push_back({tls->key, tls->certificates});
  return grpc::SslServerCredentials(options);
}

/// gRPC takes in a whole message, and inflates it, before it looks at the size or we at the token.
void bound_memory(grpc::ServerBuilder& builder, const Gate& gate) {
  builder.SetMaxReceiveMessageSize(static_cast<int>(gate.largest_request()));
  builder.SetResourceQuota(grpc::ResourceQuota("troupe").Resize(
      std::max(least_buffer_quota, messages_in_the_quota * gate.largest_request())));
  if (!gate.is_open_to_all())
    builder.AddChannelArgument(GRPC_ARG_ENABLE_PER_MESSAGE_DECOMPRESSION, 0);
}

}  // namespace

struct RpcServer::Parts {
  Gate& gate;
  std::unique_ptr<grpc::Service> service = make_service(gate);
  std::unique_ptr<grpc::Server> server;
};

RpcServer::RpcServer(Gate& gate, const std::string& address, const std::optional<TlsIdentity>& tls)
    : parts_(new Parts{gate}) {
  grpc::EnableDefaultHealthCheckService(true);
  grpc::reflection::InitProtoReflectionServerBuilderPlugin();
  grpc::ServerBuilder builder;
  int port = 0;
  // Otherwise a second server would share the port without a word.
  builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);
  // A watcher that has vanished must give its stream back.
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_TIME_MS, keepalive_ms);
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS,
                             least_ms_between_pings);
  bound_memory(builder, gate);
  builder.AddListeningPort(address, credentials_for(tls), &port);
  builder.RegisterService(parts_->service.get());
  parts_->server = builder.BuildAndStart();
  if (!parts_->server) {
    throw std::runtime_error("cannot listen on " + address + ": is the port in use?");
  }
  parts_->server->GetHealthCheckService()->SetServingStatus("troupe.v1.TroupeService", true);
  address_ = with_port(address, port);
}

RpcServer::~RpcServer() {
  parts_->server->GetHealthCheckService()->Shutdown();
  parts_->gate.drain(patience_for_calls);
  parts_->server->Shutdown(std::chrono::system_clock::now() + patience_for_streams);
}

void log_for_libraries() {
  gpr_set_log_function([](gpr_log_func_args* entry) {
    // What follows "value=" is a header that could not be parsed, and may be a token.
    const std::string_view message = entry->message;
    spdlog::log(
        entry->severity == GPR_LOG_SEVERITY_ERROR ? spdlog::level::warn : spdlog::level::debug,
        "gRPC: {}", message.substr(0, message.find("value=")));
  });
  google::protobuf::SetLogHandler([](google::protobuf::LogLevel level, const char* /*file*/,
                                     int /*line*/, const std::string& message) {
    spdlog::log(
        level == google::protobuf::LOGLEVEL_FATAL ? spdlog::level::critical : spdlog::level::debug,
        "Protobuf: {}", message);
  });
}

}  // namespace troupe
