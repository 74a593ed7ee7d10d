ridgepoint_library(sim USES base)
# Loops over 32 lanes must be vectorised and inlined; PTX has neither errno nor floating-point traps.
target_compile_options(sim PRIVATE -fno-math-errno -fno-trapping-math -fno-strict-aliasing -fno-semantic-interposition)
if(NOT RIDGEPOINT_SANITIZE)
    target_compile_options(sim PRIVATE $<$<CONFIG:Release>:-O3>)
endif()

# GCC copies a register in 16-byte pieces, and a 32-byte load must then wait for them to reach the cache.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-mmove-max=256 HAVE_WIDE_MOVES)
if(HAVE_WIDE_MOVES)
    target_compile_options(sim PRIVATE -mmove-max=256 -mstore-max=256)
endif()
