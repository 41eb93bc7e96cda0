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

#include "base/job.hpp"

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

/// A `Worker` runs jobs in the order in which they were posted.
class Worker {
 public:
  enum class Runs : std::uint8_t {
    /// A background thread starts with the first job. The destructor finishes all the jobs that remain.
    on_a_thread,
    /// There is no thread. A plain function runs as soon as it is posted, unless other jobs are ahead of it.
    /// Everything else runs in `work_for`.
    in_slices,
  };

  explicit Worker(Runs runs = Runs::on_a_thread) : runs_(runs) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  /// Posts a function, and returns its result to come. If the function returns a `Job`, the result is that
  /// job's, and the function and its captures are kept until the job has finished.
  template <class Work>
  auto post(Work work) {
    if constexpr (is_job<decltype(work())>) {
      using Coroutine = decltype(work());
      const auto kept = std::make_shared<Work>(std::move(work));
      const auto job = std::make_shared<Coroutine>((*kept)());
      return enqueue([job] { return job->run(); }, [kept, job] { return job->step(); });
    } else {
      return enqueue(std::move(work), {});
    }
  }

  /// Works on the caller's thread for about that long, and returns whether jobs remain. Only a worker that
  /// runs in slices needs this.
  bool work_for(std::chrono::steady_clock::duration time);

  std::int64_t posted() const { return posted_; }
  std::int64_t done() const { return done_; }
  /// Blocks until all the jobs posted so far are done.
  void wait();

 private:
  struct Task {
    /// If there is a step, it is called until it returns true, and `finish` comes after that.
    std::function<bool()> step;
    std::function<void()> finish;
  };

  template <class Finish>
  auto enqueue(Finish finish, std::function<bool()> step) {
    using Result = decltype(finish());
    auto task = std::make_shared<std::packaged_task<Result()>>(std::move(finish));
    Pending<Result> pending(task->get_future().share());
    add({std::move(step), [task] { (*task)(); }});
    return pending;
  }
  void add(Task task);
  void work();
  /// Does a step of the first task, or finishes it. Only a worker that runs in slices uses this.
  void step();

  Runs runs_;
  std::mutex mutex_;
  std::condition_variable changed_;
  /// This stands in for the thread's stop token. Under MinGW's GCC 12, a thread that sleeps on a stop token
  /// can miss its wake-up and never end, so no code in the game waits on one.
  bool closing_ = false;
  std::deque<Task> tasks_;
  std::atomic<std::int64_t> posted_;
  std::atomic<std::int64_t> done_;
  std::jthread thread_;
};

}  // namespace minowell
