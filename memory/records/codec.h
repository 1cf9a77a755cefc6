// Turns the core's interned values into messages that go by name, and back.
#pragma once

#include <span>
#include <stdexcept>
#include <string>

#include "agents/community/bid.h"
#include "agents/community/community.h"
#include "agents/community/input.h"
#include "agents/mind/stir.h"
#include "agents/recall/trace.h"
#include "memory/records/losses.h"
#include "troupe/records/records.pb.h"

namespace troupe {

/// A record that cannot be parsed, or that names something which its scenario lacks.
class DamagedRecord : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <typename Message>
Message parse_record(const std::string& bytes) {
  Message message;
  if (!message.ParseFromString(bytes)) {
    throw DamagedRecord("cannot parse a " + message.GetTypeName());
  }
  return message;
}

google::protobuf::Duration encode_duration(Duration duration);
Duration decode_duration(const google::protobuf::Duration& duration);

inline std::int64_t milliseconds_of(Time time) { return time.time_since_epoch().count(); }
inline Time time_at(std::int64_t milliseconds) { return Time(Duration(milliseconds)); }

inline google::protobuf::Duration encode_time(Time time) {
  return encode_duration(time.time_since_epoch());
}
inline Time decode_time(const google::protobuf::Duration& time) {
  return Time(decode_duration(time));
}

v1::Drives encode_levels(const PerDrive& levels);
PerDrive decode_levels(const v1::Drives& message);

/// Every `decode` throws `DamagedRecord` for a name that it does not know.
class Codec {
 public:
  using Names = google::protobuf::RepeatedPtrField<std::string>;

  explicit Codec(const Community& community)
      : scenario(*community.scenario), directory_(*community.directory) {}

  /// For records of another edition of the scenario. It notes what it drops as the owner's.
  Codec(const Community& community, Losses* losses, std::string owner)
      : scenario(*community.scenario),
        directory_(*community.directory),
        losses_(losses),
        owner_(std::move(owner)) {}

  /// Calls `restore`. If losses are being noted, one that fails is a loss of a `what`.
  template <typename Restore>
  void attempt(const char* what, const Restore& restore) const {
    try {
      restore();
    } catch (const DamagedRecord& misfit) {
      if (losses_ == nullptr) throw;
      ++(*losses_)[{owner_, what, misfit.what()}];
    }
  }

  template <typename Range, typename Restore>
  void attempt_each(const char* what, const Range& stored, const Restore& restore) const {
    for (const auto& item : stored) attempt(what, [&] { restore(item); });
  }

  /// Attempts to decode each into `items`.
  template <typename Range, typename Item, typename... Context>
  void decode_each(const char* what, const Range& stored, std::vector<Item>& items,
                   const Context&... context) const {
    attempt_each(what, stored,
                 [&](const auto& item) { items.push_back(decode(item, context...)); });
  }

  [[nodiscard]] const std::string& text(Symbol name) const { return directory_.text(name); }
  [[nodiscard]] Symbol name(const std::string& text) const;
  [[nodiscard]] Symbol member(KindId kind, const std::string& text) const;

  /// For a detail that a record can do without. It is none if a patch has removed the name.
  [[nodiscard]] Symbol detail(const std::string& text) const {
    return directory_.find(text).value_or(Symbol{});
  }

  void encode(std::span<const Symbol> names, Names& texts) const;
  [[nodiscard]] std::vector<Symbol> decode(const Names& texts) const;

  [[nodiscard]] v1::Act encode(const Act& act) const { return filled<v1::Act>(act); }
  [[nodiscard]] Act decode(const v1::Act& message) const;

  /// For an act that is still to be done, and so must suit its action as that now is.
  [[nodiscard]] Act decode_intended(const v1::Act& message) const;

  [[nodiscard]] v1::Fact encode(const Fact& fact) const { return filled<v1::Fact>(fact); }
  [[nodiscard]] Fact decode(const v1::Fact& message) const;

  [[nodiscard]] v1::Belief encode_belief(const Fact& belief) const {
    return filled<v1::Belief>(belief);
  }
  [[nodiscard]] Fact decode(const v1::Belief& message) const;

  [[nodiscard]] v1::Emotion encode(const Emotion& emotion) const;
  [[nodiscard]] v1::Emotion encode(const Felt& felt) const;
  [[nodiscard]] Emotion decode(const v1::Emotion& message) const;

