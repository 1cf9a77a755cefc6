// The story as it really is: the viewpoint of effects, of the drama model and of narration.
#pragma once

#include "agents/community/scene.h"
#include "agents/logic/viewpoint.h"

namespace troupe {

/// The narrator reads facts from the world, and relations and beliefs from the mind they are in.
class Narrator final : public Viewpoint {
 public:
  explicit Narrator(const Scene& scene, const Scene::ArcInPlay* arc = nullptr)
      : Viewpoint(scene.scenario().rules.vocabulary, *scene.community->directory, {}),
        scene_(scene),
        arc_(arc) {}

  [[nodiscard]] const Fact* find(const FactKey& key) const override;
  [[nodiscard]] Value assume(const FactKey& key) const override;
  [[nodiscard]] Value ask(std::uint32_t question, Value key,
                          std::span<const Value> arguments) const override;
  [[nodiscard]] std::size_t size_of(std::uint32_t collection) const override;
  [[nodiscard]] Value item_of(std::uint32_t collection, std::size_t index) const override;

 private:
  /// The agent whose mind holds the answer, or null if the world does.
  [[nodiscard]] const Agent* mind_for(const FactKey& key) const;

  const Scene& scene_;
  const Scene::ArcInPlay* arc_;  ///< The arc whose conditions are being read, if any.
};

}  // namespace troupe
