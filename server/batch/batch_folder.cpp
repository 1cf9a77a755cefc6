#include "server/batch/batch_folder.h"

#include <fmt/format.h>

#include "memory/session/recording.h"
#include "memory/store/file_claim.h"
#include "server/batch/batch.h"
#include "server/files/text_file.h"
#include "server/report/batch_report.h"
#include "server/report/batch_tables.h"

namespace troupe {
namespace {

namespace fs = std::filesystem;

std::set<fs::path> shard_files_in(std::span<const std::string> folders) {
  std::set<fs::path> files;
  for (const std::string& folder : folders) {
    if (!fs::is_directory(folder)) throw std::runtime_error(folder + " is not a folder");
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      const fs::path& file = entry.path();
      if (file.filename().string().starts_with("shard-") && file.extension() == ".jsonl")
        files.insert(file);
    }
  }
  if (files.empty())
    throw std::runtime_error(
        fmt::format("there is no complete shard in {}", fmt::join(folders, ", ")));
  return files;
}

void remove_logs_of(const fs::path& database) {
  for (const char* suffix : {"-wal", "-shm"}) fs::remove(database.string() + suffix);
}

}  // namespace

fs::path shard_file_in(const fs::path& folder, Shard shard) {
  return folder / fmt::format("shard-{}-of-{}.jsonl", shard.number, shard.count);
}

fs::path memories_beside(fs::path runs) { return runs.replace_extension(".db"); }

BatchResults gather_shards(std::span<const std::string> folders) {
  const std::set<fs::path> files = shard_files_in(folders);
  const auto [layout, first] = read_shard_head(*files.begin());
  const std::string fingerprint = fingerprint_of(layout);
  std::map<std::uint64_t, fs::path> found;
  for (const fs::path& file : files) {
    const ShardHead head = read_shard_head(file);
    if (head.shard.count != first.count || fingerprint_of(head.layout) != fingerprint)
      throw std::runtime_error(fmt::format("{} and {} belong to different batches",
                                           files.begin()->string(), file.string()));
    found.try_emplace(head.shard.number, file);
  }
  constexpr std::size_t most_named = 20;
  BatchResults results{layout};
  std::vector<std::uint64_t> missing;
  for (std::uint64_t number = 1; number <= first.count && missing.size() < most_named; ++number) {
    if (found.contains(number)) {
      results.shards.push_back(found[number]);
    } else {
      missing.push_back(number);
    }
  }
  if (missing.empty()) return results;
  throw std::runtime_error(
      fmt::format("of {} shards, these are missing: {}{}", first.count, fmt::join(missing, ", "),
                  first.count - found.size() > missing.size() ? " and more" : ""));
}

void merge_memories(const BatchResults& results, const fs::path& folder) {
  const fs::path draft = folder / "memories.db.partial";
  fs::remove(draft);
  remove_logs_of(draft);
  {
    Store merged(draft);
    results.each_run([&](std::uint64_t number, const RunSummary& run) {
      if (run.halt == Halt::failed) return;
      const Archive archive(memories_beside(results.shards[number % results.shards.size()]),
                            community_of_run(number));
      const Recording recording = read_whole_recording(archive);
      merged.commit(recording);
    });
  }
  replace_database(draft, folder / "memories.db");
}

void replace_database(const fs::path& draft, const fs::path& file) {
  std::ignore = Store(draft);  // Opening it moves all of its log into the file.
  try {
    const FileClaim claim(file);
    remove_logs_of(file);
    fs::rename(draft, file);
  } catch (const std::runtime_error& failure) {
    throw std::runtime_error(fmt::format("cannot replace {}: {}", file.string(), failure.what()));
  }
  remove_logs_of(draft);
}

void write_results(const BatchResults& results, const BatchTotals& totals, const fs::path& folder) {
  replace_file(folder / "runs.csv", [&](std::ostream& out) { write_runs_table(results, out); });
  replace_file(folder / "summary.csv",
               [&](std::ostream& out) { write_summary_table(totals, out); });
  replace_file(folder / "coverage.csv",
               [&](std::ostream& out) { write_coverage_table(totals, out); });
  replace_file(folder / "report.html", [&](std::ostream& out) { write_report(totals, out); });
}

}  // namespace troupe