  [[nodiscard]] v1::DriveChange encode(const DriveChange& change) const;
  [[nodiscard]] v1::GoalHistory encode(const GoalRecord& record) const;

  /// Fills in the message's `goal` and `arguments`.
  template <typename Message>
  void encode_aim(const Aim& aim, Message& message) const {
    const Goal& goal = scenario.rules.goals[aim.goal];
    message.set_goal(text(goal.name));
    for (std::size_t index = 0; index < goal.variables.size(); ++index) {
      v1::Argument& argument = *message.add_arguments();
      argument.set_name(text(goal.variables[index]));
      argument.set_value(text(aim.arguments[index]));
    }
  }

  // In codec_memories.cpp.
  /// The position of the inner state of this name.
  [[nodiscard]] std::size_t inner_state(const std::string& text) const;
  [[nodiscard]] v1::Appointment encode(const Appointment& appointment) const;
  [[nodiscard]] Appointment decode(const v1::Appointment& message) const;
  [[nodiscard]] v1::Memory encode(const Episode& episode) const {
    return filled<v1::Memory>(episode);
  }
  [[nodiscard]] Episode decode(const v1::Memory& message, Symbol owner) const;
  [[nodiscard]] v1::Memory encode(const Trace& trace) const;
  [[nodiscard]] Trace decode_trace(const v1::Memory& message, Symbol owner) const;
  [[nodiscard]] v1::Knowledge encode(const Generality& generality) const;
  [[nodiscard]] Generality decode(const v1::Knowledge& message, Symbol owner) const;
  [[nodiscard]] v1::Sighting encode(const Sighting& sighting) const;
  [[nodiscard]] Sighting decode(const v1::Sighting& message) const;
  [[nodiscard]] v1::Recollection encode(const Cue& cue, std::span<const Episode> episodes,
                                        std::span<const Generality> knowledge) const;
  [[nodiscard]] input::Recall decode(const v1::Recollection& message) const;

  // In codec_turns.cpp.
  /// The line must have a wording.
  [[nodiscard]] v1::Wording encode(const Line& line) const;
  [[nodiscard]] v1::Verdict encode(const Verdict& verdict) const;
  [[nodiscard]] v1::Bid encode(const Bid& bid) const;
  [[nodiscard]] v1::RelationChange encode(const RelationChange& change) const;

  // In codec_inputs.cpp.
  [[nodiscard]] records::Input encode(const Input& input) const;
  /// A patch is more than its record says, and is for `replay` to work out.
  [[nodiscard]] Input decode(const records::Input& message) const;
  [[nodiscard]] records::Tender encode(const Tender& tender) const;
  [[nodiscard]] Tender decode(const records::Tender& message) const;

  // These fill a blank message where it lies. wire.cpp writes the same fields, and must keep up.
  void fill(const Act& act, v1::Act& message) const;
  void fill(const Fact& fact, v1::Fact& message) const;
  void fill(const Fact& belief, v1::Belief& message) const;
  void fill(const Episode& episode, v1::Memory& message) const;

  /// Encodes each of a range into a repeated field.
  template <typename Range, typename Message>
  void encode_all(const Range& range, google::protobuf::RepeatedPtrField<Message>& field) const {
    for (const auto& item : range) {
      if constexpr (requires { fill(item, *field.Add()); }) {
        fill(item, *field.Add());
      } else {
        *field.Add() = encode(item);
      }
    }
  }

  const Scenario& scenario;

 private:
  template <typename Message, typename Item>
  [[nodiscard]] Message filled(const Item& item) const {
    Message message;
    fill(item, message);
    return message;
  }

  const Directory& directory_;
  Losses* losses_ = nullptr;
  std::string owner_;
};

/// Empty if the stored memory names something that a patch has removed. It is then out of her
/// reach, until another patch brings the name back.
template <typename Decode>
auto unless_outdated(const Decode& decode) -> std::optional<decltype(decode())> {
  try {
    return decode();
  } catch (const DamagedRecord&) {
    return std::nullopt;
  }
}

/// The position of the element with this name. Throws `DamagedRecord` if there is none.
template <typename Named>
std::uint32_t position_of(const Codec& codec, const std::vector<Named>& all,
                          const std::string& text) {
  const Symbol name = codec.name(text);
  for (std::uint32_t index = 0; index < all.size(); ++index) {
    if (all[index].name == name) return index;
  }
  throw DamagedRecord("\"" + text + "\" is something else in the scenario");
}

}  // namespace troupe
