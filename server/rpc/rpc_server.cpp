#include "server/rpc/rpc_server.h"

#include <mutex>

#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/grpcpp.h>

#include "server/host/host.h"
#include "troupe/v1/troupe_service.grpc.pb.h"

namespace troupe {
namespace {

constexpr std::chrono::milliseconds shutdown_grace(500);

/// A status travels in a header, and clients drop the whole call if that passes 8 KiB.
grpc::Status to_grpc(Status status) {
  constexpr std::size_t longest_message = 2000;
  if (std::size_t end = longest_message; status.message.size() > end) {
    while (end > 0 && !starts_character(status.message[end])) --end;
    status.message = status.message.substr(0, end) + "...";
  }
  return {static_cast<grpc::StatusCode>(status.code), status.message};
}

/// Pulls from a watch and writes to the stream, by turns.
class WatchStream final : public grpc::ServerWriteReactor<v1::WatchEventsResponse>,
                          public std::enable_shared_from_this<WatchStream> {
 public:
  static WatchStream* start(Host& host, const v1::WatchEventsRequest& request) {
    auto stream = std::make_shared<WatchStream>();
    stream->self_ = stream;
    try {
      stream->watch_ = host.watch(request);
      stream->pull();
    } catch (const std::exception&) {
      stream->deliver(status_of_current_exception(), {});
    }
    return stream.get();
  }

  void OnWriteDone(bool ok) override {
    std::unique_lock lock(mutex_);
    waiting_ = ok && !cancelled_;
    const bool go_on = waiting_;
    lock.unlock();
    go_on ? pull() : Finish(grpc::Status::CANCELLED);
  }

  void OnCancel() override {
    std::unique_lock lock(mutex_);
    cancelled_ = true;
    if (!std::exchange(waiting_, false)) return;
    lock.unlock();
    Finish(grpc::Status::CANCELLED);
  }

  void OnDone() override { self_.reset(); }

 private:
  void pull() {
    watch_->next([stream = weak_from_this()](const Status& status, v1::WatchEventsResponse events) {
      if (const auto self = stream.lock()) self->deliver(status, std::move(events));
    });
  }

  void deliver(const Status& status, v1::WatchEventsResponse events) {
    std::unique_lock lock(mutex_);
    if (!std::exchange(waiting_, false)) return;
    lock.unlock();
    message_ = std::move(events);
    message_.events().empty() ? Finish(to_grpc(status)) : StartWrite(&message_);
  }

  std::shared_ptr<WatchStream> self_;  ///< Until gRPC is done with it.
  std::shared_ptr<Watch> watch_;
  v1::WatchEventsResponse message_;
  std::mutex mutex_;
  bool waiting_ = true;  ///< Whoever clears this owns the next write or the finish.
  bool cancelled_ = false;
};

class Service final : public v1::TroupeService::CallbackService {
 public:
  explicit Service(Host& host) : host_(host) {}

 private:
  using Context = grpc::CallbackServerContext;

  template <typename Request, typename Response>
  grpc::ServerUnaryReactor* forward(Context* context, const Request* request, Response* response) {
    grpc::ServerUnaryReactor* reactor = context->DefaultReactor();
    const Done done = [reactor](Status status) { reactor->Finish(to_grpc(std::move(status))); };
    try {
      host_.call(*request, *response, done);
    } catch (const std::exception&) {
      done(status_of_current_exception());
    }
    return reactor;
  }

#define TROUPE_FORWARD(Method, Response)                                                 \
  grpc::ServerUnaryReactor* Method(Context* context, const v1::Method##Request* request, \
                                   std::add_pointer_t<Response> response) override {     \
    return forward(context, request, response);                                          \
  }

  TROUPE_FORWARD(CreateCommunity, v1::Community)
  TROUPE_FORWARD(GetCommunity, v1::Community)
  TROUPE_FORWARD(ListCommunities, v1::ListCommunitiesResponse)
  TROUPE_FORWARD(DeleteCommunity, google::protobuf::Empty)
  TROUPE_FORWARD(StepCommunity, v1::StepCommunityResponse)
  TROUPE_FORWARD(PassTime, v1::PassTimeResponse)
  TROUPE_FORWARD(ReportEvent, v1::ReportEventResponse)
  TROUPE_FORWARD(ReportOutcome, v1::ReportOutcomeResponse)
  TROUPE_FORWARD(SetFacts, v1::SetFactsResponse)
  TROUPE_FORWARD(GetAgent, v1::Agent)
  TROUPE_FORWARD(ListMemories, v1::ListMemoriesResponse)
  TROUPE_FORWARD(ListKnowledge, v1::ListKnowledgeResponse)
  TROUPE_FORWARD(Join, v1::JoinResponse)
  TROUPE_FORWARD(ListMoves, v1::ListMovesResponse)
  TROUPE_FORWARD(Act, v1::ActResponse)
  TROUPE_FORWARD(Say, v1::SayResponse)
  TROUPE_FORWARD(Leave, v1::LeaveResponse)
  TROUPE_FORWARD(GetQuestionnaire, v1::Questionnaire)
  TROUPE_FORWARD(AnswerQuestionnaire, v1::StandIn)
  TROUPE_FORWARD(InstructStandIn, v1::StandIn)
  TROUPE_FORWARD(TellRecap, v1::Recap)
  TROUPE_FORWARD(ListEvents, v1::ListEventsResponse)

#undef TROUPE_FORWARD

  grpc::ServerWriteReactor<v1::WatchEventsResponse>* WatchEvents(
      Context* /*context*/, const v1::WatchEventsRequest* request) override {
    return WatchStream::start(host_, *request);
  }

  Host& host_;
};

}  // namespace

struct RpcServer::Parts {
  explicit Parts(Host& host) : service(host) {}

  Service service;
  std::unique_ptr<grpc::Server> server;
};

RpcServer::RpcServer(Host& host, const std::string& address)
    : parts_(std::make_unique<Parts>(host)) {
  grpc::EnableDefaultHealthCheckService(true);
  grpc::reflection::InitProtoReflectionServerBuilderPlugin();
  grpc::ServerBuilder builder;
  int port = 0;
  // Otherwise a second server would share the port without a word.
  builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);
  builder.AddListeningPort(address, grpc::InsecureServerCredentials(), &port);
  builder.RegisterService(&parts_->service);
  parts_->server = builder.BuildAndStart();
  if (!parts_->server) {
    throw std::runtime_error("cannot listen on " + address + ": is the port in use?");
  }
  parts_->server->GetHealthCheckService()->SetServingStatus(v1::TroupeService::service_full_name(),
                                                            true);
  address_ = address.substr(0, address.rfind(':') + 1) + std::to_string(port);
}

RpcServer::~RpcServer() {
  parts_->server->Shutdown(std::chrono::system_clock::now() + shutdown_grace);
}

}  // namespace troupe
