// The pages that the server gives to a browser.
#pragma once

#include <filesystem>

#include "server/http/exchange.h"

namespace troupe::http {

/// It is all in memory, so no request ever names a file on disk.
class Site {
 public:
  /// With no folder it is the browser client that is built in. Throws if one cannot be read.
  explicit Site(const std::filesystem::path& folder = {});

  [[nodiscard]] Response answer(const Request& request) const;

 private:
  std::map<std::string, std::string> files_;
};

}  // namespace troupe::http
