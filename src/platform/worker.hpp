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
#include <thread>
#include <utility>

namespace minowell {

/// The answer to a job, which may not have come yet.
template <class T>
class Pending {
 public:
  Pending() = default;
  explicit Pending(std::shared_future<T> future) : future_(std::move(future)) {}

  bool ready(std::chrono::milliseconds timeout = {}) const {
    return future_.valid() && future_.wait_for(timeout) == std::future_status::ready;
  }
  /// Gives the answer less than a frame to come. It nearly always does, and a screen then need not flicker.
  Pending awaited_briefly() const {
    ready(std::chrono::milliseconds{12});
    return *this;
  }
  /// Whether a job was posted and has not answered yet.
  bool outstanding() const { return future_.valid() && !ready(); }
  decltype(auto) wait() const { return future_.get(); }
  /// Nothing until it has come.
  const T* get() const { return ready() ? &future_.get() : nullptr; }

 private:
  std::shared_future<T> future_;
};

/// Does jobs in order, on a thread that starts with the first. It finishes them all before it goes.
class Worker {
 public:
  template <class Job>
  auto post(Job job) {
    using Answer = decltype(job());
    auto task = std::make_shared<std::packaged_task<Answer()>>(std::move(job));
    Pending<Answer> pending(task->get_future().share());
    enqueue([task] { (*task)(); });
    return pending;
  }

  std::int64_t posted() const { return posted_; }
  std::int64_t done() const { return done_; }
  /// Until all jobs so far are done.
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
