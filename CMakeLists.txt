# Run through scripts/compile.ts, which gets the toolchain and chooses the options.
cmake_minimum_required(VERSION 3.24)
project(gpss LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds once instead of twice, which would make results depend on the processor.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wno-missing-field-initializers)

option(GPSS_FUZZ "Build the fuzzer, with Clang" OFF)

include(FetchContent)
include(cmake/boost.cmake)

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS engine/*.cpp)
add_library(engine STATIC ${engine_sources})
target_include_directories(engine PUBLIC engine)
target_link_libraries(engine PUBLIC boost)

# Where a run spends its time. These are compiled as one file, so that they inline into one another. The sprint
# calls none of them, and has flags of its own.
set(hot_sources ${engine_sources})
list(FILTER hot_sources INCLUDE REGEX "/engine/runtime/")
list(FILTER hot_sources EXCLUDE REGEX "/engine/runtime/(commands/|library/|blocks/streams|integration|runaways|sampler|shortcuts|sprint)")
# So are the others that need the runtime's large headers, which makes the build several times quicker.
set(cold_sources ${engine_sources})
list(FILTER cold_sources INCLUDE REGEX "/engine/(runtime|session)/")
list(FILTER cold_sources EXCLUDE REGEX "/engine/runtime/sprint")
set_source_files_properties(${cold_sources} PROPERTIES UNITY_GROUP cold)
set_source_files_properties(${hot_sources} PROPERTIES UNITY_GROUP hot)
# Most of a file's compile time goes on the standard headers, so these folders read them once each.
foreach(folder syntax analysis statistics results study)
  file(GLOB_RECURSE folder_sources engine/${folder}/*.cpp)
  set_source_files_properties(${folder_sources} PROPERTIES UNITY_GROUP ${folder})
endforeach()
option(GPSS_UNITY "Compile groups of files as one" ON)
set_target_properties(engine PROPERTIES UNITY_BUILD ${GPSS_UNITY} UNITY_BUILD_MODE GROUP)

if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
elseif(GPSS_FUZZ)
  include(cmake/fuzz.cmake)
else()
  include(cmake/native.cmake)
endif()
