#include "server/http/http_server.h"

#include <thread>
#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>

#include "server/gate/addresses.h"
#include "server/http/connect.h"
#include "server/http/switchboard.h"

namespace troupe {
namespace http {
namespace {

using Acceptor = asio::ip::tcp::acceptor;

constexpr std::chrono::milliseconds patience_at_the_end(500);
constexpr std::chrono::milliseconds pause_after_a_failure(100);

std::optional<asio::ssl::context> context_for(const std::optional<TlsIdentity>& tls) {
  if (!tls) return std::nullopt;
  asio::ssl::context context(asio::ssl::context::tls_server);
  SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
  context.use_certificate_chain(asio::buffer(tls->certificates));
  context.use_private_key(asio::buffer(tls->key), asio::ssl::context::pem);
  return context;
}

Acceptor listen_on(asio::io_context& context, const std::string& address) {
  try {
    asio::ip::tcp::resolver resolver(context);
    const auto found = resolver.resolve(host_in(address), address.substr(address.rfind(':') + 1));
    return {context, found.begin()->endpoint()};
  } catch (const boost::system::system_error& failure) {
    throw std::runtime_error("cannot listen on " + address + ": " + failure.code().message());
  }
}

/// A client past the limit is hung up on, since even a refusal would hold a descriptor.
asio::awaitable<void> accept_clients(Switchboard& board, Acceptor& acceptor, std::size_t most) {
  asio::steady_timer pause(board.context);
  for (;;) {
    boost::system::error_code error;
    auto socket = co_await acceptor.async_accept(asio::redirect_error(asio::use_awaitable, error));
    if (error) {
      spdlog::debug("HTTP: cannot accept a connection: {}", error.message());
      pause.expires_after(pause_after_a_failure);
      co_await pause.async_wait(asio::use_awaitable);
    } else if (board.connections < most) {
      ++board.connections;
      asio::co_spawn(
          board.context, converse(board, std::move(socket)),
          [&board](const std::exception_ptr& /*client_has_gone*/) { --board.connections; });
    }
  }
}

void wind_down(Switchboard& board) {
  board.context.restart();
  board.context.poll();
  for (Mailbox* stream : board.streams)
    stream->put({{.body = stream_end({Code::unavailable, "server: it is stopping"})}});
  const auto deadline = std::chrono::steady_clock::now() + patience_at_the_end;
  while (board.exchanges > 0 && board.context.run_one_until(deadline) > 0) {
  }
}

}  // namespace

void Courier::deliver(std::weak_ptr<Mailbox> mailbox, Mailbox::Letter letter) {
  const std::scoped_lock lock(mutex_);
  if (context_ == nullptr) return;
  asio::post(*context_, [mailbox = std::move(mailbox), letter = std::move(letter)]() mutable {
    if (const auto waiting = mailbox.lock(); waiting && !waiting->letter)
      waiting->put(std::move(letter));
  });
}

void Courier::retire() {
  const std::scoped_lock lock(mutex_);
  context_ = nullptr;
}

}  // namespace http

struct HttpServer::Parts {
  Parts(Gate& gate, const HttpOptions& options, const std::optional<TlsIdentity>& tls)
      : board{gate,
              {options.origins, options.address, gate.is_open_to_all()},
              http::Site(options.site),
              std::chrono::seconds(options.patience),
              http::context_for(tls)},
        acceptor(http::listen_on(board.context, options.address)) {}

  http::Switchboard board;
  http::Acceptor acceptor;
  std::thread thread;
};

HttpServer::HttpServer(Gate& gate, const HttpOptions& options,
                       const std::optional<TlsIdentity>& tls)
    : parts_(std::make_unique<Parts>(gate, options, tls)),
      address_(with_port(options.address, parts_->acceptor.local_endpoint().port())) {
  http::Switchboard& board = parts_->board;
  boost::asio::co_spawn(board.context,
                        http::accept_clients(board, parts_->acceptor, options.connections),
                        boost::asio::detached);
  parts_->thread = std::thread([&board] {
    board.context.run();
    http::wind_down(board);
  });
}

HttpServer::~HttpServer() {
  parts_->board.context.stop();
  parts_->thread.join();
  parts_->board.courier->retire();
}

}  // namespace troupe
