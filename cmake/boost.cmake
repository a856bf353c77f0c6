# Boost.Math, Boost.PFR and Boost.Unordered, all header-only. A system's own Boost will not do: its folder also holds
# the C library's headers, which must stay hidden from Emscripten.
set(GPSS_BOOST_INCLUDE "" CACHE PATH "A folder that holds only the headers of Boost 1.84 or later")

add_library(boost INTERFACE)
target_compile_definitions(boost INTERFACE BOOST_MATH_STANDALONE)

if(GPSS_BOOST_INCLUDE)
  target_include_directories(boost SYSTEM INTERFACE ${GPSS_BOOST_INCLUDE})
else()
  set(needed_by_unordered assert config container_hash core describe mp11 predef static_assert throw_exception)
  foreach(library math pfr unordered ${needed_by_unordered})
    FetchContent_Declare(${library}
      URL https://github.com/boostorg/${library}/archive/refs/tags/boost-1.89.0.tar.gz
      SOURCE_SUBDIR include)
    FetchContent_MakeAvailable(${library})
    target_include_directories(boost SYSTEM INTERFACE ${${library}_SOURCE_DIR}/include)
  endforeach()
endif()
