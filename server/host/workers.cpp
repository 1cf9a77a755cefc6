#include "server/host/workers.h"

#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/strand.hpp>
#include <boost/asio/thread_pool.hpp>

namespace troupe {

namespace asio = boost::asio;

struct Workers::Pool {
  asio::thread_pool threads;
};

Workers::Workers(unsigned threads) : pool_(new Pool{asio::thread_pool(threads)}) {}

Workers::~Workers() = default;

Strand Workers::make_strand() {
  return [strand = asio::make_strand(pool_->threads)](Chore chore) {
    asio::post(strand, std::move(chore));
  };
}

void Workers::at(Instant when, Chore chore) {
  auto timer = std::make_shared<asio::steady_timer>(pool_->threads, when);
  timer->async_wait([timer, chore = std::move(chore)](const boost::system::error_code& cancelled) {
    if (!cancelled) chore();
  });
}

void Workers::stop() {
  pool_->threads.stop();
  pool_->threads.join();
}

}  // namespace troupe
