// Runs a grid a block at a time. The threads of a block that has barriers take turns, as fibers.
#include <ucontext.h>

#include <mutex>

#include "stand_in.h"

namespace {

struct Fiber {
  ucontext_t context;
  bool is_done;
  char stack[64 << 10];
};

std::mutex grid_lock;
Fiber fibers[1024];
ucontext_t scheduler;
Machine machine;
const Kernel *running;
const void *running_arguments;

void run_thread() {
  running->entry(running_arguments, &machine);
  fibers[machine.thread.x].is_done = true;
}

void yield() { swapcontext(&fibers[machine.thread.x].context, &scheduler); }

void unexpected_barrier() { fail("a barrier", "every thread of the block"); }

void start(unsigned thread) {
  Fiber &fiber = fibers[thread];
  getcontext(&fiber.context);
  fiber.context.uc_stack = {fiber.stack, 0, sizeof fiber.stack};
  fiber.context.uc_link = &scheduler;
  fiber.is_done = false;
  makecontext(&fiber.context, run_thread, 0);
}

// Runs a thread up to its next barrier, and says whether it ended instead.
bool resume(unsigned thread) {
  machine.thread.x = thread;
  swapcontext(&scheduler, &fibers[thread].context);
  return fibers[thread].is_done;
}

void run_block(unsigned threads) {
  machine.barrier = yield;
  start(0);
  if (resume(0)) {
    machine.barrier = unexpected_barrier;
    for (machine.thread.x = threads - 1; machine.thread.x > 0; machine.thread.x--)
      running->entry(running_arguments, &machine);
    return;
  }
  for (unsigned thread = 1; thread < threads; thread++) {
    start(thread);
    REQUIRE(!resume(thread));
  }
  // The order alternates, so that a missing barrier shows.
  for (unsigned round = 0, done = 0; done == 0; round++) {
    for (unsigned k = 0; k < threads; k++) done += resume(round % 2 ? k : threads - 1 - k);
    REQUIRE(done == 0 || done == threads);
  }
}

} // namespace

void run_grid(const Kernel &kernel, const void *arguments, unsigned blocks, unsigned threads) {
  std::lock_guard guard(grid_lock);
  running = &kernel;
  running_arguments = arguments;
  for (machine.block.x = blocks; machine.block.x-- > 0;) run_block(threads);
}
