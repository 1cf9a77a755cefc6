// A host and its gate in the test's own process, on a clock that the test moves.
#pragma once

#include <atomic>
#include <optional>

#include "server/gate/gate.h"
#include "server/host/host.h"
#include "tests/support/files.h"
#include "tests/support/messages.h"

namespace troupe::test {

class ManualClock final : public Clock {
 public:
  [[nodiscard]] Instant now() const override { return now_; }
  void at(Instant when, Chore chore) override;

  /// Moves to the next alarm and rings it or, if there is none before `limit`, moves to that.
  bool ring_next(Instant limit);

 private:
  std::atomic<Instant> now_;
  std::mutex mutex_;
  std::multimap<Instant, Chore> alarms_;
};

/// Methods go by name, and requests are in Protobuf's text format.
class Hosted {
 public:
  Hosted() { restart(); }

  void restart();

  struct Answer {
    Status status;
    std::string response;
  };

  Answer ask(const std::string& method, const std::string& request,
             const std::string& token = admin_token);

  Code code_of(const std::string& method, const std::string& request,
               const std::string& token = admin_token) {
    return ask(method, request, token).status.code;
  }

  /// Throws unless the call succeeds.
  template <typename Response = google::protobuf::Empty>
  Response call(const std::string& method, const std::string& request,
                const std::string& token = admin_token) {
    const Answer answer = ask(method, request, token);
    if (!answer.status.ok()) throw std::runtime_error(method + ": " + answer.status.message);
    Response response;
    response.ParseFromString(answer.response);
    return response;
  }

  std::shared_ptr<Watch> watch(const std::string& request, const std::string& token = admin_token);

  // Of the community `a`, unless another is named.

  void create(const std::string& fields = "", const std::string& story = "party",
              const std::string& id = "a");
  v1::Community get(const std::string& id = "a");
  Status step(const std::string& more = "", const std::string& id = "a");
  std::vector<v1::Event> events(const std::string& id = "a");

  /// `holder` is `role: 'Ann'` or `spectator: true`.
  v1::Token token_for(const std::string& holder, const std::string& id = "a");

  /// Lets the live clock run.
  void pass(std::chrono::milliseconds time);

  /// The hash of what the journal gives when it is played again.
  std::string replayed_hash(const std::string& id = "a");

  /// The database and its log.
  [[nodiscard]] std::string bytes_on_disk() const;

  Folder folder;
  std::string file = folder / "troupe.db";
  Limits limits;  ///< From the next restart on.
  std::optional<ManualClock> clock;
  std::optional<Host> host;
  std::optional<Gate> gate;
};

/// Waits for what a watch delivers next.
std::pair<Status, v1::WatchEventsResponse> next_of(Watch& watch);

}  // namespace troupe::test
