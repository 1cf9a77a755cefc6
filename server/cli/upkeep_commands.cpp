// `troupe backup`, `troupe export` and `troupe import save`, which work on a server's file.
#include <fstream>
#include <iostream>

#include <fmt/core.h>

#include "memory/session/saves.h"
#include "memory/store/new_file.h"
#include "server/cli/commands.h"
#include "server/cli/lookups.h"
#include "server/files/text_file.h"
#include "server/host/requests.h"
#include "server/host/scenario_cache.h"

namespace troupe {

void backup_command(const UpkeepOptions& options) {
  back_up(options.database, options.file);
  std::cerr << fmt::format("backed up {} as {}\n", options.database, options.file);
}

void export_command(const UpkeepOptions& options) {
  const Archive archive(options.database, community_id_of(options.community));
  NewFile file(options.file);
  if (!(std::ofstream(file.draft(), std::ios::binary)
        << export_save(archive, largest_save) << std::flush))
    throw std::runtime_error("cannot write " + options.file);
  file.publish();
  std::cerr << fmt::format("saved community {} at turn {}\n", options.community,
                           archive.summary().turn_count());
}

void import_save_command(const UpkeepOptions& options) {
  check_community_id(options.community, "--as");
  ScenarioCache scenarios;
  try {
    const Imported imported = import_save(
        read_bytes(options.file, largest_save), options.community, bytes_in(options.save_mib),
        [&](const records::Sources& sources) { return scenarios.compile(sources); });
    Store(options.database).commit(imported.changes);
    std::cerr << fmt::format("community {} is in {} at turn {}\n", options.community,
                             options.database, imported.changes.summary.turn_count());
  } catch (const BadSave& fault) {
    throw std::runtime_error(fmt::format("cannot import {}: {}", options.file, fault.what()));
  }
}

}  // namespace troupe
