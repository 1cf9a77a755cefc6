# Three targets, so that the memory needs no gRPC and clients never see the stored records.
function(troupe_protos name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "MESSAGES;SERVICES;USES")
  add_library(troupe_${name} STATIC)
  add_library(troupe::${name} ALIAS troupe_${name})
  set_target_properties(troupe_${name} PROPERTIES UNITY_BUILD OFF) # protoc reuses private names.
  target_include_directories(troupe_${name} SYSTEM PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}>")
  target_link_libraries(troupe_${name} PUBLIC ${arg_USES})
  if(arg_MESSAGES)
    protobuf_generate(TARGET troupe_${name} LANGUAGE cpp PROTOS ${arg_MESSAGES})
  else()
    protobuf_generate(TARGET troupe_${name} LANGUAGE grpc PROTOS ${arg_SERVICES}
      GENERATE_EXTENSIONS .grpc.pb.h .grpc.pb.cc
      PLUGIN "protoc-gen-grpc=$<TARGET_FILE:gRPC::grpc_cpp_plugin>")
  endif()
endfunction()

troupe_protos(api
  MESSAGES troupe/v1/event.proto troupe/v1/stand_in.proto troupe/v1/community.proto
           troupe/v1/scene.proto troupe/v1/inspection.proto troupe/v1/upkeep.proto
           troupe/v1/explanation.proto troupe/v1/troupe_service.proto
  USES protobuf::libprotobuf)
if(TROUPE_SERVER)
  troupe_protos(api_grpc SERVICES troupe/v1/troupe_service.proto USES troupe::api gRPC::grpc++)
endif()
troupe_protos(record_protos MESSAGES troupe/records/records.proto USES troupe::api)
