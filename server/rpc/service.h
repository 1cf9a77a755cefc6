// The API as a gRPC service. It hands each call to the gate unparsed.
#pragma once

#include <memory>

namespace grpc {
class Service;
}

namespace troupe {

class Gate;

std::unique_ptr<grpc::Service> make_service(Gate& gate);

}  // namespace troupe
