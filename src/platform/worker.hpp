#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

// Slow work runs on a `Worker`, so that the thread that draws never has to block. That thread polls a
// `Pending` for the result.

namespace minowell {

/// A `Pending` is a shared future for the result of a job, which may not be ready yet.
template <class T>
class Pending {
 public:
  Pending() = default;
  explicit Pending(std::shared_future<T> future) : future_(std::move(future)) {}

  bool ready(std::chrono::milliseconds timeout = {}) const {
    return future_.valid() && future_.wait_for(timeout) == std::future_status::ready;
  }
  /// Waits less than a frame for the result. That is nearly always enough, and it spares a screen from
  /// flickering through a loading state.
  Pending wait_briefly() const {
    ready(std::chrono::milliseconds{12});
    return *this;
  }
  /// Returns whether a job was posted and has not finished yet.
  bool outstanding() const { return future_.valid() && !ready(); }
  decltype(auto) wait() const { return future_.get(); }
  /// Returns the result, or null if it is not ready.
  const T* get() const { return ready() ? &future_.get() : nullptr; }

 private:
  std::shared_future<T> future_;
};

/// A `Canceller` stops the jobs that its owner no longer wants: when it is renewed, and when it is destroyed.
class Canceller {
 public:
  Canceller() = default;
  Canceller(const Canceller&) = delete;
  Canceller& operator=(const Canceller&) = delete;
  ~Canceller() { cancel(); }

  /// Cancels the jobs that hold an earlier token, and returns a token for the next.
  std::stop_token renew() {
    cancel();
    return source_.emplace().get_token();
  }
  void cancel() {
    if (source_) source_->request_stop();
  }

 private:
  std::optional<std::stop_source> source_;
};

/// A `Worker` runs jobs in order on one background thread, which starts with the first job. Its destructor
/// finishes all the jobs that remain.
class Worker {
 public:
  template <class Job>
  auto post(Job job) {
    using Result = decltype(job());
    auto task = std::make_shared<std::packaged_task<Result()>>(std::move(job));
    Pending<Result> pending(task->get_future().share());
    enqueue([task] { (*task)(); });
    return pending;
  }

  std::int64_t posted() const { return posted_; }
  std::int64_t done() const { return done_; }
  /// Blocks until all the jobs posted so far are done.
  void wait();

 private:
  void enqueue(std::function<void()> job);
  void work(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<std::function<void()>> jobs_;
  std::atomic<std::int64_t> posted_;
  std::atomic<std::int64_t> done_;
  std::jthread thread_;
};

}  // namespace minowell
