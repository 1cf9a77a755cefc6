#include "server/report/shard_file.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "agents/logic/directory.h"

template <>
struct nlohmann::adl_serializer<std::optional<double>> {
  static void to_json(json& value, std::optional<double> number) {
    value = number ? json(*number) : json();
  }
  static void from_json(const json& value, std::optional<double>& number) {
    number = value.is_null() ? std::nullopt : std::optional(value.get<double>());
  }
};

namespace troupe {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BatchLayout::Sweep, key, values)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BatchLayout::ArcStates, name, states)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BatchLayout::Column, name, is_share)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BatchLayout::Series, chart, label)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BatchLayout::Rule, sort, name, file, line, in_pack, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BatchLayout, story, digest, settings, sweeps, bots, role,
                                   runs_per_cell, first_seed, most_turns, keeps_memories, title,
                                   arcs, measures, series, rules)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shard, number, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShardHead, layout, shard)

// NOLINTBEGIN(misc-use-internal-linkage): the library finds them by their namespace.
void to_json(nlohmann::json& value, const Curve& curve) { value = curve.steps; }
void from_json(const nlohmann::json& value, Curve& curve) { value.get_to(curve.steps); }
// NOLINTEND(misc-use-internal-linkage)

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunSummary, seed, turns, ended, arc_completed, overrides,
                                   interventions, rehearsals, arc_states, moves_hash, state_hash,
                                   warnings, halt, error, measures, curves, coverage)

namespace {

namespace fs = std::filesystem;

std::string line_of(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Empty unless the line is whole, and is the run with this number.
std::optional<RunSummary> run_in(const std::string& line, const BatchLayout& layout,
                                 std::uint64_t number) {
  try {
    auto run = nlohmann::json::parse(line).get<RunSummary>();
    const auto is_whole = [](const Curve& curve) {
      return curve.steps.size() == 1 || curve.steps.size() == Curve::points;
    };
    const bool fits =
        run.halt == Halt::failed ||
        (run.halt < Halt::failed && run.arc_states.size() == layout.arcs.size() &&
         run.measures.size() == layout.measures.size() &&
         run.curves.size() == layout.series.size() && run.coverage.size() == layout.rules.size() &&
         std::ranges::all_of(run.curves, is_whole));
    if (fits && run.seed == layout.first_seed + number % layout.runs_per_cell) return run;
    return std::nullopt;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

/// Reads the line at `offset`, and moves that on.
bool read_line_at(std::ifstream& stream, std::uint64_t& offset, std::string& line) {
  if (!std::getline(stream.seekg(static_cast<std::streamoff>(offset)), line) || stream.eof())
    return false;
  offset += line.size() + 1;
  return true;
}

}  // namespace

std::string fingerprint_of(const BatchLayout& layout) {
  return fmt::format("{:016x}", fingerprint(line_of(layout)));
}

ShardWriter::ShardWriter(fs::path file, const BatchLayout& layout, Shard shard)
    : file_(std::move(file)) {
  const std::string head = line_of(ShardHead{layout, shard});
  std::ifstream earlier(file_, std::ios::binary);
  std::uint64_t sound = 0;
  std::uint64_t offset = 0;
  if (std::string line; read_line_at(earlier, offset, line) && line == head) {
    for (sound = offset; size_ < shard.size_in(layout) && read_line_at(earlier, offset, line) &&
                         run_in(line, layout, shard.run_at(size_));
         ++size_)
      sound = offset;
  }
  stream_.open(file_, std::ios::binary | std::ios::app);
  if (stream_) fs::resize_file(file_, sound);
  if (sound == 0) write(head);
}

void ShardWriter::add(const RunSummary& run) {
  write(line_of(run));
  ++size_;
}

void ShardWriter::write(const std::string& line) {
  if (!(stream_ << line << '\n' << std::flush))
    throw std::system_error(errno, std::generic_category(), "cannot write " + file_.string());
}

ShardHead read_shard_head(const fs::path& file) {
  try {
    std::string line;
    std::getline(std::ifstream(file, std::ios::binary), line);
    auto head = nlohmann::json::parse(line).get<ShardHead>();
    const auto& [layout, shard] = head;
    if (layout.cells() > 0 && layout.runs_per_cell > 0 && !layout.series.empty() &&
        shard.number > 0 && shard.number <= shard.count)
      return head;
  } catch (const nlohmann::json::exception& fault) {
    throw std::runtime_error(
        fmt::format("{} is not a shard of a batch: {}", file.string(), fault.what()));
  }
  throw std::runtime_error(file.string() + " is not a shard of a batch");
}

void BatchResults::each_run(
    const std::function<void(std::uint64_t, const RunSummary&)>& take) const {
  // There can be more shards than a process may have files open.
  std::vector<std::uint64_t> offsets(shards.size());
  std::string line;
  for (std::uint64_t number = 0; number < layout.runs(); ++number) {
    const std::size_t shard = number % shards.size();
    std::ifstream stream(shards[shard], std::ios::binary);
    if (offsets[shard] == 0) read_line_at(stream, offsets[shard], line);
    const std::optional<RunSummary> run =
        read_line_at(stream, offsets[shard], line) ? run_in(line, layout, number) : std::nullopt;
    if (!run) {
      throw std::runtime_error(
          fmt::format("{} is cut short or damaged at run {}; delete it, and play that shard again",
                      shards[shard].string(), number + 1));
    }
    take(number, *run);
  }
}

}  // namespace troupe
