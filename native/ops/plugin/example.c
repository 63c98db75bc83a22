/* A plug-in with one operator: `gap` gives scale * (a - b)^2 for two float32 arrays of one shape.
 *
 *     cc -std=c23 -shared -fPIC -O2 -o libgap.so example.c
 */

#include <stdlib.h>
#include <string.h>

#include "magnetite.h"

static int64_t size(const MagnetiteArray *array) {
  int64_t count = 1;
  for (int axis = 0; axis < array->rank; axis++) count *= array->shape[axis];
  return count;
}

static float scale(const MagnetiteCall *call) {
  for (const char *const *entry = call->parameters; *entry; entry += 2) {
    if (strcmp(entry[0], "scale") == 0) return strtof(entry[1], nullptr);
  }
  return 1;
}

static const char *describe(const MagnetiteCall *call, MagnetiteArray *output) {
  if (call->input_count != 2) return "needs two arrays";
  const MagnetiteArray *b = &call->inputs[1];
  if (output->dtype != MAGNETITE_FLOAT32 || b->dtype != MAGNETITE_FLOAT32) return "needs float32";
  if (output->rank != b->rank || memcmp(output->shape, b->shape, b->rank * sizeof(int64_t))) {
    return "needs arrays of one shape";
  }
  return nullptr;
}

static const char *forward(const MagnetiteCall *call, MagnetiteArray *output) {
  const float *a = call->inputs[0].data, *b = call->inputs[1].data, factor = scale(call);
  float *y = output->data;
  for (int64_t i = 0, n = size(output); i < n; i++) y[i] = factor * (a[i] - b[i]) * (a[i] - b[i]);
  return nullptr;
}

/* The Jacobian is diagonal, so one function serves both directions. */
static const char *slope(const MagnetiteCall *call, int32_t input, const MagnetiteArray *output,
                         const MagnetiteArray *seed, MagnetiteArray *result) {
  const float *own = call->inputs[input].data, *other = call->inputs[1 - input].data;
  const float *g = seed->data, factor = 2 * scale(call);
  float *out = result->data;
  for (int64_t i = 0, n = size(output); i < n; i++) out[i] = g[i] * factor * (own[i] - other[i]);
  return nullptr;
}

static const MagnetiteOperator operators[] = {{"gap", describe, forward, slope, slope}};

const MagnetitePlugin magnetite_plugin = {MAGNETITE_VERSION, 1, operators};
