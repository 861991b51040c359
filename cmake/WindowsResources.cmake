# The icon, the version and the manifest of a Windows program.
function(wolfasset_describe_program target description)
    if(WIN32)
        configure_file("${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in" "${target}.rc" @ONLY)
        target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
        target_link_options(${target} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
    endif()
endfunction()
