// One client's connection: reads requests within limits of size and time, and sends the answers.
#include <utility>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/url/parse.hpp>
#include <fmt/core.h>

#include "server/host/tally.h"
#include "server/http/connect.h"
#include "server/http/switchboard.h"

namespace troupe::http {
namespace {

namespace beast = boost::beast::http;
using Socket = asio::ip::tcp::socket;
using Parser = beast::request_parser<beast::string_body>;

constexpr std::uint32_t largest_head = 16U << 10U;
constexpr std::size_t slowest_transfer = 64U << 10U;  // Bytes a second.
constexpr std::chrono::seconds time_between_heartbeats(15);
constexpr std::chrono::seconds time_to_linger(1);

Request request_in(const Parser& parser) {
  const auto target = boost::urls::parse_origin_form(parser.get().target());
  if (!target)
    throw Failure(Code::invalid_argument, "path", "it is malformed; is all of it percent-encoded?");
  Request request{parser.get().method_string(), target->path()};
  for (const auto& parameter : target->params()) request.query[parameter.key] = parameter.value;
  for (const auto& field : parser.get()) {
    std::string& value = request.headers[boost::to_lower_copy(std::string(field.name_string()))];
    value += (value.empty() ? "" : ", ") + std::string(field.value());
  }
  if (request.headers.contains("transfer-encoding") && !parser.chunked())
    throw Failure(Code::invalid_argument, "transfer-encoding", "it must be chunked");
  return request;
}

/// Nothing if the client has simply gone.
std::optional<Response> refusal_for(const boost::system::error_code& error,
                                    std::size_t most_bytes) {
  constexpr unsigned body_too_large = 413;
  constexpr unsigned head_too_large = 431;
  if (error == beast::error::body_limit) {
    return refusal(
        {Code::resource_exhausted, fmt::format("request: it is over {} bytes", most_bytes)},
        body_too_large);
  }
  if (error == beast::error::header_limit || error == beast::error::buffer_overflow)
    return refusal({Code::resource_exhausted, "request: its head is over 16 KiB"}, head_too_large);
  if (error.category() != make_error_code(beast::error::bad_method).category() ||
      error == beast::error::end_of_stream)
    return std::nullopt;
  return refusal({Code::invalid_argument, "request: it is not HTTP/1.1: " + error.message()});
}

class Connection {
 public:
  Connection(Switchboard& board, Socket socket)
      : board_(board),
        socket_(std::make_shared<Socket>(std::move(socket))),
        alarm_(board.context) {}

  asio::awaitable<void> run() {
    socket_->set_option(asio::ip::tcp::no_delay(true));
    if (board_.tls) {
      allow(board_.patience);
      co_await tls_.emplace(*socket_, *board_.tls)
          .async_handshake(asio::ssl::stream_base::server, asio::use_awaitable);
    }
    for (bool goes_on = true; goes_on;) {
      request_ = {};
      std::optional<Response> refused;
      try {
        co_await exchange();
        goes_on = keeps_alive_;
        continue;
      } catch (const boost::system::system_error& failure) {
        refused = refusal_for(failure.code(), largest_body_);
      } catch (const std::exception&) {
        refused = refusal(status_of_current_exception());
      }
      goes_on = keeps_alive_ = false;
      if (refused) co_await send(std::move(*refused));
    }
    co_await linger();
  }

 private:
  /// From now, the client has so long and is then cut off.
  void allow(std::chrono::seconds time) {
    alarm_.expires_after(time);
    alarm_.async_wait([socket = socket_](boost::system::error_code cancelled) {
      if (!cancelled) std::ignore = socket->close(cancelled);
    });
  }

  void allow_for(std::size_t bytes) {
    allow(board_.patience + std::chrono::seconds(bytes / slowest_transfer));
  }

  asio::awaitable<std::size_t> read_some(Parser& parser) {
    if (tls_) return beast::async_read_some(*tls_, buffer_, parser, asio::use_awaitable);
    return beast::async_read_some(*socket_, buffer_, parser, asio::use_awaitable);
  }

  asio::awaitable<void> write(std::string bytes) {
    allow_for(bytes.size());
    if (tls_) {
      co_await asio::async_write(*tls_, asio::buffer(bytes), asio::use_awaitable);
    } else {
      co_await asio::async_write(*socket_, asio::buffer(bytes), asio::use_awaitable);
    }
    alarm_.cancel();
  }

  /// The head is judged before the body is read, so that only the admin can send a large one.
  asio::awaitable<void> read_request() {
    Parser parser;
    parser.header_limit(largest_head);
    parser.body_limit(boost::none);
    allow(board_.patience);
    while (!parser.is_header_done()) co_await read_some(parser);
    request_ = request_in(parser);
    keeps_alive_ = parser.get().keep_alive() && parser.get().version() > 10;
    board_.origins.check(request_);
    largest_body_ = board_.gate.largest_request_from(request_.header("authorization"), true);
    const std::uint64_t announced = parser.content_length().value_or(0);
    if (announced > largest_body_) throw boost::system::system_error(beast::error::body_limit);
    parser.body_limit(largest_body_);
    parser.eager(true);
    if (boost::beast::iequals(request_.header("expect"), "100-continue"))
      co_await write("HTTP/1.1 100 Continue\r\n\r\n");
    allow_for(parser.chunked() ? largest_body_ : announced);
    while (!parser.is_done()) co_await read_some(parser);
    alarm_.cancel();
    request_.body = std::move(parser.get().body());
  }

