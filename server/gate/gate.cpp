#include "server/gate/gate.h"

#include <utility>

#include <boost/algorithm/string/predicate.hpp>
#include <spdlog/spdlog.h>

#include "memory/store/digest.h"
#include "server/host/host.h"
#include "server/host/tokens.h"

namespace troupe {
namespace {

using Stopwatch = std::chrono::steady_clock;

constexpr std::size_t largest_request_of_a_player = 64U << 10U;

std::shared_ptr<Route::Message> blank(const google::protobuf::Descriptor* type) {
  return std::shared_ptr<Route::Message>(
      google::protobuf::MessageFactory::generated_factory()->GetPrototype(type)->New());
}

std::string_view token_in(std::string_view authorization) {
  constexpr std::string_view scheme = "Bearer ";
  return boost::istarts_with(authorization, scheme) ? authorization.substr(scheme.size()) : "";
}

[[noreturn]] void refuse_token() {
  throw Failure(Code::unauthenticated, "authorization",
                "the token is unknown, or has been revoked");
}

void check_size(std::size_t size, std::size_t most) {
  if (size > most)
    throw Failure(Code::resource_exhausted, "request", fmt::format("it is over {} bytes", most));
}

/// A status's message is left out of the log, since it may quote the request.
void note_end(Metrics& metrics, const std::string& method, Code code, Stopwatch::time_point start) {
  const Metrics::Elapsed time = Stopwatch::now() - start;
  metrics.note_call(method, name_of(code), time);
  spdlog::debug("{}: {} in {:.6f} s", method, name_of(code), time.count());
}

}  // namespace

Gate::Gate(Host& host, const std::string& admin_token)
    : host_(host),
      admin_digest_(admin_token.empty() ? "" : digest_of(admin_token)),
      allowances_(host.limits(), host.clock()) {}

Gate::~Gate() {
  std::unique_lock lock(mutex_);
  emptied_.wait(lock, [this] { return calls_ == 0; });
}

std::size_t Gate::largest_request() const { return bytes_in(host_.limits().message_mib); }

std::size_t Gate::largest_request_from(std::string_view authorization, bool is_json) const {
  return (is_json ? 2 : 1) *
         (is_admins(token_in(authorization)) ? largest_request() : largest_request_of_a_player);
}

/// Only digests are compared, so the time that it takes tells nothing of a token.
bool Gate::is_admins(std::string_view token) const {
  return is_open_to_all() ? !token.starts_with(token_mark) : digest_of(token) == admin_digest_;
}

Caller Gate::identify(std::string_view authorization) const {
  const std::string_view token = token_in(authorization);
  if (is_admins(token)) return {Caller::Rank::admin};
  if (token.empty()) {
    throw Failure(Code::unauthenticated, "authorization",
                  "this server needs a token, as in \"authorization: Bearer TOKEN\"");
  }
  const std::string digest = digest_of(token);
  const std::optional<StoredToken> stored = host_.store().token(digest);
  if (!stored) refuse_token();
  return {stored->role.empty() ? Caller::Rank::spectator : Caller::Rank::player, digest,
          stored->community, stored->role};
}

Caller Gate::admit(const Knock& knock, Route::Message& request) {
  if (const std::scoped_lock lock(mutex_); draining_)
    throw Failure(Code::unavailable, "server", "it is stopping");
  const Route& route = route_for(knock.method);
  Caller caller = identify(knock.authorization);
  const bool is_admin = caller.rank == Caller::Rank::admin;
  allowances_.spend(caller, route.cost);
  if (caller.rank < route.least_rank) {
    throw Failure(Code::permission_denied, "authorization",
                  caller.rank == Caller::Rank::spectator
                      ? "a spectator can only watch"
                      : knock.method.name() + " needs the admin token");
  }
  check_size(knock.size, largest_request_from(knock.authorization, knock.is_json));
  if (!knock.parse(request)) {
    throw Failure(Code::invalid_argument, "request",
                  "it is not a well-formed " + request.GetTypeName() + ", with its text in UTF-8");
  }
  if (knock.is_json)
    check_size(request.ByteSizeLong(), largest_request_from(knock.authorization, false));
  if (!is_admin) route.confine(caller, request);
  return caller;
}

void Gate::call(const Knock& knock, Reply reply) {
  const std::shared_ptr<Route::Message> request = blank(knock.method.input_type());
  const std::shared_ptr<Route::Message> response = blank(knock.method.output_type());
  const Done done = [this, &method = knock.method, request, response, reply = std::move(reply),
                     start = Stopwatch::now()](const Status& status) {
    note_end(host_.metrics(), method.name(), status.code, start);
    leave();
    reply(status, status.ok() ? response.get() : nullptr);
  };
  enter();
  try {
    const Done without_hint = [done](Status status) {
      status.message.resize(status.message.size() - std::exchange(status.hint_size, 0));
      done(status);
    };
    const bool is_admin = admit(knock, *request).rank == Caller::Rank::admin;
    route_for(knock.method).call(host_, *request, *response, is_admin ? done : without_hint);
  } catch (const std::exception&) {
    done(status_of_current_exception());
  }
}

std::shared_ptr<Watch> Gate::watch(const Knock& knock) {
  const Stopwatch::time_point start = Stopwatch::now();
  Metrics& metrics = host_.metrics();
  try {
    v1::WatchEventsRequest request;
    const Caller caller = admit(knock, request);
    Ticket seat = allowances_.open_stream(caller);
    metrics.shift(Metrics::Level::streams, 1);
    const Ticket counted(nullptr, [&metrics, seat = std::move(seat)](const void* /*null*/) {
      metrics.shift(Metrics::Level::streams, -1);
    });
    auto watch = host_.watch(request, [&store = host_.store(), digest = caller.digest, counted] {
      if (!digest.empty() && !store.token(digest)) refuse_token();
    });
    note_end(metrics, knock.method.name(), Code::ok, start);
    return watch;
  } catch (const std::exception&) {
    note_end(metrics, knock.method.name(), status_of_current_exception().code, start);
    throw;
  }
}

void Gate::enter() {
  const std::scoped_lock lock(mutex_);
  ++calls_;
}

void Gate::leave() {
  const std::scoped_lock lock(mutex_);
  if (--calls_ == 0) emptied_.notify_all();
}

void Gate::drain(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  draining_ = true;
  if (!emptied_.wait_for(lock, patience, [this] { return calls_ == 0; })) host_.give_up();
}

}  // namespace troupe
