#include "server/host/resident.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "server/host/requests.h"

namespace troupe {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr std::size_t max_queued_calls = 1024;
constexpr std::chrono::seconds shortest_retry_delay(1);
constexpr std::chrono::seconds longest_retry_delay(16);
constexpr std::chrono::hours longest_alarm(24);
constexpr std::chrono::seconds stay(300);  ///< In memory, after it was last used.
constexpr std::chrono::seconds stay_after_ending(10);

}  // namespace

void Resident::enqueue(Job job) {
  strand_([self = shared_from_this(), job = std::move(job)]() mutable {
    if (job.response != nullptr && self->calls_ >= max_queued_calls) {
      return job.done(
          {Code::resource_exhausted,
           fmt::format("{}: {} calls are already queued for it", job.field, max_queued_calls)});
    }
    self->facilities.metrics.shift(Metrics::Level::queued_calls, 1);
    self->calls_ += job.response != nullptr ? 1 : 0;
    self->jobs_.push_back(std::move(job));
    self->pump();
  });
}

void Resident::pump() {
  while (!busy_ && !jobs_.empty()) {
    busy_ = true;
    try {
      run();
    } catch (const Failure&) {
      if (unsaved_ || (session_ && session_->has_log())) session_.reset();
      finish(status_of_current_exception());
    } catch (const std::exception&) {
      start_afresh();
      finish(status_of_current_exception());
    }
  }
}

/// After a fault, the state in memory may be half-way through a turn.
void Resident::start_afresh() {
  session_.reset();
  retry_delay_ = std::clamp(retry_delay_ * 2, shortest_retry_delay, longest_retry_delay);
  retry_at_ = facilities.clock.now() + retry_delay_;
}

void Resident::check_patience() const {
  if (facilities.is_giving_up) throw Failure(Code::unavailable, "server", "it is stopping");
}

void Resident::run() {
  const Job& job = jobs_.front();
  if (job.response != nullptr) check_patience();
  if (!answer_from_receipt()) job.work(*this);
  if (errand_) return run_errand(std::exchange(errand_, std::nullopt).value());
  if (!unsaved_) return finish({});

  Changes changes = std::move(*unsaved_);
  unsaved_.reset();
  changes.receipt = job.receipt;
  if (changes.receipt) changes.receipt->response = job.response->SerializeAsString();
  const bool deletes = changes.deletes;
  facilities.committer.submit(
      std::move(changes), [self = shared_from_this(), deletes](const Status& status) {
        self->strand_([self, deletes, status] {
          if (status.ok() && deletes) ++self->incarnation_;
          if (status.ok()) {
            self->retry_delay_ = {};
            self->retry_at_ = {};
          } else {
            self->start_afresh();
          }
          for (const auto& [owner, chore] : std::exchange(self->listeners_, {})) chore();
          self->finish(status);
          self->pump();
        });
      });
}

void Resident::run_errand(Errand errand) {
  const Strand other = errand.strand;
  other([self = shared_from_this(), errand = std::move(errand)]() mutable {
    try {
      self->check_patience();
      errand.labour();
    } catch (const std::exception&) {
      errand.then = [fault = std::current_exception()](Resident&) {
        std::rethrow_exception(fault);
      };
    }
    self->strand_([self, then = std::move(errand.then)] {
      self->jobs_.front().work = then;
      self->busy_ = false;
      self->pump();
    });
  });
}

bool Resident::answer_from_receipt() {
  const Job& job = jobs_.front();
  if (!job.receipt) return false;
  const std::optional<Receipt> earlier = facilities.store.receipt(id, job.receipt->request_id);
  if (!earlier) return false;
  if (earlier->withdrawn) {
    throw Failure(Code::already_exists, "request_id",
                  "it has been carried out, and its response went with an erasure of typed text");
  }
  if (earlier->request_digest != job.receipt->request_digest) {
    throw Failure(Code::invalid_argument, "request_id", "it has been used for another request");
  }
  job.response->ParseFromString(earlier->response);
  return true;
}

void Resident::finish(const Status& status) {
  const Job job = std::move(jobs_.front());
  jobs_.pop_front();
  calls_ -= job.response != nullptr ? 1 : 0;
  facilities.metrics.shift(Metrics::Level::queued_calls, -1);
  busy_ = false;
  unsaved_.reset();
  errand_.reset();
  held_.reset();
  if (session_)
    idle_from_ = facilities.clock.now() + (session_->community().ended ? stay_after_ending : stay);
  rearm();
  job.done(status);
}

StoredSession& Resident::session() {
  if (!session_) {
    const std::optional<StoredCommunity> stored = facilities.store.load(id);
    if (!stored) {
      ticking_ = false;
      throw Failure(Code::not_found, jobs_.front().field,
                    fmt::format("no community is called \"{}\"", id));
    }
    adopt({facilities.store, id, facilities.scenarios.compile(stored->sources), *stored});
  }
  return session_.value();
}

