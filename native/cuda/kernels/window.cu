// Pools, and the patches that turn a convolution into a product.

struct Sweep {
  Length input, output, stride;
  i64 kernel, dilation, pad;
};

template <int RANK> struct Window {
  Sweep axes[RANK];
  // The elements of a plane on each side, and of the kernel.
  i64 inputs, outputs, taps;

  // For an element of (planes, outputs), visits each tap and its place in the input plane, which is
  // negative in the padding.
  template <class F> void read(i64 index, F visit) const {
    i64 at[RANK];
#pragma unroll
    for (int axis = RANK - 1; axis >= 0; axis--) at[axis] = axes[axis].output.take(index);
    read_from<0>(at, 0, 0, [&](i64 tap, i64 place) { visit(index, tap, place); });
  }

  // For an element of (planes, inputs), visits each tap that reads it and the output that it feeds.
  template <class F> void feed(i64 index, F visit) const {
    i64 at[RANK];
#pragma unroll
    for (int axis = RANK - 1; axis >= 0; axis--) at[axis] = axes[axis].input.take(index);
    feed_from<0>(at, 0, 0, [&](i64 tap, i64 place) { visit(index, tap, place); });
  }

  template <int AXIS, class F> void read_from(const i64 *at, i64 tap, i64 place, F visit) const {
    if constexpr (AXIS == RANK) {
      visit(tap, place);
    } else {
      const Sweep &sweep = axes[AXIS];
      for (i64 k = 0; k < sweep.kernel; k++) {
        i64 source = at[AXIS] * sweep.stride.length + k * sweep.dilation - sweep.pad;
        bool inside = place >= 0 && u64(source) < u64(sweep.input.length);
        i64 next = inside ? place * sweep.input.length + source : -1;
        read_from<AXIS + 1>(at, tap * sweep.kernel + k, next, visit);
      }
    }
  }

  template <int AXIS, class F> void feed_from(const i64 *at, i64 tap, i64 place, F visit) const {
    if constexpr (AXIS == RANK) {
      visit(tap, place);
    } else {
      const Sweep &sweep = axes[AXIS];
      for (i64 k = 0; k < sweep.kernel; k++) {
        i64 target = at[AXIS] + sweep.pad - k * sweep.dilation;
        if (target < 0 || (sweep.stride.length > 1 && sweep.stride.take(target) != 0)) continue;
        if (target < sweep.output.length)
          feed_from<AXIS + 1>(at, tap * sweep.kernel + k, place * sweep.output.length + target,
                              visit);
      }
    }
  }
};

template <template <class> class Fold, class T, int RANK> struct Pool {
  Window<RANK> window;
  Span<T> x;
  Span<u8> output;
  i64 size;

  void run() const {
    if (thread() >= size) return;
    auto state = Fold<T>::none();
    window.read(thread(), [&](i64 plane, i64, i64 place) {
      if (place >= 0)
        state = Fold<T>::join(state, Fold<T>::of(x[plane * window.inputs + place], place));
    });
    output.as<decltype(Fold<T>::result(state))>()[thread()] = Fold<T>::result(state);
  }
};

// From (planes, inputs) to (planes, taps, outputs).
template <class T, int RANK> struct Unfold {
  Window<RANK> window;
  Span<T> x, patches;
  i64 size;

  void run() const {
    if (thread() >= size) return;
    window.read(thread(), [&](i64 plane, i64 tap, i64 place) {
      patches[thread() + (plane * (window.taps - 1) + tap) * window.outputs] =
          place < 0 ? 0 : x[plane * window.inputs + place];
    });
  }
};

// The transpose of `Unfold`, or of a sum pool if every tap reads the one plane.
template <class T, int RANK> struct Spread {
  Window<RANK> window;
  Span<T> patches, output;
  i64 size, shares_plane;

  void run() const {
    if (thread() >= size) return;
    T total = 0;
    window.feed(thread(), [&](i64 plane, i64 tap, i64 place) {
      total += patches[(shares_plane ? plane : plane * window.taps + tap) * window.outputs + place];
    });
    output[thread()] = total;
  }
};

template <class T> struct BoxArgMax {
  Span<T> x;
  Span<i64> boxes, output;
  Length regions, channels, bins;
  i64 images, height, width;

  void run() const {
    if (thread() >= output.size()) return;
    i64 batch = thread(), bin = bins.take(batch), channel = channels.take(batch);
    i64 box = (batch * bins.length + bin) * 5;
    regions.take(batch);
    auto bound = [&](int part, i64 limit) { return Lowest<u64>::join(boxes[box + part], limit); };
    i64 plane = (bound(0, images - 1) * channels.length + channel) * height * width;
    i64 first = batch * images * channels.length * height * width;
    i64 bottom = bound(2, height), left = bound(3, width), right = bound(4, width);
    auto best = FirstHighest<T>::none();
    for (i64 row = bound(1, height); row < bottom; row++)
      for (i64 at = plane + row * width + left; at < plane + row * width + right; at++)
        best = FirstHighest<T>::join(best, {x[first + at], at});
    output[thread()] = best.position;
  }
};
