#include "load_generator.h"

#include <deque>

#include <google/protobuf/util/time_util.h>
#include <grpcpp/completion_queue.h>

#include "tests/end_to_end/support/client.h"

namespace troupe::test {
namespace {

using Wall = std::chrono::system_clock;

constexpr double pace = 1.5;  // A turn and its auction take 4.5 s of the story.
constexpr std::chrono::milliseconds between_starts(10);

}  // namespace

class LoadGenerator::Parties {
  /// It has one operation under way at a time, and is that operation's tag.
  struct Party {
    enum class Phase : std::uint8_t { founding, opening, reading };

    Phase phase = Phase::founding;
    Wall::time_point asked_for = Wall::now();
    grpc::ClientContext founding;
    grpc::ClientContext watching;
    grpc::Status status;
    v1::Community community;
    std::unique_ptr<grpc::ClientAsyncResponseReader<v1::Community>> call;
    std::unique_ptr<grpc::ClientAsyncReader<v1::WatchEventsResponse>> stream;
    v1::WatchEventsResponse news;
    std::int64_t sequence = 0;
  };

 public:
  explicit Parties(const std::string& address) : client_(address) {
    // Or the time that the server takes to compile the story would count against the first few.
    client_.call(&Stub::CreateCommunity, "community { scenario { story: 'party' } }");
  }
  Parties(const Parties&) = delete;
  Parties& operator=(const Parties&) = delete;

  ~Parties() {
    for (Party& party : all_) {
      party.founding.TryCancel();
      party.watching.TryCancel();
    }
    queue_.Shutdown();
    void* tag = nullptr;
    for (bool ok = false; queue_.Next(&tag, &ok);) {
    }
  }

  void start_one() {
    Party& party = all_.emplace_back();
    v1::CreateCommunityRequest request;
    v1::Community& wanted = *request.mutable_community();
    wanted.mutable_scenario()->set_story("party");
    wanted.set_seed(all_.size());
    wanted.set_clock(v1::Community::CLOCK_LIVE);
    wanted.set_pace(pace);
    party.call = client_.stub->AsyncCreateCommunity(&party.founding, request, &queue_);
    party.call->Finish(&party.community, &party.status, &party);
  }

  void run_until(Wall::time_point deadline) {
    void* tag = nullptr;
    bool ok = false;
    while (Wall::now() < deadline &&
           queue_.AsyncNext(&tag, &ok, deadline) == grpc::CompletionQueue::GOT_EVENT) {
      Party& party = *static_cast<Party*>(tag);
      if (ok && party.status.ok()) {
        go_on(party);
      } else {
        ++findings.lost;
      }
    }
  }

  Findings findings;

 private:
  void go_on(Party& party) {
    if (party.phase == Party::Phase::founding) {
      v1::WatchEventsRequest request;
      request.set_parent(party.community.name());
      party.phase = Party::Phase::opening;
      party.stream = client_.stub->AsyncWatchEvents(&party.watching, request, &queue_, &party);
      return;
    }
    party.phase = Party::Phase::reading;
    for (const v1::Event& event : party.news.events()) {
      if (event.sequence() != std::exchange(party.sequence, event.sequence()) + 1) ++findings.lost;
      if (event.has_turn()) findings.lateness.push_back(lateness_of(event, party));
      if (event.has_ending()) return start_one();
    }
    party.stream->Read(&party.news, &party);
  }

  static double lateness_of(const v1::Event& event, const Party& party) {
    using Seconds = std::chrono::duration<double>;
    const std::chrono::milliseconds story(
        google::protobuf::util::TimeUtil::DurationToMilliseconds(event.time()));
    return (Seconds(Wall::now() - party.asked_for) - Seconds(story) / pace).count();
  }

  Client client_;
  grpc::CompletionQueue queue_;
  std::deque<Party> all_;
};

LoadGenerator::LoadGenerator(const std::string& address, std::size_t parties)
    : parties_(std::make_unique<Parties>(address)) {
  Wall::time_point next = Wall::now();
  for (std::size_t started = 0; started < parties; ++started) {
    parties_->start_one();
    parties_->run_until(next += between_starts);
  }
  parties_->findings.lateness.clear();
}

LoadGenerator::~LoadGenerator() = default;

void LoadGenerator::run_for(std::chrono::milliseconds span) {
  parties_->run_until(Wall::now() + span);
}

const LoadGenerator::Findings& LoadGenerator::findings() const { return parties_->findings; }

}  // namespace troupe::test