  asio::awaitable<void> exchange() {
    co_await read_request();
    ++board_.exchanges;
    const Ticket counted(nullptr, [&board = board_](const void* /*null*/) { --board.exchanges; });
    const google::protobuf::MethodDescriptor* method = method_at(request_.path);
    std::optional<Response> at_once;
    if (request_.method == "OPTIONS") {
      at_once.emplace();
    } else {
      at_once = method == nullptr ? board_.site.answer(request_) : misuse_of(*method, request_);
    }
    if (at_once) {
      co_await send(std::move(*at_once));
    } else if (method->server_streaming()) {
      co_await stream(board_.gate.watch(knock_of(*method, request_)));
    } else {
      co_await call(*method);
    }
  }

  std::string head_of(Response response) const {
    beast::response<beast::empty_body> head;
    head.result(response.status);
    head.keep_alive(keeps_alive_);
    response.headers.merge(board_.origins.headers_for(request_));
    response.headers["cache-control"] = "no-store";
    response.headers["x-content-type-options"] = "nosniff";
    for (const auto& [name, value] : response.headers) head.set(name, value);
    return (std::ostringstream() << head.base()).str();
  }

  asio::awaitable<void> send(Response response) {
    const std::string body = std::move(response.body);
    response.headers["content-length"] = std::to_string(body.size());
    std::string bytes = head_of(std::move(response));
    if (request_.method != "HEAD") bytes += body;
    return write(std::move(bytes));
  }

  /// Returns when a letter comes, when the client goes, or after so long.
  static asio::awaitable<void> wait_at(Mailbox& mailbox, std::chrono::seconds longest) {
    if (mailbox.letter || mailbox.is_abandoned) co_return;
    boost::system::error_code rung;
    mailbox.bell.expires_after(longest);
    co_await mailbox.bell.async_wait(asio::redirect_error(asio::use_awaitable, rung));
  }

  /// Makes the host's callback, which puts what `word` makes of its answer into the mailbox.
  template <typename Word, typename Fail>
  auto post_to(const std::shared_ptr<Mailbox>& mailbox, Word word, Fail fail) const {
    return [courier = board_.courier, address = std::weak_ptr(mailbox), word, fail](
               const Status& status, const auto& answer) {
      try {
        courier->deliver(address, status.ok() ? word(answer) : fail(status));
      } catch (const std::exception&) {
        courier->deliver(address, fail(status_of_current_exception()));
      }
    };
  }

  asio::awaitable<void> call(const google::protobuf::MethodDescriptor& method) {
    const auto mailbox = std::make_shared<Mailbox>(board_.context);
    const auto word = [in_binary = is_binary(request_)](const google::protobuf::Message* answer) {
      return Mailbox::Letter{response_with(*answer, in_binary)};
    };
    const auto fail = [](const Status& status) { return Mailbox::Letter{refusal(status)}; };
    board_.gate.call(knock_of(method, request_), post_to(mailbox, word, fail));
    request_.body = std::string();
    while (!mailbox->letter) co_await wait_at(*mailbox, time_between_heartbeats);
    co_await send(std::move(mailbox->letter->response));
  }

  /// It ends with the connection, and so needs no chunks. One message is on its way at a time.
  asio::awaitable<void> stream(std::shared_ptr<Watch> watch) {
    const auto mailbox = std::make_shared<Mailbox>(board_.context);
    board_.streams.insert(mailbox.get());
    const Ticket listed(mailbox.get(),
                        [&board = board_](Mailbox* own) { board.streams.erase(own); });
    socket_->async_wait(Socket::wait_read, [mailbox](boost::system::error_code /*either_way*/) {
      mailbox->is_abandoned = true;
      mailbox->bell.cancel();
    });
    const auto end = [](const Status& status) {
      return Mailbox::Letter{{.body = stream_end(status)}};
    };
    const auto word = [end](const v1::WatchEventsResponse& events) {
      return events.events().empty() ? end({})
                                     : Mailbox::Letter{{.body = stream_message(events)}, false};
    };
    keeps_alive_ = false;
    Response opening;
    opening.headers = {{"content-type", std::string(stream_type)}, {"x-accel-buffering", "no"}};
    co_await write(head_of(std::move(opening)));
    for (bool is_over = false; !is_over;) {
      watch->next(post_to(mailbox, word, end));
      while (!mailbox->letter) {
        co_await wait_at(*mailbox, time_between_heartbeats);
        if (mailbox->is_abandoned) co_return;
        if (!mailbox->letter) co_await write(std::string(heartbeat));
      }
      Mailbox::Letter letter = std::exchange(mailbox->letter, std::nullopt).value();
      is_over = letter.is_last;
      co_await write(std::move(letter.response.body));
    }
  }

  /// Closing with input unread would reset the connection, and lose the client our last answer.
  asio::awaitable<void> linger() {
    allow(time_to_linger);
    if (tls_) {
      boost::system::error_code either_way;
      co_await tls_->async_shutdown(asio::redirect_error(asio::use_awaitable, either_way));
    }
    socket_->shutdown(Socket::shutdown_send);
    for (buffer_.clear();;)  // It ends by throwing.
      co_await socket_->async_read_some(buffer_.prepare(largest_head), asio::use_awaitable);
  }

  Switchboard& board_;
  std::shared_ptr<Socket> socket_;  ///< The alarm may ring just after the connection has gone.
  std::optional<asio::ssl::stream<Socket&>> tls_;
  asio::steady_timer alarm_;
  boost::beast::flat_buffer buffer_{std::size_t{4} * largest_head};
  Request request_;
  std::size_t largest_body_ = 0;
  bool keeps_alive_ = false;
};

asio::awaitable<void> hold(std::unique_ptr<Connection> connection) { co_await connection->run(); }

}  // namespace

asio::awaitable<void> converse(Switchboard& board, Socket socket) {
  return hold(std::make_unique<Connection>(board, std::move(socket)));
}

}  // namespace troupe::http
