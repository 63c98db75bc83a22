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
      ;=> [-0.4769363 0.0 0.4769363]")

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
  `forward-stype`  one of csr, default, row_sparse; optional. The result's storage. By
                   default it is dense, but row-sparse if `lhs` is a CSR matrix that is
                   transposed.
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
  `forward-stype`  one of csr, default, row_sparse; optional. The result's storage. By
                   default it is dense, but row-sparse if `lhs` is a CSR matrix that is
                   transposed.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/batch-dot (nd/array [[[1 2]] [[3 4]]]) (nd/array [[[1] [1]] [[2] [2]]])))
      ;=> [[[3.0]] [[14.0]]]")

(call/defoperator khatri-rao "khatri_rao"
  "Gives, column by column, the Kronecker product of matrices.

  `args`  one or more arrays; required. Matrices with equally many columns.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/khatri-rao (nd/array [[1 2] [3 4]]) (nd/array [[1 1] [10 10]])))
      ;=> [[1.0 2.0] [10.0 20.0] [3.0 4.0] [30.0 40.0]]")

(call/defoperator linalg-gemm "linalg_gemm"
  "Gives `alpha` * `A` `B` + `beta` * `C`.

  `A`            an array; required. A matrix, or a stack of them in the last two axes.
  `B`            an array; required. The other matrices, in a stack of the same shape.
  `C`            an array; required. Matrices in the product's shape.
  `transpose-a`  true or false; false by default. Whether to transpose `A` first.
  `transpose-b`  true or false; false by default. Whether to transpose `B` first.
  `alpha`        a number; 1 by default. Multiplies the product.
  `beta`         a number; 1 by default. Multiplies `C`.
  `axis`         a whole number; -2 by default. The axis of the rows. The columns stay
                 last.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (nd/linalg-gemm (nd/array [[1 2]]) (nd/array [[3] [4]]) (nd/array [[100]])))
      ;=> [[111.0]]")

(call/defoperator linalg-gemm2 "linalg_gemm2"
  "Gives `alpha` * `A` `B`.

  `A`            an array; required. A matrix, or a stack of them in the last two axes.
  `B`            an array; required. The other matrices, in a stack of the same shape.
  `transpose-a`  true or false; false by default. Whether to transpose `A` first.
  `transpose-b`  true or false; false by default. Whether to transpose `B` first.
  `alpha`        a number; 1 by default. Multiplies the product.
  `axis`         a whole number; -2 by default. The axis of the rows. The columns stay
                 last.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (nd/linalg-gemm2 (nd/array [[1 2]]) (nd/array [[3] [4]])))
      ;=> [[11.0]]")

(call/defoperator linalg-syrk "linalg_syrk"
  "Multiplies a matrix by its own transpose.

  `A`          an array; required. A matrix, or a stack of them in the last two axes.
  `transpose`  true or false; false by default. Whether the transpose stands on the
               left.
  `alpha`      a number; 1 by default. Multiplies the product.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (nd/linalg-syrk (nd/array [[4 2] [2 2]])))
      ;=> [[20.0 12.0] [12.0 8.0]]")

(call/defoperator linalg-trmm "linalg_trmm"
  "Multiplies `B` by a triangle of `A`.

  `A`          an array; required. A matrix, or a stack of them in the last two axes.
  `B`          an array; required. The other matrices, in a stack of the same shape.
  `transpose`  true or false; false by default. Whether to transpose the triangle first.
  `rightside`  true or false; false by default. Whether the triangle stands on the right
               of `B`.
  `lower`      true or false; true by default. Whether the triangle is the lower one.
               The other is not read.
  `alpha`      a number; 1 by default. Multiplies the product.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (nd/linalg-trmm (nd/array [[2 0] [1 1]]) (nd/array [[2] [3]])))
      ;=> [[4.0] [5.0]]")

(call/defoperator linalg-trsm "linalg_trsm"
  "Multiplies `B` by the inverse of a triangle of `A`, which must not be singular.

  `A`          an array; required. A matrix, or a stack of them in the last two axes.
  `B`          an array; required. The other matrices, in a stack of the same shape.
  `transpose`  true or false; false by default. Whether to transpose the triangle first.
  `rightside`  true or false; false by default. Whether the triangle stands on the right
               of `B`.
  `lower`      true or false; true by default. Whether the triangle is the lower one.
               The other is not read.
  `alpha`      a number; 1 by default. Multiplies the product.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (nd/linalg-trsm (nd/array [[2 0] [1 1]]) (nd/array [[2] [3]])))
      ;=> [[1.0] [2.0]]")

(call/defoperator linalg-potrf "linalg_potrf"
  "Gives the lower Cholesky factor of a positive definite matrix, of which it reads the
  lower triangle.

  `A`    an array; required. A matrix, or a stack of them in the last two axes.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/linalg-potrf (nd/array [[4 2] [2 2]])))
      ;=> [[2.0 0.0] [1.0 1.0]]")

(call/defoperator linalg-potri "linalg_potri"
  "Gives the inverse of the matrix whose lower Cholesky factor is `A`.

  `A`    an array; required. A matrix, or a stack of them in the last two axes.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/linalg-potri (nd/array [[2 0] [1 1]])))
      ;=> [[0.5 -0.5] [-0.5 1.0]]")

(call/defoperator linalg-inverse "linalg_inverse"
  "Gives the inverse of a matrix, which must not be singular.

  `A`    an array; required. A matrix, or a stack of them in the last two axes.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/linalg-inverse (nd/array [[4 2] [2 2]])))
      ;=> [[0.5 -0.5] [-0.5 1.0]]")

(call/defoperator linalg-det "linalg_det"
  "Gives the determinant.

  `A`    an array; required. A matrix, or a stack of them in the last two axes.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/linalg-det (nd/array [[4 2] [2 2]])))
      ;=> [4.0]")

(call/defoperator linalg-slogdet "linalg_slogdet"
  "Gives two arrays: the determinant's sign, and the logarithm of its absolute value.

  `A`    an array; required. A matrix, or a stack of them in the last two axes.
  `out`  an array; optional. Receives the result.

      (mapv nd/->nd-vec (nd/linalg-slogdet (nd/array [[0 1] [1 0]])))
      ;=> [[-1.0] [0.0]]")

(call/defoperator linalg-gelqf "linalg_gelqf"
  "Gives Q and then L, where `A` = L Q, the rows of Q are orthonormal, and L is lower
  triangular. `A` must not be tall.

  `A`    an array; required. A matrix, or a stack of them in the last two axes.
  `out`  an array; optional. Receives the result.

      (mapv nd/->nd-vec (nd/linalg-gelqf (nd/array [[0 2]])))
      ;=> [[[0.0 -1.0]] [[-2.0]]]")

(call/defoperator linalg-sumlogdiag "linalg_sumlogdiag"
  "Sums the logarithms of the diagonal.

  `A`    an array; required. A matrix, or a stack of them in the last two axes.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/linalg-sumlogdiag (nd/array [[1 5] [7 1]])))
      ;=> [0.0]")

(call/defoperator linalg-extractdiag "linalg_extractdiag"
  "Gives a diagonal.

  `A`       an array; required. A matrix, or a stack of them in the last two axes.
  `offset`  a whole number; 0 by default. How far the diagonal lies above the main one.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (nd/linalg-extractdiag (nd/array [[4 2] [2 2]])))
      ;=> [4.0 2.0]")

(call/defoperator linalg-makediag "linalg_makediag"
  "Puts a vector on a diagonal of a matrix of zeros.

  `A`       an array; required. A vector, or a stack of them in the last axis.
  `offset`  a whole number; 0 by default. How far the diagonal lies above the main one.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (nd/linalg-makediag (nd/array [1 2 3])))
      ;=> [[1.0 0.0 0.0] [0.0 2.0 0.0] [0.0 0.0 3.0]]")

(call/defoperator linalg-extracttrian "linalg_extracttrian"
  "Gives a triangle's elements as a vector: a lower one row by row, and an upper one
  column by column.

  `A`       an array; required. A matrix, or a stack of them in the last two axes.
  `offset`  a whole number; 0 by default. How far the triangle's longest diagonal lies
            above the main one. Unless it is 0, its sign picks the side.
  `lower`   true or false; true by default. Whether the triangle is the lower one.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (nd/linalg-extracttrian (nd/array [[4 2] [2 2]])))
      ;=> [4.0 2.0 2.0]")

(call/defoperator linalg-maketrian "linalg_maketrian"
  "Fills a triangle of a matrix of zeros from a vector, in the order of
  `linalg-extracttrian`.

  `A`       an array; required. A vector, or a stack of them in the last axis.
  `offset`  a whole number; 0 by default. How far the triangle's longest diagonal lies
            above the main one. Unless it is 0, its sign picks the side.
  `lower`   true or false; true by default. Whether the triangle is the lower one.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (nd/linalg-maketrian (nd/array [1 2 3])))
      ;=> [[1.0 0.0] [2.0 3.0]]")

(call/defoperator reshape-like "reshape_like"
  "Gives `lhs` the shape of `rhs`, or gives some of its axes some lengths of `rhs`.

  `lhs`        an array; required. The elements.
  `rhs`        an array; required. An array of which only the shape matters.
  `lhs-begin`  a whole number; optional. The first axis to replace; 0 by default.
  `lhs-end`    a whole number; optional. The axis after the last one to replace. By
               default all are.
  `rhs-begin`  a whole number; optional. The first axis to take; 0 by default.
  `rhs-end`    a whole number; optional. The axis after the last one to take. By default
               all are.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (nd/reshape-like (nd/array [1 2 3 4]) (nd/array [[0 0] [0 0]])))
      ;=> [[1.0 2.0] [3.0 4.0]]")

(call/defoperator flatten "flatten"
  "Keeps the first axis and merges all the others into a second.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/flatten (nd/array [[[1 2] [3 4]]])))
      ;=> [[1.0 2.0 3.0 4.0]]")

(call/defoperator expand-dims "expand_dims"
  "Adds an axis of length 1.

  `data`  an array; required. The input.
  `axis`  a whole number; required. Where it is in the result.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/expand-dims (nd/array [1 2]) {:axis 1}))
      ;=> [[1.0] [2.0]]")

(call/defoperator squeeze "squeeze"
  "Drops axes of length 1. One axis always remains.

  `data`  an array; required. The input.
  `axis`  a list of whole numbers; optional. The axes to drop. By default, all of length
          1.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/squeeze (nd/array [[[1] [2]]])))
      ;=> [1.0 2.0]")