void Resident::check_existence() {
  if (!facilities.store.has(id)) session();
}

void Resident::found(StoredSession session, std::optional<Changes> first) {
  anchor_.reset();
  adopt(std::move(session));
  unsaved_ = std::move(first);
  if (!unsaved_) save();
}

void Resident::adopt(StoredSession session) {
  const v1::Community summary = session.summary();
  pace_ = summary.clock() == v1::Community::CLOCK_LIVE ? summary.pace() : 0;
  if (!anchor_) anchor_ = {facilities.clock.now(), session.community().now};
  scenario_ = session.community().scenario;
  session_.emplace(std::move(session));
}

Changes& Resident::save() {
  Changes& changes = unsaved_.emplace(session().take_changes());
  for (const records::Event& record : changes.events) {
    if (record.event().has_warning())
      spdlog::warn("community {}: {}", id, record.event().warning().message());
  }
  return changes;
}

void Resident::rewrite(Changes changes) {
  unsaved_ = std::move(changes);
  session_.reset();
}

void Resident::after_next_commit(std::weak_ptr<void> owner, Chore chore) {
  std::erase_if(listeners_, [](const auto& listener) { return listener.first.expired(); });
  listeners_.emplace_back(std::move(owner), std::move(chore));
}

Time Resident::story_time_now() const {
  return anchor_->story +
         std::chrono::round<Duration>(Seconds(facilities.clock.now() - anchor_->wall) * pace_);
}

StoredSession& Resident::stepped_session() {
  StoredSession& stepped = session();
  if (pace_ > 0) {
    throw Failure(Code::failed_precondition, "name",
                  "it is on the live clock, and steps by itself");
  }
  if (stepped.community().ended) fail(Refusal{Refusal::Reason::story_over});
  return stepped;
}

Time Resident::now() {
  const Community& community = session().community();
  return pace_ > 0 && !community.ended ? story_time_now() : community.now;
}

StoredSession Resident::draft() {
  StoredSession copy = session();
  if (pace_ > 0) copy.submit(input::Wait{story_time_now()});
  return copy;
}

Changes& Resident::keep(StoredSession draft) {
  adopt(std::move(draft));
  return save();
}

const Changes& Resident::take(Input input) {
  StoredSession story = draft();
  if (const auto refusal = story.submit(std::move(input))) fail(*refusal);
  return keep(std::move(story));
}

std::int64_t Resident::take_and_play_on(Input input) {
  StoredSession story = draft();
  if (const auto refusal = story.submit(std::move(input))) fail(*refusal);
  const auto last_sequence = static_cast<std::int64_t>(story.community().events);
  play_what_is_due(story);
  keep(std::move(story));
  return last_sequence;
}

/// Plays one wake-up, and returns whether any was due.
bool Resident::play_what_is_due(Session& story) {
  const std::set<WakeUp>& wake_ups = story.community().wake_ups;
  if (pace_ == 0 || wake_ups.empty() || wake_ups.begin()->time > story_time_now()) return false;
  facilities.metrics.note_lateness(Seconds(story_time_now() - wake_ups.begin()->time) / pace_);
  story.submit(input::Wake{});
  return true;
}

void Resident::tick() {
  ticking_ = true;
  const auto work = [](Resident& self) {
    if (self.facilities.clock.now() < self.retry_at_) return;  // Its alarm is older than the fault.
    if (self.play_what_is_due(self.session())) self.save();
  };
  enqueue({"name", work, [](const Status& /*logged_already*/) {}});
}

void Resident::rearm() {
  const Clock::Instant now = facilities.clock.now();
  if (!session_) {
    if (ticking_ && !alarm_) set_alarm(now);
    return;
  }
  const std::set<WakeUp>& wake_ups = session_->community().wake_ups;
  // The time between two episodes is skipped, and not waited out.
  const Time reached = session_->community().now;
  if (pace_ > 0 && reached > story_time_now()) anchor_ = {now, reached};
  ticking_ = pace_ > 0 && !wake_ups.empty();
  if (!ticking_) return;
  const Seconds after_anchor =
      std::min<Seconds>(Seconds(wake_ups.begin()->time - anchor_->story) / pace_,
                        now - anchor_->wall + longest_alarm);
  set_alarm(anchor_->wall + std::chrono::ceil<Clock::Instant::duration>(after_anchor));
}

/// An alarm cannot be cancelled, but one that rings for nothing only sets the next.
void Resident::set_alarm(Clock::Instant when) {
  when = std::max(when, retry_at_);
  if (alarm_ && *alarm_ <= when) return;
  alarm_ = when;
  facilities.clock.at(when, [resident = weak_from_this(), when] {
    const std::shared_ptr<Resident> self = resident.lock();
    if (!self) return;
    self->strand_([self, when] {
      if (self->alarm_ != when) return;
      self->alarm_.reset();
      if (self->ticking_) self->tick();
    });
  });
}

}  // namespace troupe
