// What all connections share, and how the host's threads reach one. Only this folder includes it.
#pragma once

#include <mutex>
#include <set>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/http/origins.h"
#include "server/http/site.h"

namespace troupe {
class Gate;
}

namespace troupe::http {

namespace asio = boost::asio;

/// Where one connection waits for the host.
struct Mailbox {
  struct Letter {
    Response response;    ///< Of a stream, only the body.
    bool is_last = true;  ///< Of a stream.
  };

  explicit Mailbox(asio::io_context& context) : bell(context) {}

  void put(Letter arrived) {
    letter = std::move(arrived);
    bell.cancel();
  }

  asio::steady_timer bell;
  std::optional<Letter> letter;
  bool is_abandoned = false;  ///< The client has gone.
};

/// The host may answer after the server has stopped, and then the letter is dropped.
class Courier {
 public:
  explicit Courier(asio::io_context& context) : context_(&context) {}

  /// From any thread.
  void deliver(std::weak_ptr<Mailbox> mailbox, Mailbox::Letter letter);
  void retire();

 private:
  std::mutex mutex_;
  asio::io_context* context_;
};

/// All but the courier is used from one thread.
struct Switchboard {
  Gate& gate;
  Origins origins;
  Site site;
  std::chrono::seconds patience;
  std::optional<asio::ssl::context> tls;

  std::size_t connections = 0;
  std::size_t exchanges = 0;    ///< Requests that have been read, and not yet answered in full.
  std::set<Mailbox*> streams;   ///< To be told when the server stops.
  asio::io_context context{1};  ///< It holds the connections, and so must go before the rest.
  std::shared_ptr<Courier> courier = std::make_shared<Courier>(context);
};

/// Answers the client's requests until one of the two hangs up.
asio::awaitable<void> converse(Switchboard& board, asio::ip::tcp::socket socket);

}  // namespace troupe::http
