// Carries out the commands of the conformance script through the C++ library.

#include <iostream>
#include <map>

#include <google/protobuf/util/json_util.h>
#include <nlohmann/json.hpp>
#include <troupe/client.h>

namespace {

using nlohmann::json;
using troupe::client::Client;
using troupe::client::Stub;

template <typename Message>
Message message_of(const json& value) {
  Message message;
  if (!google::protobuf::util::JsonStringToMessage(value.dump(), &message).ok())
    throw std::invalid_argument("this is no request: " + value.dump());
  return message;
}

json json_of(const google::protobuf::Message& message) {
  std::string text;
  std::ignore = google::protobuf::util::MessageToJsonString(message, &text);
  return json::parse(text);
}

using Method = std::function<json(Client&, const json&)>;

template <typename Request, typename Response>
Method method_of(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Response*)) {
  return [method](Client& client, const json& request) {
    return json_of(client.call(method, message_of<Request>(request)));
  };
}

class Driver {
 public:
  json obey(const json& command) {
    static const std::map<std::string, Method> methods{
        {"Act", method_of(&Stub::Act)},
        {"CreateCommunity", method_of(&Stub::CreateCommunity)},
        {"CreateToken", method_of(&Stub::CreateToken)},
        {"GetCommunity", method_of(&Stub::GetCommunity)},
        {"Join", method_of(&Stub::Join)},
        {"ListEvents", method_of(&Stub::ListEvents)},
        {"ListStories", method_of(&Stub::ListStories)},
        {"PlaceBid", method_of(&Stub::PlaceBid)},
        {"StepCommunity", method_of(&Stub::StepCommunity)}};
    const std::string op = command.at("op");
    if (op == "call") return methods.at(command.at("method"))(client_, command.at("request"));
    if (op == "next") return take(command.at("count"));
    if (op == "watch") {
      // A watch cannot be moved, so `make_unique` cannot take it.
      watch_.reset(new auto(client_.watch(message_of<troupe::v1::WatchEventsRequest>(
          command.at("request")))));  // NOLINT(modernize-make-unique)
    } else {
      const std::chrono::duration<double> timeout(command.at("timeout").get<double>());
      client_ = Client({.address = command.at("address"),
                        .token = command.at("token"),
                        .timeout = std::chrono::round<std::chrono::milliseconds>(timeout)});
    }
    return json::object();
  }

 private:
  json take(std::size_t count) {
    json events = json::array();
    while (events.size() < count) {
      const std::optional<troupe::v1::Event> event = watch_->next();
      if (!event) break;
      events.push_back(json_of(*event));
    }
    return {{"events", events}, {"ended", events.size() < count}};
  }

  Client client_;
  std::unique_ptr<troupe::client::Watch> watch_;
};

}  // namespace

int main() try {
  const std::map<grpc::StatusCode, std::string> codes{
      {grpc::INVALID_ARGUMENT, "invalid_argument"},
      {grpc::DEADLINE_EXCEEDED, "deadline_exceeded"},
      {grpc::NOT_FOUND, "not_found"},
      {grpc::PERMISSION_DENIED, "permission_denied"},
      {grpc::UNAVAILABLE, "unavailable"},
      {grpc::UNAUTHENTICATED, "unauthenticated"}};
  Driver driver;
  for (std::string line; std::getline(std::cin, line);) {
    json answer;
    try {
      answer["ok"] = driver.obey(json::parse(line));
    } catch (const troupe::client::Error& error) {
      const auto code = codes.find(error.code());
      answer = {
          {"error",
           {{"code", code != codes.end() ? code->second : "other"}, {"message", error.what()}}}};
    }
    std::cout << answer << '\n' << std::flush;
  }
} catch (const std::exception& fault) {
  std::cerr << fault.what() << '\n';
  return 1;
}
