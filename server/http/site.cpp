#include "server/http/site.h"

#include "scenarios/loader/sources.h"
#include "server/files/text_file.h"
#include "server/host/limits.h"
#include "server/http/connect.h"

namespace troupe {

/// Defined in a source file that the build generates.
std::span<const ShippedFile> shipped_pages();

namespace http {
namespace {

constexpr std::size_t largest_site = bytes_in(64);

std::string media_type_of(const std::filesystem::path& file) {
  static const std::map<std::string, std::string> types{{".css", "text/css; charset=utf-8"},
                                                        {".html", "text/html; charset=utf-8"},
                                                        {".js", "text/javascript; charset=utf-8"},
                                                        {".json", "application/json"},
                                                        {".png", "image/png"},
                                                        {".svg", "image/svg+xml"},
                                                        {".txt", "text/plain; charset=utf-8"},
                                                        {".woff2", "font/woff2"}};
  const auto found = types.find(file.extension());
  return found != types.end() ? found->second : "application/octet-stream";
}

}  // namespace

Site::Site(const std::filesystem::path& folder) {
  if (folder.empty()) {
    for (const ShippedFile& file : shipped_pages())
      files_["/" + std::string(file.path)] = file.bytes;
    return;
  }
  if (!std::filesystem::is_regular_file(folder / "index.html"))
    throw std::runtime_error("--web: " + folder.string() + " has no index.html");
  std::size_t size = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::string path = "/" + entry.path().lexically_relative(folder).generic_string();
    if (!entry.is_regular_file() || path.find("/.") != std::string::npos) continue;
    size += entry.file_size();
    if (size > largest_site)
      throw std::runtime_error("--web: " + folder.string() + " holds over 64 MiB");
    files_[path] = read_bytes(entry.path(), largest_site);
  }
}

Response Site::answer(const Request& request) const {
  const std::string path = request.path + (request.path.ends_with('/') ? "index.html" : "");
  const auto file = files_.find(path);
  if (file == files_.end())
    return refusal({Code::not_found, "path: there is no such page, and no such method"});
  if (request.method != "GET" && request.method != "HEAD") return wrong_method("GET, HEAD");
  return {.headers = {{"content-type", media_type_of(path)},
                      {"content-security-policy",
                       "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"},
                      {"referrer-policy", "no-referrer"}},
          .body = file->second};
}

}  // namespace http
}  // namespace troupe
