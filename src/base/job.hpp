#pragma once

#include <coroutine>
#include <exception>
#include <functional>
#include <optional>
#include <utility>

// Long work is written as a coroutine that returns a `Job`. It reads like an ordinary function, but whoever
// runs it can stop between two steps and go on later. That is how the browser, which has no threads, lets a
// bot think between frames.
//
//     Job<int> score_of(Beam beam) {
//       while (!beam.finished()) {
//         beam.step();
//         co_yield EndOfStep{};
//       }
//       co_return beam.best_score();
//     }
//
// One job waits for another with `co_await`, and code that does not mind waiting calls `run`. Whatever a job
// is given by reference must outlive it.

namespace minowell {

/// A job yields this wherever it may be interrupted.
struct EndOfStep {};

template <class T>
class [[nodiscard]] Job {
 public:
  using Result = T;

  struct Promise {
    Job get_return_object() { return Job(std::coroutine_handle<Promise>::from_promise(*this)); }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(EndOfStep /*end*/) { return {}; }
    void return_value(T value) { result.emplace(std::move(value)); }
    void unhandled_exception() { error = std::current_exception(); }

    std::optional<T> result{};
    std::exception_ptr error{};
    /// While this job waits for another, this function does a step of that one.
    std::function<bool()> step_awaited{};
  };
  using promise_type = Promise;

  Job(Job&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Job& operator=(Job&&) = delete;
  ~Job() {
    if (handle_) handle_.destroy();
  }

  /// Does a little more of the work, and returns whether it is finished.
  bool step() {
    std::function<bool()>& step_awaited = handle_.promise().step_awaited;
    if (step_awaited && !step_awaited()) return false;
    step_awaited = nullptr;
    if (!handle_.done()) handle_.resume();
    return handle_.done();
  }

  /// Does the rest of the work, and returns the result or throws what the job threw.
  T run() {
    while (!step()) {
    }
    if (handle_.promise().error) std::rethrow_exception(handle_.promise().error);
    return std::move(*handle_.promise().result);
  }

  // These three let another job `co_await` this one.
  bool await_ready() { return step(); }
  template <class Waiting>
  void await_suspend(std::coroutine_handle<Waiting> waiting) {
    waiting.promise().step_awaited = [this] { return step(); };
  }
  T await_resume() { return run(); }

 private:
  explicit Job(std::coroutine_handle<Promise> handle) : handle_(handle) {}

  std::coroutine_handle<Promise> handle_;
};

template <class T>
inline constexpr bool is_job = false;
template <class T>
inline constexpr bool is_job<Job<T>> = true;

}  // namespace minowell
