#include "agents/social/calendar.h"

#include <algorithm>

namespace troupe {

void Calendar::book(const Appointment& appointment, Time now) {
  cancel(appointment.with);
  std::erase_if(appointments,
                [&](const Appointment& old) { return now > old.time + lapses_after; });
  appointments.insert(
      std::ranges::upper_bound(appointments, appointment.time, {}, &Appointment::time),
      appointment);
  if (appointments.size() > most) appointments.pop_back();
}

void Calendar::cancel(Symbol with) {
  std::erase_if(appointments, [&](const Appointment& each) { return each.with == with; });
}

const Appointment* Calendar::find(Time now, Symbol with) const {
  const auto found = std::ranges::find_if(appointments, [&](const Appointment& each) {
    return (!with || each.with == with) && now <= each.time + lapses_after;
  });
  return found != appointments.end() ? &*found : nullptr;
}

std::optional<Time> Calendar::next_reminder(Time now) const {
  std::optional<Time> first;
  for (const Appointment& each : appointments) {
    for (const Time time : {each.time - each.notice, each.time, each.time + each.notice}) {
      if (time > now) first = std::min(first.value_or(time), time);
    }
  }
  return first;
}

}  // namespace troupe
