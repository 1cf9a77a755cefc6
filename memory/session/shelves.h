// Where a community's long-term memories lie: in the store, and in what it does not have yet.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include <boost/container/flat_map.hpp>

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
  [[nodiscard]] std::vector<Trace> strongest(const Community& community, const Cue& cue);

  /// With no times yet, if she has never seen the like of the episode before.
  [[nodiscard]] Generality generality(const Community& community, const Episode& episode) const;

  /// The few things that she has most often seen the person whom the cue names do.
  [[nodiscard]] std::vector<Generality> commonest(const Community& community, const Cue& cue) const;

  /// All that has been put is now in the store, if there is one.
  void note_stored();

 private:
  using Held = std::shared_ptr<const Trace>;

  /// A trace with its place in the index beside it, so that finding a place reads no trace.
  struct Entry {
    std::pair<double, std::uint64_t> rank;  ///< Its strength and its number.
    Held trace;
  };

  /// One agent's, kept together so that a turn in a large town touches little memory.
  struct Shelf {
    /// The strongest first, and only as many for each cue as can be asked for.
    boost::container::flat_map<Cue, std::vector<Entry>> index;
    std::vector<Held> unindexed;  ///< Indexing several at once finds the index in the cache.
    boost::container::flat_map<std::uint64_t, Held> traces;  ///< Only those that can be used.
    std::size_t traces_after_drop = 0;
    std::vector<Generality> generalities;  ///< By actor, and then by act.

    void update_index(const Rules& rules);
    void drop_forgotten(Time now);
  };

  [[nodiscard]] const Shelf& shelf_of(Symbol agent) const;

  const Store* store_;
  std::string id_;
  std::unordered_map<std::uint32_t, Shelf> shelves_;  ///< By the id of her name.
};

}  // namespace troupe
