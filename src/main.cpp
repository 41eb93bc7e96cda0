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
    cli::print_error("cannot write to standard output");
  } catch (const SystemError& error) {
    cli::print_error(error.what());
  } catch (const InputError& error) {
    cli::print_error(error.what());
    return cli::exit_wrong_input;
  } catch (const std::exception& error) {
    cli::print_error(error.what());
  }
  return cli::exit_failure;
}
