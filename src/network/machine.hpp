#pragma once

#include <filesystem>
#include <string>
#include <vector>

// A server needs these things of the operating system. The posix and windows folders each implement them.

namespace minowell::network {

/// Returns the IPv4 addresses of this machine's network interfaces, apart from loopback.
std::vector<std::string> own_addresses();

/// Returns the folder that the running program is in, or an empty path if that is not known.
std::filesystem::path program_folder();

/// Lets the process have as many connections as the system allows, and survive losing the reader of its log.
void prepare_to_serve();

/// Returns whether a port that was just in use needs SO_REUSEADDR. Where it does not, that option would let
/// two servers share one.
bool must_ask_to_reuse_a_port();

}  // namespace minowell::network
