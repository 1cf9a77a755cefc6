#include "memory/store/new_file.h"

#include <cstdlib>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

namespace troupe {
namespace {

[[noreturn]] void cannot_write(const std::filesystem::path& name, int error) {
  throw std::system_error(error, std::generic_category(), "cannot write " + name.string());
}

}  // namespace

NewFile::NewFile(std::filesystem::path name) : name_(std::move(name)) {
  if (std::filesystem::exists(name_)) cannot_write(name_, EEXIST);
  std::string draft = std::filesystem::absolute(name_).string() + ".draft-XXXXXX";
  descriptor_ = mkstemp(draft.data());
  if (descriptor_ < 0) cannot_write(name_, errno);
  draft_ = draft;
}

NewFile::~NewFile() {
  close(descriptor_);
  unlink(draft_.c_str());
}

void NewFile::publish() {
  if (std::filesystem::exists(name_)) cannot_write(name_, EEXIST);
  if (fsync(descriptor_) != 0) cannot_write(name_, errno);
  std::filesystem::rename(draft_, name_);
  const int folder = open(draft_.parent_path().c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return;  // A folder can be open to writing, and not to reading.
  fsync(folder);
  close(folder);
}

}  // namespace troupe
