// One community in the host: its strand, its queue of jobs, and its live clock.
#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "memory/session/stored_session.h"
#include "server/host/committer.h"
#include "server/host/scenario_cache.h"
#include "server/host/tally.h"
#include "server/host/workers.h"

namespace troupe {

class Resident;

/// What all the residents share.
struct Facilities {
  const Store& store;
  Committer& committer;
  ScenarioCache& scenarios;
  Clock& clock;
  Metrics& metrics;
  const std::atomic<bool>& is_giving_up;  ///< Then calls that have not begun fail.
};

struct Job {
  std::string field;  ///< The request's field that names the community.
  std::function<void(Resident&)> work;
  Done done;
  std::optional<Receipt> receipt;  ///< Without its response. Set if the request has an id.
  google::protobuf::Message* response = nullptr;
};

/// Jobs run one at a time, and the next waits until the last one's changes are on disk. So a job
/// sees only what is committed, and one that fails is undone by loading the community again.
/// There can be a resident for an id that no community has.
class Resident : public std::enable_shared_from_this<Resident> {
 public:
  Resident(std::string community_id, Strand strand, Facilities shared)
      : id(std::move(community_id)), facilities(shared), strand_(std::move(strand)) {}

  // From any thread.

  void enqueue(Job job);

  /// Plays what is due on the live clock, and sets the alarm for what is next.
  void tick();

  /// Whether nothing is due, and nothing has used it for long enough to unload it.
  [[nodiscard]] bool is_idle(Clock::Instant now) const {
    return !ticking_ && idle_from_.load() <= now;
  }

  // From a job's work.

  /// Loads the community if need be. Throws a `Failure` if there is none.
  StoredSession& session();

  /// The same without loading it, which would fail if it were damaged.
  void check_existence();

  /// The community's first commit is the session's, unless it is given.
  void found(StoredSession session, std::optional<Changes> first = std::nullopt);

  /// Goes up when the community is deleted, since another may then take its id.
  [[nodiscard]] std::uint64_t incarnation() const { return incarnation_; }

  /// As `session`, but throws a `Failure` unless the story is on the stepped clock and can go on.
  StoredSession& stepped_session();

  /// The story's time or, on the live clock, the time that it would have if it caught up.
  Time now();

  /// A copy of the session that has caught up with the clock, on which to try something.
  StoredSession draft();

  /// Goes on with that copy, and saves.
  Changes& keep(StoredSession draft);

  /// Lets the story catch up, gives it the input and saves. Throws a `Failure` if it is refused.
  const Changes& take(Input input);

  /// Likewise, but if an auction then closes at once, its turn shares the commit. Returns the
  /// sequence number of the last event before that turn.
  std::int64_t take_and_play_on(Input input);

  /// Once the work returns, `labour` runs on the other strand, and then the job goes on with
  /// `then`, which gets its result. Only this community waits meanwhile. The labour may read it.
  template <typename Labour, typename Then>
  void step_aside(Strand other, Labour labour, Then then) {
    const auto result = std::make_shared<std::optional<decltype(labour())>>();
    errand_ =
        Errand{std::move(other), [result, work = std::move(labour)] { result->emplace(work()); },
               [result, finish = std::move(then)](Resident& self) {
                 finish(self, std::move(result->value()));
               }};
  }

  /// Has the session's changes committed once the work returns. The work may add to them.
  Changes& save();

  /// Likewise for changes that were made in the records, from which the community is then loaded.
  void rewrite(Changes changes);

  /// Keeps the ticket until the job is done.
  void hold(Ticket ticket) { held_ = std::move(ticket); }

  /// False if it was the last to be asked about, so that a fault that recurs is logged once.
  bool is_news(const std::string& fault) { return std::exchange(last_fault_, fault) != fault; }

  /// Calls the chore after the next commit, unless its owner is gone by then.
  void after_next_commit(std::weak_ptr<void> owner, Chore chore);

  const std::string id;
  const Facilities facilities;

 private:
  /// A moment known in both kinds of time.
  struct Anchor {
    Clock::Instant wall;
    Time story;
  };

  struct Errand {
    Strand strand;
    Chore labour;
    std::function<void(Resident&)> then;
  };

  void pump();
  void check_patience() const;
  void run();
  void run_errand(Errand errand);
  bool answer_from_receipt();
  void finish(const Status& status);
  void start_afresh();
  void adopt(StoredSession session);
  [[nodiscard]] Time story_time_now() const;
  bool play_what_is_due(Session& story);
  void set_alarm(Clock::Instant when);
  void rearm();

  Strand strand_;
  std::deque<Job> jobs_;   ///< The first is the one in progress, if `busy_`.
  std::size_t calls_ = 0;  ///< Those of them that are no tick, and no read for a watcher.
  bool busy_ = false;
  std::optional<StoredSession> session_;
  std::shared_ptr<const Scenario> scenario_;  ///< So that undoing a job compiles nothing.
  std::optional<Changes> unsaved_;
  std::optional<Errand> errand_;
  Ticket held_;
  std::string last_fault_;
  std::vector<std::pair<std::weak_ptr<void>, Chore>> listeners_;

  double pace_ = 0;               ///< 0 on the stepped clock.
  std::optional<Anchor> anchor_;  ///< It outlives a job that is undone.
  std::uint64_t incarnation_ = 0;
  std::optional<Clock::Instant> alarm_;
  Clock::Instant retry_at_;  ///< After a fault, no tick plays before this.
  std::chrono::seconds retry_delay_{};
  std::atomic<bool> ticking_ = false;
  std::atomic<Clock::Instant> idle_from_{Clock::Instant::min()};
};

}  // namespace troupe
