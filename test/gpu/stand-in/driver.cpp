// The driver. Its header, NVIDIA's own, checks these signatures.
#include <cuda.h>

#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>
#include <print>
#include <span>

#include "stand_in.h"

namespace {

constexpr std::size_t MEMORY = 1 << 30;

// A context and a stream are each the address of one.
struct Device {
  std::size_t used;
} devices[2];

struct Allocation {
  std::size_t bytes;
  Device *device;
};

thread_local Device *current;
std::mutex allocations_lock;
// By start, descending: the lower bound of an address is the allocation that may hold it.
std::map<std::uint64_t, Allocation, std::greater<>> allocations;

Device *owner(std::uint64_t address, std::size_t bytes) {
  std::lock_guard guard(allocations_lock);
  auto found = allocations.lower_bound(address);
  bool fits = found != allocations.end() && address - found->first <= found->second.bytes - bytes &&
              bytes <= found->second.bytes;
  return fits ? found->second.device : nullptr;
}

} // namespace

void fail(const char *function, const char *condition) {
  std::println(stderr, "stand-in: {} requires {}", function, condition);
  std::abort();
}

char *reach(std::uint64_t address, std::size_t bytes) {
  REQUIRE(current && owner(address, bytes) == current);
  return reinterpret_cast<char *>(address);
}

void check_stream(const void *stream) { REQUIRE(current && stream == current); }

CUresult cuInit(unsigned) { return CUDA_SUCCESS; }

CUresult cuGetErrorString(CUresult, const char **text) {
  *text = "out of memory";
  return CUDA_SUCCESS;
}

CUresult cuDeviceGetCount(int *count) {
  *count = std::size(devices);
  return CUDA_SUCCESS;
}

CUresult cuDeviceGet(CUdevice *device, int ordinal) {
  REQUIRE(unsigned(ordinal) < std::size(devices));
  *device = ordinal;
  return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute attribute, CUdevice) {
  *value = attribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR ? 8 : 0;
  return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) {
  *context = CUcontext(&devices[device]);
  return CUDA_SUCCESS;
}

CUresult cuCtxSetCurrent(CUcontext context) {
  current = reinterpret_cast<Device *>(context);
  return CUDA_SUCCESS;
}

CUresult cuStreamCreate(CUstream *stream, unsigned) {
  *stream = CUstream(current);
  return CUDA_SUCCESS;
}

CUresult cuStreamSynchronize(CUstream stream) {
  check_stream(stream);
  return CUDA_SUCCESS;
}

CUresult cuMemGetInfo(std::size_t *free, std::size_t *total) {
  std::lock_guard guard(allocations_lock);
  *free = MEMORY - current->used;
  *total = MEMORY;
  return CUDA_SUCCESS;
}

CUresult cuMemAlloc(CUdeviceptr *address, std::size_t bytes) {
  REQUIRE(current && bytes > 0 && bytes % 256 == 0);
  std::lock_guard guard(allocations_lock);
  if (bytes > MEMORY - current->used) return CUDA_ERROR_OUT_OF_MEMORY;
  current->used += bytes;
  // All ones are NaN, so that reading what no kernel set shows in the result.
  *address = CUdeviceptr(std::memset(std::aligned_alloc(256, bytes), 0xff, bytes));
  allocations[*address] = {bytes, current};
  return CUDA_SUCCESS;
}

CUresult cuMemFree(CUdeviceptr address) {
  std::lock_guard guard(allocations_lock);
  auto allocation = allocations.extract(address);
  REQUIRE(allocation && allocation.mapped().device == current);
  current->used -= allocation.mapped().bytes;
  std::free(reinterpret_cast<void *>(address));
  return CUDA_SUCCESS;
}

CUresult cuMemcpyHtoDAsync(CUdeviceptr target, const void *source, std::size_t bytes,
                           CUstream stream) {
  check_stream(stream);
  std::memcpy(reach(target, bytes), source, bytes);
  return CUDA_SUCCESS;
}

CUresult cuMemcpyDtoHAsync(void *target, CUdeviceptr source, std::size_t bytes, CUstream stream) {
  check_stream(stream);
  std::memcpy(target, reach(source, bytes), bytes);
  return CUDA_SUCCESS;
}

CUresult cuMemsetD8Async(CUdeviceptr target, unsigned char byte, std::size_t bytes,
                         CUstream stream) {
  check_stream(stream);
  std::memset(reach(target, bytes), byte, bytes);
  return CUDA_SUCCESS;
}

struct CUmod_st {
  Kernel kernel;
  Device *device;
};

// The stand-in for NVRTC gives source in place of a binary.
CUresult cuModuleLoadData(CUmodule *module, const void *image) {
  *module = new CUmod_st{compile_for_host(static_cast<const char *>(image)), current};
  return CUDA_SUCCESS;
}

CUresult cuModuleGetFunction(CUfunction *function, CUmodule module, const char *name) {
  REQUIRE(std::strcmp(name, "kernel") == 0);
  *function = CUfunction(module);
  return CUDA_SUCCESS;
}

CUresult cuLaunchKernel(CUfunction function, unsigned blocks, unsigned grid_y, unsigned grid_z,
                        unsigned threads, unsigned block_y, unsigned block_z, unsigned shared_bytes,
                        CUstream stream, void **parameters, void **extra) {
  auto [kernel, device] = *CUmodule(function);
  check_stream(stream);
  REQUIRE(device == current && !extra && shared_bytes == 0 && kernel.argument_bytes <= 32764);
  REQUIRE(blocks > 0 && blocks < 1u << 31 && threads > 0 && threads <= 1024);
  REQUIRE(grid_y == 1 && grid_z == 1 && block_y == 1 && block_z == 1);
  // A word that points into an allocation starts a span, whose size is the next.
  std::span words(static_cast<std::uint64_t *>(parameters[0]), kernel.argument_bytes / 8);
  for (std::size_t index = 0; index + 1 < words.size(); index++)
    if (owner(words[index], 1)) reach(words[index], words[index + 1]);
  run_grid(kernel, parameters[0], blocks, threads);
  return CUDA_SUCCESS;
}
