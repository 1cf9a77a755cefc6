// Where a community's long-term memories lie: in the store, and in what it does not have yet.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "agents/community/community.h"
#include "agents/recall/trace.h"

namespace troupe {

class Store;

/// Every answer is the same with a store as without one. Nothing that is forgotten is found.
class Shelves {
 public:
  Shelves(const Store* store, std::string id) : store_(store), id_(std::move(id)) {}

  /// Each replaces what has the same number.
  void put(const Community& community, const Trace& trace);
  void put(const Generality& generality);

  [[nodiscard]] std::optional<Trace> trace(const Community& community, Symbol agent,
                                           std::uint64_t number) const;

  /// The first few that the index has for the cue.
  [[nodiscard]] std::vector<Trace> strongest(const Community& community, const Cue& cue) const;

  /// With no times yet, if she has never seen the like of the episode before.
  [[nodiscard]] Generality generality(const Community& community, const Episode& episode) const;

  /// The few things that she has most often seen the person whom the cue names do.
  [[nodiscard]] std::vector<Generality> commonest(const Community& community, const Cue& cue) const;

  /// All that has been put is now in the store, if there is one.
  void note_stored();

 private:
  using Held = std::shared_ptr<const Trace>;

  void drop_forgotten(Time now);

  const Store* store_;
  std::string id_;
  std::map<Cue, std::vector<Held>> index_;  ///< Only as many for each as can be asked for.
  std::map<std::pair<Symbol, std::uint64_t>, Held> traces_;  ///< Only those that can be used.
  std::size_t traces_after_drop_ = 0;
  std::map<Cue, std::map<std::pair<Act, bool>, Generality>> generalities_;  ///< By actor, then act.
};

}  // namespace troupe