(call/defoperator shape-array "shape_array"
  "Gives the input's lengths, as an int64 vector.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/shape-array (nd/array [[1 2 3] [4 5 6]])))
      ;=> [2 3]")

(call/defoperator size-array "size_array"
  "Gives the number of the input's elements, as int64.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/size-array (nd/array [[1 2 3] [4 5 6]])))
      ;=> [6]")

(call/defoperator transpose "transpose"
  "Reorders the axes.

  `data`  an array; required. The input.
  `axes`  a list of whole numbers; optional. The input's axis for each of the result's.
          By default they are reversed.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/transpose (nd/array [[1 2 3] [4 5 6]])))
      ;=> [[1.0 4.0] [2.0 5.0] [3.0 6.0]]")

(call/defoperator swap-axis "SwapAxis"
  "Exchanges two axes.

  `data`  an array; required. The input.
  `dim1`  a whole number; 0 by default. One axis.
  `dim2`  a whole number; 0 by default. The other.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/swap-axis (nd/array [[1 2 3]]) {:dim2 1}))
      ;=> [[1.0] [2.0] [3.0]]")

(call/defoperator swapaxes "swapaxes"
  "Exchanges two axes.

  `data`  an array; required. The input.
  `dim1`  a whole number; 0 by default. One axis.
  `dim2`  a whole number; 0 by default. The other.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/swapaxes (nd/array [[1 2 3]]) {:dim2 1}))
      ;=> [[1.0] [2.0] [3.0]]")

(call/defoperator reverse "reverse"
  "Reverses the order along some axes.

  `data`  an array; required. The input.
  `axis`  a list of whole numbers; required. The axes.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/reverse (nd/array [[1 2] [3 4]]) {:axis 1}))
      ;=> [[2.0 1.0] [4.0 3.0]]")

(call/defoperator flip "flip"
  "Reverses the order along some axes.

  `data`  an array; required. The input.
  `axis`  a list of whole numbers; required. The axes.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/flip (nd/array [[1 2] [3 4]]) {:axis 1}))
      ;=> [[2.0 1.0] [4.0 3.0]]")

(call/defoperator depth-to-space "depth_to_space"
  "Spreads channels over square blocks of pixels. It undoes `space-to-depth`.

  `data`        an array; required. Of shape (batch, channels, height, width).
  `block-size`  a whole number; required. A block's side.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (nd/depth-to-space (nd/array [[[[1]] [[2]] [[3]] [[4]]]]) {:block-size 2}))
      ;=> [[[[1.0 2.0] [3.0 4.0]]]]")

(call/defoperator space-to-depth "space_to_depth"
  "Gathers each square block of pixels into channels.

  `data`        an array; required. Of shape (batch, channels, height, width).
  `block-size`  a whole number; required. A block's side.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (nd/space-to-depth (nd/array [[[[1 2] [3 4]]]]) {:block-size 2}))
      ;=> [[[[1.0]] [[2.0]] [[3.0]] [[4.0]]]]")

(call/defoperator diag "diag"
  "Puts a vector on a diagonal of a matrix of zeros. Of any other input, it gives a
  diagonal as the last axis.

  `data`   an array; required. The input.
  `k`      a whole number; 0 by default. How far the diagonal lies above the main one.
  `axis1`  a whole number; 0 by default. The axis of the rows.
  `axis2`  a whole number; 1 by default. The axis of the columns.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (nd/diag (nd/array [[1 2] [3 4]])))
      ;=> [1.0 4.0]")

(call/defoperator concat "concat"
  "Joins arrays along an axis. Their other lengths must be equal.

  `data`      one or more arrays; required. The parts.
  `num-args`  a whole number; optional. The number of parts.
  `dim`       a whole number; 1 by default. The axis to join along.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/concat (nd/array [[1] [2]]) (nd/array [[3 4] [5 6]])))
      ;=> [[1.0 3.0 4.0] [2.0 5.0 6.0]]")

(call/defoperator stack "stack"
  "Joins arrays of one shape along a new axis.

  `data`      one or more arrays; required. The parts.
  `axis`      a whole number; 0 by default. Where the new axis is in the result.
  `num-args`  a whole number; optional. The number of parts.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/stack (nd/array [1 2]) (nd/array [3 4]) {:axis 1}))
      ;=> [[1.0 3.0] [2.0 4.0]]")

(call/defoperator split "split"
  "Cuts an axis into equal parts, and gives them all.

  `data`          an array; required. The input.
  `num-outputs`   a whole number; required. The number of parts, which must divide the
                  length.
  `axis`          a whole number; 1 by default. The axis to cut.
  `squeeze-axis`  true or false; false by default. Whether to drop that axis. Each part
                  must then have length 1.
  `out`           an array; optional. Receives the result.

      (mapv nd/->nd-vec (nd/split (nd/array [[1 2] [3 4]]) {:num-outputs 2}))
      ;=> [[[1.0] [3.0]] [[2.0] [4.0]]]")

(call/defoperator slice-channel "SliceChannel"
  "Cuts an axis into equal parts, and gives them all.

  `data`          an array; required. The input.
  `num-outputs`   a whole number; required. The number of parts, which must divide the
                  length.
  `axis`          a whole number; 1 by default. The axis to cut.
  `squeeze-axis`  true or false; false by default. Whether to drop that axis. Each part
                  must then have length 1.
  `out`           an array; optional. Receives the result.

      (mapv nd/->nd-vec (nd/slice-channel (nd/array [[1 2] [3 4]]) {:num-outputs 2}))
      ;=> [[[1.0] [3.0]] [[2.0] [4.0]]]")

(call/defoperator broadcast-to "broadcast_to"
  "Repeats the input along its axes of length 1.

  `data`   an array; required. The input.
  `shape`  a list of whole numbers; optional. The result's shape. 0 keeps a length.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-to (nd/array [[1] [2]]) {:shape [0 3]}))
      ;=> [[1.0 1.0 1.0] [2.0 2.0 2.0]]")

(call/defoperator broadcast-axis "broadcast_axis"
  "Repeats the input along some axes of length 1.

  `data`  an array; required. The input.
  `axis`  a list of whole numbers; optional. The axes.
  `size`  a list of whole numbers; optional. The new length of each.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-axis (nd/array [[1] [2]]) {:axis 1 :size 2}))
      ;=> [[1.0 1.0] [2.0 2.0]]")

(call/defoperator broadcast-axes "broadcast_axes"
  "Repeats the input along some axes of length 1.

  `data`  an array; required. The input.
  `axis`  a list of whole numbers; optional. The axes.
  `size`  a list of whole numbers; optional. The new length of each.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-axes (nd/array [[1] [2]]) {:axis 1 :size 2}))
      ;=> [[1.0 1.0] [2.0 2.0]]")

(call/defoperator broadcast-like "broadcast_like"
  "Repeats `lhs` along its axes of length 1, to the lengths of `rhs`.

  `lhs`       an array; required. The elements.
  `rhs`       an array; required. An array of which only the shape matters.
  `lhs-axes`  a list of whole numbers; optional. The axes to stretch. By default all
              are.
  `rhs-axes`  a list of whole numbers; optional. For each of those, the axis whose
              length it takes.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/broadcast-like (nd/array [[1] [2]]) (nd/array [[0 0] [0 0]])))
      ;=> [[1.0 1.0] [2.0 2.0]]")

(call/defoperator tile "tile"
  "Repeats the whole input along each axis.

  `data`  an array; required. The input.
  `reps`  a list of whole numbers; required. How many times along each of the last axes.
          More entries add leading axes.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/tile (nd/array [[1 2]]) {:reps [2 2]}))
      ;=> [[1.0 2.0 1.0 2.0] [1.0 2.0 1.0 2.0]]")

