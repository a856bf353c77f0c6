# build/engine/gpss.js and gpss.wasm
option(GPSS_QUICK_LINK "Skip the link's optimisation and keep function names" OFF)

# Emscripten turns SSE2 into WebAssembly vectors, with which Boost searches a hash table.
target_compile_options(engine PUBLIC -Oz -flto -fwasm-exceptions -msimd128 -msse2 -fno-rtti -fno-c++-static-destructors)
target_compile_definitions(engine PUBLIC NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_link_options(engine PUBLIC -fwasm-exceptions -msimd128 -fno-rtti)

# Everything is built for size, but for the files where a run spends its time.
set(unity ${PROJECT_BINARY_DIR}/CMakeFiles/engine.dir/Unity)
# V8 is slow to build vectors and unrolls loops itself, and two paths that share their stores take more instructions.
set(for_v8 -fno-lto -fno-slp-vectorize -fno-vectorize -fno-unroll-loops -mllvm -sink-common-insts=false)
set_source_files_properties(${unity}/unity_hot_cxx.cxx PROPERTIES COMPILE_OPTIONS "-O2;${for_v8}")
# The threshold lets a block go on from what its `isRoutine` found, and not test that again.
set_source_files_properties(engine/runtime/sprint.cpp PROPERTIES COMPILE_OPTIONS
  "-O3;${for_v8};-mllvm;-jump-threading-threshold=40")
file(GLOB random_sources CONFIGURE_DEPENDS engine/random/stream.cpp engine/random/*_hot.cpp)
set_source_files_properties(${random_sources} PROPERTIES COMPILE_OPTIONS "-O2;-fno-lto")

file(GLOB binding_sources CONFIGURE_DEPENDS wasm/bindings/*.cpp)
add_executable(gpss ${binding_sources})
target_link_libraries(gpss PRIVATE engine embind)
# Every value that crosses to JavaScript goes through these few functions.
set_source_files_properties(wasm/bindings/cursors.cpp PROPERTIES COMPILE_OPTIONS -Os)

# These parts catch nothing and throw only to end a run, so the code that tidies up after an exception is left out.
target_compile_options(gpss PRIVATE -fignore-exceptions)
foreach(folder syntax analysis statistics results study)
  set_source_files_properties(${unity}/unity_${folder}_cxx.cxx PROPERTIES COMPILE_OPTIONS -fignore-exceptions)
endforeach()
# The one file among them that does catch
set_source_files_properties(engine/study/theory.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set_target_properties(gpss PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/build/engine)

# Emscripten's own ES module names the .wasm file in a way that makes bundlers take in a second copy of it.
file(CONFIGURE OUTPUT open.js CONTENT "export default function start(Module) {\n")
file(CONFIGURE OUTPUT close.js CONTENT "}\n")

# Functions that look alike compress well, until each is inlined into its one caller. So LLVM and Binaryen do that
# only to tiny ones. LLVM takes 15,000 off the cost of such a call, and this threshold leaves 20 of it.
target_link_options(gpss PRIVATE -Wl,-mllvm,-inline-threshold=-14980)

if(GPSS_QUICK_LINK)
  target_link_options(gpss PRIVATE -O1 --profiling-funcs)
else()
  # The first kilobyte is the far end of the stack, so small offsets can be folded into loads and stores.
  target_link_options(gpss PRIVATE -Oz
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20,--low-memory-unused)

  # Last, the functions are put in the order that compresses best.
  set(orderer ${PROJECT_SOURCE_DIR}/scripts/order-functions.ts)
  set_target_properties(gpss PROPERTIES LINK_DEPENDS ${orderer})
  execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config${EMCC_SUFFIX} BINARYEN_ROOT
    OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  # The link leaves no note of the features that the module uses.
  set(features bulk-memory exception-handling nontrapping-float-to-int reference-types simd)
  list(TRANSFORM features PREPEND --enable-)
  add_custom_command(TARGET gpss POST_BUILD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM
    COMMAND node --import tsx ${orderer} build/engine/gpss.wasm ${binaryen}/bin/wasm-opt ${features}
      --optimize-level=2 --shrink-level=2)
endif()

target_link_options(gpss PRIVATE
  --no-entry -Wno-version-check
  --extern-pre-js=${PROJECT_BINARY_DIR}/open.js --extern-post-js=${PROJECT_BINARY_DIR}/close.js
  # The caller instantiates the module, so the script loads nothing and serves pages, workers and Node alike.
  -sINCOMING_MODULE_JS_API=instantiateWasm,onRuntimeInitialized -sENVIRONMENT=web -sFILESYSTEM=0 -sASSERTIONS=0
  -sDYNAMIC_EXECUTION=0
  -sINITIAL_HEAP=1MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
  # With the stack lowest in memory, an overflow traps, and all the state that a checkpoint needs lies above it.
  -sSTACK_SIZE=4MB -Wl,--stack-first)

# The hand-written event loop that the benchmark measures the engine against
add_executable(yardstick EXCLUDE_FROM_ALL tests/bench/yardstick.cpp)
target_compile_options(yardstick PRIVATE -O3)
target_link_options(yardstick PRIVATE -O3 -Wno-version-check)
set_target_properties(yardstick PROPERTIES SUFFIX .cjs)
