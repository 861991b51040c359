# Exports the art, builds the game and runs it: cmake -P play.cmake
cmake_minimum_required(VERSION 3.19)

set(build "${CMAKE_CURRENT_LIST_DIR}/build")
file(WRITE "${build}/.gitignore" "*\n")
execute_process(COMMAND "${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_LIST_DIR}" -B "${build}" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${CMAKE_COMMAND}" --build "${build}" --target play COMMAND_ERROR_IS_FATAL ANY)