(call/defoperator repeat "repeat"
  "Repeats each element along an axis.

  `data`     an array; required. The input.
  `repeats`  a whole number; required. How many times each comes.
  `axis`     a whole number; optional. The axis. By default the array is flattened.
  `out`      an array; optional. Receives the result.

      (nd/->nd-vec (nd/repeat (nd/array [1 2]) {:repeats 2}))
      ;=> [1.0 1.0 2.0 2.0]")

(call/defoperator pad "pad"
  "Adds a margin at both ends of each axis.

  `data`            an array; required. The input.
  `mode`            one of constant, edge, reflect; required. Whether it holds one
                    number, the nearest element, or the mirror image without the edge.
  `pad-width`       a list of whole numbers; required. For each axis in turn, the widths
                    before and after it.
  `constant-value`  a number; 0 by default. The number for `constant`.
  `out`             an array; optional. Receives the result.

      (nd/->nd-vec (nd/pad (nd/array [1 2 3]) {:mode :reflect :pad-width [2 1]}))
      ;=> [3.0 2.0 1.0 2.0 3.0 2.0]")

(call/defoperator crop "crop"
  "Gives a copy of a range of each of the first axes. A negative end counts from the
  back, a gap is open, and all are clamped.

  `data`   an array; required. The input.
  `begin`  a list of whole numbers or gaps; required. Where each range starts.
  `end`    a list of whole numbers or gaps; required. Where each stops, which is left
           out.
  `step`   a list of whole numbers or gaps; optional. The step of each, which may be
           negative; 1 by default.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (nd/crop (nd/array [[1 2 3] [4 5 6]]) {:begin [1 0] :end [2 3] :step [1 2]}))
      ;=> [[4.0 6.0]]")

(call/defoperator slice-axis "slice_axis"
  "Gives a copy of a range of one axis. A negative end counts from the back.

  `data`   an array; required. The input.
  `axis`   a whole number; required. The axis.
  `begin`  a whole number; required. Where the range starts.
  `end`    a whole number; optional. Where it stops, which is left out. By default, at
           the end.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (nd/slice-axis (nd/array [[1 2 3] [4 5 6]]) {:axis 1 :begin 1}))
      ;=> [[2.0 3.0] [5.0 6.0]]")

(call/defoperator slice-like "slice_like"
  "Gives a copy of the start of each axis, as long as another array's.

  `data`        an array; required. The input.
  `shape-like`  an array; required. An array of which only the shape matters.
  `axes`        a list of whole numbers; optional. The axes to shorten. By default all
                are.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (nd/slice-like (nd/array [[1 2 3] [4 5 6]]) (nd/array [[0 0]])))
      ;=> [[1.0 2.0]]")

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

(call/defoperator choose-element-0index "choose_element_0index"
  "Selects one element along an axis for each position of the other axes.

  `data`      an array; required. The input.
  `index`     an array; required. Positions along the axis, in the input's shape without
              that axis.
  `axis`      a whole number; -1 by default. The axis to select from.
  `keepdims`  true or false; false by default. Whether the axis remains, with length 1.
  `mode`      one of clip, wrap; clip by default. Whether an index out of range moves to
              the nearest end or wraps around.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/choose-element-0index (nd/array [[1 2] [3 4] [5 6]]) (nd/array [1 0 1])))
      ;=> [2.0 3.0 6.0]")

(call/defoperator batch-take "batch_take"
  "Selects one element from each row of a matrix.

  `a`        an array; required. The matrix.
  `indices`  an array; required. A column for each row.
  `out`      an array; optional. Receives the result.

      (nd/->nd-vec (nd/batch-take (nd/array [[1 2] [3 4]]) (nd/array [1 0])))
      ;=> [2.0 3.0]")

(call/defoperator fill-element-0index "fill_element_0index"
  "Gives a copy of a matrix with one element of each row replaced.

  `lhs`  an array; required. The matrix.
  `mhs`  an array; required. A new value for each row.
  `rhs`  an array; required. A column for each row.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (nd/fill-element-0index (nd/array [[1 2] [3 4]]) (nd/array [8 9]) (nd/array [1 0])))
      ;=> [[1.0 8.0] [9.0 4.0]]")

(call/defoperator embedding "Embedding"
  "Gives a row of `weight` for each index. An index out of range moves to the nearest
  end.

  `data`         an array; required. The indices, of any dtype.
  `weight`       an array; required. Of shape (`input-dim`, `output-dim`).
  `input-dim`    a whole number; required. The number of rows.
  `output-dim`   a whole number; required. Their width.
  `dtype`        a dtype; optional. The weight's dtype, to be checked.
  `sparse-grad`  true or false; false by default. Whether the weight's gradient is
                 row-sparse, and so costs only the rows that were used.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (nd/embedding (nd/array [2 0]) (nd/array [[1 2] [3 4] [5 6]]) {:input-dim 3 :output-dim 2}))
      ;=> [[5.0 6.0] [1.0 2.0]]")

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

(call/defoperator gather-nd "gather_nd"
  "Selects the parts at some coordinates.

  `data`     an array; required. The input.
  `indices`  an array; required. Coordinates along the first axes, a row for each axis.
             A negative one counts from the end.
  `out`      an array; optional. Receives the result.

      (nd/->nd-vec (nd/gather-nd (nd/array [[1 2] [3 4]]) (nd/array [[1 0] [0 1]])))
      ;=> [3.0 2.0]")

(call/defoperator scatter-nd "scatter_nd"
  "Puts parts at some coordinates of an array of zeros. Of two at one place, the later
  wins.

  `data`     an array; required. The parts, as `gather-nd` would give them.
  `indices`  an array; required. Coordinates along the first axes, a row for each axis.
             A negative one counts from the end.
  `shape`    a list of whole numbers; required. The result's shape.
  `out`      an array; optional. Receives the result.

      (nd/->nd-vec (nd/scatter-nd (nd/array [5 6]) (nd/array [[1 0] [0 1]]) {:shape [2 2]}))
      ;=> [[0.0 6.0] [5.0 0.0]]")

(call/defoperator ravel-multi-index "ravel_multi_index"
  "Turns coordinates into positions in row-major order.

  `data`   an array; required. The coordinates, a row for each axis.
  `shape`  a list of whole numbers; required. The lengths of the axes. The first may be
           -1, for no limit.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (nd/ravel-multi-index (nd/array [[1 0] [2 1]]) {:shape [2 3]}))
      ;=> [5.0 1.0]")

(call/defoperator unravel-index "unravel_index"
  "Turns positions in row-major order into coordinates, a row for each axis.

  `data`   an array; required. The positions.
  `shape`  a list of whole numbers; required. The lengths of the axes. The first may be
           -1, for no limit.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (nd/unravel-index (nd/array [5 1]) {:shape [2 3]}))
      ;=> [[1.0 0.0] [2.0 1.0]]")

(call/defoperator sort "sort"
  "Sorts along an axis. NaN is the largest, and equals keep their order.

  `data`       an array; required. The input.
  `axis`       a whole number; -1 by default. The axis to order along. If it is given as
               nothing, the array is flattened.
  `is-ascend`  true or false; true by default. Whether the smallest comes first.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (nd/sort (nd/array [3 1 2])))
      ;=> [1.0 2.0 3.0]")

(call/defoperator argsort "argsort"
  "Gives the indices that would sort along an axis. NaN is the largest, and equals keep
  their order.

  `data`       an array; required. The input.
  `axis`       a whole number; -1 by default. The axis to order along. If it is given as
               nothing, the array is flattened.
  `is-ascend`  true or false; true by default. Whether the smallest comes first.
  `dtype`      a dtype; optional. The dtype of indices. By default it is float32, or
               int64 if that could not hold them all.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (nd/argsort (nd/array [3 1 2])))
      ;=> [1.0 2.0 0.0]")

(call/defoperator topk "topk"
  "Finds the `k` largest elements along an axis, in order. NaN is the largest, and equals
  keep their order.

  `data`       an array; required. The input.
  `axis`       a whole number; -1 by default. The axis to order along. If it is given as
               nothing, the array is flattened.
  `k`          a whole number; 1 by default. How many. Less than 1 means all.
  `ret-typ`    one of both, indices, mask, value; indices by default. What to give.
               `both` is the values and then the indices; `mask` has the input's shape,
               with ones at their places.
  `is-ascend`  true or false; false by default. Whether to find the smallest instead.
  `dtype`      a dtype; optional. The dtype of indices. By default it is float32, or
               int64 if that could not hold them all.
  `out`        an array; optional. Receives the result.

      (mapv nd/->nd-vec (nd/topk (nd/array [3 1 5]) {:k 2 :ret-typ :both}))
      ;=> [[5.0 3.0] [2.0 0.0]]")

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
      ;=> [[0.5 0.5] [0.11920291 0.880797]]")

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

(call/defoperator softmin "softmin"
  "Gives the `softmax` of minus the input.

  `data`         an array; required. The input.
  `axis`         a whole number; -1 by default. The axis to normalise.
  `temperature`  a number; 1 by default. Divides the input first.
  `dtype`        a dtype; optional. The result's dtype. By default, the input's.
  `use-length`   true or false; false by default. Whether `length` is given. Only
                 `softmax` takes one.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (nd/softmin (nd/array [[0 0] [1 3]])))
      ;=> [[0.5 0.5] [0.880797 0.11920291]]")

(call/defoperator softmax-activation "SoftmaxActivation"
  "An older `softmax`.

  `data`  an array; required. The input.
  `mode`  one of channel, instance; instance by default. Whether it runs along axis 1 or
          along the last axis.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/softmax-activation (nd/array [[0 0]])))
      ;=> [[0.5 0.5]]")

(call/defoperator activation "Activation"
  "Applies a named function to each element. `softrelu` is log(1 + exp(x)).

  `data`      an array; required. The input.
  `act-type`  one of relu, sigmoid, softrelu, softsign, tanh; required. The function.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (nd/activation (nd/array [-1 0 2]) {:act-type :relu}))
      ;=> [0.0 0.0 2.0]")

(call/defoperator leaky-re-lu "LeakyReLU"
  "Applies a relative of `relu`. Below 0, `leaky` is `slope` * x, `elu` is `slope` *
  (exp(x) - 1), and `prelu` is `gamma` * x. `rrelu` has a random slope in training, and
  otherwise the mean of its bounds. `selu` is the self-normalising `elu`, and `gelu` is
  x times the normal distribution function.

  `data`         an array; required. The input.
  `gamma`        an array; optional. The slopes of `prelu`: one for each entry of axis
                 1, or an array that broadcasts from the first axis.
  `act-type`     one of elu, gelu, leaky, prelu, rrelu, selu; leaky by default. The
                 function.
  `slope`        a number; 0.25 by default. The factor of `leaky` and `elu`.
  `lower-bound`  a number; 0.125 by default. The lowest slope of `rrelu`.
  `upper-bound`  a number; 0.334 by default. The highest.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (nd/leaky-re-lu (nd/array [-2 0 2])))
      ;=> [-0.5 0.0 2.0]")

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

(call/defoperator batch-norm "BatchNorm"
  "Standardises each channel, then scales and shifts it. Training uses the batch's mean
  and variance, and prediction the moving ones.

  `data`              an array; required. Of shape (batch, channels, ...).
  `gamma`             an array; required. A factor for each channel.
  `beta`              an array; required. An offset for each channel.
  `moving-mean`       an array; required. Each channel's mean so far. Training updates
                      it in place.
  `moving-var`        an array; required. Each channel's biased variance so far.
                      Training updates it in place.
  `eps`               a number; 0.001 by default. Added to the variance.
  `momentum`          a number; 0.9 by default. The part of the moving statistics that a
                      training step keeps.
  `fix-gamma`         true or false; true by default. Whether to overwrite `gamma` with
                      ones, and give it no gradient.
  `use-global-stats`  true or false; false by default. Whether training uses the moving
                      statistics too, and leaves them alone.
  `output-mean-var`   true or false; false by default. Whether to give the mean and 1
                      over the standard deviation too.
  `axis`              a whole number; 1 by default. The axis of the channels.
  `cudnn-off`         true or false; optional. Accepted for compatibility; it has no
                      effect.
  `min-calib-range`   a number; optional. Accepted for compatibility; it has no effect.
  `max-calib-range`   a number; optional. Accepted for compatibility; it has no effect.
  `out`               an array; optional. Receives the result.

      (nd/->nd-vec (nd/batch-norm (nd/array [[5] [9]]) (nd/array [1]) (nd/array [0]) (nd/array [1]) (nd/array [4]) {:eps 0}))
      ;=> [[2.0] [4.0]]")

(call/defoperator batch-norm-v1 "BatchNorm_v1"
  "An older `batch-norm`. Without moving statistics, it predicts with a mean of 0 and a
  variance of 1.

  `data`              an array; required. Of shape (batch, channels, ...).
  `gamma`             an array; required. A factor for each channel.
  `beta`              an array; required. An offset for each channel.
  `moving-mean`       an array; optional. Each channel's mean so far. Training updates
                      it in place.
  `moving-var`        an array; optional. Each channel's biased variance so far.
                      Training updates it in place.
  `eps`               a number; 0.001 by default. Added to the variance.
  `momentum`          a number; 0.9 by default. The part of the moving statistics that a
                      training step keeps.
  `fix-gamma`         true or false; true by default. Whether to overwrite `gamma` with
                      ones, and give it no gradient.
  `use-global-stats`  true or false; false by default. Whether training uses the moving
                      statistics too, and leaves them alone.
  `output-mean-var`   true or false; false by default. Whether to give the mean and the
                      variance too.
  `out`               an array; optional. Receives the result.

      (nd/->nd-vec (nd/batch-norm-v1 (nd/array [[5] [9]]) (nd/array [1]) (nd/array [0]) (nd/array [1]) (nd/array [4]) {:eps 0}))
      ;=> [[2.0] [4.0]]")

(call/defoperator layer-norm "LayerNorm"
  "Standardises along one axis, then scales and shifts.

  `data`             an array; required. The input.
  `gamma`            an array; required. A factor for each entry of the axis.
  `beta`             an array; required. An offset for each.
  `axis`             a whole number; -1 by default. The axis.
  `eps`              a number; 1e-5 by default. Added to the variance.
  `output-mean-var`  true or false; false by default. Whether to give the mean and the
                     standard deviation too.
  `out`              an array; optional. Receives the result.

      (nd/->nd-vec (nd/layer-norm (nd/array [[1 3] [0 8]]) (nd/array [1 2]) (nd/array [0 10]) {:eps 0}))
      ;=> [[-1.0 12.0] [-1.0 12.0]]")

(call/defoperator group-norm "GroupNorm"
  "Standardises each group of channels of each member of the batch, then scales and
  shifts it.

  `data`             an array; required. Of shape (batch, channels, ...).
  `gamma`            an array; required. A factor for each group.
  `beta`             an array; required. An offset for each group.
  `num-groups`       a whole number; 1 by default. The number of groups, which must
                     divide that of the channels.
  `eps`              a number; 1e-5 by default. Added to the variance.
  `output-mean-var`  true or false; false by default. Whether to give the mean and the
                     standard deviation too.
  `out`              an array; optional. Receives the result.

      (nd/->nd-vec (nd/group-norm (nd/array [[[1] [3] [0] [8]]]) (nd/array [1 2]) (nd/array [0 10]) {:num-groups 2 :eps 0}))
      ;=> [[[-1.0] [1.0] [8.0] [12.0]]]")

(call/defoperator instance-norm "InstanceNorm"
  "Standardises each channel of each member of the batch, then scales and shifts it.

  `data`   an array; required. Of shape (batch, channels, ...).
  `gamma`  an array; required. A factor for each channel.
  `beta`   an array; required. An offset for each channel.
  `eps`    a number; 0.001 by default. Added to the variance.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (nd/instance-norm (nd/array [[[1 3] [0 8]]]) (nd/array [1 2]) (nd/array [0 10]) {:eps 0}))
      ;=> [[[-1.0 1.0] [8.0 12.0]]]")

(call/defoperator l2-normalization "L2Normalization"
  "Divides by the root of a sum of squares.

  `data`  an array; required. Of shape (batch, channels, ...).
  `eps`   a number; 1e-10 by default. Added to the sum.
  `mode`  one of channel, instance, spatial; instance by default. Whether the sum runs
          over the channels, over all axes but the first, or over those after the
          channels.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/l2-normalization (nd/array [[3 4]])))
      ;=> [[0.6 0.8]]")

(call/defoperator lrn "LRN"
  "Local response normalisation: divides x by (`knorm` + `alpha` * m)^`beta`, where m is
  the sum of squares over nearby channels, over `nsize`.

  `data`   an array; required. Of shape (batch, channels, ...).
  `alpha`  a number; 0.0001 by default. The factor.
  `beta`   a number; 0.75 by default. The power.
  `knorm`  a number; 2 by default. The offset.
  `nsize`  a whole number; required. The odd number of channels in the window.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (nd/lrn (nd/array [[[1] [3]]]) {:alpha 1 :beta 1 :knorm 1 :nsize 1}))
      ;=> [[[0.5] [0.3]]]")

(call/defoperator convolution "Convolution"
  "Slides filters over 1 to 3 spatial axes, giving (batch, `num-filter`, ...). The
  filters are not flipped.

  `data`        an array; required. The input, of shape (batch, channels, ...).
  `weight`      an array; required. The filters, of shape (`num-filter`, channels /
                `num-group`, ...`kernel`).
  `bias`        an array; optional. Of shape (`num-filter`). Required unless `no-bias`
                is true.
  `kernel`      a list of whole numbers; required. The window's length along each
                spatial axis.
  `stride`      a list of whole numbers; optional. The step along each axis; 1 by
                default.
  `dilate`      a list of whole numbers; optional. The distance between its taps along
                each axis; 1 by default.
  `pad`         a list of whole numbers; optional. The padding at both ends of each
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

(call/defoperator convolution-v1 "Convolution_v1"
  "Slides filters over 1 to 3 spatial axes, giving (batch, `num-filter`, ...). The
  filters are not flipped.

  `data`        an array; required. The input, of shape (batch, channels, ...).
  `weight`      an array; required. The filters, of shape (`num-filter`, channels /
                `num-group`, ...`kernel`).
  `bias`        an array; optional. Of shape (`num-filter`). Required unless `no-bias`
                is true.
  `kernel`      a list of whole numbers; required. The window's length along each
                spatial axis.
  `stride`      a list of whole numbers; optional. The step along each axis; 1 by
                default.
  `dilate`      a list of whole numbers; optional. The distance between its taps along
                each axis; 1 by default.
  `pad`         a list of whole numbers; optional. The padding at both ends of each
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

      (nd/->nd-vec (nd/convolution-v1 (nd/array [[[1 2 4 8]]]) (nd/array [[[-1 1]]]) (nd/array [0]) {:kernel [2] :num-filter 1}))
      ;=> [[[1.0 2.0 4.0]]]")

(call/defoperator deconvolution "Deconvolution"
  "The transpose of `convolution`. A length n becomes (n - 1) * `stride` + (`kernel` - 1)
  * `dilate` + 1 - 2 * `pad` + `adj`.

  `data`          an array; required. The input, of shape (batch, channels, ...).
  `weight`        an array; required. The filters, of shape (channels, `num-filter` /
                  `num-group`, ...`kernel`).
  `bias`          an array; optional. Of shape (`num-filter`). Required unless `no-bias`
                  is true.
  `kernel`        a list of whole numbers; required. The window's length along each
                  spatial axis.
  `stride`        a list of whole numbers; optional. The step along each axis; 1 by
                  default.
  `dilate`        a list of whole numbers; optional. The distance between its taps along
                  each axis; 1 by default.
  `pad`           a list of whole numbers; optional. The padding at both ends of each
                  axis; none by default.
  `adj`           a list of whole numbers; optional. What to add to each of the result's
                  lengths; none by default.
  `target-shape`  a list of whole numbers; optional. The result's spatial lengths, which
                  override `pad` and `adj`.
  `num-filter`    a whole number; required. The number of output channels.
  `num-group`     a whole number; 1 by default. Splits channels and filters into this
                  many independent parts.
  `workspace`     a whole number; optional. Accepted for compatibility; it has no
                  effect.
  `no-bias`       true or false; true by default. Whether there is no bias.
  `cudnn-tune`    one of fastest, limited_workspace, off; optional. Accepted for
                  compatibility; it has no effect.
  `cudnn-off`     true or false; optional. Accepted for compatibility; it has no effect.
  `layout`        one of NCW, NCHW, NCDHW, NHWC, NDHWC; optional. The order of the axes
                  of the input, the weight and the result. Channels come second by
                  default.
  `out`           an array; optional. Receives the result.

      (nd/->nd-vec (nd/deconvolution (nd/array [[[1 2]]]) (nd/array [[[1 10]]]) {:kernel [2] :stride [2] :num-filter 1}))
      ;=> [[[1.0 10.0 2.0 20.0]]]")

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

(call/defoperator pooling-v1 "Pooling_v1"
  "An older `pooling`, whose padding is zeros even for `max`, and whose `avg` divides by
  the whole window.

  `data`                an array; required. The input, of shape (batch, channels, ...).
  `kernel`              a list of whole numbers; optional. The window's length along
                        each spatial axis. Required unless `global-pool` is true.
  `pool-type`           one of avg, max, sum; max by default. The summary.
  `global-pool`         true or false; false by default. Whether one window covers the
                        whole channel.
  `pooling-convention`  one of full, valid; valid by default. Whether to keep a partial
                        last window, or drop it.
  `stride`              a list of whole numbers; optional. The step along each axis; 1
                        by default.
  `pad`                 a list of whole numbers; optional. The zeros at both ends of
                        each axis; none by default.
  `out`                 an array; optional. Receives the result.

      (nd/->nd-vec (nd/pooling-v1 (nd/array [[[-1 -2]]]) {:kernel [2] :pad [1]}))
      ;=> [[[0.0 -1.0 0.0]]]")

(call/defoperator im2col "im2col"
  "Gives (batch, channels * taps, windows): a column for each window that a convolution
  would visit.

  `data`    an array; required. Of shape (batch, channels, ...), with 1 to 3 spatial
            axes.
  `kernel`  a list of whole numbers; required. The window's length along each spatial
            axis.
  `stride`  a list of whole numbers; optional. The step along each axis; 1 by default.
  `dilate`  a list of whole numbers; optional. The distance between its taps along each
            axis; 1 by default.
  `pad`     a list of whole numbers; optional. The padding at both ends of each axis;
            none by default.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (nd/im2col (nd/array [[[1 2 3]]]) {:kernel [2]}))
      ;=> [[[1.0 2.0] [2.0 3.0]]]")

(call/defoperator col2im "col2im"
  "Adds each column back into its window: the transpose of `im2col`.

  `data`         an array; required. Of shape (batch, channels * taps, windows).
  `output-size`  a list of whole numbers; required. The result's length along each
                 spatial axis.
  `kernel`       a list of whole numbers; required. The window's length along each
                 spatial axis.
  `stride`       a list of whole numbers; optional. The step along each axis; 1 by
                 default.
  `dilate`       a list of whole numbers; optional. The distance between its taps along
                 each axis; 1 by default.
  `pad`          a list of whole numbers; optional. The padding at both ends of each
                 axis; none by default.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (nd/col2im (nd/array [[[1 2] [2 3]]]) {:output-size [3] :kernel [2]}))
      ;=> [[[1.0 4.0 3.0]]]")

(call/defoperator up-sampling "UpSampling"
  "Enlarges images by a whole factor.

  `data`              one or more arrays; required. For `nearest`, images of shape
                      (batch, channels, height, width), each brought to the size of the
                      first one's result. For `bilinear`, images and the filters of a
                      depthwise deconvolution, of shape (channels, 1, k, k) with k = 2 *
                      `scale` - `scale` % 2.
  `scale`             a whole number; required. The factor.
  `num-filter`        a whole number; 0 by default. The number of channels, or 0.
  `sample-type`       one of bilinear, nearest; required. The method.
  `multi-input-mode`  one of concat, sum; concat by default. Whether several inputs are
                      joined along the channels or added.
  `num-args`          a whole number; optional. The number of inputs.
  `workspace`         a whole number; optional. Accepted for compatibility; it has no
                      effect.
  `out`               an array; optional. Receives the result.

      (nd/->nd-vec (nd/up-sampling (nd/array [[[[1 2]]]]) {:scale 2 :sample-type :nearest}))
      ;=> [[[[1.0 1.0 2.0 2.0] [1.0 1.0 2.0 2.0]]]]")

(call/defoperator bilinear-sampler "BilinearSampler"
  "Reads images at a grid of points, by bilinear interpolation. Outside an image it reads
  zeros.

  `data`       an array; required. Of shape (batch, channels, height, width).
  `grid`       an array; required. Of shape (batch, 2, rows, columns): each point's x
               and y, from -1 at the first pixel to 1 at the last.
  `cudnn-off`  true or false; optional. Accepted for compatibility; it has no effect.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (nd/bilinear-sampler (nd/array [[[[0 4] [8 12]]]]) (nd/array [[[[0]] [[-1]]]])))
      ;=> [[[[2.0]]]]")

(call/defoperator grid-generator "GridGenerator"
  "Makes a grid for `bilinear-sampler`.

  `data`            an array; required. For `affine`, 2 by 3 matrices as (batch, 6). For
                    `warp`, each pixel's shift in x and y as (batch, 2, height, width).
  `transform-type`  one of affine, warp; required. The kind of input.
  `target-shape`    a list of whole numbers; (0,0) by default. The height and width of
                    an affine grid.
  `out`             an array; optional. Receives the result.

      (nd/->nd-vec (nd/grid-generator (nd/array [[1 0 0 0 1 0]]) {:transform-type :affine :target-shape [2 2]}))
      ;=> [[[[-1.0 1.0] [-1.0 1.0]] [[-1.0 -1.0] [1.0 1.0]]]]")

(call/defoperator spatial-transformer "SpatialTransformer"
  "Resamples images under affine maps: `grid-generator`, and then `bilinear-sampler`.

  `data`            an array; required. Of shape (batch, channels, height, width).
  `loc`             an array; required. 2 by 3 matrices, as (batch, 6).
  `target-shape`    a list of whole numbers; (0,0) by default. The height and width of
                    the result.
  `transform-type`  one of affine; required. The kind of map.
  `sampler-type`    one of bilinear; required. The interpolation.
  `cudnn-off`       true or false; optional. Accepted for compatibility; it has no
                    effect.
  `out`             an array; optional. Receives the result.

      (nd/->nd-vec (nd/spatial-transformer (nd/array [[[[1 2] [3 4]]]]) (nd/array [[-1 0 0 0 1 0]]) {:target-shape [2 2] :transform-type :affine :sampler-type :bilinear}))
      ;=> [[[[2.0 1.0] [4.0 3.0]]]]")

(call/defoperator roi-pooling "ROIPooling"
  "Cuts each region into a grid of bins and gives each bin's maximum, as (regions,
  channels, ...`pooled-size`). An empty bin gives 0.

  `data`           an array; required. Of shape (batch, channels, height, width).
  `rois`           an array; required. A row for each region: its image, and then left,
                   top, right and bottom, all included.
  `pooled-size`    a list of whole numbers; required. The rows and columns of bins.
  `spatial-scale`  a number; required. Multiplies the corners, which are then rounded.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/roi-pooling (nd/array [[[[1 2 9] [3 4 9]]]]) (nd/array [[0 0 0 1 1]]) {:pooled-size [2 1] :spatial-scale 1}))
      ;=> [[[[2.0] [4.0]]]]")

(call/defoperator correlation "Correlation"
  "Compares each patch of one image with the nearby patches of another. It gives a
  channel for each displacement, with the mean over the patch and the channels.

  `data1`             an array; required. Of shape (batch, channels, height, width).
  `data2`             an array; required. Of the same shape.
  `kernel-size`       a whole number; 1 by default. A patch's side, which is odd.
  `max-displacement`  a whole number; 1 by default. The furthest displacement along each
                      axis.
  `stride1`           a whole number; 1 by default. The step between patches of the
                      first image.
  `stride2`           a whole number; 1 by default. The step between displacements.
  `pad-size`          a whole number; 0 by default. The zeros added around both images.
  `is-multiply`       true or false; true by default. Whether to compare by products, or
                      by absolute differences.
  `out`               an array; optional. Receives the result.

      (nd/->nd-vec (nd/correlation (nd/array [[[[1 2]]]]) (nd/array [[[[3 4]]]]) {:max-displacement 0}))
      ;=> [[[[3.0 8.0]]]]")

(call/defoperator rnn "RNN"
  "Runs stacked recurrent layers over a batch of sequences, and gives the top layer's
  output at each step.

  `data`                 an array; required. Of shape (steps, batch, inputs).
  `parameters`           an array; required. One vector. For each layer and direction it
                         has the input's weights, the state's, and any projection's;
                         then for each, the input's biases and the state's. An LSTM's
                         gates are input, forget, cell and output; a GRU's are reset,
                         update and new.
  `state`                an array; required. The first hidden states, of shape (layers *
                         directions, batch, `projection-size` or `state-size`).
  `state-cell`           an array; optional. An LSTM's first cell states, of shape
                         (layers * directions, batch, `state-size`).
  `sequence-length`      an array; optional. The number of real steps in each sequence.
                         Later outputs are zero.
  `state-size`           a whole number; required. The number of units in a layer.
  `num-layers`           a whole number; required. The number of layers.
  `bidirectional`        true or false; false by default. Whether each layer also runs
                         backwards, and joins the two outputs.
  `mode`                 one of gru, lstm, rnn_relu, rnn_tanh; required. The kind of
                         unit.
  `p`                    a number; 0 by default. The chance of dropout between layers,
                         in training.
  `state-outputs`        true or false; false by default. Whether to give the last
                         hidden states too, and an LSTM's last cell states.
  `projection-size`      a whole number; optional. The width to which an LSTM projects
                         its hidden state.
  `lstm-state-clip-min`  a number; optional. The lowest cell state.
  `lstm-state-clip-max`  a number; optional. The highest cell state.
  `lstm-state-clip-nan`  true or false; false by default. Whether clipping turns NaN
                         into the lowest cell state.
  `use-sequence-length`  true or false; false by default. Whether `sequence-length` is
                         given.
  `out`                  an array; optional. Receives the result.

      (nd/->nd-vec (nd/rnn (nd/array [[[1]] [[2]]]) (nd/array [1 10 0 0]) (nd/array [[[0]]]) {:state-size 1 :num-layers 1 :mode :rnn_relu}))
      ;=> [[[1.0]] [[12.0]]]")

(call/defoperator sequence-last "SequenceLast"
  "Gives the last real step of each sequence.

  `data`                 an array; required. Of shape (steps, batch, ...), or (batch,
                         steps, ...) if `axis` is 1.
  `sequence-length`      an array; optional. The number of real steps in each sequence.
  `use-sequence-length`  true or false; false by default. Whether `sequence-length` is
                         given. If not, every step is real.
  `axis`                 a whole number; 0 by default. The axis of the steps: 0 or 1.
  `out`                  an array; optional. Receives the result.

      (nd/->nd-vec (nd/sequence-last (nd/array [[1 2] [3 4] [5 6]]) (nd/array [2 3]) {:use-sequence-length true}))
      ;=> [3.0 6.0]")

(call/defoperator sequence-mask "SequenceMask"
  "Replaces what follows the real steps of each sequence.

  `data`                 an array; required. Of shape (steps, batch, ...), or (batch,
                         steps, ...) if `axis` is 1.
  `sequence-length`      an array; optional. The number of real steps in each sequence.
  `use-sequence-length`  true or false; false by default. Whether `sequence-length` is
                         given. If not, every step is real.
  `value`                a number; 0 by default. What replaces it.
  `axis`                 a whole number; 0 by default. The axis of the steps: 0 or 1.
  `out`                  an array; optional. Receives the result.

      (nd/->nd-vec (nd/sequence-mask (nd/array [[1 2] [3 4] [5 6]]) (nd/array [2 3]) {:use-sequence-length true}))
      ;=> [[1.0 2.0] [3.0 4.0] [0.0 6.0]]")

(call/defoperator sequence-reverse "SequenceReverse"
  "Reverses the real steps of each sequence.

  `data`                 an array; required. Of shape (steps, batch, ...), or (batch,
                         steps, ...) if `axis` is 1.
  `sequence-length`      an array; optional. The number of real steps in each sequence.
  `use-sequence-length`  true or false; false by default. Whether `sequence-length` is
                         given. If not, every step is real.
  `axis`                 a whole number; 0 by default. The axis of the steps: 0 or 1.
  `out`                  an array; optional. Receives the result.

      (nd/->nd-vec (nd/sequence-reverse (nd/array [[1 2] [3 4] [5 6]]) (nd/array [2 3]) {:use-sequence-length true}))
      ;=> [[3.0 6.0] [1.0 4.0] [5.0 2.0]]")

(call/defoperator softmax-output "SoftmaxOutput"
  "An output layer that gives the softmax of each row. Whatever its cotangent, its
  gradient is that of the cross-entropy with the label.

  `data`            an array; required. The input.
  `label`           an array; required. Each row's class, or a distribution in the
                    input's shape.
  `grad-scale`      a number; 1 by default. Multiplies the gradient.
  `ignore-label`    a number; -1 by default. The label of rows that get no gradient.
  `multi-output`    true or false; false by default. Whether the classes lie along axis
                    1, with a label for each position. The gradient is then averaged
                    over those.
  `use-ignore`      true or false; false by default. Whether `ignore-label` counts.
  `preserve-shape`  true or false; false by default. Whether the classes lie along the
                    last axis. Without either flag, all axes after the first are
                    classes.
  `normalization`   one of batch, null, valid; null by default. Whether to divide the
                    gradient by the batch's size, by nothing, or by the labels that are
                    not ignored.
  `out-grad`        true or false; false by default. Whether the cotangent multiplies
                    the gradient after all.
  `smooth-alpha`    a number; 0 by default. The share of the label that is spread over
                    the other classes.
  `out`             an array; optional. Receives the result.

      (nd/->nd-vec (nd/softmax-output (nd/array [[0 0]]) (nd/array [1])))
      ;=> [[0.5 0.5]]")

(call/defoperator linear-regression-output "LinearRegressionOutput"
  "An output layer that gives its input. Whatever its cotangent, its gradient is x -
  label.

  `data`        an array; required. The input.
  `label`       an array; required. The targets, one for each element.
  `grad-scale`  a number; 1 by default. Multiplies the gradient, which is also divided
                by the number of elements in a row.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (nd/linear-regression-output (nd/array [0 0]) (nd/array [1 0])))
      ;=> [0.0 0.0]")

(call/defoperator logistic-regression-output "LogisticRegressionOutput"
  "An output layer that gives the sigmoid of its input. Whatever its cotangent, its
  gradient is sigmoid(x) - label.

  `data`        an array; required. The input.
  `label`       an array; required. The targets, one for each element.
  `grad-scale`  a number; 1 by default. Multiplies the gradient, which is also divided
                by the number of elements in a row.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (nd/logistic-regression-output (nd/array [0 0]) (nd/array [1 0])))
      ;=> [0.5 0.5]")

(call/defoperator mae-regression-output "MAERegressionOutput"
  "An output layer that gives its input. Whatever its cotangent, its gradient is sign(x -
  label).

  `data`        an array; required. The input.
  `label`       an array; required. The targets, one for each element.
  `grad-scale`  a number; 1 by default. Multiplies the gradient, which is also divided
                by the number of elements in a row.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (nd/mae-regression-output (nd/array [0 0]) (nd/array [1 0])))
      ;=> [0.0 0.0]")

(call/defoperator svm-output "SVMOutput"
  "An output layer that gives its input. Whatever its cotangent, its gradient is that of
  a hinge loss of each class against the rest.

  `data`                        an array; required. The input.
  `label`                       an array; required. Each row's class.
  `margin`                      a number; 1 by default. The margin.
  `regularization-coefficient`  a number; 1 by default. Multiplies the gradient.
  `use-linear`                  true or false; false by default. Whether the hinge is
                                plain, not squared.
  `out`                         an array; optional. Receives the result.

      (nd/->nd-vec (nd/svm-output (nd/array [[2 -1]]) (nd/array [0])))
      ;=> [[2.0 -1.0]]")

(call/defoperator make-loss "make_loss"
  "An output layer that gives its input. Whatever its cotangent, its gradient is ones.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (nd/make-loss (nd/array [1 2])))
      ;=> [1.0 2.0]")

(call/defoperator identity-attach-kl-sparse-reg "IdentityAttachKLSparseReg"
  "Gives its input, and adds to the gradient that of a penalty on units whose mean
  activation differs from a target.

  `data`               an array; required. Activations from 0 to 1, of shape (batch,
                       ...).
  `moving-avg`         an array; optional. Each unit's mean so far. Training updates it
                       in place. Without it, the batch's mean serves.
  `sparseness-target`  a number; 0.1 by default. The target.
  `penalty`            a number; 0.001 by default. The penalty's weight.
  `momentum`           a number; 0.9 by default. The part of the moving mean that a
                       training step keeps.
  `out`                an array; optional. Receives the result.

      (nd/->nd-vec (nd/identity-attach-kl-sparse-reg (nd/array [[0.5 0.25]])))
      ;=> [[0.5 0.25]]")

(call/defoperator softmax-cross-entropy "softmax_cross_entropy"
  "Gives the sum over the rows of -log(softmax(row)[label]).

  `data`   an array; required. Of shape (batch, classes).
  `label`  an array; required. Each row's class.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (nd/softmax-cross-entropy (nd/array [[100 0]]) (nd/array [1])))
      ;=> [100.0]")

(call/defoperator ctc-loss "ctc_loss"
  "Gives, for each sequence, minus the logarithm of the chance that its steps spell its
  labels once repeats and blanks are dropped. It is infinite if they cannot.

  `data`               an array; required. Scores before a softmax, of shape (steps,
                       batch, classes).
  `label`              an array; required. Of shape (batch, longest). Without
                       `label-lengths`, a row is padded with 0, or with -1 if the blank
                       is last.
  `data-lengths`       an array; optional. The number of real steps in each sequence.
  `label-lengths`      an array; optional. The number of real labels in each.
  `use-data-lengths`   true or false; false by default. Whether `data-lengths` is given.
  `use-label-lengths`  true or false; false by default. Whether `label-lengths` is
                       given.
  `blank-label`        one of first, last; first by default. Which class is the blank.
  `out`                an array; optional. Receives the result.

      (nd/->nd-vec (nd/ctc-loss (nd/array [[[0 0]]]) (nd/array [[1]])))
      ;=> [0.6931472]")

(call/defoperator adam-update "adam_update"
  "A step of Adam, without bias correction. The states change in place. It gives the new
  weight: pass `weight` as `out` to update that.

  `weight`         an array; required. The weight.
  `grad`           an array; required. Its gradient.
  `mean`           an array; required. The running mean of the gradient.
  `var`            an array; required. That of its square.
  `lr`             a number; required. The learning rate.
  `beta1`          a number; 0.9 by default. The part of the gradient's mean that a step
                   keeps.
  `beta2`          a number; 0.999 by default. The same for its square's.
  `epsilon`        a number; 1e-8 by default. Keeps the divisor from zero.
  `wd`             a number; 0 by default. The weight decay.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `lazy-update`    true or false; true by default. Whether a row-sparse gradient leaves
                   alone the rows that it does not store.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/adam-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) (nd/array [0 0]) {:lr 0.125}))
      ;=> [0.60471535 1.6047153]")

(call/defoperator ftml-update "ftml_update"
  "A step of Follow the Moving Leader. The states change in place. It gives the new
  weight: pass `weight` as `out` to update that.

  `weight`        an array; required. The weight.
  `grad`          an array; required. Its gradient.
  `d`             an array; required. The last divisor.
  `v`             an array; required. The running mean of the gradient's square.
  `z`             an array; required. The running linear term.
  `lr`            a number; required. The learning rate.
  `beta1`         a number; 0.6 by default. The part of the gradient's mean that a step
                  keeps.
  `beta2`         a number; 0.999 by default. The same for its square's.
  `epsilon`       a number; 1e-8 by default. Keeps the divisor from zero.
  `t`             a whole number; required. The step's number, from 1.
  `wd`            a number; 0 by default. The weight decay.
  `rescale-grad`  a number; 1 by default. Multiplies the gradient first.
  `clip-grad`     a number; -1 by default. Then limits the size of the gradient's
                  elements, unless it is negative.
  `out`           an array; optional. Receives the result.

      (nd/->nd-vec (nd/ftml-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) (nd/array [0 0]) (nd/array [0 0]) {:lr 0.125 :t 1}))
      ;=> [0.875 1.875]")

(call/defoperator ftrl-update "ftrl_update"
  "A step of Follow the Regularised Leader. The states change in place. It gives the new
  weight: pass `weight` as `out` to update that.

  `weight`         an array; required. The weight.
  `grad`           an array; required. Its gradient.
  `z`              an array; required. The running linear term.
  `n`              an array; required. The sum of the gradient's squares.
  `lr`             a number; required. The learning rate.
  `lamda1`         a number; 0.01 by default. The weight of the L1 penalty.
  `beta`           a number; 1 by default. Keeps the divisor from zero.
  `wd`             a number; 0 by default. The weight decay.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/ftrl-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) (nd/array [0 0]) {:lr 0.125}))
      ;=> [0.69975 1.6665277]")

(call/defoperator rmsprop-update "rmsprop_update"
  "A step of RMSProp. The states change in place. It gives the new weight: pass `weight`
  as `out` to update that.

  `weight`         an array; required. The weight.
  `grad`           an array; required. Its gradient.
  `n`              an array; required. The running mean of the gradient's square.
  `lr`             a number; required. The learning rate.
  `gamma1`         a number; 0.95 by default. The part of the running mean that a step
                   keeps.
  `epsilon`        a number; 1e-8 by default. Keeps the divisor from zero.
  `wd`             a number; 0 by default. The weight decay.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `clip-weights`   a number; -1 by default. Limits the size of the new weight's
                   elements, unless it is negative.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/rmsprop-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) {:lr 0.125}))
      ;=> [0.440983 1.440983]")

(call/defoperator rmspropalex-update "rmspropalex_update"
  "A step of centred RMSProp, with momentum. The states change in place. It gives the new
  weight: pass `weight` as `out` to update that.

  `weight`         an array; required. The weight.
  `grad`           an array; required. Its gradient.
  `n`              an array; required. The running mean of the gradient's square.
  `g`              an array; required. The running mean of the gradient.
  `delta`          an array; required. The momentum.
  `lr`             a number; required. The learning rate.
  `gamma1`         a number; 0.95 by default. The part of the running means that a step
                   keeps.
  `gamma2`         a number; 0.9 by default. The part of the momentum that a step keeps.
  `epsilon`        a number; 1e-8 by default. Keeps the divisor from zero.
  `wd`             a number; 0 by default. The weight decay.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `clip-weights`   a number; -1 by default. Limits the size of the new weight's
                   elements, unless it is negative.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/rmspropalex-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) (nd/array [0 0]) (nd/array [0 0]) {:lr 0.125}))
      ;=> [0.42646068 1.4264607]")

(call/defoperator signsgd-update "signsgd_update"
  "A step against the gradient's sign. It gives the new weight: pass `weight` as `out` to
  update that.

  `weight`         an array; required. The weight.
  `grad`           an array; required. Its gradient.
  `lr`             a number; required. The learning rate.
  `wd`             a number; 0 by default. The weight decay.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/signsgd-update (nd/array [1 2]) (nd/array [4 8]) {:lr 0.125}))
      ;=> [0.875 1.875]")

(call/defoperator signum-update "signum_update"
  "A step along the momentum's sign. The states change in place. It gives the new weight:
  pass `weight` as `out` to update that.

  `weight`         an array; required. The weight.
  `grad`           an array; required. Its gradient.
  `mom`            an array; required. The momentum.
  `lr`             a number; required. The learning rate.
  `momentum`       a number; 0 by default. The part of the momentum that a step keeps.
  `wd`             a number; 0 by default. The weight decay.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `wd-lh`          a number; 0 by default. A weight decay that bypasses the momentum.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/signum-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) {:lr 0.125}))
      ;=> [0.875 1.875]")

(call/defoperator sgd-update "sgd_update"
  "A step of gradient descent. It gives the new weight: pass `weight` as `out` to update
  that.

  `weight`         an array; required. The weight.
  `grad`           an array; required. Its gradient.
  `lr`             a number; required. The learning rate.
  `wd`             a number; 0 by default. The weight decay.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `lazy-update`    true or false; true by default. Whether a row-sparse gradient leaves
                   alone the rows that it does not store.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/sgd-update (nd/array [1 2]) (nd/array [4 8]) {:lr 0.125}))
      ;=> [0.5 1.0]")

(call/defoperator sgd-mom-update "sgd_mom_update"
  "A step of gradient descent with momentum. The states change in place. It gives the new
  weight: pass `weight` as `out` to update that.

  `weight`         an array; required. The weight.
  `grad`           an array; required. Its gradient.
  `mom`            an array; required. The momentum.
  `lr`             a number; required. The learning rate.
  `momentum`       a number; 0 by default. The part of the momentum that a step keeps.
  `wd`             a number; 0 by default. The weight decay.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `lazy-update`    true or false; true by default. Whether a row-sparse gradient leaves
                   alone the rows that it does not store.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/sgd-mom-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) {:lr 0.125}))
      ;=> [0.5 1.0]")

(call/defoperator nag-mom-update "nag_mom_update"
  "A step of gradient descent with Nesterov's momentum. The states change in place. It
  gives the new weight: pass `weight` as `out` to update that.

  `weight`         an array; required. The weight.
  `grad`           an array; required. Its gradient.
  `mom`            an array; required. The momentum.
  `lr`             a number; required. The learning rate.
  `momentum`       a number; 0 by default. The part of the momentum that a step keeps.
  `wd`             a number; 0 by default. The weight decay.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/nag-mom-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) {:lr 0.125}))
      ;=> [0.5 1.0]")

(call/defoperator lamb-update-phase1 "lamb_update_phase1"
  "The first half of a step of LAMB: it gives the direction, for the second half. The
  states change in place.

  `weight`           an array; required. The weight.
  `grad`             an array; required. Its gradient.
  `mean`             an array; required. The running mean of the gradient.
  `var`              an array; required. That of its square.
  `beta1`            a number; 0.9 by default. The part of the gradient's mean that a
                     step keeps.
  `beta2`            a number; 0.999 by default. The same for its square's.
  `epsilon`          a number; 1e-6 by default. Keeps the divisor from zero.
  `t`                a whole number; required. The step's number, from 1.
  `bias-correction`  true or false; true by default. Whether to allow for the means
                     having started at zero.
  `wd`               a number; required. The weight decay.
  `rescale-grad`     a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`    a number; -1 by default. Then limits the size of the gradient's
                     elements, unless it is negative.
  `out`              an array; optional. Receives the result.

      (nd/->nd-vec (nd/lamb-update-phase1 (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) (nd/array [0 0]) {:t 1 :wd 0}))
      ;=> [0.99999976 0.9999999]")

(call/defoperator mp-sgd-update "mp_sgd_update"
  "A step of gradient descent. It steps the float32 `weight32` in place, and gives that
  in the dtype of `weight`.

  `weight`         an array; required. The weight.
  `grad`           an array; required. Its gradient.
  `weight32`       an array; required. The master weight.
  `lr`             a number; required. The learning rate.
  `wd`             a number; 0 by default. The weight decay.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `lazy-update`    true or false; true by default. Whether a row-sparse gradient leaves
                   alone the rows that it does not store.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/mp-sgd-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [1 2]) {:lr 0.125}))
      ;=> [0.5 1.0]")

(call/defoperator mp-sgd-mom-update "mp_sgd_mom_update"
  "A step of gradient descent with momentum. The states change in place. It steps the
  float32 `weight32` in place, and gives that in the dtype of `weight`.

  `weight`         an array; required. The weight.
  `grad`           an array; required. Its gradient.
  `mom`            an array; required. The momentum.
  `weight32`       an array; required. The master weight.
  `lr`             a number; required. The learning rate.
  `momentum`       a number; 0 by default. The part of the momentum that a step keeps.
  `wd`             a number; 0 by default. The weight decay.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `lazy-update`    true or false; true by default. Whether a row-sparse gradient leaves
                   alone the rows that it does not store.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/mp-sgd-mom-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) (nd/array [1 2]) {:lr 0.125}))
      ;=> [0.5 1.0]")

(call/defoperator mp-nag-mom-update "mp_nag_mom_update"
  "A step of gradient descent with Nesterov's momentum. The states change in place. It
  steps the float32 `weight32` in place, and gives that in the dtype of `weight`.

  `weight`         an array; required. The weight.
  `grad`           an array; required. Its gradient.
  `mom`            an array; required. The momentum.
  `weight32`       an array; required. The master weight.
  `lr`             a number; required. The learning rate.
  `momentum`       a number; 0 by default. The part of the momentum that a step keeps.
  `wd`             a number; 0 by default. The weight decay.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/mp-nag-mom-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) (nd/array [1 2]) {:lr 0.125}))
      ;=> [0.5 1.0]")

(call/defoperator mp-lamb-update-phase1 "mp_lamb_update_phase1"
  "The first half of a step of LAMB: it gives the direction, for the second half. The
  states change in place.

  `weight`           an array; required. The weight.
  `grad`             an array; required. Its gradient.
  `mean`             an array; required. The running mean of the gradient.
  `var`              an array; required. That of its square.
  `weight32`         an array; required. The master weight.
  `beta1`            a number; 0.9 by default. The part of the gradient's mean that a
                     step keeps.
  `beta2`            a number; 0.999 by default. The same for its square's.
  `epsilon`          a number; 1e-6 by default. Keeps the divisor from zero.
  `t`                a whole number; required. The step's number, from 1.
  `bias-correction`  true or false; true by default. Whether to allow for the means
                     having started at zero.
  `wd`               a number; required. The weight decay.
  `rescale-grad`     a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`    a number; -1 by default. Then limits the size of the gradient's
                     elements, unless it is negative.
  `out`              an array; optional. Receives the result.

      (nd/->nd-vec (nd/mp-lamb-update-phase1 (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) (nd/array [0 0]) (nd/array [1 2]) {:t 1 :wd 0}))
      ;=> [0.99999976 0.9999999]")

(call/defoperator multi-sgd-update "multi_sgd_update"
  "A step of gradient descent for several weights. It gives the new weights, and changes
  any states in place. For each weight in turn, `data` has itself, its gradient.

  `data`           one or more arrays; required. The arrays.
  `lrs`            a list of numbers; required. Each weight's learning rate.
  `wds`            a list of numbers; required. Each weight's decay.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `num-weights`    a whole number; optional. The number of weights.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/multi-sgd-update (nd/array [1 2]) (nd/array [4 8]) {:lrs [0.125] :wds [0]}))
      ;=> [0.5 1.0]")

(call/defoperator multi-sgd-mom-update "multi_sgd_mom_update"
  "A step of gradient descent for several weights. It gives the new weights, and changes
  any states in place. For each weight in turn, `data` has itself, its gradient, its
  momentum.

  `data`           one or more arrays; required. The arrays.
  `lrs`            a list of numbers; required. Each weight's learning rate.
  `wds`            a list of numbers; required. Each weight's decay.
  `momentum`       a number; 0 by default. The part of the momentum that a step keeps.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `num-weights`    a whole number; optional. The number of weights.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/multi-sgd-mom-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) {:lrs [0.125] :wds [0]}))
      ;=> [0.5 1.0]")

(call/defoperator multi-mp-sgd-update "multi_mp_sgd_update"
  "A step of gradient descent for several weights. It gives the new weights, and changes
  any states in place. For each weight in turn, `data` has itself, its gradient, its
  float32 master weight.

  `data`           one or more arrays; required. The arrays.
  `lrs`            a list of numbers; required. Each weight's learning rate.
  `wds`            a list of numbers; required. Each weight's decay.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `num-weights`    a whole number; optional. The number of weights.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/multi-mp-sgd-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [1 2]) {:lrs [0.125] :wds [0]}))
      ;=> [0.5 1.0]")

(call/defoperator multi-mp-sgd-mom-update "multi_mp_sgd_mom_update"
  "A step of gradient descent for several weights. It gives the new weights, and changes
  any states in place. For each weight in turn, `data` has itself, its gradient, its
  momentum, its float32 master weight.

  `data`           one or more arrays; required. The arrays.
  `lrs`            a list of numbers; required. Each weight's learning rate.
  `wds`            a list of numbers; required. Each weight's decay.
  `momentum`       a number; 0 by default. The part of the momentum that a step keeps.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `num-weights`    a whole number; optional. The number of weights.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/multi-mp-sgd-mom-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) (nd/array [1 2]) {:lrs [0.125] :wds [0]}))
      ;=> [0.5 1.0]")

(call/defoperator preloaded-multi-sgd-update "preloaded_multi_sgd_update"
  "A step of gradient descent for several weights. It gives the new weights, and changes
  any states in place. For each weight in turn, `data` has itself, its gradient. Last
  come a vector of learning rates and a vector of weight decays.

  `data`           one or more arrays; required. The arrays.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `num-weights`    a whole number; optional. The number of weights.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/preloaded-multi-sgd-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [0.125]) (nd/array [0])))
      ;=> [0.5 1.0]")

(call/defoperator preloaded-multi-sgd-mom-update "preloaded_multi_sgd_mom_update"
  "A step of gradient descent for several weights. It gives the new weights, and changes
  any states in place. For each weight in turn, `data` has itself, its gradient, its
  momentum. Last come a vector of learning rates and a vector of weight decays.

  `data`           one or more arrays; required. The arrays.
  `momentum`       a number; 0 by default. The part of the momentum that a step keeps.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `num-weights`    a whole number; optional. The number of weights.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/preloaded-multi-sgd-mom-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) (nd/array [0.125]) (nd/array [0])))
      ;=> [0.5 1.0]")

(call/defoperator preloaded-multi-mp-sgd-update "preloaded_multi_mp_sgd_update"
  "A step of gradient descent for several weights. It gives the new weights, and changes
  any states in place. For each weight in turn, `data` has itself, its gradient, its
  float32 master weight. Last come a vector of learning rates and a vector of weight
  decays.

  `data`           one or more arrays; required. The arrays.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `num-weights`    a whole number; optional. The number of weights.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/preloaded-multi-mp-sgd-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [1 2]) (nd/array [0.125]) (nd/array [0])))
      ;=> [0.5 1.0]")

