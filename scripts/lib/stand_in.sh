# shellcheck shell=bash
# Builds the tests' stand-in for NVIDIA's libraries, and has the rest of this shell load it.
use_stand_in() {
  need g++ g++
  need_venv nvidia test/gpu/requirements.txt
  local sources=$PWD/test/gpu/stand-in built=$PWD/target/stand-in nvidia newest
  nvidia=$(echo "${cache:?}"/nvidia/lib/python*/site-packages/nvidia/cu13)
  newest=$(find "$sources" -newer "$built/libcuda.so" 2>&1) || true
  if [[ $newest ]]; then
    rm -rf "$built"
    mkdir -p "$built"
    g++ -std=c++23 -O2 -Wall -Wextra -Werror -shared -fPIC -static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL \
      -isystem "$nvidia/include" "$sources"/*.cpp -o "$built/libcuda.so"
    ln -s libcuda.so "$built/libnvrtc.so"
    ln -s libcuda.so "$built/libcublas.so"
  fi
  export LD_LIBRARY_PATH=$built:$nvidia/lib XDG_CACHE_HOME=$built
  export STAND_IN_NVRTC=$nvidia/lib/libnvrtc.so.13 STAND_IN_BUILTINS=$sources/builtins.h
}
