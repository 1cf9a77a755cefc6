#include "server/host/watch.h"

#include "server/host/requests.h"
#include "server/host/resident.h"

namespace troupe {
namespace {

constexpr std::int64_t events_per_message = 200;

}  // namespace

void Watch::next(const Deliver& deliver) {
  resident_->enqueue(
      {"parent",
       [self = shared_from_this(), deliver](Resident& resident) { self->read(resident, deliver); },
       [deliver](const Status& status) {
         if (!status.ok()) deliver(status, {});
       }});
}

void Watch::read(Resident& resident, const Deliver& deliver) {
  if (!incarnation_) incarnation_ = resident.incarnation();
  if (incarnation_ != resident.incarnation()) {
    throw Failure(Code::not_found, "parent", "the community has been deleted");
  }
  if (check_) check_();
  const Community& community = resident.session().community();
  if (!onlooker_.role.empty()) role_in(community, onlooker_.role, "role");
  std::vector<records::Event> page;
  if (std::cmp_less(cursor_, community.events))
    page = resident.facilities.store.events(resident.id, cursor_, events_per_message);
  v1::WatchEventsResponse response;
  for (const records::Event& record : page) {
    cursor_ = record.event().sequence();
    if (auto event = view_event(record, onlooker_)) *response.add_events() = std::move(*event);
  }
  if (!response.events().empty() || (page.empty() && community.ended)) {
    return deliver({}, std::move(response));
  }
  if (!page.empty()) return next(deliver);  // All of them were hidden from this role.
  resident.after_next_commit(weak_from_this(), [watch = weak_from_this(), deliver] {
    if (const auto self = watch.lock()) self->next(deliver);
  });
}

}  // namespace troupe