(call/defoperator preloaded-multi-mp-sgd-mom-update "preloaded_multi_mp_sgd_mom_update"
  "A step of gradient descent for several weights. It gives the new weights, and changes
  any states in place. For each weight in turn, `data` has itself, its gradient, its
  momentum, its float32 master weight. Last come a vector of learning rates and a vector
  of weight decays.

  `data`           one or more arrays; required. The arrays.
  `momentum`       a number; 0 by default. The part of the momentum that a step keeps.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `num-weights`    a whole number; optional. The number of weights.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (nd/preloaded-multi-mp-sgd-mom-update (nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) (nd/array [1 2]) (nd/array [0.125]) (nd/array [0])))
      ;=> [0.5 1.0]")

(call/defoperator lamb-update-phase2 "lamb_update_phase2"
  "The second half of a step of LAMB: gives `weight` - `lr` * `r1` / `r2` * `g`. If a
  norm is 0, their ratio counts as 1.

  `weight`       an array; required. The weight.
  `g`            an array; required. The direction from the first half.
  `r1`           an array; required. The weight's norm.
  `r2`           an array; required. The direction's norm.
  `lr`           a number; required. The learning rate.
  `lower-bound`  a number; -1 by default. The least that `r1` counts as, unless it is
                 negative.
  `upper-bound`  a number; -1 by default. The most, unless it is negative.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (nd/lamb-update-phase2 (nd/array [3 4]) (nd/array [1 0]) (nd/array [5]) (nd/array [1]) {:lr 0.125}))
      ;=> [2.375 4.0]")

