/* The interface of a native plug-in, which `operator/load-library` loads. */

#ifndef MAGNETITE_H
#define MAGNETITE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A plug-in that was built for another version is refused. */
#define MAGNETITE_VERSION 1
#define MAGNETITE_MAX_RANK 32

enum {
  MAGNETITE_FLOAT32 = 0,
  MAGNETITE_FLOAT64 = 1,
  MAGNETITE_FLOAT16 = 2,
  MAGNETITE_UINT8 = 3,
  MAGNETITE_INT32 = 4,
  MAGNETITE_INT8 = 5,
  MAGNETITE_INT64 = 6,
  MAGNETITE_BOOL = 7,
  MAGNETITE_BFLOAT16 = 12
};

/* Dense, row-major, and in main memory. It lasts until the function returns. */
typedef struct {
  void *data;
  int32_t dtype;
  int32_t rank;
  int64_t shape[MAGNETITE_MAX_RANK];
} MagnetiteArray;

typedef struct {
  /* Their elements must not be written. */
  const MagnetiteArray *inputs;
  int32_t input_count;
  /* Names and values in turn, as UTF-8, and then NULL. Names have `_` for `-`. */
  const char *const *parameters;
} MagnetiteCall;

/* A function returns NULL, or an error's text, which must last until the thread's next call.
 * Several threads may call at once. A result that it fills starts as zeros. */
typedef const char *MagnetiteFunction(const MagnetiteCall *call, MagnetiteArray *output);
typedef const char *MagnetiteDerivative(const MagnetiteCall *call, int32_t input,
                                        const MagnetiteArray *output, const MagnetiteArray *seed,
                                        MagnetiteArray *result);

typedef struct {
  const char *name;
  /* Checks the inputs, and sets the output's dtype, rank and shape, which start as the first
   * input's. Every `data` is NULL. */
  MagnetiteFunction *describe;
  MagnetiteFunction *forward;
  /* From the output's cotangent to one input's. It may be NULL. */
  MagnetiteDerivative *backward;
  /* From one input's tangent to the output's, for forward mode. It may be NULL. */
  MagnetiteDerivative *tangent;
} MagnetiteOperator;

typedef struct {
  int32_t version;
  int32_t operator_count;
  const MagnetiteOperator *operators;
} MagnetitePlugin;

/* The plug-in defines this. */
#ifdef _WIN32
__declspec(dllexport)
#endif
extern const MagnetitePlugin magnetite_plugin;

#ifdef __cplusplus
}
#endif

#endif
