#pragma once

#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

#include "formats/fault.hpp"

// What all of the player's files have in common.
namespace minowell {

/// Returns the system's words for an error, or plainer ones where those would mislead.
std::string cause_of(const std::error_code& error);

/// Throws a Fault if the file was wrongly named, and otherwise a SystemFault.
[[noreturn]] void fail_on_file(const std::filesystem::path& path, const std::error_code& error,
                               std::string_view lead = "");

/// Runs `work`, and turns whatever goes wrong in it into a Fault that names the file.
template <class Work>
auto on_file(const std::filesystem::path& path, Work work) {
  try {
    return work();
  } catch (const TooNew& fault) {
    throw TooNew({path.string()}, fault.what());
  } catch (const SystemFault& fault) {
    throw SystemFault({path.string()}, fault.what());
  } catch (const Fault& fault) {
    throw Fault({path.string()}, fault.what());
  } catch (const std::system_error& error) {
    fail_on_file(path, error.code());
  }
}

/// Throws a Fault that names the file if it cannot be read or is over `max_text_bytes`.
std::string read_text_file(const std::filesystem::path& path);

/// Those with that extension in any letter case, in order, without the hidden ones. A folder that
/// cannot be read has none.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension);

/// A name under which to keep a file that cannot be read.
std::filesystem::path unused_name_beside(const std::filesystem::path& path);
/// Renames the file to such a name, and returns that. A link stays as it is, and the file that it leads to
/// moves.
std::filesystem::path keep_aside(const std::filesystem::path& path);

}  // namespace minowell