(call/defoperator mp-lamb-update-phase2 "mp_lamb_update_phase2"
  "As `lamb-update-phase2`, but it starts from `weight32`, which it does not change.

  `weight`       an array; required. The weight.
  `g`            an array; required. The direction from the first half.
  `r1`           an array; required. The weight's norm.
  `r2`           an array; required. The direction's norm.
  `weight32`     an array; required. The float32 master weight.
  `lr`           a number; required. The learning rate.
  `lower-bound`  a number; -1 by default. The least that `r1` counts as, unless it is
                 negative.
  `upper-bound`  a number; -1 by default. The most, unless it is negative.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (nd/mp-lamb-update-phase2 (nd/array [3 4]) (nd/array [1 0]) (nd/array [5]) (nd/array [1]) (nd/array [3 4]) {:lr 0.125}))
      ;=> [2.375 4.0]")

(call/defoperator multi-lars "multi_lars"
  "Gives each layer's learning rate under LARS. A layer whose weight or gradient is zero
  keeps its own.

  `lrs`             an array; required. Each layer's learning rate.
  `weights-sum-sq`  an array; required. The sum of its weight's squares.
  `grads-sum-sq`    an array; required. The sum of its gradient's squares.
  `wds`             an array; required. Its weight decay.
  `eta`             a number; required. The trust coefficient.
  `eps`             a number; required. Keeps the divisor from zero.
  `rescale-grad`    a number; 1 by default. Multiplies the gradients first.
  `out`             an array; optional. Receives the result.

      (nd/->nd-vec (nd/multi-lars (nd/array [1 1]) (nd/array [4 0]) (nd/array [16 16]) (nd/array [0 0]) {:eta 0.5 :eps 0}))
      ;=> [0.25 1.0]")

(call/defoperator reset-arrays "reset_arrays"
  "Fills arrays with zeros, in place. It has no result.

  `data`        one or more arrays; required. The arrays.
  `num-arrays`  a whole number; optional. Their number.
  `out`         an array; optional. Receives the result.

      (mapv nd/->nd-vec (nd/reset-arrays (nd/array [1 2]) (nd/array [3])))
      ;=> []")

(call/defoperator uniform "uniform"
  "Draws from a uniform distribution, without its upper bound.

  `low`    a number; 0 by default. The lower bound.
  `high`   a number; 1 by default. The upper bound.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/uniform {:shape [2 3]}))
      ;=> [2 3]")

(call/defoperator random-uniform "random_uniform"
  "Draws from a uniform distribution, without its upper bound.

  `low`    a number; 0 by default. The lower bound.
  `high`   a number; 1 by default. The upper bound.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/random-uniform {:shape [2 3]}))
      ;=> [2 3]")

