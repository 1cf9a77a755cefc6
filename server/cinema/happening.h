// What there is to film in an event, as far as one onlooker may know of it.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "agents/community/scenario.h"
#include "memory/records/views.h"
#include "troupe/v1/scene.pb.h"

namespace troupe::cinema {

struct Happening {
  std::int64_t sequence = 0;
  Duration time{};
  std::string place;
  std::vector<std::string> present;

  std::string actor;      ///< Empty unless she is present.
  std::string addressee;  ///< Likewise.
  std::string action;
  std::string manner;
  std::string words;
  bool is_narrated = false;

  std::map<std::string, v1::Face> stirred;  ///< The strongest emotion that it gave each of them.
  std::vector<v1::RelationChange> changes;
};

/// How many of the events after it can bear on one.
inline constexpr std::int64_t most_events_in_a_wake = 64;

/// That of the first record. Those that follow tell what it made people show. Empty if it is of a
/// kind that is not filmed, or if it is hidden from the onlooker.
std::optional<Happening> happening_in(std::span<const records::Event> records,
                                      const Onlooker& onlooker, const Scenario& scenario);

/// Empty if there is no such type of emotion.
std::optional<v1::Face> face_of(const std::string& emotion, double intensity,
                                const std::string& target);

}  // namespace troupe::cinema
