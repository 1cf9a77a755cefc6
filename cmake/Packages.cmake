# What `cmake --install` installs, in the components `program` and `libraries`, and a .deb of each.
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Troupe")
set(header_folder "${CMAKE_INSTALL_INCLUDEDIR}/troupe")

# troupe_export(<set> <name>...) installs the targets troupe::<name>, with their folders' headers.
function(troupe_export set)
  foreach(name IN LISTS ARGN)
    set_target_properties(troupe_${name} PROPERTIES EXPORT_NAME ${name})
    target_compile_features(troupe_${name} PUBLIC cxx_std_20)
    install(TARGETS troupe_${name} EXPORT ${set} COMPONENT libraries
      INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
    get_target_property(folder troupe_${name} TROUPE_FOLDER)
    if(folder)
      target_include_directories(troupe_${name} PUBLIC "$<INSTALL_INTERFACE:${header_folder}>")
      troupe_install_headers("${folder}" "${header_folder}/${folder}")
    endif()
  endforeach()
  install(EXPORT ${set} NAMESPACE troupe:: DESTINATION "${package_folder}" COMPONENT libraries)
endfunction()

function(troupe_install_headers folder destination)
  install(DIRECTORY "${folder}/" DESTINATION "${destination}" COMPONENT libraries
    FILES_MATCHING PATTERN "*.h")
endfunction()

function(troupe_install_licence package component)
  install(FILES LICENSE RENAME copyright COMPONENT ${component}
    DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/${package}")
endfunction()

troupe_export(api api)
troupe_export(engine logic affect motivation planning social recall language understanding standin
  mind community explanation loader record_protos records store session engine)
troupe_install_headers("${PROJECT_BINARY_DIR}/proto/troupe" "${header_folder}")
troupe_install_headers("${PROJECT_BINARY_DIR}/include/public/troupe" "${header_folder}")
write_basic_package_version_file(TroupeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/TroupeConfig.cmake cmake/EngineDependencies.cmake
  "${PROJECT_BINARY_DIR}/TroupeConfigVersion.cmake"
  DESTINATION "${package_folder}" COMPONENT libraries)
troupe_install_licence(libtroupe-dev libraries)
if(NOT TROUPE_SERVER)
  return()
endif()

troupe_export(client api_grpc client)
troupe_install_headers(clients/cpp/troupe "${header_folder}")

# The program has the stories and the browser client built in. These copies are to read and change.
set(shared "${CMAKE_INSTALL_DATADIR}/troupe")
install(TARGETS troupe COMPONENT program)
install(DIRECTORY scenarios/ DESTINATION "${shared}/scenarios" COMPONENT program
  FILES_MATCHING PATTERN "*.yaml" PATTERN "*.lua" PATTERN loader EXCLUDE PATTERN fatima EXCLUDE)
install(DIRECTORY proto/troupe/v1 DESTINATION "${shared}/proto/troupe" COMPONENT program)
if(TROUPE_WEB_FOLDER)
  install(DIRECTORY "${TROUPE_WEB_FOLDER}/" DESTINATION "${shared}/web" COMPONENT program)
endif()
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/troupe" COMPONENT program
  PATTERN troupe.1 EXCLUDE)
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/troupe" COMPONENT program)
install(FILES docs/troupe.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT program)
install(FILES server/troupe.service DESTINATION lib/systemd/system COMPONENT program)
troupe_install_licence(troupe program)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Troupe developers")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME troupe)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "The server and its commands, with its stories and a browser client.")
set(CPACK_DEBIAN_LIBRARIES_PACKAGE_NAME libtroupe-dev)
set(CPACK_DEBIAN_LIBRARIES_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARIES_DESCRIPTION "The C++ client and the engine, as a CMake package.")
string(JOIN ", " CPACK_DEBIAN_LIBRARIES_PACKAGE_DEPENDS
  libboost1.81-dev libeigen3-dev libfmt-dev libgrpc++-dev libicu-dev libprotobuf-dev libsqlite3-dev
  libsqlitecpp-dev libssl-dev libstemmer-dev libutf8proc-dev libxxhash-dev libyaml-dev
  libzstd-dev nlohmann-json3-dev pkgconf protobuf-compiler-grpc zlib1g-dev)
include(CPack)
