// A chain of causes in the making, about one character at one auction.
#pragma once

#include <vector>

#include <fmt/core.h>

#include "agents/community/scene.h"
#include "agents/explanation/chronicle.h"
#include "agents/explanation/explanation.h"
#include "agents/explanation/notation.h"

namespace troupe {

class Chain {
 public:
  /// `scene` is where she is, and must outlive the chain.
  Chain(const Moment& when, const Scene& scene, Symbol who)
      : moment(when),
        outlook(*scene.find_agent(who), scene.surroundings()),
        rules(scene.scenario().rules),
        write(when.community),
        name(write.of(who)) {}

  /// Adds what was so at the auction. The link is about her, unless it names another.
  void add(Link link);
  /// Adds what came of an earlier event.
  void add(Link link, const Event& cause);

  /// What is in the past comes first, by its time, and then the rest layer by layer.
  [[nodiscard]] std::vector<Link> links() const;

  const Moment& moment;
  const Outlook outlook;
  const Rules& rules;
  const Notation write;
  const std::string name;

 private:
  struct Dated {
    std::uint64_t sequence = 0;
    Link link;
  };

  void insert(std::uint64_t sequence, Link link);

  std::vector<Dated> links_;
};

}  // namespace troupe
