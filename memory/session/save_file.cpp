#include "memory/session/save_file.h"

#include <limits>
#include <optional>

#include <fmt/core.h>
#include <google/protobuf/io/gzip_stream.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <google/protobuf/util/delimited_message_util.h>

namespace troupe {
namespace {

namespace io = google::protobuf::io;

constexpr const char* save_mark = "Troupe save";
constexpr std::uint32_t save_format = 1;
constexpr std::uint32_t most_bytes_in_an_entry = 4U << 20U;
constexpr unsigned bits_in_a_mebibyte = 20;

/// Empty if the stream ends, or is not well-formed.
std::optional<records::SaveEntry> read_entry(io::ZeroCopyInputStream& stream) {
  io::CodedInputStream coded(&stream);
  std::uint32_t size = 0;
  std::string bytes;
  records::SaveEntry entry;
  if (!coded.ReadVarint32(&size) || size > most_bytes_in_an_entry ||
      !coded.ReadString(&bytes, static_cast<int>(size)) || !entry.ParseFromString(bytes)) {
    return std::nullopt;
  }
  return entry;
}

}  // namespace

std::string pack_save(const v1::Community& summary,
                      const std::function<void(const TakeEntry&)>& fill, std::size_t most_bytes) {
  std::string save;
  io::StringOutputStream sink(&save);
  io::GzipOutputStream stream(&sink);
  const auto check_size = [&](std::size_t slack) {
    if (save.size() / slack > most_bytes)
      throw SaveTooLarge(fmt::format("its save is over {} MiB", most_bytes >> bits_in_a_mebibyte));
  };
  const TakeEntry write = [&](const records::SaveEntry& entry) {
    if (entry.ByteSizeLong() > most_bytes_in_an_entry)
      throw SaveTooLarge("one of its records is too large for a save");
    google::protobuf::util::SerializeDelimitedToZeroCopyStream(entry, &stream);
    check_size(2);  // Until the stream is closed, the string may be twice as long as its contents.
  };

  records::SaveEntry entry;
  entry.mutable_head()->set_mark(save_mark);
  entry.mutable_head()->set_format(save_format);
  *entry.mutable_head()->mutable_summary() = summary;
  write(entry);
  fill(write);
  entry.mutable_end();
  write(entry);
  stream.Close();
  check_size(1);
  return save;
}

void unpack_save(std::string_view save, std::size_t most_memory, const TakeEntry& take) {
  if (save.size() > std::numeric_limits<int>::max()) throw SaveTooLarge("it is over 2 GiB");
  io::ArrayInputStream source(save.data(), static_cast<int>(save.size()));
  io::GzipInputStream stream(&source, io::GzipInputStream::GZIP);
  std::optional<records::SaveEntry> entry = read_entry(stream);
  if (!entry || entry->head().mark() != save_mark)
    throw BadSave("it is not a Troupe save, or is damaged");
  if (entry->head().format() > save_format) {
    throw BadSave(fmt::format("it has format {}, and this release knows only up to {}",
                              entry->head().format(), save_format));
  }
  for (std::size_t memory = 0; entry && !entry->has_end(); entry = read_entry(stream)) {
    memory += entry->SpaceUsedLong();
    if (memory > most_memory)
      throw SaveTooLarge(
          fmt::format("it unpacks to over {} MiB", most_memory >> bits_in_a_mebibyte));
    take(*entry);
  }
  // The checksum comes after the last entry, so it is read only by looking for another.
  if (!entry || read_entry(stream) || stream.ZlibErrorCode() != Z_STREAM_END)
    throw BadSave("it has been cut short, or is damaged");
}

}  // namespace troupe
