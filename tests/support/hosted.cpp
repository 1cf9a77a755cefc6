#include "tests/support/hosted.h"

#include <future>

#include "memory/records/snapshot.h"
#include "memory/session/replay.h"
#include "server/gate/routes.h"

namespace troupe::test {
namespace {

using Bytes = google::protobuf::Message;

Knock knock_for(const std::string& method, const std::string& request, const std::string& header) {
  const auto* found = api_service().FindMethodByName(method);
  if (found == nullptr) throw std::logic_error("there is no method " + method);
  return {*found, header, request.size(), [&request](Bytes& parsed) {
            return google::protobuf::TextFormat::ParseFromString(request, &parsed);
          }};
}

std::string header_for(const std::string& token) { return token.empty() ? "" : "Bearer " + token; }

}  // namespace

void ManualClock::at(Instant when, Chore chore) {
  const std::scoped_lock lock(mutex_);
  alarms_.emplace(when, std::move(chore));
}

bool ManualClock::ring_next(Instant limit) {
  std::unique_lock lock(mutex_);
  const bool due = !alarms_.empty() && alarms_.begin()->first <= limit;
  now_ = due ? std::max(now(), alarms_.begin()->first) : limit;
  if (!due) return false;
  const auto alarm = alarms_.extract(alarms_.begin());
  lock.unlock();
  alarm.mapped()();
  return true;
}

void Hosted::restart() {
  gate.reset();
  host.reset();
  host.emplace(file, HostOptions{.threads = 2, .clock = &clock.emplace(), .limits = limits});
  gate.emplace(*host, admin_token);
}

Hosted::Answer Hosted::ask(const std::string& method, const std::string& request,
                           const std::string& token) {
  const auto answer = std::make_shared<std::promise<Answer>>();
  gate->call(knock_for(method, request, header_for(token)), [answer](const Status& status,
                                                                     const Bytes* response) {
    answer->set_value({status, response != nullptr ? response->SerializeAsString() : ""});
  });
  return answer->get_future().get();
}

std::shared_ptr<Watch> Hosted::watch(const std::string& request, const std::string& token) {
  return gate->watch(knock_for("WatchEvents", request, header_for(token)));
}

void Hosted::create(const std::string& fields, const std::string& story, const std::string& id) {
  call("CreateCommunity",
       "community_id: '" + id + "' community { seed: 1 " + scenario_field(story) + fields + "}");
}

v1::Community Hosted::get(const std::string& id) {
  return call<v1::Community>("GetCommunity", "name: 'communities/" + id + "'");
}

Status Hosted::step(const std::string& more, const std::string& id) {
  return ask("StepCommunity", "name: 'communities/" + id + "' " + more).status;
}

std::vector<v1::Event> Hosted::events(const std::string& id) {
  std::vector<v1::Event> all;
  for (const records::Event& record : host->store().events(id, 0, INT32_MAX))
    all.push_back(record.event());
  return all;
}

v1::Token Hosted::token_for(const std::string& holder, const std::string& id) {
  return call<v1::Token>("CreateToken", "parent: 'communities/" + id + "' token {" + holder + "}");
}

/// An alarm queues a tick, so two calls later the tick is done and has set the next alarm.
void Hosted::pass(std::chrono::milliseconds time) {
  const Clock::Instant limit = clock->now() + time;
  do {
    get();
    get();
  } while (clock->ring_next(limit));
}

std::string Hosted::replayed_hash(const std::string& id) {
  ScenarioCache scenarios;
  const auto compile = [&](const records::Sources& sources) { return scenarios.compile(sources); };
  return state_hash(Replay(read_recording(host->store().archive(id)), compile).finish());
}

std::string Hosted::bytes_on_disk() const { return read_file(file) + read_file(file + "-wal"); }

std::pair<Status, v1::WatchEventsResponse> next_of(Watch& watch) {
  const auto delivery =
      std::make_shared<std::promise<std::pair<Status, v1::WatchEventsResponse>>>();
  watch.next([delivery](const Status& status, const v1::WatchEventsResponse& events) {
    delivery->set_value({status, events});
  });
  return delivery->get_future().get();
}

}  // namespace troupe::test
