#include <optional>

#include <curl/curl.h>
#include <google/protobuf/util/json_util.h>
#include <nlohmann/json.hpp>

#include "tests/end_to_end/support/transport.h"

namespace troupe::test {
namespace {

void insist_on(const google::protobuf::util::Status& status) {
  if (!status.ok()) throw std::runtime_error(status.ToString());
}

struct ConnectCode {
  grpc::StatusCode code;
  long http_status;
};

/// As the Connect protocol lists them.
const ConnectCode& connect_code(const nlohmann::json& error) {
  static const std::map<std::string, ConnectCode> codes{
      {"invalid_argument", {grpc::INVALID_ARGUMENT, 400}},
      {"failed_precondition", {grpc::FAILED_PRECONDITION, 400}},
      {"unauthenticated", {grpc::UNAUTHENTICATED, 401}},
      {"permission_denied", {grpc::PERMISSION_DENIED, 403}},
      {"not_found", {grpc::NOT_FOUND, 404}},
      {"already_exists", {grpc::ALREADY_EXISTS, 409}},
      {"resource_exhausted", {grpc::RESOURCE_EXHAUSTED, 429}},
      {"internal", {grpc::INTERNAL, 500}},
      {"data_loss", {grpc::DATA_LOSS, 500}},
      {"unavailable", {grpc::UNAVAILABLE, 503}}};
  return codes.at(error.at("code"));
}

grpc::Status status_in(const nlohmann::json& error) {
  return {connect_code(error).code, error.at("message")};
}

/// One POST, of which only as much is read as is asked for.
class Post {
 public:
  Post(const std::string& url, std::string authority, const google::protobuf::Message& request,
       const Headers& headers) {
    is_binary = !google::protobuf::util::MessageToJsonString(request, &body_).ok();
    if (is_binary) body_ = request.SerializeAsString();
    curl_slist* lines = curl_slist_append(
        nullptr, is_binary ? "content-type: application/proto" : "content-type: application/json");
    for (const auto& [name, value] : headers)
      lines = curl_slist_append(lines, std::string(name).append(": ").append(value).c_str());
    headers_.reset(lines);
    CURL* easy = easy_.get();
    curl_easy_setopt(easy, CURLOPT_URL, (url + path_for(request)).c_str());
    curl_easy_setopt(easy, CURLOPT_NOPROXY, "*");
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, lines);
    curl_easy_setopt(easy, CURLOPT_POSTFIELDSIZE, static_cast<long>(body_.size()));
    curl_easy_setopt(easy, CURLOPT_POSTFIELDS, body_.c_str());
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, &received);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, receive);
    curl_blob certificate{authority.data(), authority.size(), CURL_BLOB_COPY};
    if (!authority.empty()) curl_easy_setopt(easy, CURLOPT_CAINFO_BLOB, &certificate);
    curl_multi_add_handle(multi_.get(), easy);
  }
  Post(const Post&) = delete;
  Post& operator=(const Post&) = delete;
  ~Post() { curl_multi_remove_handle(multi_.get(), easy_.get()); }

  /// False once there is no more.
  bool read_more() {
    if (result_) return false;
    int count = 0;
    curl_multi_poll(multi_.get(), nullptr, 0, 1000, nullptr);
    curl_multi_perform(multi_.get(), &count);
    if (const CURLMsg* done = curl_multi_info_read(multi_.get(), &count))
      result_ = done->data.result;
    return true;
  }

  /// Once all is read.
  [[nodiscard]] grpc::Status status() const {
    if (result_ != CURLE_OK) return {grpc::UNAVAILABLE, curl_easy_strerror(result_.value())};
    long http_status = 0;
    curl_easy_getinfo(easy_.get(), CURLINFO_RESPONSE_CODE, &http_status);
    if (http_status == 200) return grpc::Status::OK;
    const auto error = nlohmann::json::parse(received);
    if (http_status != connect_code(error).http_status && http_status != 413)
      throw std::runtime_error(std::to_string(http_status) + " does not go with " + received);
    return status_in(error);
  }

  std::string received;
  bool is_binary = false;  ///< Only for a request that is too wrong to have a JSON form.

 private:
  static std::size_t receive(char* bytes, std::size_t /*one*/, std::size_t size, void* into) {
    static_cast<std::string*>(into)->append(bytes, size);
    return size;
  }

  std::string body_;
  std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers_{nullptr, curl_slist_free_all};
  std::unique_ptr<CURLM, CURLMcode (*)(CURLM*)> multi_{curl_multi_init(), curl_multi_cleanup};
  std::unique_ptr<CURL, void (*)(CURL*)> easy_{curl_easy_init(), curl_easy_cleanup};
  std::optional<CURLcode> result_;
};

class HttpStream final : public EventStream {
 public:
  explicit HttpStream(std::unique_ptr<Post> post) : post_(std::move(post)) {}

  bool read(v1::WatchEventsResponse& batch) override {
    while (!end_) {
      const std::size_t size = post_->received.find("\n\n");
      if (size != std::string::npos) {
        const std::string message = post_->received.substr(0, size);
        post_->received.erase(0, size + 2);
        if (take(message, batch)) return true;
      } else if (!post_->read_more()) {
        end_ = post_->status().ok() ? grpc::Status(grpc::UNAVAILABLE, "cut off") : post_->status();
      }
    }
    return false;
  }

  grpc::Status finish() override { return end_.value(); }

  void cancel() override {
    post_.reset();
    end_ = grpc::Status::CANCELLED;
  }

 private:
  bool take(const std::string& message, v1::WatchEventsResponse& batch) {
    if (message.starts_with(':')) return false;
    const std::string label = "\ndata: ";
    const std::string data = message.substr(message.find(label) + label.size());
    if (message.starts_with("event: end\n")) {
      const auto end = nlohmann::json::parse(data);
      end_ = end.contains("error") ? status_in(end["error"]) : grpc::Status::OK;
      return false;
    }
    batch.Clear();
    insist_on(google::protobuf::util::JsonStringToMessage(data, &batch));
    return true;
  }

  std::unique_ptr<Post> post_;
  std::optional<grpc::Status> end_;
};

class HttpTransport final : public Transport {
 public:
  HttpTransport(std::string url, std::string authority)
      : url_(std::move(url)), authority_(std::move(authority)) {}

  grpc::Status call(const google::protobuf::Message& request, google::protobuf::Message& response,
                    const Headers& headers) override {
    Post post(url_, authority_, request, headers);
    while (post.read_more()) {
    }
    if (post.status().ok())
      insist_on(google::protobuf::util::JsonStringToMessage(post.received, &response));
    return post.status();
  }

  std::unique_ptr<EventStream> watch(const v1::WatchEventsRequest& request,
                                     const Headers& headers) override {
    return std::make_unique<HttpStream>(std::make_unique<Post>(url_, authority_, request, headers));
  }

 private:
  std::string url_;
  std::string authority_;
};

}  // namespace

std::unique_ptr<Transport> http_transport(std::string url, std::string authority) {
  return std::make_unique<HttpTransport>(std::move(url), std::move(authority));
}

}  // namespace troupe::test
