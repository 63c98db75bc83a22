// cuBLAS, which is column-major. The numbers are those of its enums.
#include <stdfloat>

#include "stand_in.h"

namespace {

using i64 = std::int64_t;

enum Element { F32 = 0, F64 = 1, F16 = 2, BF16 = 14 };
enum Compute { SINGLE = 68, DOUBLE = 70, TF32 = 77 };

struct Handle {
  const void *stream;
};

// A batch of matrices of the given shape, which are stored transposed if `operation` is 1.
template <class T> struct Matrices {
  T *elements;
  i64 down, across, stride;

  Matrices(std::uint64_t address, int operation, i64 rows, i64 columns, i64 leading, i64 stride,
           i64 count)
      : down(operation ? leading : 1), across(operation ? 1 : leading), stride(stride) {
    REQUIRE((operation == 0 || operation == 1) && rows > 0 && columns > 0 && count > 0);
    REQUIRE(leading >= (operation ? columns : rows) && stride >= 0 && address % sizeof(T) == 0);
    i64 last = (count - 1) * stride + (rows - 1) * down + (columns - 1) * across;
    elements = reinterpret_cast<T *>(reach(address, (last + 1) * sizeof(T)));
  }

  T &operator[](i64 batch, i64 row, i64 column) const {
    return elements[batch * stride + row * down + column * across];
  }
};

} // namespace

extern "C" {

int cublasCreate_v2(Handle **handle) {
  *handle = new Handle{};
  return 0;
}

int cublasSetStream_v2(Handle *handle, const void *stream) {
  handle->stream = stream;
  return 0;
}

int cublasSetMathMode(Handle *, int) { return 0; }

int cublasGemmStridedBatchedEx_64(Handle *handle, int a_operation, int b_operation, i64 m, i64 n,
                                  i64 k, const void *alpha, std::uint64_t a_address,
                                  Element element, i64 lda, i64 a_stride, std::uint64_t b_address,
                                  Element b_element, i64 ldb, i64 b_stride, const void *beta,
                                  std::uint64_t c_address, Element c_element, i64 ldc, i64 c_stride,
                                  i64 count, Compute compute, int) {
  check_stream(handle->stream);
  REQUIRE(b_element == element && c_element == element && c_stride >= ldc * n);
  REQUIRE(compute == (element == F64 ? DOUBLE : SINGLE) || (element == F32 && compute == TF32));
  auto multiply = [&]<class T, class Factor>(T, Factor) {
    Matrices<T> a(a_address, a_operation, m, k, lda, a_stride, count);
    Matrices<T> b(b_address, b_operation, k, n, ldb, b_stride, count);
    Matrices<T> c(c_address, 0, m, n, ldc, c_stride, count);
    Factor scale = *static_cast<const Factor *>(alpha), kept = *static_cast<const Factor *>(beta);
    for (i64 batch = 0; batch < count; batch++)
      for (i64 column = 0; column < n; column++)
        for (i64 row = 0; row < m; row++) {
          double total = 0;
          for (i64 along = 0; along < k; along++)
            total += double(a[batch, row, along]) * double(b[batch, along, column]);
          T &result = c[batch, row, column];
          result = T(scale * total + (kept == 0 ? 0 : kept * double(result)));
        }
    return 0;
  };
  switch (element) {
  case F32:
    return multiply(0.f, 0.f);
  case F64:
    return multiply(0., 0.);
  case F16:
    return multiply(0.f16, 0.f);
  case BF16:
    return multiply(0.bf16, 0.f);
  }
  fail(__func__, "a float");
}
}
