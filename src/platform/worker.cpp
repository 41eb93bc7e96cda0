#include "platform/worker.hpp"

namespace minowell {

void Worker::enqueue(std::function<void()> job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  ++posted_;
  if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
  changed_.notify_all();
}

void Worker::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
    std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    // The job is destroyed in this statement too, so that its captures are released outside the lock.
    std::exchange(job, nullptr)();
    lock.lock();
    ++done_;
    changed_.notify_all();
  }
}

void Worker::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return done_ == posted_; });
}

}  // namespace minowell
