#include "platform/worker.hpp"

namespace minowell {

Worker::~Worker() {
  const std::scoped_lock lock(mutex_);
  closing_ = true;
  changed_.notify_all();
}

void Worker::add(Task task) {
  if (runs_ == Runs::in_slices) {
    ++posted_;
    tasks_.push_back(std::move(task));
    if (tasks_.size() == 1 && !tasks_.front().step) step();
    return;
  }
  const std::scoped_lock lock(mutex_);
  tasks_.push_back(std::move(task));
  ++posted_;
  if (!thread_.joinable()) thread_ = std::jthread([this] { work(); });
  changed_.notify_all();
}

void Worker::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return closing_ || !tasks_.empty(); });
    if (tasks_.empty()) return;
    Task task = std::move(tasks_.front());
    tasks_.pop_front();
    lock.unlock();
    // The task is destroyed in this statement too, so that its captures are released outside the lock.
    std::exchange(task, {}).finish();
    lock.lock();
    ++done_;
    changed_.notify_all();
  }
}

void Worker::step() {
  const Task& task = tasks_.front();
  if (task.step && !task.step()) return;
  task.finish();
  tasks_.pop_front();
  ++done_;
}

bool Worker::work_for(std::chrono::steady_clock::duration time) {
  if (runs_ == Runs::on_a_thread || tasks_.empty()) return false;
  const auto end = std::chrono::steady_clock::now() + time;
  do {
    step();
  } while (!tasks_.empty() && std::chrono::steady_clock::now() < end);
  return !tasks_.empty();
}

void Worker::wait() {
  while (work_for(std::chrono::seconds{1})) {
  }
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return done_ == posted_; });
}

}  // namespace minowell
