;; Generated from the operator registry by scripts/generate. Do not edit.

(in-ns 'org.apache.clojure-mxnet.ndarray-api)

(call/defkeyed abs "abs" [data]
  "Gives the absolute value of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/abs {:data (nd/array [-1.5 0 2.5])}))
      ;=> [1.5 0.0 2.5]")

(call/defkeyed sign "sign" [data]
  "Gives -1, 0 or 1 by the sign of each element. NaN stays NaN.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/sign {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-1.0 0.0 1.0]")

(call/defkeyed relu "relu" [data]
  "Replaces each negative element with 0.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/relu {:data (nd/array [-1.5 0 2.5])}))
      ;=> [0.0 0.0 2.5]")

(call/defkeyed floor "floor" [data]
  "Rounds each element down.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/floor {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-2.0 0.0 2.0]")

(call/defkeyed ceil "ceil" [data]
  "Rounds each element up.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/ceil {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-1.0 0.0 3.0]")

(call/defkeyed trunc "trunc" [data]
  "Rounds each element towards zero.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/trunc {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-1.0 0.0 2.0]")

(call/defkeyed fix "fix" [data]
  "Rounds each element towards zero.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/fix {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-1.0 0.0 2.0]")

(call/defkeyed round "round" [data]
  "Rounds each element to the nearest whole number. Halves go away from zero.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/round {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-2.0 0.0 3.0]")

(call/defkeyed rint "rint" [data]
  "Rounds each element to the nearest whole number. Halves go down.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/rint {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-2.0 0.0 2.0]")

(call/defkeyed sqrt "sqrt" [data]
  "Gives the square root of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/sqrt {:data (nd/array [1 4 10])}))
      ;=> [1.0 2.0 3.1622777]")

(call/defkeyed cbrt "cbrt" [data]
  "Gives the cube root of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/cbrt {:data (nd/array [-8 1 27])}))
      ;=> [-2.0 1.0 3.0]")

(call/defkeyed exp "exp" [data]
  "Raises e to the power of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/exp {:data (nd/array [-1.5 0 2.5])}))
      ;=> [0.22313017 1.0 12.182494]")

(call/defkeyed expm1 "expm1" [data]
  "Gives exp(x) - 1 for each element, accurately near 0.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/expm1 {:data (nd/array [-0.5 0 0.5])}))
      ;=> [-0.39346933 0.0 0.6487213]")

(call/defkeyed log "log" [data]
  "Gives the natural logarithm of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/log {:data (nd/array [1 4 10])}))
      ;=> [0.0 1.3862944 2.3025851]")

(call/defkeyed log1p "log1p" [data]
  "Gives log(1 + x) for each element, accurately near 0.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/log1p {:data (nd/array [-0.5 0 0.5])}))
      ;=> [-0.6931472 0.0 0.4054651]")

(call/defkeyed log2 "log2" [data]
  "Gives the base-2 logarithm of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/log2 {:data (nd/array [1 4 10])}))
      ;=> [0.0 2.0 3.321928]")

(call/defkeyed log10 "log10" [data]
  "Gives the base-10 logarithm of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/log10 {:data (nd/array [1 4 10])}))
      ;=> [0.0 0.60206 1.0]")

(call/defkeyed sin "sin" [data]
  "Gives the sine of each angle, in radians.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/sin {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-0.997495 0.0 0.5984722]")

(call/defkeyed cos "cos" [data]
  "Gives the cosine of each angle, in radians.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/cos {:data (nd/array [-1.5 0 2.5])}))
      ;=> [0.0707372 1.0 -0.8011436]")

(call/defkeyed tan "tan" [data]
  "Gives the tangent of each angle, in radians.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/tan {:data (nd/array [-0.5 0 0.5])}))
      ;=> [-0.5463025 0.0 0.5463025]")

(call/defkeyed arcsin "arcsin" [data]
  "Gives the angle from -pi/2 to pi/2 whose sine is each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/arcsin {:data (nd/array [-0.5 0 0.5])}))
      ;=> [-0.5235988 0.0 0.5235988]")

(call/defkeyed arccos "arccos" [data]
  "Gives the angle from 0 to pi whose cosine is each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/arccos {:data (nd/array [-0.5 0 0.5])}))
      ;=> [2.0943952 1.5707964 1.0471976]")

(call/defkeyed arctan "arctan" [data]
  "Gives the angle from -pi/2 to pi/2 whose tangent is each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/arctan {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-0.98279375 0.0 1.19029]")

(call/defkeyed sinh "sinh" [data]
  "Gives the hyperbolic sine of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/sinh {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-2.1292794 0.0 6.0502048]")

(call/defkeyed cosh "cosh" [data]
  "Gives the hyperbolic cosine of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/cosh {:data (nd/array [-1.5 0 2.5])}))
      ;=> [2.3524096 1.0 6.13229]")

(call/defkeyed tanh "tanh" [data]
  "Gives the hyperbolic tangent of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/tanh {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-0.90514827 0.0 0.9866143]")

(call/defkeyed arcsinh "arcsinh" [data]
  "Gives the inverse hyperbolic sine of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/arcsinh {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-1.1947632 0.0 1.6472311]")

(call/defkeyed arccosh "arccosh" [data]
  "Gives the inverse hyperbolic cosine of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/arccosh {:data (nd/array [1 4 10])}))
      ;=> [0.0 2.063437 2.993223]")

(call/defkeyed arctanh "arctanh" [data]
  "Gives the inverse hyperbolic tangent of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/arctanh {:data (nd/array [-0.5 0 0.5])}))
      ;=> [-0.54930615 0.0 0.54930615]")

(call/defkeyed sigmoid "sigmoid" [data]
  "Gives 1 / (1 + exp(-x)) for each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/sigmoid {:data (nd/array [-1.5 0 2.5])}))
      ;=> [0.18242551 0.5 0.9241418]")

(call/defkeyed erf "erf" [data]
  "Gives Gauss's error function of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/erf {:data (nd/array [-0.5 0 0.5])}))
      ;=> [-0.5204999 0.0 0.5204999]")

(call/defkeyed erfinv "erfinv" [data]
  "Gives the inverse of the error function at each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/erfinv {:data (nd/array [-0.5 0 0.5])}))
      ;=> [-0.4769363 0.0 0.4769363]")

(call/defkeyed gamma "gamma" [data]
  "Gives the gamma function of each element: (n - 1)! for a whole n.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/gamma {:data (nd/array [1 4 10])}))
      ;=> [1.0 6.0 362880.0]")

(call/defkeyed gammaln "gammaln" [data]
  "Gives log(abs(gamma(x))) for each element, without overflow.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/gammaln {:data (nd/array [1 4 10])}))
      ;=> [0.0 1.7917595 12.801827]")

(call/defkeyed reciprocal "reciprocal" [data]
  "Gives 1 / x for each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/reciprocal {:data (nd/array [1 4 10])}))
      ;=> [1.0 0.25 0.1]")

(call/defkeyed rsqrt "rsqrt" [data]
  "Gives 1 / sqrt(x) for each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/rsqrt {:data (nd/array [1 4 10])}))
      ;=> [1.0 0.5 0.31622776]")

(call/defkeyed rcbrt "rcbrt" [data]
  "Gives 1 / cbrt(x) for each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/rcbrt {:data (nd/array [-8 1 64])}))
      ;=> [-0.5 1.0 0.25]")

(call/defkeyed degrees "degrees" [data]
  "Converts each angle from radians to degrees.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/degrees {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-85.94367 0.0 143.23946]")

(call/defkeyed radians "radians" [data]
  "Converts each angle from degrees to radians.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/radians {:data (nd/array [0 90 180])}))
      ;=> [0.0 1.5707964 3.1415927]")

(call/defkeyed softsign "softsign" [data]
  "Gives x / (1 + abs(x)) for each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/softsign {:data (nd/array [-1 0 3])}))
      ;=> [-0.5 0.0 0.75]")

(call/defkeyed negative "negative" [data]
  "Changes the sign of each element.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/negative {:data (nd/array [-1.5 0 2.5])}))
      ;=> [1.5 -0.0 -2.5]")

(call/defkeyed square "square" [data]
  "Multiplies each element by itself.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/square {:data (nd/array [-1.5 0 2.5])}))
      ;=> [2.25 0.0 6.25]")

(call/defkeyed logical-not "logical_not" [data]
  "Gives 1 where an element is 0, and 0 elsewhere.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/logical-not {:data (nd/array [-1.5 0 2.5])}))
      ;=> [0.0 1.0 0.0]")

(call/defkeyed clip "clip" [data a-min a-max]
  "Limits each element to the range from `a-min` to `a-max`.

  `data`   an array; required. The input.
  `a-min`  a number; required. The lowest value kept.
  `a-max`  a number; required. The highest value kept.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/clip {:data (nd/array [1 4 9]) :a-min 2 :a-max 5}))
      ;=> [2.0 4.0 5.0]")

(call/defkeyed hard-sigmoid "hard_sigmoid" [data]
  "Gives `alpha` * x + `beta` for each element, limited to the range 0 to 1.

  `data`   an array; required. The input.
  `alpha`  a number; 0.2 by default. The slope.
  `beta`   a number; 0.5 by default. The value at 0.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/hard-sigmoid {:data (nd/array [-5 0 1])}))
      ;=> [0.0 0.5 0.7]")

(call/defkeyed smooth-l1 "smooth_l1" [data]
  "Huber's loss of each element: (s * x)^2 / 2 where abs(x) < 1 / s^2, and abs(x) - 0.5 /
  s^2 elsewhere.

  `data`    an array; required. The input.
  `scalar`  a number; 1 by default. The s of the formula. A larger one narrows the
            rounded part.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (api/smooth-l1 {:data (nd/array [-3 0.5 2])}))
      ;=> [2.5 0.125 1.5]")

(call/defkeyed identity "identity" [data]
  "Gives a copy of the input.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/identity {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-1.5 0.0 2.5]")

(call/defkeyed block-grad "BlockGrad" [data]
  "Gives a copy of the input through which no gradient flows.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/block-grad {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-1.5 0.0 2.5]")

(call/defkeyed stop-gradient "stop_gradient" [data]
  "Gives a copy of the input through which no gradient flows.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/stop-gradient {:data (nd/array [-1.5 0 2.5])}))
      ;=> [-1.5 0.0 2.5]")

(call/defkeyed zeros-like "zeros_like" [data]
  "Gives zeros in the input's shape and dtype.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/zeros-like {:data (nd/array [-1.5 0 2.5])}))
      ;=> [0.0 0.0 0.0]")

(call/defkeyed ones-like "ones_like" [data]
  "Gives ones in the input's shape and dtype.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/ones-like {:data (nd/array [-1.5 0 2.5])}))
      ;=> [1.0 1.0 1.0]")

(call/defkeyed cast "cast" [data dtype]
  "Converts each element to another dtype. Fractions truncate, and integers that do not
  fit wrap around.

  `data`   an array; required. The input.
  `dtype`  a dtype; required. The result's dtype.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/cast {:data (nd/array [-1.5 0.9 2.5]) :dtype :int32}))
      ;=> [-1.0 0.0 2.0]")

(call/defkeyed amp-cast "amp_cast" [data dtype]
  "Converts among float32 and the half floats, for mixed precision. Other dtypes are
  unchanged.

  `data`   an array; required. The input.
  `dtype`  a dtype; required. The result's dtype.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/amp-cast {:data (nd/array [0.1 1 2]) :dtype :float16}))
      ;=> [0.099975586 1.0 2.0]")

(call/defkeyed amp-multicast "amp_multicast" [data num-outputs]
  "Converts floating-point arrays to the widest dtype among them, and gives them all.
  Others are unchanged.

  `data`         one or more arrays; required. The inputs.
  `num-outputs`  a whole number; optional. The number of inputs.
  `cast-narrow`  true or false; false by default. Whether to choose the narrowest dtype
                 instead.
  `out`          an array; optional. Receives the result.

      (mapv nd/->nd-vec (api/amp-multicast {:data [(nd/array [1 2]) (nd/array [3])]}))
      ;=> [[1.0 2.0] [3.0]]")

(call/defkeyed broadcast-add "broadcast_add" [lhs rhs]
  "Adds two arrays, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-add {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[5.0 4.0] [9.0 10.0]]")

(call/defkeyed broadcast-plus "broadcast_plus" [lhs rhs]
  "Adds two arrays, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-plus {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[5.0 4.0] [9.0 10.0]]")

(call/defkeyed broadcast-sub "broadcast_sub" [lhs rhs]
  "Subtracts `rhs` from `lhs`, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-sub {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[-3.0 0.0] [1.0 6.0]]")

(call/defkeyed broadcast-minus "broadcast_minus" [lhs rhs]
  "Subtracts `rhs` from `lhs`, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-minus {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[-3.0 0.0] [1.0 6.0]]")

(call/defkeyed broadcast-mul "broadcast_mul" [lhs rhs]
  "Multiplies two arrays element by element, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-mul {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[4.0 4.0] [20.0 16.0]]")

(call/defkeyed broadcast-div "broadcast_div" [lhs rhs]
  "Divides `lhs` by `rhs`, with broadcasting. Integers truncate.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-div {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[0.25 1.0] [1.25 4.0]]")

(call/defkeyed broadcast-mod "broadcast_mod" [lhs rhs]
  "Gives the remainder of `lhs` over `rhs`, with the sign of `rhs` and with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-mod {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[1.0 0.0] [1.0 0.0]]")

(call/defkeyed broadcast-power "broadcast_power" [lhs rhs]
  "Raises `lhs` to the power `rhs`, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-power {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[1.0 4.0] [625.0 64.0]]")

(call/defkeyed broadcast-maximum "broadcast_maximum" [lhs rhs]
  "Gives the larger of each pair of elements, with broadcasting. NaN wins.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-maximum {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[4.0 2.0] [5.0 8.0]]")

(call/defkeyed broadcast-minimum "broadcast_minimum" [lhs rhs]
  "Gives the smaller of each pair of elements, with broadcasting. NaN wins.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-minimum {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[1.0 2.0] [4.0 2.0]]")

(call/defkeyed broadcast-equal "broadcast_equal" [lhs rhs]
  "Gives 1 where `lhs` equals `rhs` and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-equal {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[0.0 1.0] [0.0 0.0]]")

(call/defkeyed broadcast-not-equal "broadcast_not_equal" [lhs rhs]
  "Gives 1 where `lhs` differs from `rhs` and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-not-equal {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[1.0 0.0] [1.0 1.0]]")

(call/defkeyed broadcast-greater "broadcast_greater" [lhs rhs]
  "Gives 1 where `lhs` > `rhs` and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-greater {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[0.0 0.0] [1.0 1.0]]")

(call/defkeyed broadcast-greater-equal "broadcast_greater_equal" [lhs rhs]
  "Gives 1 where `lhs` >= `rhs` and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-greater-equal {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[0.0 1.0] [1.0 1.0]]")

(call/defkeyed broadcast-lesser "broadcast_lesser" [lhs rhs]
  "Gives 1 where `lhs` < `rhs` and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-lesser {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[1.0 0.0] [0.0 0.0]]")

(call/defkeyed broadcast-lesser-equal "broadcast_lesser_equal" [lhs rhs]
  "Gives 1 where `lhs` <= `rhs` and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-lesser-equal {:lhs (nd/array [[1 2] [5 8]]) :rhs (nd/array [4 2])}))
      ;=> [[1.0 1.0] [0.0 0.0]]")

(call/defkeyed broadcast-logical-and "broadcast_logical_and" [lhs rhs]
  "Gives 1 where neither element is 0 and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-logical-and {:lhs (nd/array [[0] [3]]) :rhs (nd/array [0 2])}))
      ;=> [[0.0 0.0] [0.0 1.0]]")

(call/defkeyed broadcast-logical-or "broadcast_logical_or" [lhs rhs]
  "Gives 0 where both elements are 0 and 1 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-logical-or {:lhs (nd/array [[0] [3]]) :rhs (nd/array [0 2])}))
      ;=> [[0.0 1.0] [1.0 1.0]]")

(call/defkeyed broadcast-logical-xor "broadcast_logical_xor" [lhs rhs]
  "Gives 1 where just one element is 0 and 0 elsewhere, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-logical-xor {:lhs (nd/array [[0] [3]]) :rhs (nd/array [0 2])}))
      ;=> [[0.0 1.0] [1.0 0.0]]")

(call/defkeyed elemwise-add "elemwise_add" [lhs rhs]
  "Adds two arrays of one shape.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/elemwise-add {:lhs (nd/array [1 8]) :rhs (nd/array [4 2])}))
      ;=> [5.0 10.0]")

(call/defkeyed elemwise-sub "elemwise_sub" [lhs rhs]
  "Subtracts `rhs` from `lhs`, which have one shape.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/elemwise-sub {:lhs (nd/array [1 8]) :rhs (nd/array [4 2])}))
      ;=> [-3.0 6.0]")

(call/defkeyed elemwise-mul "elemwise_mul" [lhs rhs]
  "Multiplies two arrays of one shape, element by element.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/elemwise-mul {:lhs (nd/array [1 8]) :rhs (nd/array [4 2])}))
      ;=> [4.0 16.0]")

(call/defkeyed elemwise-div "elemwise_div" [lhs rhs]
  "Divides `lhs` by `rhs`, which have one shape. Integers truncate.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/elemwise-div {:lhs (nd/array [1 8]) :rhs (nd/array [4 2])}))
      ;=> [0.25 4.0]")

(call/defkeyed broadcast-hypot "broadcast_hypot" [lhs rhs]
  "Gives sqrt(`lhs`^2 + `rhs`^2) without overflow, with broadcasting.

  `lhs`  an array; required. The left operand.
  `rhs`  an array; required. The right operand, of the same dtype.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-hypot {:lhs (nd/array [3 5]) :rhs (nd/array [4 12])}))
      ;=> [5.0 13.0]")

(call/defkeyed add-n "add_n" [args]
  "Adds any number of arrays of one shape.

  `args`  one or more arrays; required. The terms.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/add-n {:args [(nd/array [1 2]) (nd/array [10 20]) (nd/array [100 200])]}))
      ;=> [111.0 222.0]")

(call/defkeyed element-wise-sum "ElementWiseSum" [args]
  "Adds any number of arrays of one shape.

  `args`  one or more arrays; required. The terms.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/element-wise-sum {:args [(nd/array [1 2]) (nd/array [10 20]) (nd/array [100 200])]}))
      ;=> [111.0 222.0]")

(call/defkeyed where "where" [condition x y]
  "Takes from `x` where `condition` is not 0, and from `y` elsewhere.

  `condition`  an array; required. Of any dtype, with the shape of `x`; or a vector that
               chooses whole rows.
  `x`          an array; required. The elements for where the condition holds.
  `y`          an array; required. The elements for where it does not, of the same shape
               and dtype.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (api/where {:condition (nd/array [1 0 1]) :x (nd/array [1 2 3]) :y (nd/array [10 20 30])}))
      ;=> [1.0 20.0 3.0]")

(call/defkeyed sum "sum" [data]
  "Adds the elements along some axes. An integer sum that does not fit is an error.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/sum {:data (nd/array [[1 5 3] [4 2 6]]) :axis 1}))
      ;=> [9.0 12.0]")

(call/defkeyed sum-axis "sum_axis" [data]
  "Adds the elements along some axes. An integer sum that does not fit is an error.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/sum-axis {:data (nd/array [[1 5 3] [4 2 6]]) :axis 1}))
      ;=> [9.0 12.0]")

(call/defkeyed mean "mean" [data]
  "Averages the elements along some axes. Integers truncate.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/mean {:data (nd/array [[1 5 3] [4 2 6]]) :axis 1}))
      ;=> [3.0 4.0]")

(call/defkeyed prod "prod" [data]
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

      (nd/->nd-vec (api/prod {:data (nd/array [[1 5 3] [4 2 6]]) :axis 1}))
      ;=> [15.0 48.0]")

(call/defkeyed nansum "nansum" [data]
  "Adds the elements along some axes, leaving out NaN.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/nansum {:data (nd/array [[1 5 3] [4 2 6]]) :axis 1}))
      ;=> [9.0 12.0]")

(call/defkeyed nanprod "nanprod" [data]
  "Multiplies the elements along some axes, leaving out NaN.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/nanprod {:data (nd/array [[1 5 3] [4 2 6]]) :axis 1}))
      ;=> [15.0 48.0]")

(call/defkeyed max "max" [data]
  "Gives the largest element along some axes. Ties share the gradient.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/max {:data (nd/array [[1 5 3] [4 2 6]]) :axis 1}))
      ;=> [5.0 6.0]")

(call/defkeyed max-axis "max_axis" [data]
  "Gives the largest element along some axes. Ties share the gradient.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/max-axis {:data (nd/array [[1 5 3] [4 2 6]]) :axis 1}))
      ;=> [5.0 6.0]")

(call/defkeyed min "min" [data]
  "Gives the smallest element along some axes. Ties share the gradient.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/min {:data (nd/array [[1 5 3] [4 2 6]]) :axis 1}))
      ;=> [1.0 2.0]")

(call/defkeyed min-axis "min_axis" [data]
  "Gives the smallest element along some axes. Ties share the gradient.

  `data`      an array; required. The input.
  `axis`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `exclude`   true or false; false by default. Whether to reduce every axis but those
              named.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/min-axis {:data (nd/array [[1 5 3] [4 2 6]]) :axis 1}))
      ;=> [1.0 2.0]")

(call/defkeyed argmax "argmax" [data]
  "Gives the index of the first largest element, or of the first NaN, along an axis. It
  has the input's dtype, or int64 if that could not hold every index.

  `data`      an array; required. The input.
  `axis`      a whole number; optional. The axis to search. By default the array is
              flattened.
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/argmax {:data (nd/array [[1 5 3] [4 2 6]]) :axis 1}))
      ;=> [1.0 2.0]")

(call/defkeyed argmin "argmin" [data]
  "Gives the index of the first smallest element, or of the first NaN, along an axis. It
  has the input's dtype, or int64 if that could not hold every index.

  `data`      an array; required. The input.
  `axis`      a whole number; optional. The axis to search. By default the array is
              flattened.
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/argmin {:data (nd/array [[1 5 3] [4 2 6]]) :axis 1}))
      ;=> [0.0 1.0]")

(call/defkeyed argmax-channel "argmax_channel" [data]
  "Gives the index of the first largest element along axis 1.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/argmax-channel {:data (nd/array [[1 5 3] [4 2 6]])}))
      ;=> [1.0 2.0]")

(call/defkeyed norm "norm" [data]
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

      (nd/->nd-vec (api/norm {:data (nd/array [[3 4] [5 12]]) :axis 1}))
      ;=> [5.0 13.0]")

(call/defkeyed moments "moments" [data]
  "Gives two arrays: the mean and the biased variance along some axes.

  `data`      an array; required. The input.
  `axes`      a list of whole numbers; optional. The axes to reduce. By default all are,
              and the result has shape (1).
  `keepdims`  true or false; false by default. Whether reduced axes remain, with length
              1.
  `out`       an array; optional. Receives the result.

      (mapv nd/->nd-vec (api/moments {:data (nd/array [[1 3] [2 8]]) :axes 1}))
      ;=> [[2.0 5.0] [1.0 9.0]]")

(call/defkeyed cumsum "cumsum" [a]
  "Gives the running totals along an axis. An integer total that does not fit is an
  error.

  `a`      an array; required. The input.
  `axis`   a whole number; optional. The axis to run along. By default the array is
           flattened.
  `dtype`  a dtype; optional. What each element becomes before it is added. By default,
           the input's.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/cumsum {:a (nd/array [[1 5 3] [4 2 6]]) :axis 1}))
      ;=> [[1.0 6.0 9.0] [4.0 6.0 12.0]]")

(call/defkeyed multi-sum-sq "multi_sum_sq" [data num-arrays]
  "Gives a float32 vector with each array's sum of squares.

  `data`        one or more arrays; required. The inputs.
  `num-arrays`  a whole number; optional. The number of inputs.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (api/multi-sum-sq {:data [(nd/array [1 2]) (nd/array [3 4])]}))
      ;=> [5.0 25.0]")

(call/defkeyed all-finite "all_finite" [data]
  "Gives float32 1 if no element is NaN or infinite, and otherwise 0.

  `data`         an array; required. The input.
  `init-output`  true or false; true by default. If false, the result is also 0 when
                 `out` already holds 0.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (api/all-finite {:data (nd/array [1 2])}))
      ;=> [1.0]")

(call/defkeyed multi-all-finite "multi_all_finite" [data]
  "Gives float32 1 if no array holds NaN or an infinity, and otherwise 0.

  `data`         one or more arrays; required. The inputs.
  `num-arrays`   a whole number; optional. The number of inputs.
  `init-output`  true or false; true by default. If false, the result is also 0 when
                 `out` already holds 0.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (api/multi-all-finite {:data [(nd/array [1 2]) (nd/array [3])]}))
      ;=> [1.0]")

(call/defkeyed dot "dot" [lhs rhs]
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

      (nd/->nd-vec (api/dot {:lhs (nd/array [[1 2] [3 4]]) :rhs (nd/array [[5 6] [7 8]])}))
      ;=> [[19.0 22.0] [43.0 50.0]]")

(call/defkeyed batch-dot "batch_dot" [lhs rhs]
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

      (nd/->nd-vec (api/batch-dot {:lhs (nd/array [[[1 2]] [[3 4]]]) :rhs (nd/array [[[1] [1]] [[2] [2]]])}))
      ;=> [[[3.0]] [[14.0]]]")

(call/defkeyed khatri-rao "khatri_rao" [args]
  "Gives, column by column, the Kronecker product of matrices.

  `args`  one or more arrays; required. Matrices with equally many columns.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/khatri-rao {:args [(nd/array [[1 2] [3 4]]) (nd/array [[1 1] [10 10]])]}))
      ;=> [[1.0 2.0] [10.0 20.0] [3.0 4.0] [30.0 40.0]]")

(call/defkeyed linalg-gemm "linalg_gemm" [A B C]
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

      (nd/->nd-vec (api/linalg-gemm {:A (nd/array [[1 2]]) :B (nd/array [[3] [4]]) :C (nd/array [[100]])}))
      ;=> [[111.0]]")

(call/defkeyed linalg-gemm2 "linalg_gemm2" [A B]
  "Gives `alpha` * `A` `B`.

  `A`            an array; required. A matrix, or a stack of them in the last two axes.
  `B`            an array; required. The other matrices, in a stack of the same shape.
  `transpose-a`  true or false; false by default. Whether to transpose `A` first.
  `transpose-b`  true or false; false by default. Whether to transpose `B` first.
  `alpha`        a number; 1 by default. Multiplies the product.
  `axis`         a whole number; -2 by default. The axis of the rows. The columns stay
                 last.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (api/linalg-gemm2 {:A (nd/array [[1 2]]) :B (nd/array [[3] [4]])}))
      ;=> [[11.0]]")

(call/defkeyed linalg-syrk "linalg_syrk" [A]
  "Multiplies a matrix by its own transpose.

  `A`          an array; required. A matrix, or a stack of them in the last two axes.
  `transpose`  true or false; false by default. Whether the transpose stands on the
               left.
  `alpha`      a number; 1 by default. Multiplies the product.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (api/linalg-syrk {:A (nd/array [[4 2] [2 2]])}))
      ;=> [[20.0 12.0] [12.0 8.0]]")

(call/defkeyed linalg-trmm "linalg_trmm" [A B]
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

      (nd/->nd-vec (api/linalg-trmm {:A (nd/array [[2 0] [1 1]]) :B (nd/array [[2] [3]])}))
      ;=> [[4.0] [5.0]]")

(call/defkeyed linalg-trsm "linalg_trsm" [A B]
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

      (nd/->nd-vec (api/linalg-trsm {:A (nd/array [[2 0] [1 1]]) :B (nd/array [[2] [3]])}))
      ;=> [[1.0] [2.0]]")

(call/defkeyed linalg-potrf "linalg_potrf" [A]
  "Gives the lower Cholesky factor of a positive definite matrix, of which it reads the
  lower triangle.

  `A`    an array; required. A matrix, or a stack of them in the last two axes.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/linalg-potrf {:A (nd/array [[4 2] [2 2]])}))
      ;=> [[2.0 0.0] [1.0 1.0]]")

(call/defkeyed linalg-potri "linalg_potri" [A]
  "Gives the inverse of the matrix whose lower Cholesky factor is `A`.

  `A`    an array; required. A matrix, or a stack of them in the last two axes.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/linalg-potri {:A (nd/array [[2 0] [1 1]])}))
      ;=> [[0.5 -0.5] [-0.5 1.0]]")

(call/defkeyed linalg-inverse "linalg_inverse" [A]
  "Gives the inverse of a matrix, which must not be singular.

  `A`    an array; required. A matrix, or a stack of them in the last two axes.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/linalg-inverse {:A (nd/array [[4 2] [2 2]])}))
      ;=> [[0.5 -0.5] [-0.5 1.0]]")

(call/defkeyed linalg-det "linalg_det" [A]
  "Gives the determinant.

  `A`    an array; required. A matrix, or a stack of them in the last two axes.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/linalg-det {:A (nd/array [[4 2] [2 2]])}))
      ;=> [4.0]")

(call/defkeyed linalg-slogdet "linalg_slogdet" [A]
  "Gives two arrays: the determinant's sign, and the logarithm of its absolute value.

  `A`    an array; required. A matrix, or a stack of them in the last two axes.
  `out`  an array; optional. Receives the result.

      (mapv nd/->nd-vec (api/linalg-slogdet {:A (nd/array [[0 1] [1 0]])}))
      ;=> [[-1.0] [0.0]]")

(call/defkeyed linalg-gelqf "linalg_gelqf" [A]
  "Gives Q and then L, where `A` = L Q, the rows of Q are orthonormal, and L is lower
  triangular. `A` must not be tall.

  `A`    an array; required. A matrix, or a stack of them in the last two axes.
  `out`  an array; optional. Receives the result.

      (mapv nd/->nd-vec (api/linalg-gelqf {:A (nd/array [[0 2]])}))
      ;=> [[[0.0 -1.0]] [[-2.0]]]")

(call/defkeyed linalg-sumlogdiag "linalg_sumlogdiag" [A]
  "Sums the logarithms of the diagonal.

  `A`    an array; required. A matrix, or a stack of them in the last two axes.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/linalg-sumlogdiag {:A (nd/array [[1 5] [7 1]])}))
      ;=> [0.0]")

(call/defkeyed linalg-extractdiag "linalg_extractdiag" [A]
  "Gives a diagonal.

  `A`       an array; required. A matrix, or a stack of them in the last two axes.
  `offset`  a whole number; 0 by default. How far the diagonal lies above the main one.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (api/linalg-extractdiag {:A (nd/array [[4 2] [2 2]])}))
      ;=> [4.0 2.0]")

(call/defkeyed linalg-makediag "linalg_makediag" [A]
  "Puts a vector on a diagonal of a matrix of zeros.

  `A`       an array; required. A vector, or a stack of them in the last axis.
  `offset`  a whole number; 0 by default. How far the diagonal lies above the main one.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (api/linalg-makediag {:A (nd/array [1 2 3])}))
      ;=> [[1.0 0.0 0.0] [0.0 2.0 0.0] [0.0 0.0 3.0]]")

(call/defkeyed linalg-extracttrian "linalg_extracttrian" [A]
  "Gives a triangle's elements as a vector: a lower one row by row, and an upper one
  column by column.

  `A`       an array; required. A matrix, or a stack of them in the last two axes.
  `offset`  a whole number; 0 by default. How far the triangle's longest diagonal lies
            above the main one. Unless it is 0, its sign picks the side.
  `lower`   true or false; true by default. Whether the triangle is the lower one.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (api/linalg-extracttrian {:A (nd/array [[4 2] [2 2]])}))
      ;=> [4.0 2.0 2.0]")

(call/defkeyed linalg-maketrian "linalg_maketrian" [A]
  "Fills a triangle of a matrix of zeros from a vector, in the order of
  `linalg-extracttrian`.

  `A`       an array; required. A vector, or a stack of them in the last axis.
  `offset`  a whole number; 0 by default. How far the triangle's longest diagonal lies
            above the main one. Unless it is 0, its sign picks the side.
  `lower`   true or false; true by default. Whether the triangle is the lower one.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (api/linalg-maketrian {:A (nd/array [1 2 3])}))
      ;=> [[1.0 0.0] [2.0 3.0]]")

(call/defkeyed reshape "reshape" [data]
  "Gives a copy with the same elements under another shape.

  `data`          an array; required. The input.
  `shape`         a list of whole numbers; optional. The lengths. 0 copies one, -1 takes
                  what is left, -2 copies all the rest, -3 merges two, and -4 splits one
                  into the two entries that follow.
  `reverse`       true or false; false by default. Whether those codes match the input's
                  axes from the last one.
  `target-shape`  a list of whole numbers; optional. An older form of `shape`, in which
                  0 takes what is left.
  `keep-highest`  true or false; false by default. Whether the input's first length
                  replaces that of `target-shape`.
  `out`           an array; optional. Receives the result.

      (nd/->nd-vec (api/reshape {:data (nd/array [[1 2 3] [4 5 6]]) :shape [-1 2]}))
      ;=> [[1.0 2.0] [3.0 4.0] [5.0 6.0]]")

(call/defkeyed reshape-like "reshape_like" [lhs rhs]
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

      (nd/->nd-vec (api/reshape-like {:lhs (nd/array [1 2 3 4]) :rhs (nd/array [[0 0] [0 0]])}))
      ;=> [[1.0 2.0] [3.0 4.0]]")

(call/defkeyed flatten "flatten" [data]
  "Keeps the first axis and merges all the others into a second.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/flatten {:data (nd/array [[[1 2] [3 4]]])}))
      ;=> [[1.0 2.0 3.0 4.0]]")

(call/defkeyed expand-dims "expand_dims" [data axis]
  "Adds an axis of length 1.

  `data`  an array; required. The input.
  `axis`  a whole number; required. Where it is in the result.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/expand-dims {:data (nd/array [1 2]) :axis 1}))
      ;=> [[1.0] [2.0]]")

(call/defkeyed squeeze "squeeze" [data]
  "Drops axes of length 1. One axis always remains.

  `data`  an array; required. The input.
  `axis`  a list of whole numbers; optional. The axes to drop. By default, all of length
          1.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/squeeze {:data (nd/array [[[1] [2]]])}))
      ;=> [1.0 2.0]")

(call/defkeyed shape-array "shape_array" [data]
  "Gives the input's lengths, as an int64 vector.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/shape-array {:data (nd/array [[1 2 3] [4 5 6]])}))
      ;=> [2 3]")

(call/defkeyed size-array "size_array" [data]
  "Gives the number of the input's elements, as int64.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/size-array {:data (nd/array [[1 2 3] [4 5 6]])}))
      ;=> [6]")

(call/defkeyed transpose "transpose" [data]
  "Reorders the axes.

  `data`  an array; required. The input.
  `axes`  a list of whole numbers; optional. The input's axis for each of the result's.
          By default they are reversed.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/transpose {:data (nd/array [[1 2 3] [4 5 6]])}))
      ;=> [[1.0 4.0] [2.0 5.0] [3.0 6.0]]")

(call/defkeyed swap-axis "SwapAxis" [data]
  "Exchanges two axes.

  `data`  an array; required. The input.
  `dim1`  a whole number; 0 by default. One axis.
  `dim2`  a whole number; 0 by default. The other.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/swap-axis {:data (nd/array [[1 2 3]]) :dim2 1}))
      ;=> [[1.0] [2.0] [3.0]]")

(call/defkeyed swapaxes "swapaxes" [data]
  "Exchanges two axes.

  `data`  an array; required. The input.
  `dim1`  a whole number; 0 by default. One axis.
  `dim2`  a whole number; 0 by default. The other.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/swapaxes {:data (nd/array [[1 2 3]]) :dim2 1}))
      ;=> [[1.0] [2.0] [3.0]]")

(call/defkeyed reverse "reverse" [data axis]
  "Reverses the order along some axes.

  `data`  an array; required. The input.
  `axis`  a list of whole numbers; required. The axes.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/reverse {:data (nd/array [[1 2] [3 4]]) :axis 1}))
      ;=> [[2.0 1.0] [4.0 3.0]]")

(call/defkeyed flip "flip" [data axis]
  "Reverses the order along some axes.

  `data`  an array; required. The input.
  `axis`  a list of whole numbers; required. The axes.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/flip {:data (nd/array [[1 2] [3 4]]) :axis 1}))
      ;=> [[2.0 1.0] [4.0 3.0]]")

(call/defkeyed depth-to-space "depth_to_space" [data block-size]
  "Spreads channels over square blocks of pixels. It undoes `space-to-depth`.

  `data`        an array; required. Of shape (batch, channels, height, width).
  `block-size`  a whole number; required. A block's side.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (api/depth-to-space {:data (nd/array [[[[1]] [[2]] [[3]] [[4]]]]) :block-size 2}))
      ;=> [[[[1.0 2.0] [3.0 4.0]]]]")

(call/defkeyed space-to-depth "space_to_depth" [data block-size]
  "Gathers each square block of pixels into channels.

  `data`        an array; required. Of shape (batch, channels, height, width).
  `block-size`  a whole number; required. A block's side.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (api/space-to-depth {:data (nd/array [[[[1 2] [3 4]]]]) :block-size 2}))
      ;=> [[[[1.0]] [[2.0]] [[3.0]] [[4.0]]]]")

(call/defkeyed diag "diag" [data]
  "Puts a vector on a diagonal of a matrix of zeros. Of any other input, it gives a
  diagonal as the last axis.

  `data`   an array; required. The input.
  `k`      a whole number; 0 by default. How far the diagonal lies above the main one.
  `axis1`  a whole number; 0 by default. The axis of the rows.
  `axis2`  a whole number; 1 by default. The axis of the columns.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/diag {:data (nd/array [[1 2] [3 4]])}))
      ;=> [1.0 4.0]")

(call/defkeyed concat "concat" [data num-args]
  "Joins arrays along an axis. Their other lengths must be equal.

  `data`      one or more arrays; required. The parts.
  `num-args`  a whole number; optional. The number of parts.
  `dim`       a whole number; 1 by default. The axis to join along.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/concat {:data [(nd/array [[1] [2]]) (nd/array [[3 4] [5 6]])]}))
      ;=> [[1.0 3.0 4.0] [2.0 5.0 6.0]]")

(call/defkeyed stack "stack" [data num-args]
  "Joins arrays of one shape along a new axis.

  `data`      one or more arrays; required. The parts.
  `axis`      a whole number; 0 by default. Where the new axis is in the result.
  `num-args`  a whole number; optional. The number of parts.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/stack {:data [(nd/array [1 2]) (nd/array [3 4])] :axis 1}))
      ;=> [[1.0 3.0] [2.0 4.0]]")

(call/defkeyed split "split" [data num-outputs]
  "Cuts an axis into equal parts, and gives them all.

  `data`          an array; required. The input.
  `num-outputs`   a whole number; required. The number of parts, which must divide the
                  length.
  `axis`          a whole number; 1 by default. The axis to cut.
  `squeeze-axis`  true or false; false by default. Whether to drop that axis. Each part
                  must then have length 1.
  `out`           an array; optional. Receives the result.

      (mapv nd/->nd-vec (api/split {:data (nd/array [[1 2] [3 4]]) :num-outputs 2}))
      ;=> [[[1.0] [3.0]] [[2.0] [4.0]]]")

(call/defkeyed slice-channel "SliceChannel" [data num-outputs]
  "Cuts an axis into equal parts, and gives them all.

  `data`          an array; required. The input.
  `num-outputs`   a whole number; required. The number of parts, which must divide the
                  length.
  `axis`          a whole number; 1 by default. The axis to cut.
  `squeeze-axis`  true or false; false by default. Whether to drop that axis. Each part
                  must then have length 1.
  `out`           an array; optional. Receives the result.

      (mapv nd/->nd-vec (api/slice-channel {:data (nd/array [[1 2] [3 4]]) :num-outputs 2}))
      ;=> [[[1.0] [3.0]] [[2.0] [4.0]]]")

(call/defkeyed broadcast-to "broadcast_to" [data]
  "Repeats the input along its axes of length 1.

  `data`   an array; required. The input.
  `shape`  a list of whole numbers; optional. The result's shape. 0 keeps a length.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-to {:data (nd/array [[1] [2]]) :shape [0 3]}))
      ;=> [[1.0 1.0 1.0] [2.0 2.0 2.0]]")

(call/defkeyed broadcast-axis "broadcast_axis" [data]
  "Repeats the input along some axes of length 1.

  `data`  an array; required. The input.
  `axis`  a list of whole numbers; optional. The axes.
  `size`  a list of whole numbers; optional. The new length of each.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-axis {:data (nd/array [[1] [2]]) :axis 1 :size 2}))
      ;=> [[1.0 1.0] [2.0 2.0]]")

(call/defkeyed broadcast-axes "broadcast_axes" [data]
  "Repeats the input along some axes of length 1.

  `data`  an array; required. The input.
  `axis`  a list of whole numbers; optional. The axes.
  `size`  a list of whole numbers; optional. The new length of each.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-axes {:data (nd/array [[1] [2]]) :axis 1 :size 2}))
      ;=> [[1.0 1.0] [2.0 2.0]]")

(call/defkeyed broadcast-like "broadcast_like" [lhs rhs]
  "Repeats `lhs` along its axes of length 1, to the lengths of `rhs`.

  `lhs`       an array; required. The elements.
  `rhs`       an array; required. An array of which only the shape matters.
  `lhs-axes`  a list of whole numbers; optional. The axes to stretch. By default all
              are.
  `rhs-axes`  a list of whole numbers; optional. For each of those, the axis whose
              length it takes.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/broadcast-like {:lhs (nd/array [[1] [2]]) :rhs (nd/array [[0 0] [0 0]])}))
      ;=> [[1.0 1.0] [2.0 2.0]]")

(call/defkeyed tile "tile" [data reps]
  "Repeats the whole input along each axis.

  `data`  an array; required. The input.
  `reps`  a list of whole numbers; required. How many times along each of the last axes.
          More entries add leading axes.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/tile {:data (nd/array [[1 2]]) :reps [2 2]}))
      ;=> [[1.0 2.0 1.0 2.0] [1.0 2.0 1.0 2.0]]")

(call/defkeyed repeat "repeat" [data repeats]
  "Repeats each element along an axis.

  `data`     an array; required. The input.
  `repeats`  a whole number; required. How many times each comes.
  `axis`     a whole number; optional. The axis. By default the array is flattened.
  `out`      an array; optional. Receives the result.

      (nd/->nd-vec (api/repeat {:data (nd/array [1 2]) :repeats 2}))
      ;=> [1.0 1.0 2.0 2.0]")

(call/defkeyed pad "pad" [data mode pad-width]
  "Adds a margin at both ends of each axis.

  `data`            an array; required. The input.
  `mode`            one of constant, edge, reflect; required. Whether it holds one
                    number, the nearest element, or the mirror image without the edge.
  `pad-width`       a list of whole numbers; required. For each axis in turn, the widths
                    before and after it.
  `constant-value`  a number; 0 by default. The number for `constant`.
  `out`             an array; optional. Receives the result.

      (nd/->nd-vec (api/pad {:data (nd/array [1 2 3]) :mode :reflect :pad-width [2 1]}))
      ;=> [3.0 2.0 1.0 2.0 3.0 2.0]")

(call/defkeyed slice "slice" [data begin end]
  "Gives a copy of a range of each of the first axes. A negative end counts from the
  back, a gap is open, and all are clamped.

  `data`   an array; required. The input.
  `begin`  a list of whole numbers or gaps; required. Where each range starts.
  `end`    a list of whole numbers or gaps; required. Where each stops, which is left
           out.
  `step`   a list of whole numbers or gaps; optional. The step of each, which may be
           negative; 1 by default.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/slice {:data (nd/array [[1 2 3] [4 5 6]]) :begin [1 0] :end [2 3] :step [1 2]}))
      ;=> [[4.0 6.0]]")

(call/defkeyed crop "crop" [data begin end]
  "Gives a copy of a range of each of the first axes. A negative end counts from the
  back, a gap is open, and all are clamped.

  `data`   an array; required. The input.
  `begin`  a list of whole numbers or gaps; required. Where each range starts.
  `end`    a list of whole numbers or gaps; required. Where each stops, which is left
           out.
  `step`   a list of whole numbers or gaps; optional. The step of each, which may be
           negative; 1 by default.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/crop {:data (nd/array [[1 2 3] [4 5 6]]) :begin [1 0] :end [2 3] :step [1 2]}))
      ;=> [[4.0 6.0]]")

(call/defkeyed slice-axis "slice_axis" [data axis begin end]
  "Gives a copy of a range of one axis. A negative end counts from the back.

  `data`   an array; required. The input.
  `axis`   a whole number; required. The axis.
  `begin`  a whole number; required. Where the range starts.
  `end`    a whole number; optional. Where it stops, which is left out. By default, at
           the end.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/slice-axis {:data (nd/array [[1 2 3] [4 5 6]]) :axis 1 :begin 1}))
      ;=> [[2.0 3.0] [5.0 6.0]]")

(call/defkeyed slice-like "slice_like" [data shape-like]
  "Gives a copy of the start of each axis, as long as another array's.

  `data`        an array; required. The input.
  `shape-like`  an array; required. An array of which only the shape matters.
  `axes`        a list of whole numbers; optional. The axes to shorten. By default all
                are.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (api/slice-like {:data (nd/array [[1 2 3] [4 5 6]]) :shape-like (nd/array [[0 0]])}))
      ;=> [[1.0 2.0]]")

(call/defkeyed take "take" [a indices]
  "Selects slices along an axis. In the result's shape, that of `indices` replaces the
  axis.

  `a`        an array; required. The input.
  `indices`  an array; required. Positions along the axis, of any dtype. Fractions
             truncate.
  `axis`     a whole number; 0 by default. The axis to select from.
  `mode`     one of clip, raise, wrap; clip by default. Whether an index out of range
             moves to the nearest end, is an error, or wraps around.
  `out`      an array; optional. Receives the result.

      (nd/->nd-vec (api/take {:a (nd/array [[1 2] [3 4] [5 6]]) :indices (nd/array [2 0])}))
      ;=> [[5.0 6.0] [1.0 2.0]]")

(call/defkeyed pick "pick" [data index]
  "Selects one element along an axis for each position of the other axes.

  `data`      an array; required. The input.
  `index`     an array; required. Positions along the axis, in the input's shape without
              that axis.
  `axis`      a whole number; -1 by default. The axis to select from.
  `keepdims`  true or false; false by default. Whether the axis remains, with length 1.
  `mode`      one of clip, wrap; clip by default. Whether an index out of range moves to
              the nearest end or wraps around.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/pick {:data (nd/array [[1 2] [3 4] [5 6]]) :index (nd/array [1 0 1])}))
      ;=> [2.0 3.0 6.0]")

(call/defkeyed choose-element-0index "choose_element_0index" [data index]
  "Selects one element along an axis for each position of the other axes.

  `data`      an array; required. The input.
  `index`     an array; required. Positions along the axis, in the input's shape without
              that axis.
  `axis`      a whole number; -1 by default. The axis to select from.
  `keepdims`  true or false; false by default. Whether the axis remains, with length 1.
  `mode`      one of clip, wrap; clip by default. Whether an index out of range moves to
              the nearest end or wraps around.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/choose-element-0index {:data (nd/array [[1 2] [3 4] [5 6]]) :index (nd/array [1 0 1])}))
      ;=> [2.0 3.0 6.0]")

(call/defkeyed batch-take "batch_take" [a indices]
  "Selects one element from each row of a matrix.

  `a`        an array; required. The matrix.
  `indices`  an array; required. A column for each row.
  `out`      an array; optional. Receives the result.

      (nd/->nd-vec (api/batch-take {:a (nd/array [[1 2] [3 4]]) :indices (nd/array [1 0])}))
      ;=> [2.0 3.0]")

(call/defkeyed fill-element-0index "fill_element_0index" [lhs mhs rhs]
  "Gives a copy of a matrix with one element of each row replaced.

  `lhs`  an array; required. The matrix.
  `mhs`  an array; required. A new value for each row.
  `rhs`  an array; required. A column for each row.
  `out`  an array; optional. Receives the result.

      (nd/->nd-vec (api/fill-element-0index {:lhs (nd/array [[1 2] [3 4]]) :mhs (nd/array [8 9]) :rhs (nd/array [1 0])}))
      ;=> [[1.0 8.0] [9.0 4.0]]")

(call/defkeyed embedding "Embedding" [data weight input-dim output-dim]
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

      (nd/->nd-vec (api/embedding {:data (nd/array [2 0]) :weight (nd/array [[1 2] [3 4] [5 6]]) :input-dim 3 :output-dim 2}))
      ;=> [[5.0 6.0] [1.0 2.0]]")

(call/defkeyed one-hot "one_hot" [indices depth]
  "Adds a last axis in which each index marks its own position.

  `indices`    an array; required. The positions to mark. One out of range marks
               nothing.
  `depth`      a whole number; required. The length of the new axis.
  `on-value`   a number; 1 by default. The value at a marked position.
  `off-value`  a number; 0 by default. The value elsewhere.
  `dtype`      a dtype; float32 by default. The result's dtype.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (api/one-hot {:indices (nd/array [2 0]) :depth 3}))
      ;=> [[0.0 0.0 1.0] [1.0 0.0 0.0]]")

(call/defkeyed gather-nd "gather_nd" [data indices]
  "Selects the parts at some coordinates.

  `data`     an array; required. The input.
  `indices`  an array; required. Coordinates along the first axes, a row for each axis.
             A negative one counts from the end.
  `out`      an array; optional. Receives the result.

      (nd/->nd-vec (api/gather-nd {:data (nd/array [[1 2] [3 4]]) :indices (nd/array [[1 0] [0 1]])}))
      ;=> [3.0 2.0]")

(call/defkeyed scatter-nd "scatter_nd" [data indices shape]
  "Puts parts at some coordinates of an array of zeros. Of two at one place, the later
  wins.

  `data`     an array; required. The parts, as `gather-nd` would give them.
  `indices`  an array; required. Coordinates along the first axes, a row for each axis.
             A negative one counts from the end.
  `shape`    a list of whole numbers; required. The result's shape.
  `out`      an array; optional. Receives the result.

      (nd/->nd-vec (api/scatter-nd {:data (nd/array [5 6]) :indices (nd/array [[1 0] [0 1]]) :shape [2 2]}))
      ;=> [[0.0 6.0] [5.0 0.0]]")

(call/defkeyed ravel-multi-index "ravel_multi_index" [data shape]
  "Turns coordinates into positions in row-major order.

  `data`   an array; required. The coordinates, a row for each axis.
  `shape`  a list of whole numbers; required. The lengths of the axes. The first may be
           -1, for no limit.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/ravel-multi-index {:data (nd/array [[1 0] [2 1]]) :shape [2 3]}))
      ;=> [5.0 1.0]")

(call/defkeyed unravel-index "unravel_index" [data shape]
  "Turns positions in row-major order into coordinates, a row for each axis.

  `data`   an array; required. The positions.
  `shape`  a list of whole numbers; required. The lengths of the axes. The first may be
           -1, for no limit.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/unravel-index {:data (nd/array [5 1]) :shape [2 3]}))
      ;=> [[1.0 0.0] [2.0 1.0]]")

(call/defkeyed sort "sort" [data]
  "Sorts along an axis. NaN is the largest, and equals keep their order.

  `data`       an array; required. The input.
  `axis`       a whole number; -1 by default. The axis to order along. If it is given as
               nothing, the array is flattened.
  `is-ascend`  true or false; true by default. Whether the smallest comes first.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (api/sort {:data (nd/array [3 1 2])}))
      ;=> [1.0 2.0 3.0]")

(call/defkeyed argsort "argsort" [data]
  "Gives the indices that would sort along an axis. NaN is the largest, and equals keep
  their order.

  `data`       an array; required. The input.
  `axis`       a whole number; -1 by default. The axis to order along. If it is given as
               nothing, the array is flattened.
  `is-ascend`  true or false; true by default. Whether the smallest comes first.
  `dtype`      a dtype; optional. The dtype of indices. By default it is float32, or
               int64 if that could not hold them all.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (api/argsort {:data (nd/array [3 1 2])}))
      ;=> [1.0 2.0 0.0]")

(call/defkeyed topk "topk" [data]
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

      (mapv nd/->nd-vec (api/topk {:data (nd/array [3 1 5]) :k 2 :ret-typ :both}))
      ;=> [[5.0 3.0] [2.0 0.0]]")

(call/defkeyed fully-connected "FullyConnected" [data weight bias num-hidden]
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

      (nd/->nd-vec (api/fully-connected {:data (nd/array [[1 2]]) :weight (nd/array [[1 0] [1 1] [0 3]]) :bias (nd/array [10 20 30]) :num-hidden 3}))
      ;=> [[11.0 23.0 36.0]]")

(call/defkeyed softmax "softmax" [data length]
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

      (nd/->nd-vec (api/softmax {:data (nd/array [[0 0] [1 3]])}))
      ;=> [[0.5 0.5] [0.11920291 0.880797]]")

(call/defkeyed log-softmax "log_softmax" [data]
  "Gives the logarithm of `softmax`, without its loss of small values.

  `data`         an array; required. The input.
  `axis`         a whole number; -1 by default. The axis to normalise.
  `temperature`  a number; 1 by default. Divides the input first.
  `dtype`        a dtype; optional. The result's dtype. By default, the input's.
  `use-length`   true or false; false by default. Whether `length` is given. Only
                 `softmax` takes one.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (api/log-softmax {:data (nd/array [[0 0] [1 3]])}))
      ;=> [[-0.6931472 -0.6931472] [-2.126928 -0.12692805]]")

(call/defkeyed softmin "softmin" [data]
  "Gives the `softmax` of minus the input.

  `data`         an array; required. The input.
  `axis`         a whole number; -1 by default. The axis to normalise.
  `temperature`  a number; 1 by default. Divides the input first.
  `dtype`        a dtype; optional. The result's dtype. By default, the input's.
  `use-length`   true or false; false by default. Whether `length` is given. Only
                 `softmax` takes one.
  `out`          an array; optional. Receives the result.

      (nd/->nd-vec (api/softmin {:data (nd/array [[0 0] [1 3]])}))
      ;=> [[0.5 0.5] [0.880797 0.11920291]]")

(call/defkeyed softmax-activation "SoftmaxActivation" [data]
  "An older `softmax`.

  `data`  an array; required. The input.
  `mode`  one of channel, instance; instance by default. Whether it runs along axis 1 or
          along the last axis.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/softmax-activation {:data (nd/array [[0 0]])}))
      ;=> [[0.5 0.5]]")

(call/defkeyed activation "Activation" [data act-type]
  "Applies a named function to each element. `softrelu` is log(1 + exp(x)).

  `data`      an array; required. The input.
  `act-type`  one of relu, sigmoid, softrelu, softsign, tanh; required. The function.
  `out`       an array; optional. Receives the result.

      (nd/->nd-vec (api/activation {:data (nd/array [-1 0 2]) :act-type :relu}))
      ;=> [0.0 0.0 2.0]")

(call/defkeyed leaky-re-lu "LeakyReLU" [data gamma]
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

      (nd/->nd-vec (api/leaky-re-lu {:data (nd/array [-2 0 2])}))
      ;=> [-0.5 0.0 2.0]")

(call/defkeyed dropout "Dropout" [data]
  "In training, zeroes elements at random and scales up the rest to keep the mean.
  Otherwise it copies.

  `data`       an array; required. The input.
  `p`          a number; 0.5 by default. The chance that an element is dropped.
  `mode`       one of always, training; training by default. When to drop.
  `axes`       a list of whole numbers; optional. The axes along which one choice is
               shared.
  `cudnn-off`  true or false; optional. Accepted for compatibility; it has no effect.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (api/dropout {:data (nd/array [1 2 3]) :p 0.25}))
      ;=> [1.0 2.0 3.0]")

(call/defkeyed batch-norm "BatchNorm" [data gamma beta moving-mean moving-var]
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

      (nd/->nd-vec (api/batch-norm {:data (nd/array [[5] [9]]) :gamma (nd/array [1]) :beta (nd/array [0]) :moving-mean (nd/array [1]) :moving-var (nd/array [4]) :eps 0}))
      ;=> [[2.0] [4.0]]")

(call/defkeyed batch-norm-v1 "BatchNorm_v1" [data gamma beta]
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

      (nd/->nd-vec (api/batch-norm-v1 {:data (nd/array [[5] [9]]) :gamma (nd/array [1]) :beta (nd/array [0]) :moving-mean (nd/array [1]) :moving-var (nd/array [4]) :eps 0}))
      ;=> [[2.0] [4.0]]")

(call/defkeyed layer-norm "LayerNorm" [data gamma beta]
  "Standardises along one axis, then scales and shifts.

  `data`             an array; required. The input.
  `gamma`            an array; required. A factor for each entry of the axis.
  `beta`             an array; required. An offset for each.
  `axis`             a whole number; -1 by default. The axis.
  `eps`              a number; 1e-5 by default. Added to the variance.
  `output-mean-var`  true or false; false by default. Whether to give the mean and the
                     standard deviation too.
  `out`              an array; optional. Receives the result.

      (nd/->nd-vec (api/layer-norm {:data (nd/array [[1 3] [0 8]]) :gamma (nd/array [1 2]) :beta (nd/array [0 10]) :eps 0}))
      ;=> [[-1.0 12.0] [-1.0 12.0]]")

(call/defkeyed group-norm "GroupNorm" [data gamma beta]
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

      (nd/->nd-vec (api/group-norm {:data (nd/array [[[1] [3] [0] [8]]]) :gamma (nd/array [1 2]) :beta (nd/array [0 10]) :num-groups 2 :eps 0}))
      ;=> [[[-1.0] [1.0] [8.0] [12.0]]]")

(call/defkeyed instance-norm "InstanceNorm" [data gamma beta]
  "Standardises each channel of each member of the batch, then scales and shifts it.

  `data`   an array; required. Of shape (batch, channels, ...).
  `gamma`  an array; required. A factor for each channel.
  `beta`   an array; required. An offset for each channel.
  `eps`    a number; 0.001 by default. Added to the variance.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/instance-norm {:data (nd/array [[[1 3] [0 8]]]) :gamma (nd/array [1 2]) :beta (nd/array [0 10]) :eps 0}))
      ;=> [[[-1.0 1.0] [8.0 12.0]]]")

(call/defkeyed l2-normalization "L2Normalization" [data]
  "Divides by the root of a sum of squares.

  `data`  an array; required. Of shape (batch, channels, ...).
  `eps`   a number; 1e-10 by default. Added to the sum.
  `mode`  one of channel, instance, spatial; instance by default. Whether the sum runs
          over the channels, over all axes but the first, or over those after the
          channels.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/l2-normalization {:data (nd/array [[3 4]])}))
      ;=> [[0.6 0.8]]")

(call/defkeyed lrn "LRN" [data nsize]
  "Local response normalisation: divides x by (`knorm` + `alpha` * m)^`beta`, where m is
  the sum of squares over nearby channels, over `nsize`.

  `data`   an array; required. Of shape (batch, channels, ...).
  `alpha`  a number; 0.0001 by default. The factor.
  `beta`   a number; 0.75 by default. The power.
  `knorm`  a number; 2 by default. The offset.
  `nsize`  a whole number; required. The odd number of channels in the window.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/lrn {:data (nd/array [[[1] [3]]]) :alpha 1 :beta 1 :knorm 1 :nsize 1}))
      ;=> [[[0.5] [0.3]]]")

(call/defkeyed convolution "Convolution" [data weight bias kernel num-filter]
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

      (nd/->nd-vec (api/convolution {:data (nd/array [[[1 2 4 8]]]) :weight (nd/array [[[-1 1]]]) :bias (nd/array [0]) :kernel [2] :num-filter 1}))
      ;=> [[[1.0 2.0 4.0]]]")

(call/defkeyed convolution-v1 "Convolution_v1" [data weight bias kernel num-filter]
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

      (nd/->nd-vec (api/convolution-v1 {:data (nd/array [[[1 2 4 8]]]) :weight (nd/array [[[-1 1]]]) :bias (nd/array [0]) :kernel [2] :num-filter 1}))
      ;=> [[[1.0 2.0 4.0]]]")

(call/defkeyed deconvolution "Deconvolution" [data weight bias kernel num-filter]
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

      (nd/->nd-vec (api/deconvolution {:data (nd/array [[[1 2]]]) :weight (nd/array [[[1 10]]]) :kernel [2] :stride [2] :num-filter 1}))
      ;=> [[[1.0 10.0 2.0 20.0]]]")

(call/defkeyed pooling "Pooling" [data]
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

      (nd/->nd-vec (api/pooling {:data (nd/array [[[1 4 3 2]]]) :kernel [2] :stride [2]}))
      ;=> [[[4.0 3.0]]]")

(call/defkeyed pooling-v1 "Pooling_v1" [data]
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

      (nd/->nd-vec (api/pooling-v1 {:data (nd/array [[[-1 -2]]]) :kernel [2] :pad [1]}))
      ;=> [[[0.0 -1.0 0.0]]]")

(call/defkeyed im2col "im2col" [data kernel]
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

      (nd/->nd-vec (api/im2col {:data (nd/array [[[1 2 3]]]) :kernel [2]}))
      ;=> [[[1.0 2.0] [2.0 3.0]]]")

(call/defkeyed col2im "col2im" [data output-size kernel]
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

      (nd/->nd-vec (api/col2im {:data (nd/array [[[1 2] [2 3]]]) :output-size [3] :kernel [2]}))
      ;=> [[[1.0 4.0 3.0]]]")

(call/defkeyed up-sampling "UpSampling" [data scale sample-type num-args]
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

      (nd/->nd-vec (api/up-sampling {:data [(nd/array [[[[1 2]]]])] :scale 2 :sample-type :nearest}))
      ;=> [[[[1.0 1.0 2.0 2.0] [1.0 1.0 2.0 2.0]]]]")

(call/defkeyed bilinear-sampler "BilinearSampler" [data grid]
  "Reads images at a grid of points, by bilinear interpolation. Outside an image it reads
  zeros.

  `data`       an array; required. Of shape (batch, channels, height, width).
  `grid`       an array; required. Of shape (batch, 2, rows, columns): each point's x
               and y, from -1 at the first pixel to 1 at the last.
  `cudnn-off`  true or false; optional. Accepted for compatibility; it has no effect.
  `out`        an array; optional. Receives the result.

      (nd/->nd-vec (api/bilinear-sampler {:data (nd/array [[[[0 4] [8 12]]]]) :grid (nd/array [[[[0]] [[-1]]]])}))
      ;=> [[[[2.0]]]]")

(call/defkeyed grid-generator "GridGenerator" [data transform-type]
  "Makes a grid for `bilinear-sampler`.

  `data`            an array; required. For `affine`, 2 by 3 matrices as (batch, 6). For
                    `warp`, each pixel's shift in x and y as (batch, 2, height, width).
  `transform-type`  one of affine, warp; required. The kind of input.
  `target-shape`    a list of whole numbers; (0,0) by default. The height and width of
                    an affine grid.
  `out`             an array; optional. Receives the result.

      (nd/->nd-vec (api/grid-generator {:data (nd/array [[1 0 0 0 1 0]]) :transform-type :affine :target-shape [2 2]}))
      ;=> [[[[-1.0 1.0] [-1.0 1.0]] [[-1.0 -1.0] [1.0 1.0]]]]")

(call/defkeyed spatial-transformer "SpatialTransformer" [data loc transform-type sampler-type]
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

      (nd/->nd-vec (api/spatial-transformer {:data (nd/array [[[[1 2] [3 4]]]]) :loc (nd/array [[-1 0 0 0 1 0]]) :target-shape [2 2] :transform-type :affine :sampler-type :bilinear}))
      ;=> [[[[2.0 1.0] [4.0 3.0]]]]")

(call/defkeyed roi-pooling "ROIPooling" [data rois pooled-size spatial-scale]
  "Cuts each region into a grid of bins and gives each bin's maximum, as (regions,
  channels, ...`pooled-size`). An empty bin gives 0.

  `data`           an array; required. Of shape (batch, channels, height, width).
  `rois`           an array; required. A row for each region: its image, and then left,
                   top, right and bottom, all included.
  `pooled-size`    a list of whole numbers; required. The rows and columns of bins.
  `spatial-scale`  a number; required. Multiplies the corners, which are then rounded.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (api/roi-pooling {:data (nd/array [[[[1 2 9] [3 4 9]]]]) :rois (nd/array [[0 0 0 1 1]]) :pooled-size [2 1] :spatial-scale 1}))
      ;=> [[[[2.0] [4.0]]]]")

(call/defkeyed correlation "Correlation" [data1 data2]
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

      (nd/->nd-vec (api/correlation {:data1 (nd/array [[[[1 2]]]]) :data2 (nd/array [[[[3 4]]]]) :max-displacement 0}))
      ;=> [[[[3.0 8.0]]]]")

(call/defkeyed rnn "RNN" [data parameters state state-cell sequence-length state-size num-layers mode]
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

      (nd/->nd-vec (api/rnn {:data (nd/array [[[1]] [[2]]]) :parameters (nd/array [1 10 0 0]) :state (nd/array [[[0]]]) :state-size 1 :num-layers 1 :mode :rnn_relu}))
      ;=> [[[1.0]] [[12.0]]]")

(call/defkeyed sequence-last "SequenceLast" [data sequence-length]
  "Gives the last real step of each sequence.

  `data`                 an array; required. Of shape (steps, batch, ...), or (batch,
                         steps, ...) if `axis` is 1.
  `sequence-length`      an array; optional. The number of real steps in each sequence.
  `use-sequence-length`  true or false; false by default. Whether `sequence-length` is
                         given. If not, every step is real.
  `axis`                 a whole number; 0 by default. The axis of the steps: 0 or 1.
  `out`                  an array; optional. Receives the result.

      (nd/->nd-vec (api/sequence-last {:data (nd/array [[1 2] [3 4] [5 6]]) :sequence-length (nd/array [2 3]) :use-sequence-length true}))
      ;=> [3.0 6.0]")

(call/defkeyed sequence-mask "SequenceMask" [data sequence-length]
  "Replaces what follows the real steps of each sequence.

  `data`                 an array; required. Of shape (steps, batch, ...), or (batch,
                         steps, ...) if `axis` is 1.
  `sequence-length`      an array; optional. The number of real steps in each sequence.
  `use-sequence-length`  true or false; false by default. Whether `sequence-length` is
                         given. If not, every step is real.
  `value`                a number; 0 by default. What replaces it.
  `axis`                 a whole number; 0 by default. The axis of the steps: 0 or 1.
  `out`                  an array; optional. Receives the result.

      (nd/->nd-vec (api/sequence-mask {:data (nd/array [[1 2] [3 4] [5 6]]) :sequence-length (nd/array [2 3]) :use-sequence-length true}))
      ;=> [[1.0 2.0] [3.0 4.0] [0.0 6.0]]")

(call/defkeyed sequence-reverse "SequenceReverse" [data sequence-length]
  "Reverses the real steps of each sequence.

  `data`                 an array; required. Of shape (steps, batch, ...), or (batch,
                         steps, ...) if `axis` is 1.
  `sequence-length`      an array; optional. The number of real steps in each sequence.
  `use-sequence-length`  true or false; false by default. Whether `sequence-length` is
                         given. If not, every step is real.
  `axis`                 a whole number; 0 by default. The axis of the steps: 0 or 1.
  `out`                  an array; optional. Receives the result.

      (nd/->nd-vec (api/sequence-reverse {:data (nd/array [[1 2] [3 4] [5 6]]) :sequence-length (nd/array [2 3]) :use-sequence-length true}))
      ;=> [[3.0 6.0] [1.0 4.0] [5.0 2.0]]")

(call/defkeyed softmax-output "SoftmaxOutput" [data label]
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

      (nd/->nd-vec (api/softmax-output {:data (nd/array [[0 0]]) :label (nd/array [1])}))
      ;=> [[0.5 0.5]]")

(call/defkeyed linear-regression-output "LinearRegressionOutput" [data label]
  "An output layer that gives its input. Whatever its cotangent, its gradient is x -
  label.

  `data`        an array; required. The input.
  `label`       an array; required. The targets, one for each element.
  `grad-scale`  a number; 1 by default. Multiplies the gradient, which is also divided
                by the number of elements in a row.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (api/linear-regression-output {:data (nd/array [0 0]) :label (nd/array [1 0])}))
      ;=> [0.0 0.0]")

(call/defkeyed logistic-regression-output "LogisticRegressionOutput" [data label]
  "An output layer that gives the sigmoid of its input. Whatever its cotangent, its
  gradient is sigmoid(x) - label.

  `data`        an array; required. The input.
  `label`       an array; required. The targets, one for each element.
  `grad-scale`  a number; 1 by default. Multiplies the gradient, which is also divided
                by the number of elements in a row.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (api/logistic-regression-output {:data (nd/array [0 0]) :label (nd/array [1 0])}))
      ;=> [0.5 0.5]")

(call/defkeyed mae-regression-output "MAERegressionOutput" [data label]
  "An output layer that gives its input. Whatever its cotangent, its gradient is sign(x -
  label).

  `data`        an array; required. The input.
  `label`       an array; required. The targets, one for each element.
  `grad-scale`  a number; 1 by default. Multiplies the gradient, which is also divided
                by the number of elements in a row.
  `out`         an array; optional. Receives the result.

      (nd/->nd-vec (api/mae-regression-output {:data (nd/array [0 0]) :label (nd/array [1 0])}))
      ;=> [0.0 0.0]")

(call/defkeyed svm-output "SVMOutput" [data label]
  "An output layer that gives its input. Whatever its cotangent, its gradient is that of
  a hinge loss of each class against the rest.

  `data`                        an array; required. The input.
  `label`                       an array; required. Each row's class.
  `margin`                      a number; 1 by default. The margin.
  `regularization-coefficient`  a number; 1 by default. Multiplies the gradient.
  `use-linear`                  true or false; false by default. Whether the hinge is
                                plain, not squared.
  `out`                         an array; optional. Receives the result.

      (nd/->nd-vec (api/svm-output {:data (nd/array [[2 -1]]) :label (nd/array [0])}))
      ;=> [[2.0 -1.0]]")

(call/defkeyed make-loss "make_loss" [data]
  "An output layer that gives its input. Whatever its cotangent, its gradient is ones.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/->nd-vec (api/make-loss {:data (nd/array [1 2])}))
      ;=> [1.0 2.0]")

(call/defkeyed identity-attach-kl-sparse-reg "IdentityAttachKLSparseReg" [data]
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

      (nd/->nd-vec (api/identity-attach-kl-sparse-reg {:data (nd/array [[0.5 0.25]])}))
      ;=> [[0.5 0.25]]")

(call/defkeyed softmax-cross-entropy "softmax_cross_entropy" [data label]
  "Gives the sum over the rows of -log(softmax(row)[label]).

  `data`   an array; required. Of shape (batch, classes).
  `label`  an array; required. Each row's class.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/softmax-cross-entropy {:data (nd/array [[100 0]]) :label (nd/array [1])}))
      ;=> [100.0]")

(call/defkeyed ctc-loss "ctc_loss" [data label data-lengths label-lengths]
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

      (nd/->nd-vec (api/ctc-loss {:data (nd/array [[[0 0]]]) :label (nd/array [[1]])}))
      ;=> [0.6931472]")

(call/defkeyed adam-update "adam_update" [weight grad mean var lr]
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

      (nd/->nd-vec (api/adam-update {:weight (nd/array [1 2]) :grad (nd/array [4 8]) :mean (nd/array [0 0]) :var (nd/array [0 0]) :lr 0.125}))
      ;=> [0.60471535 1.6047153]")

(call/defkeyed ftml-update "ftml_update" [weight grad d v z lr t]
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

      (nd/->nd-vec (api/ftml-update {:weight (nd/array [1 2]) :grad (nd/array [4 8]) :d (nd/array [0 0]) :v (nd/array [0 0]) :z (nd/array [0 0]) :lr 0.125 :t 1}))
      ;=> [0.875 1.875]")

(call/defkeyed ftrl-update "ftrl_update" [weight grad z n lr]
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

      (nd/->nd-vec (api/ftrl-update {:weight (nd/array [1 2]) :grad (nd/array [4 8]) :z (nd/array [0 0]) :n (nd/array [0 0]) :lr 0.125}))
      ;=> [0.69975 1.6665277]")

(call/defkeyed rmsprop-update "rmsprop_update" [weight grad n lr]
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

      (nd/->nd-vec (api/rmsprop-update {:weight (nd/array [1 2]) :grad (nd/array [4 8]) :n (nd/array [0 0]) :lr 0.125}))
      ;=> [0.440983 1.440983]")

(call/defkeyed rmspropalex-update "rmspropalex_update" [weight grad n g delta lr]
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

      (nd/->nd-vec (api/rmspropalex-update {:weight (nd/array [1 2]) :grad (nd/array [4 8]) :n (nd/array [0 0]) :g (nd/array [0 0]) :delta (nd/array [0 0]) :lr 0.125}))
      ;=> [0.42646068 1.4264607]")

(call/defkeyed signsgd-update "signsgd_update" [weight grad lr]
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

      (nd/->nd-vec (api/signsgd-update {:weight (nd/array [1 2]) :grad (nd/array [4 8]) :lr 0.125}))
      ;=> [0.875 1.875]")

(call/defkeyed signum-update "signum_update" [weight grad mom lr]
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

      (nd/->nd-vec (api/signum-update {:weight (nd/array [1 2]) :grad (nd/array [4 8]) :mom (nd/array [0 0]) :lr 0.125}))
      ;=> [0.875 1.875]")

(call/defkeyed sgd-update "sgd_update" [weight grad lr]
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

      (nd/->nd-vec (api/sgd-update {:weight (nd/array [1 2]) :grad (nd/array [4 8]) :lr 0.125}))
      ;=> [0.5 1.0]")

(call/defkeyed sgd-mom-update "sgd_mom_update" [weight grad mom lr]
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

      (nd/->nd-vec (api/sgd-mom-update {:weight (nd/array [1 2]) :grad (nd/array [4 8]) :mom (nd/array [0 0]) :lr 0.125}))
      ;=> [0.5 1.0]")

(call/defkeyed nag-mom-update "nag_mom_update" [weight grad mom lr]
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

      (nd/->nd-vec (api/nag-mom-update {:weight (nd/array [1 2]) :grad (nd/array [4 8]) :mom (nd/array [0 0]) :lr 0.125}))
      ;=> [0.5 1.0]")

(call/defkeyed lamb-update-phase1 "lamb_update_phase1" [weight grad mean var t wd]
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

      (nd/->nd-vec (api/lamb-update-phase1 {:weight (nd/array [1 2]) :grad (nd/array [4 8]) :mean (nd/array [0 0]) :var (nd/array [0 0]) :t 1 :wd 0}))
      ;=> [0.99999976 0.9999999]")

(call/defkeyed mp-sgd-update "mp_sgd_update" [weight grad weight32 lr]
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

      (nd/->nd-vec (api/mp-sgd-update {:weight (nd/array [1 2]) :grad (nd/array [4 8]) :weight32 (nd/array [1 2]) :lr 0.125}))
      ;=> [0.5 1.0]")

(call/defkeyed mp-sgd-mom-update "mp_sgd_mom_update" [weight grad mom weight32 lr]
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

      (nd/->nd-vec (api/mp-sgd-mom-update {:weight (nd/array [1 2]) :grad (nd/array [4 8]) :mom (nd/array [0 0]) :weight32 (nd/array [1 2]) :lr 0.125}))
      ;=> [0.5 1.0]")

(call/defkeyed mp-nag-mom-update "mp_nag_mom_update" [weight grad mom weight32 lr]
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

      (nd/->nd-vec (api/mp-nag-mom-update {:weight (nd/array [1 2]) :grad (nd/array [4 8]) :mom (nd/array [0 0]) :weight32 (nd/array [1 2]) :lr 0.125}))
      ;=> [0.5 1.0]")

(call/defkeyed mp-lamb-update-phase1 "mp_lamb_update_phase1" [weight grad mean var weight32 t wd]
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

      (nd/->nd-vec (api/mp-lamb-update-phase1 {:weight (nd/array [1 2]) :grad (nd/array [4 8]) :mean (nd/array [0 0]) :var (nd/array [0 0]) :weight32 (nd/array [1 2]) :t 1 :wd 0}))
      ;=> [0.99999976 0.9999999]")

(call/defkeyed multi-sgd-update "multi_sgd_update" [data lrs wds]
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

      (nd/->nd-vec (api/multi-sgd-update {:data [(nd/array [1 2]) (nd/array [4 8])] :lrs [0.125] :wds [0]}))
      ;=> [0.5 1.0]")

(call/defkeyed multi-sgd-mom-update "multi_sgd_mom_update" [data lrs wds]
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

      (nd/->nd-vec (api/multi-sgd-mom-update {:data [(nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0])] :lrs [0.125] :wds [0]}))
      ;=> [0.5 1.0]")

(call/defkeyed multi-mp-sgd-update "multi_mp_sgd_update" [data lrs wds]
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

      (nd/->nd-vec (api/multi-mp-sgd-update {:data [(nd/array [1 2]) (nd/array [4 8]) (nd/array [1 2])] :lrs [0.125] :wds [0]}))
      ;=> [0.5 1.0]")

(call/defkeyed multi-mp-sgd-mom-update "multi_mp_sgd_mom_update" [data lrs wds]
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

      (nd/->nd-vec (api/multi-mp-sgd-mom-update {:data [(nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) (nd/array [1 2])] :lrs [0.125] :wds [0]}))
      ;=> [0.5 1.0]")

(call/defkeyed preloaded-multi-sgd-update "preloaded_multi_sgd_update" [data]
  "A step of gradient descent for several weights. It gives the new weights, and changes
  any states in place. For each weight in turn, `data` has itself, its gradient. Last
  come a vector of learning rates and a vector of weight decays.

  `data`           one or more arrays; required. The arrays.
  `rescale-grad`   a number; 1 by default. Multiplies the gradient first.
  `clip-gradient`  a number; -1 by default. Then limits the size of the gradient's
                   elements, unless it is negative.
  `num-weights`    a whole number; optional. The number of weights.
  `out`            an array; optional. Receives the result.

      (nd/->nd-vec (api/preloaded-multi-sgd-update {:data [(nd/array [1 2]) (nd/array [4 8]) (nd/array [0.125]) (nd/array [0])]}))
      ;=> [0.5 1.0]")

(call/defkeyed preloaded-multi-sgd-mom-update "preloaded_multi_sgd_mom_update" [data]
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

      (nd/->nd-vec (api/preloaded-multi-sgd-mom-update {:data [(nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) (nd/array [0.125]) (nd/array [0])]}))
      ;=> [0.5 1.0]")

(call/defkeyed preloaded-multi-mp-sgd-update "preloaded_multi_mp_sgd_update" [data]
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

      (nd/->nd-vec (api/preloaded-multi-mp-sgd-update {:data [(nd/array [1 2]) (nd/array [4 8]) (nd/array [1 2]) (nd/array [0.125]) (nd/array [0])]}))
      ;=> [0.5 1.0]")

(call/defkeyed preloaded-multi-mp-sgd-mom-update "preloaded_multi_mp_sgd_mom_update" [data]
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

      (nd/->nd-vec (api/preloaded-multi-mp-sgd-mom-update {:data [(nd/array [1 2]) (nd/array [4 8]) (nd/array [0 0]) (nd/array [1 2]) (nd/array [0.125]) (nd/array [0])]}))
      ;=> [0.5 1.0]")

(call/defkeyed lamb-update-phase2 "lamb_update_phase2" [weight g r1 r2 lr]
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

      (nd/->nd-vec (api/lamb-update-phase2 {:weight (nd/array [3 4]) :g (nd/array [1 0]) :r1 (nd/array [5]) :r2 (nd/array [1]) :lr 0.125}))
      ;=> [2.375 4.0]")

(call/defkeyed mp-lamb-update-phase2 "mp_lamb_update_phase2" [weight g r1 r2 weight32 lr]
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

      (nd/->nd-vec (api/mp-lamb-update-phase2 {:weight (nd/array [3 4]) :g (nd/array [1 0]) :r1 (nd/array [5]) :r2 (nd/array [1]) :weight32 (nd/array [3 4]) :lr 0.125}))
      ;=> [2.375 4.0]")

(call/defkeyed multi-lars "multi_lars" [lrs weights-sum-sq grads-sum-sq wds eta eps]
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

      (nd/->nd-vec (api/multi-lars {:lrs (nd/array [1 1]) :weights-sum-sq (nd/array [4 0]) :grads-sum-sq (nd/array [16 16]) :wds (nd/array [0 0]) :eta 0.5 :eps 0}))
      ;=> [0.25 1.0]")

(call/defkeyed reset-arrays "reset_arrays" [data num-arrays]
  "Fills arrays with zeros, in place. It has no result.

  `data`        one or more arrays; required. The arrays.
  `num-arrays`  a whole number; optional. Their number.
  `out`         an array; optional. Receives the result.

      (mapv nd/->nd-vec (api/reset-arrays {:data [(nd/array [1 2]) (nd/array [3])]}))
      ;=> []")

(call/defkeyed uniform "uniform" []
  "Draws from a uniform distribution, without its upper bound.

  `low`    a number; 0 by default. The lower bound.
  `high`   a number; 1 by default. The upper bound.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/uniform {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed random-uniform "random_uniform" []
  "Draws from a uniform distribution, without its upper bound.

  `low`    a number; 0 by default. The lower bound.
  `high`   a number; 1 by default. The upper bound.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/random-uniform {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed sample-uniform "sample_uniform" [low high]
  "Draws from a uniform distribution, without its upper bound for each element of the
  parameters, which have one shape.

  `low`    an array; required. The lower bound.
  `high`   an array; required. The upper bound.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/sample-uniform {:low (nd/array [1 1]) :high (nd/array [1 1]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed normal "normal" []
  "Draws from a normal distribution.

  `loc`    a number; 0 by default. The mean.
  `scale`  a number; 1 by default. The standard deviation.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/normal {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed random-normal "random_normal" []
  "Draws from a normal distribution.

  `loc`    a number; 0 by default. The mean.
  `scale`  a number; 1 by default. The standard deviation.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/random-normal {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed sample-normal "sample_normal" [mu sigma]
  "Draws from a normal distribution for each element of the parameters, which have one
  shape.

  `mu`     an array; required. The mean.
  `sigma`  an array; required. The standard deviation.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/sample-normal {:mu (nd/array [1 1]) :sigma (nd/array [1 1]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed random-gamma "random_gamma" []
  "Draws from a gamma distribution.

  `alpha`  a number; 1 by default. The shape.
  `beta`   a number; 1 by default. The scale.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/random-gamma {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed sample-gamma "sample_gamma" [alpha beta]
  "Draws from a gamma distribution for each element of the parameters, which have one
  shape.

  `alpha`  an array; required. The shape.
  `beta`   an array; required. The scale.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/sample-gamma {:alpha (nd/array [1 1]) :beta (nd/array [1 1]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed random-exponential "random_exponential" []
  "Draws from an exponential distribution.

  `lam`    a number; 1 by default. The rate.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/random-exponential {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed sample-exponential "sample_exponential" [lam]
  "Draws from an exponential distribution for each element of the parameters, which have
  one shape.

  `lam`    an array; required. The rate.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/sample-exponential {:lam (nd/array [1 1]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed random-poisson "random_poisson" []
  "Draws from a Poisson distribution.

  `lam`    a number; 1 by default. The rate.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/random-poisson {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed sample-poisson "sample_poisson" [lam]
  "Draws from a Poisson distribution for each element of the parameters, which have one
  shape.

  `lam`    an array; required. The rate.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/sample-poisson {:lam (nd/array [1 1]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed random-negative-binomial "random_negative_binomial" []
  "Draws from the number of failures before `k` successes.

  `k`      a number; 1 by default. The number of successes that ends the trials.
  `p`      a number; 1 by default. The chance of success.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/random-negative-binomial {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed sample-negative-binomial "sample_negative_binomial" [k p]
  "Draws from the number of failures before `k` successes for each element of the
  parameters, which have one shape.

  `k`      an array; required. The number of successes that ends the trials.
  `p`      an array; required. The chance of success.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/sample-negative-binomial {:k (nd/array [1 1]) :p (nd/array [1 1]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed random-generalized-negative-binomial "random_generalized_negative_binomial" []
  "Draws from a negative binomial distribution with a given mean.

  `mu`     a number; 1 by default. The mean.
  `alpha`  a number; 1 by default. The dispersion: the variance is `mu` + `alpha` *
           `mu`^2.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/random-generalized-negative-binomial {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed sample-generalized-negative-binomial "sample_generalized_negative_binomial" [mu alpha]
  "Draws from a negative binomial distribution with a given mean for each element of the
  parameters, which have one shape.

  `mu`     an array; required. The mean.
  `alpha`  an array; required. The dispersion: the variance is `mu` + `alpha` * `mu`^2.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/sample-generalized-negative-binomial {:mu (nd/array [1 1]) :alpha (nd/array [1 1]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed random-randint "random_randint" [low high]
  "Draws whole numbers, each as likely as any other. They are int32 by default.

  `low`    a whole number; required. The lowest.
  `high`   a whole number; required. The upper bound, which is never drawn.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (api/random-randint {:low 0 :high 6 :shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed shuffle "shuffle" [data]
  "Gives the entries of the first axis in a random order.

  `data`  an array; required. The input.
  `out`   an array; optional. Receives the result.

      (nd/shape-vec (api/shuffle {:data (nd/array [1 2 3])}))
      ;=> [3]")

(call/defkeyed sample-multinomial "sample_multinomial" [data]
  "Draws classes from each distribution along the last axis.

  `data`      an array; required. The chances. They are divided by their sum.
  `shape`     a list of whole numbers; optional. The axes of each distribution's draws,
              in place of the last axis. By default there is one draw.
  `get-prob`  true or false; false by default. Whether to give the logarithm of each
              draw's chance too, which has a gradient.
  `dtype`     a dtype; int32 by default. The dtype of the classes.
  `out`       an array; optional. Receives the result.

      (nd/shape-vec (api/sample-multinomial {:data (nd/array [[0.2 0.8] [0.5 0.5]]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed random-pdf-uniform "random_pdf_uniform" [sample low high]
  "Gives the density of a uniform distribution at each sample. The parameters have one
  shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `low`     an array; required. The lower bound.
  `high`    an array; required. The upper bound.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (api/random-pdf-uniform {:sample (nd/array [[1 3]]) :low (nd/array [0]) :high (nd/array [2])}))
      ;=> [[0.5 0.0]]")

(call/defkeyed random-pdf-normal "random_pdf_normal" [sample mu sigma]
  "Gives the density of a normal distribution at each sample. The parameters have one
  shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `mu`      an array; required. The mean.
  `sigma`   an array; required. The standard deviation.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (api/random-pdf-normal {:sample (nd/array [[1 2]]) :mu (nd/array [2]) :sigma (nd/array [0.5])}))
      ;=> [[0.107981935 0.7978846]]")

(call/defkeyed random-pdf-gamma "random_pdf_gamma" [sample alpha beta]
  "Gives the density of a gamma distribution at each sample. The parameters have one
  shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `alpha`   an array; required. The shape.
  `beta`    an array; required. The rate.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (api/random-pdf-gamma {:sample (nd/array [[1 2]]) :alpha (nd/array [2]) :beta (nd/array [0.5])}))
      ;=> [[0.15163267 0.18393973]]")

(call/defkeyed random-pdf-exponential "random_pdf_exponential" [sample lam]
  "Gives the density of an exponential distribution at each sample. The parameters have
  one shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `lam`     an array; required. The rate.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (api/random-pdf-exponential {:sample (nd/array [[1 2]]) :lam (nd/array [2])}))
      ;=> [[0.27067056 0.03663128]]")

(call/defkeyed random-pdf-poisson "random_pdf_poisson" [sample lam]
  "Gives the density of a Poisson distribution at each sample. The parameters have one
  shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `lam`     an array; required. The rate.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (api/random-pdf-poisson {:sample (nd/array [[1 2]]) :lam (nd/array [2])}))
      ;=> [[0.27067056 0.27067056]]")

(call/defkeyed random-pdf-negative-binomial "random_pdf_negative_binomial" [sample k p]
  "Gives the density of the number of failures before `k` successes at each sample. The
  parameters have one shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `k`       an array; required. The number of successes that ends the trials.
  `p`       an array; required. The chance of success.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (api/random-pdf-negative-binomial {:sample (nd/array [[1 2]]) :k (nd/array [2]) :p (nd/array [0.5])}))
      ;=> [[0.25 0.1875]]")

(call/defkeyed random-pdf-generalized-negative-binomial "random_pdf_generalized_negative_binomial" [sample mu alpha]
  "Gives the density of a negative binomial distribution with a given mean at each
  sample. The parameters have one shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `mu`      an array; required. The mean.
  `alpha`   an array; required. The dispersion: the variance is `mu` + `alpha` * `mu`^2.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (api/random-pdf-generalized-negative-binomial {:sample (nd/array [[1 2]]) :mu (nd/array [2]) :alpha (nd/array [0.5])}))
      ;=> [[0.25 0.1875]]")

(call/defkeyed random-pdf-dirichlet "random_pdf_dirichlet" [sample alpha]
  "Gives the density of a Dirichlet distribution, over the last axis, at each sample. The
  parameters have one shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `alpha`   an array; required. The concentrations, with that last axis too.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (api/random-pdf-dirichlet {:sample (nd/array [[0.5 0.5]]) :alpha (nd/array [2 2])}))
      ;=> [1.5]")

(call/defkeyed cast-storage "cast_storage" [data stype]
  "Gives a copy in another storage. A sparse one holds only the elements, or the rows,
  that are not zero.

  `data`   an array; required. The input.
  `stype`  one of csr, default, row_sparse; required. The storage; `default` is dense.
           `csr` needs a matrix.
  `out`    an array; optional. Receives the result.

      (nd/->nd-vec (api/cast-storage {:data (nd/array [[0 2] [0 0]]) :stype :csr}))
      ;=> [[0.0 2.0] [0.0 0.0]]")

(call/defkeyed custom "Custom" [data op-type]
  "Calls an operator that `operator/register` or `operator/load-library` has added. Any
  other key is a parameter of that operator.

  `data`     one or more arrays; required. The inputs.
  `op-type`  text; required. The operator's name.
  `out`      an array; optional. Receives the result.")
