;; Generated from the operator registry by scripts/generate. Do not edit.

(in-ns 'org.apache.clojure-mxnet.ndarray)

(call/defoperator abs "abs"
  "Gives the absolute value of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/abs (nd/array [-1.5 0 2.5])))
      ;=> [1.5 0.0 2.5]")

(call/defoperator sign "sign"
  "Gives -1, 0 or 1 by the sign of each element. NaN stays NaN.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/sign (nd/array [-1.5 0 2.5])))
      ;=> [-1.0 0.0 1.0]")

(call/defoperator relu "relu"
  "Replaces each negative element with 0.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/relu (nd/array [-1.5 0 2.5])))
      ;=> [0.0 0.0 2.5]")

(call/defoperator floor "floor"
  "Rounds each element down.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/floor (nd/array [-1.5 0 2.5])))
      ;=> [-2.0 0.0 2.0]")

(call/defoperator ceil "ceil"
  "Rounds each element up.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/ceil (nd/array [-1.5 0 2.5])))
      ;=> [-1.0 0.0 3.0]")

(call/defoperator trunc "trunc"
  "Rounds each element towards zero.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/trunc (nd/array [-1.5 0 2.5])))
      ;=> [-1.0 0.0 2.0]")

(call/defoperator fix "fix"
  "Rounds each element towards zero.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/fix (nd/array [-1.5 0 2.5])))
      ;=> [-1.0 0.0 2.0]")

(call/defoperator round "round"
  "Rounds each element to the nearest whole number. Halves go away from zero.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/round (nd/array [-1.5 0 2.5])))
      ;=> [-2.0 0.0 3.0]")

(call/defoperator rint "rint"
  "Rounds each element to the nearest whole number. Halves go down.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/rint (nd/array [-1.5 0 2.5])))
      ;=> [-2.0 0.0 2.0]")

(call/defoperator sqrt "sqrt"
  "Gives the square root of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/sqrt (nd/array [1 4 10])))
      ;=> [1.0 2.0 3.1622777]")

(call/defoperator cbrt "cbrt"
  "Gives the cube root of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/cbrt (nd/array [-8 1 27])))
      ;=> [-2.0 1.0 3.0]")

(call/defoperator exp "exp"
  "Raises e to the power of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/exp (nd/array [-1.5 0 2.5])))
      ;=> [0.22313017 1.0 12.182494]")

(call/defoperator expm1 "expm1"
  "Gives exp(x) - 1 for each element, accurately near 0.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/expm1 (nd/array [-0.5 0 0.5])))
      ;=> [-0.39346933 0.0 0.6487213]")

(call/defoperator log "log"
  "Gives the natural logarithm of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/log (nd/array [1 4 10])))
      ;=> [0.0 1.3862944 2.3025851]")

(call/defoperator log1p "log1p"
  "Gives log(1 + x) for each element, accurately near 0.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/log1p (nd/array [-0.5 0 0.5])))
      ;=> [-0.6931472 0.0 0.4054651]")

(call/defoperator log2 "log2"
  "Gives the base-2 logarithm of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/log2 (nd/array [1 4 10])))
      ;=> [0.0 2.0 3.321928]")

(call/defoperator log10 "log10"
  "Gives the base-10 logarithm of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/log10 (nd/array [1 4 10])))
      ;=> [0.0 0.60206 1.0]")

(call/defoperator sin "sin"
  "Gives the sine of each angle, in radians.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/sin (nd/array [-1.5 0 2.5])))
      ;=> [-0.997495 0.0 0.5984722]")

(call/defoperator cos "cos"
  "Gives the cosine of each angle, in radians.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/cos (nd/array [-1.5 0 2.5])))
      ;=> [0.0707372 1.0 -0.8011436]")

(call/defoperator tan "tan"
  "Gives the tangent of each angle, in radians.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/tan (nd/array [-0.5 0 0.5])))
      ;=> [-0.5463025 0.0 0.5463025]")

(call/defoperator arcsin "arcsin"
  "Gives the angle from -pi/2 to pi/2 whose sine is each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/arcsin (nd/array [-0.5 0 0.5])))
      ;=> [-0.5235988 0.0 0.5235988]")

(call/defoperator arccos "arccos"
  "Gives the angle from 0 to pi whose cosine is each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/arccos (nd/array [-0.5 0 0.5])))
      ;=> [2.0943952 1.5707964 1.0471976]")

(call/defoperator arctan "arctan"
  "Gives the angle from -pi/2 to pi/2 whose tangent is each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/arctan (nd/array [-1.5 0 2.5])))
      ;=> [-0.98279375 0.0 1.19029]")

(call/defoperator sinh "sinh"
  "Gives the hyperbolic sine of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/sinh (nd/array [-1.5 0 2.5])))
      ;=> [-2.1292794 0.0 6.0502048]")

(call/defoperator cosh "cosh"
  "Gives the hyperbolic cosine of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/cosh (nd/array [-1.5 0 2.5])))
      ;=> [2.3524096 1.0 6.13229]")

(call/defoperator tanh "tanh"
  "Gives the hyperbolic tangent of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/tanh (nd/array [-1.5 0 2.5])))
      ;=> [-0.90514827 0.0 0.9866143]")

(call/defoperator arcsinh "arcsinh"
  "Gives the inverse hyperbolic sine of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/arcsinh (nd/array [-1.5 0 2.5])))
      ;=> [-1.1947632 0.0 1.6472311]")

(call/defoperator arccosh "arccosh"
  "Gives the inverse hyperbolic cosine of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/arccosh (nd/array [1 4 10])))
      ;=> [0.0 2.063437 2.993223]")

(call/defoperator arctanh "arctanh"
  "Gives the inverse hyperbolic tangent of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/arctanh (nd/array [-0.5 0 0.5])))
      ;=> [-0.54930615 0.0 0.54930615]")

(call/defoperator sigmoid "sigmoid"
  "Gives 1 / (1 + exp(-x)) for each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/sigmoid (nd/array [-1.5 0 2.5])))
      ;=> [0.18242551 0.5 0.9241418]")

(call/defoperator erf "erf"
  "Gives Gauss's error function of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/erf (nd/array [-0.5 0 0.5])))
      ;=> [-0.5204999 0.0 0.5204999]")

(call/defoperator erfinv "erfinv"
  "Gives the inverse of the error function at each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/erfinv (nd/array [-0.5 0 0.5])))
      ;=> [-0.47693628 0.0 0.47693628]")

(call/defoperator gamma "gamma"
  "Gives the gamma function of each element: (n - 1)! for a whole n.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/gamma (nd/array [1 4 10])))
      ;=> [1.0 6.0 362880.0]")

(call/defoperator gammaln "gammaln"
  "Gives log(abs(gamma(x))) for each element, without overflow.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/gammaln (nd/array [1 4 10])))
      ;=> [0.0 1.7917595 12.801827]")

(call/defoperator reciprocal "reciprocal"
  "Gives 1 / x for each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/reciprocal (nd/array [1 4 10])))
      ;=> [1.0 0.25 0.1]")

(call/defoperator rsqrt "rsqrt"
  "Gives 1 / sqrt(x) for each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/rsqrt (nd/array [1 4 10])))
      ;=> [1.0 0.5 0.31622776]")

(call/defoperator rcbrt "rcbrt"
  "Gives 1 / cbrt(x) for each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/rcbrt (nd/array [-8 1 64])))
      ;=> [-0.5 1.0 0.25]")

(call/defoperator degrees "degrees"
  "Converts each angle from radians to degrees.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/degrees (nd/array [-1.5 0 2.5])))
      ;=> [-85.94367 0.0 143.23946]")

(call/defoperator radians "radians"
  "Converts each angle from degrees to radians.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/radians (nd/array [0 90 180])))
      ;=> [0.0 1.5707964 3.1415927]")

(call/defoperator softsign "softsign"
  "Gives x / (1 + abs(x)) for each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/softsign (nd/array [-1 0 3])))
      ;=> [-0.5 0.0 0.75]")

(call/defoperator negative "negative"
  "Changes the sign of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/negative (nd/array [-1.5 0 2.5])))
      ;=> [1.5 -0.0 -2.5]")

(call/defoperator square "square"
  "Multiplies each element by itself.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/square (nd/array [-1.5 0 2.5])))
      ;=> [2.25 0.0 6.25]")

(call/defoperator logical-not "logical_not"
  "Gives 1 where an element is 0, and 0 elsewhere.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/logical-not (nd/array [-1.5 0 2.5])))
      ;=> [0.0 1.0 0.0]")

(call/defoperator clip "clip"
  "Limits each element to the range from `a-min` to `a-max`.

  `data`   an array; required. The input.
  `a-min`  a number; required. The lowest value kept.
  `a-max`  a number; required. The highest value kept.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (nd/clip (nd/array [1 4 9]) {:a-min 2 :a-max 5}))
      ;=> [2.0 4.0 5.0]")

(call/defoperator hard-sigmoid "hard_sigmoid"
  "Gives `alpha` * x + `beta` for each element, limited to the range 0 to 1.

  `data`   an array; required. The input.
  `alpha`  a number; 0.2 by default. The slope.
  `beta`   a number; 0.5 by default. The value at 0.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (nd/hard-sigmoid (nd/array [-5 0 1])))
      ;=> [0.0 0.5 0.7]")

(call/defoperator smooth-l1 "smooth_l1"
  "Huber's loss of each element: (s * x)^2 / 2 where abs(x) < 1 / s^2, and abs(x) - 0.5 /
  s^2 elsewhere.

  `data`    an array; required. The input.
  `scalar`  a number; 1 by default. The s of the formula. A larger one narrows the
            rounded part.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (nd/smooth-l1 (nd/array [-3 0.5 2])))
      ;=> [2.5 0.125 1.5]")

(call/defoperator identity "identity"
  "Gives a copy of the input.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/identity (nd/array [-1.5 0 2.5])))
      ;=> [-1.5 0.0 2.5]")

(call/defoperator block-grad "BlockGrad"
  "Gives a copy of the input through which no gradient flows.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/block-grad (nd/array [-1.5 0 2.5])))
      ;=> [-1.5 0.0 2.5]")

(call/defoperator stop-gradient "stop_gradient"
  "Gives a copy of the input through which no gradient flows.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/stop-gradient (nd/array [-1.5 0 2.5])))
      ;=> [-1.5 0.0 2.5]")

(call/defoperator zeros-like "zeros_like"
  "Gives zeros in the input's shape and dtype.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/zeros-like (nd/array [-1.5 0 2.5])))
      ;=> [0.0 0.0 0.0]")

(call/defoperator ones-like "ones_like"
  "Gives ones in the input's shape and dtype.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/ones-like (nd/array [-1.5 0 2.5])))
      ;=> [1.0 1.0 1.0]")

(call/defoperator cast "cast"
  "Converts each element to another dtype. Fractions truncate, and integers that do not
  fit wrap around.

  `data`   an array; required. The input.
  `dtype`  a dtype; required. The result's dtype.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (nd/cast (nd/array [-1.5 0.9 2.5]) {:dtype :int32}))
      ;=> [-1.0 0.0 2.0]")

(call/defoperator amp-cast "amp_cast"
  "Converts among float32 and the half floats, for mixed precision. Other dtypes are
  unchanged.

  `data`   an array; required. The input.
  `dtype`  a dtype; required. The result's dtype.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (nd/amp-cast (nd/array [0.1 1 2]) {:dtype :float16}))
      ;=> [0.099975586 1.0 2.0]")

(call/defoperator amp-multicast "amp_multicast"
  "Converts floating-point arrays to the widest dtype among them, and gives them all.
  Others are unchanged.

  `data`         one or more arrays; required. The inputs.
  `num-outputs`  a whole number; optional. The number of inputs.
  `cast-narrow`  true or false; false by default. Whether to choose the narrowest dtype
                 instead.
  `out`          an array; optional. Receives the result.

      (mapv nd/->nd-vec (nd/amp-multicast (nd/array [1 2]) (nd/array [3])))
      ;=> [[1.0 2.0] [3.0]]")

(call/defoperator broadcast-add "broadcast_add"
  "Adds two arrays, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-add (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[5.0 4.0] [9.0 10.0]]")

(call/defoperator broadcast-plus "broadcast_plus"
  "Adds two arrays, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-plus (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[5.0 4.0] [9.0 10.0]]")

(call/defoperator broadcast-sub "broadcast_sub"
  "Subtracts `rhs` from `lhs`, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-sub (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[-3.0 0.0] [1.0 6.0]]")

(call/defoperator broadcast-minus "broadcast_minus"
  "Subtracts `rhs` from `lhs`, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-minus (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[-3.0 0.0] [1.0 6.0]]")

(call/defoperator broadcast-mul "broadcast_mul"
  "Multiplies two arrays element by element, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-mul (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[4.0 4.0] [20.0 16.0]]")

(call/defoperator broadcast-div "broadcast_div"
  "Divides `lhs` by `rhs`, with broadcasting. Integers truncate.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-div (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[0.25 1.0] [1.25 4.0]]")

(call/defoperator broadcast-mod "broadcast_mod"
  "Gives the remainder of `lhs` over `rhs`, with the sign of `rhs` and with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-mod (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[1.0 0.0] [1.0 0.0]]")

(call/defoperator broadcast-power "broadcast_power"
  "Raises `lhs` to the power `rhs`, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-power (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[1.0 4.0] [625.0 64.0]]")

(call/defoperator broadcast-maximum "broadcast_maximum"
  "Gives the larger of each pair of elements, with broadcasting. NaN wins.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-maximum (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[4.0 2.0] [5.0 8.0]]")

(call/defoperator broadcast-minimum "broadcast_minimum"
  "Gives the smaller of each pair of elements, with broadcasting. NaN wins.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-minimum (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[1.0 2.0] [4.0 2.0]]")

(call/defoperator broadcast-equal "broadcast_equal"
  "Gives 1 where `lhs` equals `rhs` and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-equal (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[0.0 1.0] [0.0 0.0]]")

(call/defoperator broadcast-not-equal "broadcast_not_equal"
  "Gives 1 where `lhs` differs from `rhs` and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-not-equal (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[1.0 0.0] [1.0 1.0]]")

(call/defoperator broadcast-greater "broadcast_greater"
  "Gives 1 where `lhs` > `rhs` and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-greater (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[0.0 0.0] [1.0 1.0]]")

(call/defoperator broadcast-greater-equal "broadcast_greater_equal"
  "Gives 1 where `lhs` >= `rhs` and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-greater-equal (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[0.0 1.0] [1.0 1.0]]")

(call/defoperator broadcast-lesser "broadcast_lesser"
  "Gives 1 where `lhs` < `rhs` and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-lesser (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[1.0 0.0] [0.0 0.0]]")

(call/defoperator broadcast-lesser-equal "broadcast_lesser_equal"
  "Gives 1 where `lhs` <= `rhs` and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-lesser-equal (nd/array [[1 2] [5 8]]) (nd/array [4 2])))
      ;=> [[1.0 1.0] [0.0 0.0]]")

(call/defoperator broadcast-logical-and "broadcast_logical_and"
  "Gives 1 where neither element is 0 and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-logical-and (nd/array [[0] [3]]) (nd/array [0 2])))
      ;=> [[0.0 0.0] [0.0 1.0]]")

(call/defoperator broadcast-logical-or "broadcast_logical_or"
  "Gives 0 where both elements are 0 and 1 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-logical-or (nd/array [[0] [3]]) (nd/array [0 2])))
      ;=> [[0.0 1.0] [1.0 1.0]]")

(call/defoperator broadcast-logical-xor "broadcast_logical_xor"
  "Gives 1 where just one element is 0 and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-logical-xor (nd/array [[0] [3]]) (nd/array [0 2])))
      ;=> [[0.0 1.0] [1.0 0.0]]")

(call/defoperator elemwise-add "elemwise_add"
  "Adds two arrays of one shape.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/elemwise-add (nd/array [1 8]) (nd/array [4 2])))
      ;=> [5.0 10.0]")

(call/defoperator elemwise-sub "elemwise_sub"
  "Subtracts `rhs` from `lhs`, which have one shape.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/elemwise-sub (nd/array [1 8]) (nd/array [4 2])))
      ;=> [-3.0 6.0]")

(call/defoperator elemwise-mul "elemwise_mul"
  "Multiplies two arrays of one shape, element by element.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/elemwise-mul (nd/array [1 8]) (nd/array [4 2])))
      ;=> [4.0 16.0]")

(call/defoperator elemwise-div "elemwise_div"
  "Divides `lhs` by `rhs`, which have one shape. Integers truncate.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/elemwise-div (nd/array [1 8]) (nd/array [4 2])))
      ;=> [0.25 4.0]")

(call/defoperator broadcast-hypot "broadcast_hypot"
  "Gives sqrt(`lhs`^2 + `rhs`^2) without overflow, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-hypot (nd/array [3 5]) (nd/array [4 12])))
      ;=> [5.0 13.0]")

(call/defoperator add-n "add_n"
  "Adds any number of arrays of one shape.

  `args`  one or more arrays; required. The terms.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/add-n (nd/array [1 2]) (nd/array [10 20]) (nd/array [100 200])))
      ;=> [111.0 222.0]")

(call/defoperator element-wise-sum "ElementWiseSum"
  "Adds any number of arrays of one shape.

  `args`  one or more arrays; required. The terms.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/element-wise-sum (nd/array [1 2]) (nd/array [10 20]) (nd/array [100 200])))
      ;=> [111.0 222.0]")

(call/defoperator where "where"
  "Takes from `x` where `condition` is not 0, and from `y` elsewhere.

  `condition`  an array; required. Of any dtype, with the shape of `x`; or a vector that
               chooses whole rows.
  `x`          an array; required. The elements for where the condition holds.
  `y`          an array; required. The elements for where it does not, of the same shape
               and dtype.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (nd/where (nd/array [1 0 1]) (nd/array [1 2 3]) (nd/array [10 20 30])))
      ;=> [1.0 20.0 3.0]")

(call/defoperator sum "sum"
  "Adds the elements along some axes. An integer sum that does not fit is an error.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/sum (nd/array [[1 5 3] [4 2 6]]) {:axis 1}))
      ;=> [9.0 12.0]")

(call/defoperator sum-axis "sum_axis"
  "Adds the elements along some axes. An integer sum that does not fit is an error.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/sum-axis (nd/array [[1 5 3] [4 2 6]]) {:axis 1}))
      ;=> [9.0 12.0]")

(call/defoperator mean "mean"
  "Averages the elements along some axes. Integers truncate.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/mean (nd/array [[1 5 3] [4 2 6]]) {:axis 1}))
      ;=> [3.0 4.0]")

(call/defoperator prod "prod"
  "Multiplies the elements along some axes. An integer product that does not fit is an
  error.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/prod (nd/array [[1 5 3] [4 2 6]]) {:axis 1}))
      ;=> [15.0 48.0]")

(call/defoperator nansum "nansum"
  "Adds the elements along some axes, leaving out NaN.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/nansum (nd/array [[1 5 3] [4 2 6]]) {:axis 1}))
      ;=> [9.0 12.0]")

(call/defoperator nanprod "nanprod"
  "Multiplies the elements along some axes, leaving out NaN.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/nanprod (nd/array [[1 5 3] [4 2 6]]) {:axis 1}))
      ;=> [15.0 48.0]")

(call/defoperator max "max"
  "Gives the largest element along some axes. Ties share the gradient.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/max (nd/array [[1 5 3] [4 2 6]]) {:axis 1}))
      ;=> [5.0 6.0]")

(call/defoperator max-axis "max_axis"
  "Gives the largest element along some axes. Ties share the gradient.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/max-axis (nd/array [[1 5 3] [4 2 6]]) {:axis 1}))
      ;=> [5.0 6.0]")

(call/defoperator min "min"
  "Gives the smallest element along some axes. Ties share the gradient.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/min (nd/array [[1 5 3] [4 2 6]]) {:axis 1}))
      ;=> [1.0 2.0]")

(call/defoperator min-axis "min_axis"
  "Gives the smallest element along some axes. Ties share the gradient.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/min-axis (nd/array [[1 5 3] [4 2 6]]) {:axis 1}))
      ;=> [1.0 2.0]")

(call/defoperator argmax "argmax"
  "Gives the index of the first largest element, or of the first NaN, along an axis. It
  has the input's dtype, or int64 if that could not hold every index.

  `data`      an array; required. The input.
  `axis`      a whole number; optional. The axis to search. By default the array is
              flattened.
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/argmax (nd/array [[1 5 3] [4 2 6]]) {:axis 1}))
      ;=> [1.0 2.0]")

(call/defoperator argmin "argmin"
  "Gives the index of the first smallest element, or of the first NaN, along an axis. It
  has the input's dtype, or int64 if that could not hold every index.

  `data`      an array; required. The input.
  `axis`      a whole number; optional. The axis to search. By default the array is
              flattened.
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/argmin (nd/array [[1 5 3] [4 2 6]]) {:axis 1}))
      ;=> [0.0 1.0]")

(call/defoperator argmax-channel "argmax_channel"
  "Gives the index of the first largest element along axis 1.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/argmax-channel (nd/array [[1 5 3] [4 2 6]])))
      ;=> [1.0 2.0]")

(call/defoperator norm "norm"
  "Gives the length of the vectors along some axes.

  `data`       an array; required. The input.
  `ord`        a whole number; 2 by default. 1 for the sum of absolute values; 2 for the
               root of the sum of squares.
  `axis`       a list of whole numbers; optional. The axes to reduce. By default all
               are, and the result has shape (1).
  `out-dtype`  a dtype; optional. The result's dtype. By default it is the input's, or
               float64 for integers.
  `keepdims`   true or false; false by default. Whether reduced axes remain, with length
               1.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (nd/norm (nd/array [[3 4] [5 12]]) {:axis 1}))
      ;=> [5.0 13.0]")

(call/defoperator moments "moments"
  "Gives two arrays: the mean and the biased variance along some axes.

  `data`      an array; required. The input.
  `axes`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `out`       an array; optional. Receives the result.

      (mapv nd/->nd-vec (nd/moments (nd/array [[1 3] [2 8]]) {:axes 1}))
      ;=> [[2.0 5.0] [1.0 9.0]]")

(call/defoperator cumsum "cumsum"
  "Gives the running totals along an axis. An integer total that does not fit is an
  error.

  `a`      an array; required. The input.
  `axis`   a whole number; optional. The axis to run along. By default the array is
           flattened.
  `dtype`  a dtype; optional. What each element becomes before it is added. By default,
           the input's.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (nd/cumsum (nd/array [[1 5 3] [4 2 6]]) {:axis 1}))
      ;=> [[1.0 6.0 9.0] [4.0 6.0 12.0]]")

(call/defoperator multi-sum-sq "multi_sum_sq"
  "Gives a float32 vector with each array's sum of squares.

  `data`        one or more arrays; required. The inputs.
  `num-arrays`  a whole number; optional. The number of inputs.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (nd/multi-sum-sq (nd/array [1 2]) (nd/array [3 4])))
      ;=> [5.0 25.0]")

(call/defoperator all-finite "all_finite"
  "Gives float32 1 if no element is NaN or infinite, and otherwise 0.

  `data`         an array; required. The input.
  `init-output`  true or false; true by default. If false, the result is also 0 when
                 `out` already holds 0.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (nd/all-finite (nd/array [1 2])))
      ;=> [1.0]")

(call/defoperator multi-all-finite "multi_all_finite"
  "Gives float32 1 if no array holds NaN or an infinity, and otherwise 0.

  `data`         one or more arrays; required. The inputs.
  `num-arrays`   a whole number; optional. The number of inputs.
  `init-output`  true or false; true by default. If false, the result is also 0 when
                 `out` already holds 0.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (nd/multi-all-finite (nd/array [1 2]) (nd/array [3])))
      ;=> [1.0]")

(call/defoperator dot "dot"
  "Multiplies matrices. In general it sums products over the last axis of `lhs` and the
  first of `rhs`; two vectors give shape (1).

  `lhs`            an array; required. The left factor, of floats.
  `rhs`            an array; required. The right factor, of the same dtype.
  `transpose-a`    true or false; false by default. Whether to sum over the first axis
                   of `lhs` instead.
  `transpose-b`    true or false; false by default. Whether to sum over the last axis of
                   `rhs` instead.
  `forward-stype`  one of default; optional. The result's storage, which is dense.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/dot (nd/array [[1 2] [3 4]]) (nd/array [[5 6] [7 8]])))
      ;=> [[19.0 22.0] [43.0 50.0]]")

(call/defoperator batch-dot "batch_dot"
  "Multiplies stacks of matrices: (..., m, k) by (..., k, n) gives (..., m, n).

  `lhs`            an array; required. The left factor, of floats.
  `rhs`            an array; required. The right factor, of the same dtype.
  `transpose-a`    true or false; false by default. Whether to transpose each matrix of
                   `lhs` first.
  `transpose-b`    true or false; false by default. Whether to transpose each matrix of
                   `rhs` first.
  `forward-stype`  one of default; optional. The result's storage, which is dense.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/batch-dot (nd/array [[[1 2]] [[3 4]]]) (nd/array [[[1] [1]] [[2] [2]]])))
      ;=> [[[3.0]] [[14.0]]]")

(call/defoperator take "take"
  "Selects slices along an axis. In the result's shape, that of `indices` replaces the
  axis.

  `a`        an array; required. The input.
  `indices`  an array; required. Positions along the axis, of any dtype. Fractions
             truncate.
  `axis`     a whole number; 0 by default. The axis to select from.
  `mode`     one of clip, raise, wrap; clip by default. Whether an index out of range
             moves to the nearest end, is an error, or wraps around.
  `out`      an array; optional. Receives the result.

      (nd/->nd-vec (nd/take (nd/array [[1 2] [3 4] [5 6]]) (nd/array [2 0])))
      ;=> [[5.0 6.0] [1.0 2.0]]")

(call/defoperator pick "pick"
  "Selects one element along an axis for each position of the other axes.

  `data`      an array; required. The input.
  `index`     an array; required. Positions along the axis, in the input's shape without
              that axis.
  `axis`      a whole number; -1 by default. The axis to select from.
  `keepdims`  true or false; false by default. Whether the axis remains, with length 1.
  `mode`      one of clip, wrap; clip by default. Whether an index out of range moves to
              the nearest end or wraps around.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/pick (nd/array [[1 2] [3 4] [5 6]]) (nd/array [1 0 1])))
      ;=> [2.0 3.0 6.0]")

(call/defoperator one-hot "one_hot"
  "Adds a last axis in which each index marks its own position.

  `indices`    an array; required. The positions to mark. One out of range marks
               nothing.
  `depth`      a whole number; required. The length of the new axis.
  `on-value`   a number; 1 by default. The value at a marked position.
  `off-value`  a number; 0 by default. The value elsewhere.
  `dtype`      a dtype; float32 by default. The result's dtype.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (nd/one-hot (nd/array [2 0]) {:depth 3}))
      ;=> [[0.0 0.0 1.0] [1.0 0.0 0.0]]")

(call/defoperator transpose "transpose"
  "Reorders the axes.

  `data`  an array; required. The input.
  `axes`  a list of whole numbers; optional. The input's axis for each of the result's.
          By default they are reversed.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/transpose (nd/array [[1 2 3] [4 5 6]])))
      ;=> [[1.0 4.0] [2.0 5.0] [3.0 6.0]]")

(call/defoperator flatten "flatten"
  "Keeps the first axis and merges all the others into a second.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/flatten (nd/array [[[1 2] [3 4]]])))
      ;=> [[1.0 2.0 3.0 4.0]]")

(call/defoperator concat "concat"
  "Joins arrays along an axis. Their other lengths must be equal.

  `data`      one or more arrays; required. The parts.
  `num-args`  a whole number; optional. The number of parts.
  `dim`       a whole number; 1 by default. The axis to join along.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/concat (nd/array [[1] [2]]) (nd/array [[3 4] [5 6]])))
      ;=> [[1.0 3.0 4.0] [2.0 5.0 6.0]]")

(call/defoperator fully-connected "FullyConnected"
  "A dense layer: multiplies `data` by the transpose of `weight`, and adds `bias`.

  `data`        an array; required. The input, of shape (batch, ...).
  `weight`      an array; required. Of shape (`num-hidden`, inputs).
  `bias`        an array; optional. Of shape (`num-hidden`). Required unless `no-bias`
                is true.
  `num-hidden`  a whole number; required. The number of outputs.
  `no-bias`     true or false; false by default. Whether there is no bias.
  `flatten`     true or false; true by default. Whether the inputs are all axes but the
                first, or only the last.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (nd/fully-connected (nd/array [[1 2]]) (nd/array [[1 0] [1 1] [0 3]]) (nd/array [10 20 30]) {:num-hidden 3}))
      ;=> [[11.0 23.0 36.0]]")

(call/defoperator activation "Activation"
  "Applies a named function to each element. `softrelu` is log(1 + exp(x)).

  `data`      an array; required. The input.
  `act-type`  one of relu, sigmoid, softrelu, softsign, tanh; required. The function.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/activation (nd/array [-1 0 2]) {:act-type :relu}))
      ;=> [0.0 0.0 2.0]")

(call/defoperator softmax "softmax"
  "Turns the values along an axis into probabilities: exp(x) over its sum.

  `data`         an array; required. The input.
  `length`       an array; optional. How many entries count, in the input's shape
                 without the axis. The rest give 0.
  `axis`         a whole number; -1 by default. The axis to normalise.
  `temperature`  a number; 1 by default. Divides the input first.
  `dtype`        a dtype; optional. The result's dtype. By default, the input's.
  `use-length`   true or false; false by default. Whether `length` is given. Only
                 `softmax` takes one.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (nd/softmax (nd/array [[0 0] [1 3]])))
      ;=> [[0.5 0.5] [0.11920292 0.880797]]")

(call/defoperator log-softmax "log_softmax"
  "Gives the logarithm of `softmax`, without its loss of small values.

  `data`         an array; required. The input.
  `axis`         a whole number; -1 by default. The axis to normalise.
  `temperature`  a number; 1 by default. Divides the input first.
  `dtype`        a dtype; optional. The result's dtype. By default, the input's.
  `use-length`   true or false; false by default. Whether `length` is given. Only
                 `softmax` takes one.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (nd/log-softmax (nd/array [[0 0] [1 3]])))
      ;=> [[-0.6931472 -0.6931472] [-2.126928 -0.12692805]]")

(call/defoperator dropout "Dropout"
  "In training, zeroes elements at random and scales up the rest to keep the mean.
  Otherwise it copies.

  `data`       an array; required. The input.
  `p`          a number; 0.5 by default. The chance that an element is dropped.
  `mode`       one of always, training; training by default. When to drop.
  `axes`       a list of whole numbers; optional. The axes along which one choice is
               shared.
  `cudnn-off`  true or false; optional. Accepted for compatibility; it has no effect.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (nd/dropout (nd/array [1 2 3]) {:p 0.25}))
      ;=> [1.0 2.0 3.0]")

(call/defoperator convolution "Convolution"
  "Slides filters over 1 to 3 spatial axes, giving (batch, `num-filter`, ...). The
  filters are not flipped.

  `data`        an array; required. The input, of shape (batch, channels, ...).
  `weight`      an array; required. The filters, of shape (`num-filter`, channels /
                `num-group`, ...`kernel`).
  `bias`        an array; optional. Of shape (`num-filter`). Required unless `no-bias`
                is true.
  `kernel`      a list of whole numbers; required. A filter's length along each spatial
                axis.
  `stride`      a list of whole numbers; optional. The step along each axis; 1 by
                default.
  `dilate`      a list of whole numbers; optional. The distance between a filter's taps
                along each axis; 1 by default.
  `pad`         a list of whole numbers; optional. The zeros added at both ends of each
                axis; none by default.
  `num-filter`  a whole number; required. The number of output channels.
  `num-group`   a whole number; 1 by default. Splits channels and filters into this many
                independent parts.
  `workspace`   a whole number; optional. Accepted for compatibility; it has no effect.
  `no-bias`     true or false; false by default. Whether there is no bias.
  `cudnn-tune`  one of fastest, limited_workspace, off; optional. Accepted for
                compatibility; it has no effect.
  `cudnn-off`   true or false; optional. Accepted for compatibility; it has no effect.
  `layout`      one of NCW, NCHW, NCDHW, NHWC, NDHWC; optional. The order of the axes of
                the input, the weight and the result. Channels come second by default.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (nd/convolution (nd/array [[[1 2 4 8]]]) (nd/array [[[-1 1]]]) (nd/array [0]) {:kernel [2] :num-filter 1}))
      ;=> [[[1.0 2.0 4.0]]]")

(call/defoperator pooling "Pooling"
  "Summarises each window of each channel, over 1 to 3 spatial axes.

  `data`                an array; required. The input, of shape (batch, channels, ...).
  `kernel`              a list of whole numbers; optional. The window's length along
                        each spatial axis. Required unless `global-pool` is true.
  `pool-type`           one of avg, lp, max, sum; max by default. The summary. `lp` is
                        the p-th root of the sum of p-th powers.
  `global-pool`         true or false; false by default. Whether one window covers the
                        whole channel.
  `cudnn-off`           true or false; optional. Accepted for compatibility; it has no
                        effect.
  `pooling-convention`  one of full, same, valid; valid by default. `valid` drops a
                        partial last window, `full` keeps it, and `same` has a window
                        for every stride.
  `stride`              a list of whole numbers; optional. The step along each axis; 1
                        by default.
  `pad`                 a list of whole numbers; optional. The padding at both ends of
                        each axis; none by default.
  `p-value`             a whole number; optional. The p of `lp`: 1, 2 or 3.
  `count-include-pad`   true or false; true by default. Whether padding counts in an
                        average's divisor.
  `layout`              one of NCW, NCHW, NCDHW, NWC, NHWC, NDHWC; optional. The order
                        of the axes. Channels come second by default.
  `out`                 an array; optional. Receives the result.

      (nd/->nd-vec (nd/pooling (nd/array [[[1 4 3 2]]]) {:kernel [2] :stride [2]}))
      ;=> [[[4.0 3.0]]]")
