// `troupe serve`, and `troupe health`, which takes the same settings.
#include <csignal>
#include <iostream>
#include <thread>

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "memory/store/digest.h"
#include "server/cli/commands.h"
#include "server/cli/lookups.h"
#include "server/cli/story_watcher.h"
#include "server/files/text_file.h"
#include "server/gate/addresses.h"
#include "server/gate/gate.h"
#include "server/host/host.h"
#include "server/rpc/health_probe.h"
#include "server/rpc/rpc_server.h"

namespace troupe {
namespace {

constexpr timespec time_between_looks{.tv_sec = 0, .tv_nsec = 250'000'000};

void require_token_for(const std::string& address, const std::string& admin_token) {
  if (!admin_token.empty() || is_loopback(address)) return;
  throw CommandFailed(
      CommandFailed::wrong_call,
      fmt::format("error: other machines could reach {}, so it needs an admin token: "
                  "give --admin-token-file, or set {}\n",
                  address, admin_token_variable));
}

std::optional<TlsIdentity> identity_for(const ServeOptions& options) {
  if (options.tls_certificate.empty() != options.tls_key.empty()) {
    throw CommandFailed(CommandFailed::wrong_call, "error: --tls-cert and --tls-key go together\n");
  }
  if (options.tls_key.empty()) return std::nullopt;
  TlsIdentity identity{read_text_file(options.tls_certificate), read_text_file(options.tls_key)};
  check_identity(identity);
  return identity;
}

HostOptions host_options_for(const ServeOptions& options) {
  HostOptions host{.threads = std::max(std::thread::hardware_concurrency(), 2U),
                   .limits = options.limits,
                   .shard = options.shard};
  if (options.keep_forgotten_days)
    host.retention.forgotten = std::chrono::days(*options.keep_forgotten_days);
  if (options.keep_memories)
    host.retention.episodes = static_cast<std::int64_t>(*options.keep_memories);
  return host;
}

/// Blocks them in this thread and those that it starts, so that only a wait ever gets them.
sigset_t hold_stop_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return signals;
}

/// The usual soft limit of 1,024 descriptors would let idle clients keep the store from its files.
void allow_many_connections() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

std::string start_metrics(Metrics& metrics, const std::string& address,
                          const std::string& admin_token) {
  if (is_loopback(address)) return metrics.serve(address, {});
  return metrics.serve(address, [digest = digest_of(admin_token)](const std::string& password) {
    return digest_of(password) == digest;
  });
}

void serve(const ServeOptions& options, const std::string& admin_token) {
  const std::optional<TlsIdentity> tls = identity_for(options);
  std::vector<StoryWatcher> watchers(options.watched.begin(), options.watched.end());
  const sigset_t stop_signals = hold_stop_signals();
  Host host(options.database, host_options_for(options));
  Gate gate(host, admin_token);
  const std::string metrics =
      options.metrics_address.empty()
          ? ""
          : start_metrics(host.metrics(), options.metrics_address, admin_token);
  std::optional<HttpServer> http;  // It goes last, once the other has drained the gate.
  if (!options.http.address.empty()) http.emplace(gate, options.http, tls);
  const RpcServer server(gate, options.address, tls);

  spdlog::info("serving {} on {}, {} TLS, to {}", options.database, server.address(),
               tls ? "with" : "without", admin_token.empty() ? "any caller" : "holders of a token");
  const bool is_exposed = !is_loopback(options.address) || (http && !is_loopback(http->address()));
  if (is_exposed && !tls) spdlog::warn("there is no TLS, so tokens cross the network in the clear");
  std::cout << "listening on " << server.address() << '\n';
  if (http) {
    spdlog::info("the stage is at {}://{}/", tls ? "https" : "http", own_side_of(http->address()));
    std::cout << "http on " << http->address() << '\n';
  }
  if (!metrics.empty()) std::cout << "metrics on " << metrics << '\n';
  std::cout.flush();

  while (sigtimedwait(&stop_signals, nullptr, watchers.empty() ? nullptr : &time_between_looks) <
         0) {
    for (StoryWatcher& watcher : watchers) watcher.look(host);
  }
  spdlog::info("stopping");
}

}  // namespace

void serve_command(const ServeOptions& options) {
  const std::string admin_token = admin_token_from(options.admin_token_file);
  for (const std::string& address :
       {options.address, options.http.address, options.metrics_address}) {
    if (!address.empty()) require_token_for(address, admin_token);
  }
  allow_many_connections();
  start_logging(options.log);
  log_for_libraries();
  // A log that nobody reads any more, or a file at its size limit, fails a write and nothing else.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    serve(options, admin_token);
  } catch (const CommandFailed&) {
    throw;
  } catch (const std::exception& failure) {
    spdlog::error("{}", failure.what());
    throw CommandFailed(CommandFailed::failed_job, "");
  }
}

void health_command(const ServeOptions& options) {
  probe_health(own_side_of(options.address), !options.tls_certificate.empty());
  std::cout << "serving\n";
}

}  // namespace troupe
