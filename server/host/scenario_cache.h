// Compiles each scenario once, however many communities play it.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "scenarios/loader/loader.h"
#include "server/engine/sources_record.h"
#include "troupe/records/records.pb.h"

namespace troupe {

/// The text as a request gives it.
v1::Scenario scenario_message(const Sources& sources);

struct CompiledScenario {
  std::shared_ptr<const Scenario> scenario;
  records::Sources sources;
};

/// Holds a scenario for as long as some community does. Safe to use from any thread.
class ScenarioCache {
 public:
  /// Throws a `Failure` that names what is at fault within the request's `field`.
  CompiledScenario compile(const v1::Scenario& request, const std::string& field);

  /// Throws `DamagedRecord` if the text does not compile.
  std::shared_ptr<const Scenario> compile(const records::Sources& stored);

 private:
  using Entry = std::shared_ptr<const CompiledScenario>;

  template <typename Load>
  Entry find_or_load(const std::string& key, const Load& load);

  std::mutex mutex_;
  std::map<std::string, std::weak_ptr<const CompiledScenario>> entries_;
};

}  // namespace troupe