(call/defoperator sample-uniform "sample_uniform"
  "Draws from a uniform distribution, without its upper bound for each element of the
  parameters, which have one shape.

  `low`    an array; required. The lower bound.
  `high`   an array; required. The upper bound.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/sample-uniform (nd/array [1 1]) (nd/array [1 1]) {:shape 3}))
      ;=> [2 3]")

(call/defoperator normal "normal"
  "Draws from a normal distribution.

  `loc`    a number; 0 by default. The mean.
  `scale`  a number; 1 by default. The standard deviation.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/normal {:shape [2 3]}))
      ;=> [2 3]")

(call/defoperator random-normal "random_normal"
  "Draws from a normal distribution.

  `loc`    a number; 0 by default. The mean.
  `scale`  a number; 1 by default. The standard deviation.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/random-normal {:shape [2 3]}))
      ;=> [2 3]")

(call/defoperator sample-normal "sample_normal"
  "Draws from a normal distribution for each element of the parameters, which have one
  shape.

  `mu`     an array; required. The mean.
  `sigma`  an array; required. The standard deviation.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/sample-normal (nd/array [1 1]) (nd/array [1 1]) {:shape 3}))
      ;=> [2 3]")

(call/defoperator random-gamma "random_gamma"
  "Draws from a gamma distribution.

  `alpha`  a number; 1 by default. The shape.
  `beta`   a number; 1 by default. The scale.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/random-gamma {:shape [2 3]}))
      ;=> [2 3]")

