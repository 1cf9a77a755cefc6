troupe_library(batch USES troupe::session Threads::Threads)
troupe_library(host USES troupe::session troupe::loader Boost::headers spdlog::spdlog Threads::Threads)
troupe_library(rpc USES troupe::host troupe::api_grpc gRPC::grpc++_reflection)
troupe_library(cli USES troupe::batch troupe::rpc troupe::terminal CLI11::CLI11)
target_compile_definitions(troupe_cli PRIVATE TROUPE_VERSION="${PROJECT_VERSION}")

add_executable(troupe main.cpp)
target_link_libraries(troupe PRIVATE troupe::cli troupe_warnings)
install(TARGETS troupe)
