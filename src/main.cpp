#include <cstdio>
#include <exception>

#include "cli/commands.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
  using namespace minowell;
  try {
    platform::prepare_process();
    const int status = cli::run(platform::arguments(argc, argv));
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    cli::complain("cannot write to standard output");
  } catch (const SystemFault& fault) {
    cli::complain(fault.what());
  } catch (const Fault& fault) {
    cli::complain(fault.what());
    return cli::exit_wrong_input;
  } catch (const std::exception& error) {
    cli::complain(error.what());
  }
  return cli::exit_failure;
}
