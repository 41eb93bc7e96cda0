#include "platform/worker.hpp"

#include <gmock/gmock.h>

#include <stdexcept>

namespace minowell::test {
namespace {

Job<int> count_to(int last, int& steps) {
  for (int count = 0; count < last; ++count) {
    ++steps;
    co_yield EndOfStep{};
  }
  if (last < 0) throw std::range_error("negative");
  co_return last;
}

Job<int> count_twice(int first, int second, int& steps) {
  const int sum = co_await count_to(first, steps);
  co_return sum + co_await count_to(second, steps);
}

TEST(Job, StopsAtEachStepOfTheJobsThatItWaitsFor) {
  int steps = 0;
  Job<int> job = count_twice(2, 3, steps);
  for (int done = 0; done < 5; ++done) {
    EXPECT_EQ(steps, done);
    EXPECT_FALSE(job.step());
  }
  EXPECT_TRUE(job.step());
  EXPECT_EQ(job.run(), 5);
}

TEST(Job, PassesAnExceptionOnToTheJobThatWaits) {
  int steps = 0;
  EXPECT_THROW(count_twice(2, -1, steps).run(), std::range_error);
  EXPECT_EQ(steps, 2);
}

TEST(Job, ReleasesWhatItHoldsIfItIsDroppedHalfway) {
  const auto held = std::make_shared<int>();
  const auto hold = [](std::shared_ptr<int> steps) -> Job<int> { co_return co_await count_to(9, *steps); };
  EXPECT_FALSE(hold(held).step());
  EXPECT_EQ(*held, 1);
  EXPECT_EQ(held.use_count(), 1);
}

TEST(Worker, InSlicesRunsAFunctionAtOnceButAJobOnlyWhenAsked) {
  Worker worker(Worker::Runs::in_slices);
  int steps = 0;
  EXPECT_TRUE(worker.post([] { return 1; }).ready());
  const Pending<int> job = worker.post([&] { return count_to(3, steps); });
  const Pending<int> behind = worker.post([&] { return steps; });
  EXPECT_EQ(steps, 0);
  EXPECT_TRUE(worker.work_for({}));
  EXPECT_EQ(steps, 1);
  EXPECT_FALSE(behind.ready());
  worker.wait();
  EXPECT_EQ(job.wait(), 3);
  EXPECT_EQ(behind.wait(), 3);
  EXPECT_FALSE(worker.work_for({}));
}

TEST(Worker, KeepsTheCapturesOfAJobUntilItHasFinished) {
  for (const Worker::Runs runs : {Worker::Runs::on_a_thread, Worker::Runs::in_slices}) {
    Worker worker(runs);
    const Pending<std::string> result = worker.post([text = std::string(99, 'x')]() -> Job<std::string> {
      co_yield EndOfStep{};
      co_return text;
    });
    worker.wait();
    EXPECT_EQ(result.wait(), std::string(99, 'x'));
  }
}

TEST(Worker, FinishesItsJobsAndEndsWhetherItsThreadIsBusyOrAsleep) {
  constexpr int tries = 100;
  int finished = 0;
  for (int number = 0; number < tries; ++number) {
    Worker worker;
    worker.post([&] { ++finished; });
    if (number % 4 != 0) worker.wait();
  }
  EXPECT_EQ(finished, tries);
}

}  // namespace
}  // namespace minowell::test
