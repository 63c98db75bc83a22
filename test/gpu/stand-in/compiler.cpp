// NVRTC. The real one must accept each program, but the "binary" is its source, which the driver
// then compiles for the host. `use_stand_in` sets the variables that this reads.
#include <dlfcn.h>
#include <nvrtc.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <format>

#include "stand_in.h"

struct _nvrtcProgram {
  std::string source;
  nvrtcProgram real;
};

static void *real_library = dlopen(std::getenv("STAND_IN_NVRTC"), RTLD_NOW | RTLD_DEEPBIND);

#define REAL(name) reinterpret_cast<decltype(&name)>(dlsym(real_library, #name))

// No real version, so that these binaries never share a name in the cache with real ones.
nvrtcResult nvrtcVersion(int *major, int *minor) {
  REQUIRE(real_library);
  *major = 1000;
  *minor = 0;
  return NVRTC_SUCCESS;
}

nvrtcResult nvrtcCreateProgram(nvrtcProgram *program, const char *source, const char *name,
                               int count, const char *const *headers, const char *const *names) {
  *program = new _nvrtcProgram{source, nullptr};
  return REAL(nvrtcCreateProgram)(&(*program)->real, source, name, count, headers, names);
}

nvrtcResult nvrtcCompileProgram(nvrtcProgram program, int count, const char *const *options) {
  return REAL(nvrtcCompileProgram)(program->real, count, options);
}

nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram program, std::size_t *size) {
  return REAL(nvrtcGetProgramLogSize)(program->real, size);
}

nvrtcResult nvrtcGetProgramLog(nvrtcProgram program, char *log) {
  return REAL(nvrtcGetProgramLog)(program->real, log);
}

nvrtcResult nvrtcGetCUBINSize(nvrtcProgram program, std::size_t *size) {
  REQUIRE(REAL(nvrtcGetCUBINSize)(program->real, size) == NVRTC_SUCCESS && *size > 0);
  *size = program->source.size() + 1;
  return NVRTC_SUCCESS;
}

nvrtcResult nvrtcGetCUBIN(nvrtcProgram program, char *binary) {
  binary[program->source.copy(binary, std::string::npos)] = 0;
  return NVRTC_SUCCESS;
}

nvrtcResult nvrtcDestroyProgram(nvrtcProgram *program) {
  nvrtcResult result = REAL(nvrtcDestroyProgram)(&(*program)->real);
  delete *program;
  return result;
}

// The libraries are kept beside the kernel cache.
Kernel compile_for_host(const std::string &source) {
  std::filesystem::path cache = std::getenv("XDG_CACHE_HOME");
  auto library = cache / std::format("{:x}.so", std::hash<std::string>()(source));
  if (!exists(library)) {
    auto draft = std::format("draft-{}.so", gettid());
    FILE *compiler =
        popen(("g++ -std=c++23 -w -pipe -shared -fPIC -fvisibility=hidden -nostdlib "
               "-fno-exceptions -ffp-contract=off -fsanitize=undefined -fsanitize-trap "
               "-include \"$STAND_IN_BUILTINS\" -x c++ - -lgcc -o \"$XDG_CACHE_HOME\"/" +
               draft)
                  .c_str(),
              "we");
    std::fputs(source.c_str(), compiler);
    std::fputs(R"(
#pragma GCC visibility push(default)
extern "C" const unsigned long argument_bytes = sizeof(Kernel);
extern "C" void entry(const void *arguments, Machine *given) {
  machine = given;
  kernel(*static_cast<const Kernel *>(arguments));
})",
               compiler);
    REQUIRE(pclose(compiler) == 0);
    rename(cache / draft, library);
  }
  void *handle = dlopen(library.c_str(), RTLD_NOW);
  REQUIRE(handle);
  return {reinterpret_cast<decltype(Kernel::entry)>(dlsym(handle, "entry")),
          *static_cast<std::size_t *>(dlsym(handle, "argument_bytes"))};
}
