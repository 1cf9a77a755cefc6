#include "server/host/host.h"

namespace troupe {
namespace {

constexpr std::chrono::seconds time_between_sweeps(10);

}  // namespace

Host::Host(const std::filesystem::path& database, HostOptions options)
    : options_(std::move(options)),
      workers_(options_.threads),
      clock_(options_.clock != nullptr ? *options_.clock : workers_),
      store_(database, options_.retention),
      committer_(store_, metrics_) {
  store_.checkpoint_in_background();
  for (const std::string& id : store_.ticking()) resident(id)->tick();
  unload_idle_residents();
}

Host::~Host() {
  workers_.stop();
  labourers_.stop();
}

std::size_t Host::residents() const {
  const std::scoped_lock lock(mutex_);
  return residents_.size();
}

std::shared_ptr<Resident> Host::resident(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<Resident>& found = residents_[id];
  if (!found) {
    found = std::make_shared<Resident>(
        id, workers_.make_strand(),
        Facilities{store_, committer_, scenarios_, clock_, metrics_, is_giving_up_});
    metrics_.shift(Metrics::Level::loaded_communities, 1);
  }
  return found;
}

Compile Host::compiler() {
  return [this](const records::Sources& sources) { return scenarios_.compile(sources); };
}

void Host::unload_idle_residents() {
  const Clock::Instant now = clock_.now();
  {
    const std::scoped_lock lock(mutex_);
    // A job or a watch holds a reference, and new references are made only under this lock.
    const std::size_t unloaded = std::erase_if(residents_, [&](const auto& entry) {
      return entry.second.use_count() == 1 && entry.second->is_idle(now);
    });
    metrics_.shift(Metrics::Level::loaded_communities, -static_cast<double>(unloaded));
  }
  clock_.at(now + time_between_sweeps, [this] { unload_idle_residents(); });
}

}  // namespace troupe
