#include "network/machine.hpp"

#include <winsock2.h>
// These need <winsock2.h> first.
#include <iphlpapi.h>
#include <ws2tcpip.h>

#include <array>

namespace minowell::network {

std::vector<std::string> own_addresses() {
  std::vector<IP_ADAPTER_ADDRESSES> buffer(256);
  auto size = static_cast<ULONG>(buffer.size() * sizeof(IP_ADAPTER_ADDRESSES));
  if (GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, nullptr, buffer.data(), &size) != NO_ERROR)
    return {};
  std::vector<std::string> addresses;
  for (const IP_ADAPTER_ADDRESSES* one = buffer.data(); one != nullptr; one = one->Next) {
    if (one->OperStatus != IfOperStatusUp || one->IfType == IF_TYPE_SOFTWARE_LOOPBACK ||
        one->FirstUnicastAddress == nullptr)
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET,
              &reinterpret_cast<sockaddr_in*>(one->FirstUnicastAddress->Address.lpSockaddr)->sin_addr,
              text.data(), text.size());
    // An adapter with no gateway is likely to belong to a virtual machine, so it comes later.
    addresses.emplace(one->FirstGatewayAddress != nullptr ? addresses.begin() : addresses.end(), text.data());
  }
  return addresses;
}

std::filesystem::path program_folder() {
  std::wstring path(32'768, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return std::filesystem::path(path).parent_path();
}

void prepare_to_serve() {}

bool must_ask_to_reuse_a_port() {
  return false;
}

}  // namespace minowell::network
