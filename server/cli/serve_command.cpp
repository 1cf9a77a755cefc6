// `troupe serve`.
#include <csignal>
#include <iostream>
#include <thread>

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "server/cli/commands.h"
#include "server/host/host.h"
#include "server/rpc/rpc_server.h"

namespace troupe {

void serve_command(const ServeOptions& options) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("troupe"));
  // Blocked before any thread starts, so that only the wait below ever gets them.
  sigset_t stop_signals;
  sigemptyset(&stop_signals);
  sigaddset(&stop_signals, SIGINT);
  sigaddset(&stop_signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &stop_signals, nullptr);

  Retention retention;
  if (options.keep_forgotten_days)
    retention.forgotten = std::chrono::days(*options.keep_forgotten_days);
  if (options.keep_memories) retention.episodes = static_cast<std::int64_t>(*options.keep_memories);
  Host host(options.database, std::max(std::thread::hardware_concurrency(), 2U), nullptr,
            retention);
  const RpcServer server(host, options.address);
  spdlog::info("serving {} on {}", options.database, server.address());
  std::cout << "listening on " << server.address() << std::endl;

  int received = 0;
  sigwait(&stop_signals, &received);
  spdlog::info("stopping");
}

}  // namespace troupe