(call/defoperator sample-gamma "sample_gamma"
  "Draws from a gamma distribution for each element of the parameters, which have one
  shape.

  `alpha`  an array; required. The shape.
  `beta`   an array; required. The scale.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/sample-gamma (nd/array [1 1]) (nd/array [1 1]) {:shape 3}))
      ;=> [2 3]")

(call/defoperator random-exponential "random_exponential"
  "Draws from an exponential distribution.

  `lam`    a number; 1 by default. The rate.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/random-exponential {:shape [2 3]}))
      ;=> [2 3]")

(call/defoperator sample-exponential "sample_exponential"
  "Draws from an exponential distribution for each element of the parameters, which have
  one shape.

  `lam`    an array; required. The rate.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/sample-exponential (nd/array [1 1]) {:shape 3}))
      ;=> [2 3]")

(call/defoperator random-poisson "random_poisson"
  "Draws from a Poisson distribution.

  `lam`    a number; 1 by default. The rate.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/random-poisson {:shape [2 3]}))
      ;=> [2 3]")

(call/defoperator sample-poisson "sample_poisson"
  "Draws from a Poisson distribution for each element of the parameters, which have one
  shape.

  `lam`    an array; required. The rate.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/sample-poisson (nd/array [1 1]) {:shape 3}))
      ;=> [2 3]")

