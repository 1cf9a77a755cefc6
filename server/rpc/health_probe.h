// Asks a server whether it is serving.
#pragma once

#include <string>

namespace troupe {

/// Throws unless it is. It sends nothing secret, and so does not check the server's certificate.
void probe_health(const std::string& address, bool over_tls);

}  // namespace troupe
