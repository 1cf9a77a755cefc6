#include "server/telemetry/metrics.h"

#include <array>

#include <prometheus/counter.h>
#include <prometheus/exposer.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

namespace troupe {
namespace {

prometheus::Histogram::BucketBoundaries buckets_in_seconds() {
  return {0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5};
}

}  // namespace

struct Metrics::Parts {
  template <typename Metric>
  prometheus::Family<Metric>& family(prometheus::detail::Builder<Metric> builder, const char* name,
                                     const char* help) {
    return builder.Name(name).Help(help).Register(*registry);
  }
  prometheus::Counter* counter(const char* name, const char* help) {
    return &family(prometheus::BuildCounter(), name, help).Add({});
  }
  prometheus::Gauge* gauge(const char* name, const char* help) {
    return &family(prometheus::BuildGauge(), name, help).Add({});
  }
  prometheus::Histogram& histogram(const char* name, const char* help) {
    return family(prometheus::BuildHistogram(), name, help).Add({}, buckets_in_seconds());
  }

  std::shared_ptr<prometheus::Registry> registry = std::make_shared<prometheus::Registry>();
  std::array<prometheus::Counter*, 4> counts{
      counter("troupe_turns_total", "Turns played and committed."),
      counter("troupe_interventions_total", "Uses of an effector by the execution manager."),
      counter("troupe_overridden_bids_total", "Turns on which it passed over the highest bid."),
      counter("troupe_commit_failures_total", "Commits that the database refused.")};
  std::array<prometheus::Gauge*, 4> levels{
      gauge("troupe_queued_calls", "Jobs that wait for their community, or are in progress."),
      gauge("troupe_queued_commits", "Communities that wait for the disk."),
      gauge("troupe_loaded_communities", "Communities in memory."),
      gauge("troupe_streams", "Open watches.")};
  prometheus::Histogram& commits =
      histogram("troupe_commit_seconds", "The time of a commit, its sync included.");
  prometheus::Histogram& lateness =
      histogram("troupe_lateness_seconds", "How late live communities get to what is due.");
  prometheus::Family<prometheus::Counter>& calls =
      family(prometheus::BuildCounter(), "troupe_calls_total", "Calls, by method and status.");
  prometheus::Family<prometheus::Histogram>& call_times = family(
      prometheus::BuildHistogram(), "troupe_call_seconds", "The time from a call to its answer.");
  std::unique_ptr<prometheus::Exposer> exposer;
};

Metrics::Metrics() : parts_(std::make_unique<Parts>()) {}

Metrics::~Metrics() = default;

void Metrics::add(Count count, std::size_t amount) {
  parts_->counts[static_cast<std::size_t>(count)]->Increment(static_cast<double>(amount));
}

void Metrics::shift(Level level, double amount) {
  prometheus::Gauge& gauge = *parts_->levels[static_cast<std::size_t>(level)];
  amount < 0 ? gauge.Decrement(-amount) : gauge.Increment(amount);
}

void Metrics::note_commit(Elapsed time) { parts_->commits.Observe(time.count()); }

void Metrics::note_lateness(Elapsed time) { parts_->lateness.Observe(time.count()); }

void Metrics::note_call(const std::string& method, std::string_view status, Elapsed time) {
  parts_->calls.Add({{"method", method}, {"status", std::string(status)}}).Increment();
  parts_->call_times.Add({{"method", method}}, buckets_in_seconds()).Observe(time.count());
}

std::string Metrics::serve(const std::string& address,
                           std::function<bool(const std::string&)> accepts) {
  try {
    parts_->exposer = std::make_unique<prometheus::Exposer>(address);
  } catch (const std::exception&) {
    throw std::runtime_error("cannot serve metrics on " + address + ": is the port in use?");
  }
  if (accepts) {
    parts_->exposer->RegisterAuth(
        [accepts = std::move(accepts)](const std::string& /*user*/, const std::string& password) {
          return accepts(password);
        },
        "Troupe");
  }
  parts_->exposer->RegisterCollectable(parts_->registry);
  return address.substr(0, address.rfind(':') + 1) +
         std::to_string(parts_->exposer->GetListeningPorts().at(0));
}

}  // namespace troupe