(call/defoperator random-negative-binomial "random_negative_binomial"
  "Draws from the number of failures before `k` successes.

  `k`      a number; 1 by default. The number of successes that ends the trials.
  `p`      a number; 1 by default. The chance of success.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/random-negative-binomial {:shape [2 3]}))
      ;=> [2 3]")

(call/defoperator sample-negative-binomial "sample_negative_binomial"
  "Draws from the number of failures before `k` successes for each element of the
  parameters, which have one shape.

  `k`      an array; required. The number of successes that ends the trials.
  `p`      an array; required. The chance of success.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/sample-negative-binomial (nd/array [1 1]) (nd/array [1 1]) {:shape 3}))
      ;=> [2 3]")

(call/defoperator random-generalized-negative-binomial "random_generalized_negative_binomial"
  "Draws from a negative binomial distribution with a given mean.

  `mu`     a number; 1 by default. The mean.
  `alpha`  a number; 1 by default. The dispersion: the variance is `mu` + `alpha` *
           `mu`^2.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/random-generalized-negative-binomial {:shape [2 3]}))
      ;=> [2 3]")

(call/defoperator sample-generalized-negative-binomial "sample_generalized_negative_binomial"
  "Draws from a negative binomial distribution with a given mean for each element of the
  parameters, which have one shape.

  `mu`     an array; required. The mean.
  `alpha`  an array; required. The dispersion: the variance is `mu` + `alpha` * `mu`^2.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/sample-generalized-negative-binomial (nd/array [1 1]) (nd/array [1 1]) {:shape 3}))
      ;=> [2 3]")

(call/defoperator random-randint "random_randint"
  "Draws whole numbers, each as likely as any other. They are int32 by default.

  `low`    a whole number; required. The lowest.
  `high`   a whole number; required. The upper bound, which is never drawn.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (nd/random-randint {:low 0 :high 6 :shape [2 3]}))
      ;=> [2 3]")

(call/defoperator shuffle "shuffle"
  "Gives the entries of the first axis in a random order.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/shape-vec (nd/shuffle (nd/array [1 2 3])))
      ;=> [3]")

(call/defoperator sample-multinomial "sample_multinomial"
  "Draws classes from each distribution along the last axis.

  `data`      an array; required. The chances. They are divided by their sum.
  `shape`     a list of whole numbers; optional. The axes of each distribution's draws,
              in place of the last axis. By default there is one draw.
  `get-prob`  true or false; false by default. Whether to give the logarithm of each
              draw's chance too, which has a gradient.
  `dtype`     a dtype; int32 by default. The dtype of the classes.
  `out`       an array; optional. Receives the result.

      (nd/shape-vec (nd/sample-multinomial (nd/array [[0.2 0.8] [0.5 0.5]]) {:shape 3}))
      ;=> [2 3]")

(call/defoperator random-pdf-uniform "random_pdf_uniform"
  "Gives the density of a uniform distribution at each sample. The parameters have one
  shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `low`     an array; required. The lower bound.
  `high`    an array; required. The upper bound.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (nd/random-pdf-uniform (nd/array [[1 3]]) (nd/array [0]) (nd/array [2])))
      ;=> [[0.5 0.0]]")

(call/defoperator random-pdf-normal "random_pdf_normal"
  "Gives the density of a normal distribution at each sample. The parameters have one
  shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `mu`      an array; required. The mean.
  `sigma`   an array; required. The standard deviation.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (nd/random-pdf-normal (nd/array [[1 2]]) (nd/array [2]) (nd/array [0.5])))
      ;=> [[0.107981935 0.7978846]]")

(call/defoperator random-pdf-gamma "random_pdf_gamma"
  "Gives the density of a gamma distribution at each sample. The parameters have one
  shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `alpha`   an array; required. The shape.
  `beta`    an array; required. The rate.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (nd/random-pdf-gamma (nd/array [[1 2]]) (nd/array [2]) (nd/array [0.5])))
      ;=> [[0.15163267 0.18393973]]")

(call/defoperator random-pdf-exponential "random_pdf_exponential"
  "Gives the density of an exponential distribution at each sample. The parameters have
  one shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `lam`     an array; required. The rate.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (nd/random-pdf-exponential (nd/array [[1 2]]) (nd/array [2])))
      ;=> [[0.27067056 0.03663128]]")

(call/defoperator random-pdf-poisson "random_pdf_poisson"
  "Gives the density of a Poisson distribution at each sample. The parameters have one
  shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `lam`     an array; required. The rate.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (nd/random-pdf-poisson (nd/array [[1 2]]) (nd/array [2])))
      ;=> [[0.27067056 0.27067056]]")

(call/defoperator random-pdf-negative-binomial "random_pdf_negative_binomial"
  "Gives the density of the number of failures before `k` successes at each sample. The
  parameters have one shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `k`       an array; required. The number of successes that ends the trials.
  `p`       an array; required. The chance of success.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (nd/random-pdf-negative-binomial (nd/array [[1 2]]) (nd/array [2]) (nd/array [0.5])))
      ;=> [[0.25 0.1875]]")

(call/defoperator random-pdf-generalized-negative-binomial "random_pdf_generalized_negative_binomial"
  "Gives the density of a negative binomial distribution with a given mean at each
  sample. The parameters have one shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `mu`      an array; required. The mean.
  `alpha`   an array; required. The dispersion: the variance is `mu` + `alpha` * `mu`^2.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (nd/random-pdf-generalized-negative-binomial (nd/array [[1 2]]) (nd/array [2]) (nd/array [0.5])))
      ;=> [[0.25 0.1875]]")

(call/defoperator random-pdf-dirichlet "random_pdf_dirichlet"
  "Gives the density of a Dirichlet distribution, over the last axis, at each sample. The
  parameters have one shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `alpha`   an array; required. The concentrations, with that last axis too.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (nd/random-pdf-dirichlet (nd/array [[0.5 0.5]]) (nd/array [2 2])))
      ;=> [1.5]")

(call/defoperator cast-storage "cast_storage"
  "Gives a copy in another storage. A sparse one holds only the elements, or the rows,
  that are not zero.

  `data`   an array; required. The input.
  `stype`  one of csr, default, row_sparse; required. The storage; `default` is dense.
           `csr` needs a matrix.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (nd/cast-storage (nd/array [[0 2] [0 0]]) {:stype :csr}))
      ;=> [[0.0 2.0] [0.0 0.0]]")

(call/defoperator custom "Custom"
  "Calls an operator that `operator/register` or `operator/load-library` has added. Any
  other key is a parameter of that operator.

  `data`     one or more arrays; required. The inputs.
  `op-type`  text; required. The operator's name.
  `out`      an array; optional. Receives the result.")
