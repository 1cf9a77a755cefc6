// The appointments that a character has made.
#pragma once

#include <optional>
#include <vector>

#include "agents/logic/simulated_time.h"
#include "agents/logic/value.h"

namespace troupe {

struct Appointment {
  Symbol with;
  Symbol place;
  Time time;
  Duration notice{};  ///< She thinks of it this long before, at the time, and this long after.

  bool operator==(const Appointment&) const = default;
};

/// It has one appointment for each person at most, and the soonest comes first.
struct Calendar {
  static constexpr std::size_t most = 8;
  static constexpr Duration lapses_after = std::chrono::hours(24);

  std::vector<Appointment> appointments;

  /// With no room, the furthest off is left out.
  void book(const Appointment& appointment, Time now);
  void cancel(Symbol with);

  /// With nobody named, the soonest. Null if there is none, or it has lapsed.
  [[nodiscard]] const Appointment* find(Time now, Symbol with = {}) const;

  /// When she will next think of one.
  [[nodiscard]] std::optional<Time> next_reminder(Time now) const;

  bool operator==(const Calendar&) const = default;
};

}  // namespace troupe
