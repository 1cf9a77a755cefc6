#include "troupe/connection.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <thread>

#include <boost/uuid/random_generator.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <grpcpp/grpcpp.h>

namespace troupe::client {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds first_delay(100);
constexpr milliseconds longest_delay(2000);
constexpr milliseconds time_to_first_contact(3000);
constexpr milliseconds time_between_pings(30'000);

/// A rate limit passes within these. Other limits have the same code, and never pass.
constexpr int tries_at_a_limit = 6;

std::shared_ptr<grpc::Channel> open_channel(const Options& options) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  arguments.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, first_delay.count());
  arguments.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, longest_delay.count());
  arguments.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, time_between_pings.count());
  arguments.SetInt(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  arguments.SetMaxReceiveMessageSize(-1);  // Passing time can bring a thousand turns.
  const auto credentials = options.authorities ? grpc::SslCredentials({*options.authorities})
                                               : grpc::InsecureChannelCredentials();
  return grpc::CreateCustomChannel(options.address, credentials, arguments);
}

/// Fields of one name mean the same in every request. Empty if it has none of that name.
std::string text_of(const Connection::Message& request, const std::string& name) {
  const auto* field = request.GetDescriptor()->FindFieldByName(name);
  return field != nullptr ? request.GetReflection()->GetString(request, field) : "";
}

std::string community_of(const Connection::Message& request) {
  const std::string name = text_of(request, "name") + text_of(request, "parent");
  const std::size_t start = name.find('/') + 1;
  return start > 0 ? name.substr(start, name.find('/', start) - start)
                   : text_of(request, "community_id");
}

bool fits_a_header(const std::string& text) {
  return std::ranges::all_of(text, [](char byte) { return byte > ' ' && byte <= '~'; });
}

/// From half of the full delay to all of it, so that many clients do not come back at once.
milliseconds delay_after(int failures) {
  thread_local std::minstd_rand dice(std::random_device{}());
  const double full =
      std::min<double>(std::ldexp(first_delay.count(), failures - 1), longest_delay.count());
  return milliseconds(std::lround(std::uniform_real_distribution(full / 2, full)(dice)));
}

}  // namespace

Connection::Connection(Options options)
    : options_(std::move(options)),
      channel_(open_channel(options_)),
      stub_(v1::TroupeService::NewStub(channel_)) {
  if (!fits_a_header(options_.token))
    throw Error(grpc::UNAUTHENTICATED, "a token has no spaces, line ends or letters outside ASCII");
}

void Connection::prepare(grpc::ClientContext& context, const Message& request) const {
  if (!options_.token.empty()) context.AddMetadata("authorization", "Bearer " + options_.token);
  const std::string community = community_of(request);
  const std::string& route = community.empty() ? options_.shard : community;
  // A malformed id is for the server to refuse.
  if (!route.empty() && fits_a_header(route)) context.AddMetadata("troupe-community", route);
}

void Connection::carry_out(Message& request,
                           const std::function<grpc::Status(grpc::ClientContext&)>& attempt) {
  const auto* id = request.GetDescriptor()->FindFieldByName("request_id");
  if (id != nullptr && text_of(request, id->name()).empty())
    request.GetReflection()->SetString(&request, id, to_string(boost::uuids::random_generator()()));
  const auto deadline = std::chrono::system_clock::now() + options_.timeout;
  for (Tries tries;;) {
    grpc::ClientContext context;
    prepare(context, request);
    context.set_deadline(deadline);
    const grpc::Status status = attempt(context);
    if (status.ok()) break;
    recover(status, tries, false);
  }
  has_reached_ = true;
}

void Connection::recover(const grpc::Status& status, Tries& tries, bool is_endless) {
  const grpc::StatusCode code = status.error_code();
  const bool is_lost = code == grpc::UNAVAILABLE;
  if (code == grpc::DEADLINE_EXCEEDED)
    throw Error(code, "the server at " + options_.address + " did not answer in time");
  if (!is_lost) has_reached_ = true;
  const bool may_pass =
      is_lost || (code == grpc::RESOURCE_EXHAUSTED && ++tries.refusals < tries_at_a_limit);
  const milliseconds patience =
      has_reached_ ? options_.timeout : std::min(options_.timeout, time_to_first_contact);
  const milliseconds delay = delay_after(++tries.failures);
  // The last try needs some time of its own, or it would fail for the deadline and hide the cause.
  const bool has_time =
      (is_endless && has_reached_) || Clock::now() + delay + first_delay < tries.start + patience;
  if (!may_pass || !has_time) {
    throw Error(code, (is_lost ? "the server at " + options_.address + " is unavailable: " : "") +
                          status.error_message());
  }
  // A channel gets on with connecting only while somebody waits on it.
  const auto next = std::chrono::system_clock::now() + delay;
  channel_->WaitForConnected(next);
  std::this_thread::sleep_until(next);
}

}  // namespace troupe::client
