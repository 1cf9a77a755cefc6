#include "memory/store/file_claim.h"

#include <stdexcept>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace troupe {

FileClaim::FileClaim(const std::filesystem::path& file)
    : descriptor_(
          open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH)) {
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category());
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
  close(descriptor_);
  throw std::runtime_error("another troupe process is using it");
}

FileClaim::~FileClaim() { close(descriptor_); }

}  // namespace troupe
