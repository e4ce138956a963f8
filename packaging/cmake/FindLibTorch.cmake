# Defines LibTorch::cpu from a PyTorch wheel or a LibTorch archive.
#
# TorchConfig.cmake is not used because it demands nvcc. Only the CPU libraries are linked; the worker loads the CUDA
# library at run time, so that one binary serves both.

file(STRINGS ${PROJECT_SOURCE_DIR}/resources/system/wheels.txt torch_pin REGEX "^cpu torch-")
string(REGEX MATCH "[0-9.]+" torch_version "${torch_pin}")

if(DEFINED ENV{VERBENA_LIBTORCH})
    set(VERBENA_LIBTORCH $ENV{VERBENA_LIBTORCH} CACHE PATH "" FORCE)
elseif(DEFINED ENV{XDG_CACHE_HOME})
    set(pinned $ENV{XDG_CACHE_HOME}/verbena/libtorch-${torch_version}/torch)
else()
    set(pinned $ENV{HOME}/.cache/verbena/libtorch-${torch_version}/torch)
endif()
set(VERBENA_LIBTORCH "${pinned}" CACHE PATH "The folder that holds LibTorch's include and lib")

if(EXISTS ${VERBENA_LIBTORCH}/lib/libtorch_cpu.so)
    set(LibTorch_LIBRARY ${VERBENA_LIBTORCH}/lib/libtorch_cpu.so)
endif()
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibTorch REQUIRED_VARS LibTorch_LIBRARY
    REASON_FAILURE_MESSAGE "Run ./bootstrap build, or set VERBENA_LIBTORCH to a folder with LibTorch ${torch_version}.")

add_library(LibTorch::cpu INTERFACE IMPORTED)
target_link_libraries(LibTorch::cpu INTERFACE ${LibTorch_LIBRARY} ${VERBENA_LIBTORCH}/lib/libc10.so)
# Searched last, because LibTorch carries copies of fmt and protobuf that must not shadow the system's.
target_compile_options(LibTorch::cpu INTERFACE -idirafter${VERBENA_LIBTORCH}/include)

# What c10d's headers need besides.
add_library(LibTorch::c10d INTERFACE IMPORTED)
target_link_libraries(LibTorch::c10d INTERFACE LibTorch::cpu)
target_compile_options(LibTorch::c10d INTERFACE -idirafter${VERBENA_LIBTORCH}/include/torch/csrc/api/include)
target_compile_definitions(LibTorch::c10d INTERFACE USE_DISTRIBUTED)

# LibTorch::cuda exists only where the wheels for a GPU lie beside LibTorch's, with the headers of CUDA and NCCL.
set(VERBENA_CUDA_INCLUDES "${VERBENA_LIBTORCH}/../nvidia/cu13/include;${VERBENA_LIBTORCH}/../nvidia/nccl/include")
if(DEFINED ENV{VERBENA_CUDA_INCLUDES})
    string(REPLACE ":" ";" VERBENA_CUDA_INCLUDES $ENV{VERBENA_CUDA_INCLUDES})
endif()
find_path(crt_headers crt/host_defines.h PATHS ${VERBENA_CUDA_INCLUDES} NO_DEFAULT_PATH NO_CACHE)
find_path(nccl_headers nccl.h PATHS ${VERBENA_CUDA_INCLUDES} NO_DEFAULT_PATH NO_CACHE)
if(crt_headers AND nccl_headers AND EXISTS ${VERBENA_LIBTORCH}/lib/libtorch_cuda.so)
    add_library(LibTorch::cuda INTERFACE IMPORTED)
    target_include_directories(LibTorch::cuda INTERFACE ${VERBENA_CUDA_INCLUDES})
    target_compile_definitions(LibTorch::cuda INTERFACE USE_C10D_NCCL)
    target_link_libraries(LibTorch::cuda INTERFACE
        LibTorch::c10d ${VERBENA_LIBTORCH}/lib/libtorch_cuda.so ${VERBENA_LIBTORCH}/lib/libc10_cuda.so)
endif()
