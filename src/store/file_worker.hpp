#pragma once

#include <optional>
#include <type_traits>

#include "formats/fault.hpp"
#include "platform/worker.hpp"
#include "store/trouble.hpp"

namespace minowell {

/// Works on the player's files on a thread of its own, so that no screen waits for a disk.
class FileWorker : public Worker {
 public:
  FileWorker() = default;
  FileWorker(const FileWorker&) = delete;
  FileWorker& operator=(const FileWorker&) = delete;
  ~FileWorker() { wait(); }

  /// If `work` throws a Fault, that becomes a trouble of the kind `failure`, and the answer is empty.
  template <class Work, class Answer = std::optional<std::invoke_result_t<Work>>>
  Pending<Answer> attempt(Trouble::Kind failure, Work work) {
    return post([this, failure, work = std::move(work)]() -> Answer {
      try {
        return work();
      } catch (const Fault& fault) {
        troubles_.add({{failure, fault.what()}});
        return std::nullopt;
      }
    });
  }

  Troubles take_troubles() { return troubles_.take(); }

 private:
  TroubleInbox troubles_;
};

}  // namespace minowell
