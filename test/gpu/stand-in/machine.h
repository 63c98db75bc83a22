// What a kernel that was compiled for the host knows of the thread that runs it.
#pragma once

struct Machine {
  struct {
    unsigned x;
  } block, thread;
  void (*barrier)();
};
