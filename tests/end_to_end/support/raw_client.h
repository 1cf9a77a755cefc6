// A TCP connection, for what no HTTP library would send.
#pragma once

#include <string>

namespace troupe::test {

class RawClient {
 public:
  /// `address` is `127.0.0.1:PORT`.
  explicit RawClient(const std::string& address);
  RawClient(const RawClient&) = delete;
  RawClient& operator=(const RawClient&) = delete;
  ~RawClient();

  /// False if the server has hung up.
  bool send(const std::string& bytes) const;

  /// Reads until it has had this text or, with none, until the server hangs up.
  std::string read(const std::string& until = "") const;

  /// Whether the server sends something, or hangs up, within so many milliseconds.
  [[nodiscard]] bool hears_within(int milliseconds) const;

 private:
  int socket_;
};

}  // namespace troupe::test
