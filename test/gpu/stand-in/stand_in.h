// Stands in for NVIDIA's three libraries in tests: two small GPUs that are the host's processor.
// A call that the real ones would refuse, or that would fault, stops the process.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "machine.h"

#define REQUIRE(condition) ((condition) ? void() : fail(__func__, #condition))

[[noreturn]] void fail(const char *function, const char *condition);

// The host's address for bytes that must lie in one allocation of the calling thread's device.
char *reach(std::uint64_t address, std::size_t bytes);

// Requires the stream to be that of the calling thread's device.
void check_stream(const void *stream);

struct Kernel {
  void (*entry)(const void *arguments, Machine *machine);
  std::size_t argument_bytes;
};

Kernel compile_for_host(const std::string &source);

void run_grid(const Kernel &kernel, const void *arguments, unsigned blocks, unsigned threads);
