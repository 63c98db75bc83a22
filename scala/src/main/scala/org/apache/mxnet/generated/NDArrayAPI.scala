// Generated from the operator registry by scripts/generate. Do not edit.

package org.apache.mxnet

/** Each operator with typed arguments. It is `NDArray.api`. */
object NDArrayAPI {
  /**
   * Gives the absolute value of each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def abs(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("abs")(data)("out" -> out)

  /**
   * Gives -1, 0 or 1 by the sign of each element. NaN stays NaN.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def sign(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sign")(data)("out" -> out)

  /**
   * Replaces each negative element with 0.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def relu(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("relu")(data)("out" -> out)

  /**
   * Rounds each element down.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def floor(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("floor")(data)("out" -> out)

  /**
   * Rounds each element up.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def ceil(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("ceil")(data)("out" -> out)

  /**
   * Rounds each element towards zero.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def trunc(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("trunc")(data)("out" -> out)

  /**
   * Rounds each element towards zero.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def fix(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("fix")(data)("out" -> out)

  /**
   * Rounds each element to the nearest whole number. Halves go away from zero.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def round(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("round")(data)("out" -> out)

  /**
   * Rounds each element to the nearest whole number. Halves go down.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def rint(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("rint")(data)("out" -> out)

  /**
   * Gives the square root of each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def sqrt(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sqrt")(data)("out" -> out)

  /**
   * Gives the cube root of each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def cbrt(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("cbrt")(data)("out" -> out)

  /**
   * Raises e to the power of each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def exp(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("exp")(data)("out" -> out)

  /**
   * Gives exp(x) - 1 for each element, accurately near 0.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def expm1(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("expm1")(data)("out" -> out)

  /**
   * Gives the natural logarithm of each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def log(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("log")(data)("out" -> out)

  /**
   * Gives log(1 + x) for each element, accurately near 0.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def log1p(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("log1p")(data)("out" -> out)

  /**
   * Gives the base-2 logarithm of each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def log2(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("log2")(data)("out" -> out)

  /**
   * Gives the base-10 logarithm of each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def log10(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("log10")(data)("out" -> out)

  /**
   * Gives the sine of each angle, in radians.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def sin(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sin")(data)("out" -> out)

  /**
   * Gives the cosine of each angle, in radians.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def cos(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("cos")(data)("out" -> out)

  /**
   * Gives the tangent of each angle, in radians.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def tan(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("tan")(data)("out" -> out)

  /**
   * Gives the angle from -pi/2 to pi/2 whose sine is each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def arcsin(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("arcsin")(data)("out" -> out)

  /**
   * Gives the angle from 0 to pi whose cosine is each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def arccos(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("arccos")(data)("out" -> out)

  /**
   * Gives the angle from -pi/2 to pi/2 whose tangent is each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def arctan(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("arctan")(data)("out" -> out)

  /**
   * Gives the hyperbolic sine of each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def sinh(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sinh")(data)("out" -> out)

  /**
   * Gives the hyperbolic cosine of each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def cosh(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("cosh")(data)("out" -> out)

  /**
   * Gives the hyperbolic tangent of each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def tanh(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("tanh")(data)("out" -> out)

  /**
   * Gives the inverse hyperbolic sine of each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def arcsinh(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("arcsinh")(data)("out" -> out)

  /**
   * Gives the inverse hyperbolic cosine of each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def arccosh(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("arccosh")(data)("out" -> out)

  /**
   * Gives the inverse hyperbolic tangent of each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def arctanh(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("arctanh")(data)("out" -> out)

  /**
   * Gives 1 / (1 + exp(-x)) for each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def sigmoid(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sigmoid")(data)("out" -> out)

  /**
   * Gives Gauss's error function of each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def erf(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("erf")(data)("out" -> out)

  /**
   * Gives the inverse of the error function at each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def erfinv(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("erfinv")(data)("out" -> out)

  /**
   * Gives the gamma function of each element: (n - 1)! for a whole n.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def gamma(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("gamma")(data)("out" -> out)

  /**
   * Gives log(abs(gamma(x))) for each element, without overflow.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def gammaln(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("gammaln")(data)("out" -> out)

  /**
   * Gives 1 / x for each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def reciprocal(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("reciprocal")(data)("out" -> out)

  /**
   * Gives 1 / sqrt(x) for each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def rsqrt(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("rsqrt")(data)("out" -> out)

  /**
   * Gives 1 / cbrt(x) for each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def rcbrt(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("rcbrt")(data)("out" -> out)

  /**
   * Converts each angle from radians to degrees.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def degrees(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("degrees")(data)("out" -> out)

  /**
   * Converts each angle from degrees to radians.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def radians(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("radians")(data)("out" -> out)

  /**
   * Gives x / (1 + abs(x)) for each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def softsign(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("softsign")(data)("out" -> out)

  /**
   * Changes the sign of each element.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def negative(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("negative")(data)("out" -> out)

  /**
   * Multiplies each element by itself.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def square(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("square")(data)("out" -> out)

  /**
   * Gives 1 where an element is 0, and 0 elsewhere.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def logical_not(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("logical_not")(data)("out" -> out)

  /**
   * Limits each element to the range from `a_min` to `a_max`.
   *
   * @param data an array; required. The input.
   * @param a_min a number; required. The lowest value kept.
   * @param a_max a number; required. The highest value kept.
   * @param out Receives the result.
   */
  def clip(
      data: NDArray,
      a_min: Double,
      a_max: Double,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("clip")(data)("a_min" -> a_min, "a_max" -> a_max, "out" -> out)

  /**
   * Gives `alpha` * x + `beta` for each element, limited to the range 0 to 1.
   *
   * @param data an array; required. The input.
   * @param alpha a number; 0.2 by default. The slope.
   * @param beta a number; 0.5 by default. The value at 0.
   * @param out Receives the result.
   */
  def hard_sigmoid(
      data: NDArray,
      alpha: Option[Scalar] = None,
      beta: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("hard_sigmoid")(data)("alpha" -> alpha, "beta" -> beta, "out" -> out)

  /**
   * Huber's loss of each element: (s * x)^2 / 2 where abs(x) < 1 / s^2, and abs(x) - 0.5 /
   * s^2 elsewhere.
   *
   * @param data an array; required. The input.
   * @param scalar a number; 1 by default. The s of the formula. A larger one narrows the
   * rounded part.
   * @param out Receives the result.
   */
  def smooth_l1(
      data: NDArray,
      scalar: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("smooth_l1")(data)("scalar" -> scalar, "out" -> out)

  /**
   * Gives a copy of the input.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def identity(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("identity")(data)("out" -> out)

  /**
   * Gives a copy of the input through which no gradient flows.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def BlockGrad(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("BlockGrad")(data)("out" -> out)

  /**
   * Gives a copy of the input through which no gradient flows.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def stop_gradient(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("stop_gradient")(data)("out" -> out)

  /**
   * Gives zeros in the input's shape and dtype.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def zeros_like(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("zeros_like")(data)("out" -> out)

  /**
   * Gives ones in the input's shape and dtype.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def ones_like(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("ones_like")(data)("out" -> out)

  /**
   * Converts each element to another dtype. Fractions truncate, and integers that do not fit
   * wrap around.
   *
   * @param data an array; required. The input.
   * @param dtype a dtype; required. The result's dtype.
   * @param out Receives the result.
   */
  def Cast(
      data: NDArray,
      dtype: String,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Cast")(data)("dtype" -> dtype, "out" -> out)

  /**
   * Converts each element to another dtype. Fractions truncate, and integers that do not fit
   * wrap around.
   *
   * @param data an array; required. The input.
   * @param dtype a dtype; required. The result's dtype.
   * @param out Receives the result.
   */
  def cast(
      data: NDArray,
      dtype: String,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("cast")(data)("dtype" -> dtype, "out" -> out)

  /**
   * Converts among float32 and the half floats, for mixed precision. Other dtypes are
   * unchanged.
   *
   * @param data an array; required. The input.
   * @param dtype a dtype; required. The result's dtype.
   * @param out Receives the result.
   */
  def amp_cast(
      data: NDArray,
      dtype: String,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("amp_cast")(data)("dtype" -> dtype, "out" -> out)

  /**
   * Converts floating-point arrays to the widest dtype among them, and gives them all.
   * Others are unchanged.
   *
   * @param data one or more arrays; required. The inputs.
   * @param num_outputs a whole number; optional. The number of inputs.
   * @param cast_narrow true or false; false by default. Whether to choose the narrowest
   * dtype instead.
   * @param out Receives the result.
   */
  def amp_multicast(
      data: Array[NDArray],
      num_outputs: Int,
      cast_narrow: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("amp_multicast")(data)("num_outputs" -> num_outputs, "cast_narrow" -> cast_narrow, "out" -> out)

  /**
   * Adds two arrays, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_add(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_add")(lhs, rhs)("out" -> out)

  /**
   * Adds two arrays, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_plus(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_plus")(lhs, rhs)("out" -> out)

  /**
   * Subtracts `rhs` from `lhs`, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_sub(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_sub")(lhs, rhs)("out" -> out)

  /**
   * Subtracts `rhs` from `lhs`, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_minus(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_minus")(lhs, rhs)("out" -> out)

  /**
   * Multiplies two arrays element by element, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_mul(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_mul")(lhs, rhs)("out" -> out)

  /**
   * Divides `lhs` by `rhs`, with broadcasting. Integers truncate.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_div(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_div")(lhs, rhs)("out" -> out)

  /**
   * Gives the remainder of `lhs` over `rhs`, with the sign of `rhs` and with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_mod(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_mod")(lhs, rhs)("out" -> out)

  /**
   * Raises `lhs` to the power `rhs`, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_power(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_power")(lhs, rhs)("out" -> out)

  /**
   * Gives the larger of each pair of elements, with broadcasting. NaN wins.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_maximum(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_maximum")(lhs, rhs)("out" -> out)

  /**
   * Gives the smaller of each pair of elements, with broadcasting. NaN wins.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_minimum(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_minimum")(lhs, rhs)("out" -> out)

  /**
   * Gives 1 where `lhs` equals `rhs` and 0 elsewhere, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_equal(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_equal")(lhs, rhs)("out" -> out)

  /**
   * Gives 1 where `lhs` differs from `rhs` and 0 elsewhere, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_not_equal(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_not_equal")(lhs, rhs)("out" -> out)

  /**
   * Gives 1 where `lhs` > `rhs` and 0 elsewhere, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_greater(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_greater")(lhs, rhs)("out" -> out)

  /**
   * Gives 1 where `lhs` >= `rhs` and 0 elsewhere, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_greater_equal(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_greater_equal")(lhs, rhs)("out" -> out)

  /**
   * Gives 1 where `lhs` < `rhs` and 0 elsewhere, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_lesser(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_lesser")(lhs, rhs)("out" -> out)

  /**
   * Gives 1 where `lhs` <= `rhs` and 0 elsewhere, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_lesser_equal(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_lesser_equal")(lhs, rhs)("out" -> out)

  /**
   * Gives 1 where neither element is 0 and 0 elsewhere, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_logical_and(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_logical_and")(lhs, rhs)("out" -> out)

  /**
   * Gives 0 where both elements are 0 and 1 elsewhere, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_logical_or(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_logical_or")(lhs, rhs)("out" -> out)

  /**
   * Gives 1 where just one element is 0 and 0 elsewhere, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_logical_xor(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_logical_xor")(lhs, rhs)("out" -> out)

  /**
   * Adds two arrays of one shape.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def elemwise_add(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("elemwise_add")(lhs, rhs)("out" -> out)

  /**
   * Subtracts `rhs` from `lhs`, which have one shape.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def elemwise_sub(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("elemwise_sub")(lhs, rhs)("out" -> out)

  /**
   * Multiplies two arrays of one shape, element by element.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def elemwise_mul(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("elemwise_mul")(lhs, rhs)("out" -> out)

  /**
   * Divides `lhs` by `rhs`, which have one shape. Integers truncate.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def elemwise_div(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("elemwise_div")(lhs, rhs)("out" -> out)

  /**
   * Gives sqrt(`lhs`^2 + `rhs`^2) without overflow, with broadcasting.
   *
   * @param lhs an array; required. The left operand.
   * @param rhs an array; required. The right operand, of the same dtype.
   * @param out Receives the result.
   */
  def broadcast_hypot(
      lhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_hypot")(lhs, rhs)("out" -> out)

  /**
   * Adds any number of arrays of one shape.
   *
   * @param args one or more arrays; required. The terms.
   * @param out Receives the result.
   */
  def add_n(
      args: Array[NDArray],
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("add_n")(args)("out" -> out)

  /**
   * Adds any number of arrays of one shape.
   *
   * @param args one or more arrays; required. The terms.
   * @param out Receives the result.
   */
  def ElementWiseSum(
      args: Array[NDArray],
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("ElementWiseSum")(args)("out" -> out)

  /**
   * Takes from `x` where `condition` is not 0, and from `y` elsewhere.
   *
   * @param condition an array; required. Of any dtype, with the shape of `x`; or a vector
   * that chooses whole rows.
   * @param x an array; required. The elements for where the condition holds.
   * @param y an array; required. The elements for where it does not, of the same shape and
   * dtype.
   * @param out Receives the result.
   */
  def where(
      condition: NDArray,
      x: NDArray,
      y: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("where")(condition, x, y)("out" -> out)

  /**
   * Adds the elements along some axes. An integer sum that does not fit is an error.
   *
   * @param data an array; required. The input.
   * @param axis a list of whole numbers; optional. The axes to reduce. By default all are,
   * and the result has shape (1).
   * @param keepdims true or false; false by default. Whether reduced axes remain, with
   * length 1.
   * @param exclude true or false; false by default. Whether to reduce every axis but those
   * named.
   * @param out Receives the result.
   */
  def sum(
      data: NDArray,
      axis: Option[Shape] = None,
      keepdims: Option[Boolean] = None,
      exclude: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sum")(data)("axis" -> axis, "keepdims" -> keepdims, "exclude" -> exclude, "out" -> out)

  /**
   * Adds the elements along some axes. An integer sum that does not fit is an error.
   *
   * @param data an array; required. The input.
   * @param axis a list of whole numbers; optional. The axes to reduce. By default all are,
   * and the result has shape (1).
   * @param keepdims true or false; false by default. Whether reduced axes remain, with
   * length 1.
   * @param exclude true or false; false by default. Whether to reduce every axis but those
   * named.
   * @param out Receives the result.
   */
  def sum_axis(
      data: NDArray,
      axis: Option[Shape] = None,
      keepdims: Option[Boolean] = None,
      exclude: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sum_axis")(data)("axis" -> axis, "keepdims" -> keepdims, "exclude" -> exclude, "out" -> out)

  /**
   * Averages the elements along some axes. Integers truncate.
   *
   * @param data an array; required. The input.
   * @param axis a list of whole numbers; optional. The axes to reduce. By default all are,
   * and the result has shape (1).
   * @param keepdims true or false; false by default. Whether reduced axes remain, with
   * length 1.
   * @param exclude true or false; false by default. Whether to reduce every axis but those
   * named.
   * @param out Receives the result.
   */
  def mean(
      data: NDArray,
      axis: Option[Shape] = None,
      keepdims: Option[Boolean] = None,
      exclude: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("mean")(data)("axis" -> axis, "keepdims" -> keepdims, "exclude" -> exclude, "out" -> out)

  /**
   * Multiplies the elements along some axes. An integer product that does not fit is an
   * error.
   *
   * @param data an array; required. The input.
   * @param axis a list of whole numbers; optional. The axes to reduce. By default all are,
   * and the result has shape (1).
   * @param keepdims true or false; false by default. Whether reduced axes remain, with
   * length 1.
   * @param exclude true or false; false by default. Whether to reduce every axis but those
   * named.
   * @param out Receives the result.
   */
  def prod(
      data: NDArray,
      axis: Option[Shape] = None,
      keepdims: Option[Boolean] = None,
      exclude: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("prod")(data)("axis" -> axis, "keepdims" -> keepdims, "exclude" -> exclude, "out" -> out)

  /**
   * Adds the elements along some axes, leaving out NaN.
   *
   * @param data an array; required. The input.
   * @param axis a list of whole numbers; optional. The axes to reduce. By default all are,
   * and the result has shape (1).
   * @param keepdims true or false; false by default. Whether reduced axes remain, with
   * length 1.
   * @param exclude true or false; false by default. Whether to reduce every axis but those
   * named.
   * @param out Receives the result.
   */
  def nansum(
      data: NDArray,
      axis: Option[Shape] = None,
      keepdims: Option[Boolean] = None,
      exclude: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("nansum")(data)("axis" -> axis, "keepdims" -> keepdims, "exclude" -> exclude, "out" -> out)

  /**
   * Multiplies the elements along some axes, leaving out NaN.
   *
   * @param data an array; required. The input.
   * @param axis a list of whole numbers; optional. The axes to reduce. By default all are,
   * and the result has shape (1).
   * @param keepdims true or false; false by default. Whether reduced axes remain, with
   * length 1.
   * @param exclude true or false; false by default. Whether to reduce every axis but those
   * named.
   * @param out Receives the result.
   */
  def nanprod(
      data: NDArray,
      axis: Option[Shape] = None,
      keepdims: Option[Boolean] = None,
      exclude: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("nanprod")(data)("axis" -> axis, "keepdims" -> keepdims, "exclude" -> exclude, "out" -> out)

  /**
   * Gives the largest element along some axes. Ties share the gradient.
   *
   * @param data an array; required. The input.
   * @param axis a list of whole numbers; optional. The axes to reduce. By default all are,
   * and the result has shape (1).
   * @param keepdims true or false; false by default. Whether reduced axes remain, with
   * length 1.
   * @param exclude true or false; false by default. Whether to reduce every axis but those
   * named.
   * @param out Receives the result.
   */
  def max(
      data: NDArray,
      axis: Option[Shape] = None,
      keepdims: Option[Boolean] = None,
      exclude: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("max")(data)("axis" -> axis, "keepdims" -> keepdims, "exclude" -> exclude, "out" -> out)

  /**
   * Gives the largest element along some axes. Ties share the gradient.
   *
   * @param data an array; required. The input.
   * @param axis a list of whole numbers; optional. The axes to reduce. By default all are,
   * and the result has shape (1).
   * @param keepdims true or false; false by default. Whether reduced axes remain, with
   * length 1.
   * @param exclude true or false; false by default. Whether to reduce every axis but those
   * named.
   * @param out Receives the result.
   */
  def max_axis(
      data: NDArray,
      axis: Option[Shape] = None,
      keepdims: Option[Boolean] = None,
      exclude: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("max_axis")(data)("axis" -> axis, "keepdims" -> keepdims, "exclude" -> exclude, "out" -> out)

  /**
   * Gives the smallest element along some axes. Ties share the gradient.
   *
   * @param data an array; required. The input.
   * @param axis a list of whole numbers; optional. The axes to reduce. By default all are,
   * and the result has shape (1).
   * @param keepdims true or false; false by default. Whether reduced axes remain, with
   * length 1.
   * @param exclude true or false; false by default. Whether to reduce every axis but those
   * named.
   * @param out Receives the result.
   */
  def min(
      data: NDArray,
      axis: Option[Shape] = None,
      keepdims: Option[Boolean] = None,
      exclude: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("min")(data)("axis" -> axis, "keepdims" -> keepdims, "exclude" -> exclude, "out" -> out)

  /**
   * Gives the smallest element along some axes. Ties share the gradient.
   *
   * @param data an array; required. The input.
   * @param axis a list of whole numbers; optional. The axes to reduce. By default all are,
   * and the result has shape (1).
   * @param keepdims true or false; false by default. Whether reduced axes remain, with
   * length 1.
   * @param exclude true or false; false by default. Whether to reduce every axis but those
   * named.
   * @param out Receives the result.
   */
  def min_axis(
      data: NDArray,
      axis: Option[Shape] = None,
      keepdims: Option[Boolean] = None,
      exclude: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("min_axis")(data)("axis" -> axis, "keepdims" -> keepdims, "exclude" -> exclude, "out" -> out)

  /**
   * Gives the index of the first largest element, or of the first NaN, along an axis. It has
   * the input's dtype, or int64 if that could not hold every index.
   *
   * @param data an array; required. The input.
   * @param axis a whole number; optional. The axis to search. By default the array is
   * flattened.
   * @param keepdims true or false; false by default. Whether reduced axes remain, with
   * length 1.
   * @param out Receives the result.
   */
  def argmax(
      data: NDArray,
      axis: Option[Int] = None,
      keepdims: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("argmax")(data)("axis" -> axis, "keepdims" -> keepdims, "out" -> out)

  /**
   * Gives the index of the first smallest element, or of the first NaN, along an axis. It
   * has the input's dtype, or int64 if that could not hold every index.
   *
   * @param data an array; required. The input.
   * @param axis a whole number; optional. The axis to search. By default the array is
   * flattened.
   * @param keepdims true or false; false by default. Whether reduced axes remain, with
   * length 1.
   * @param out Receives the result.
   */
  def argmin(
      data: NDArray,
      axis: Option[Int] = None,
      keepdims: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("argmin")(data)("axis" -> axis, "keepdims" -> keepdims, "out" -> out)

  /**
   * Gives the index of the first largest element along axis 1.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def argmax_channel(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("argmax_channel")(data)("out" -> out)

  /**
   * Gives the length of the vectors along some axes.
   *
   * @param data an array; required. The input.
   * @param ord a whole number; 2 by default. 1 for the sum of absolute values; 2 for the
   * root of the sum of squares.
   * @param axis a list of whole numbers; optional. The axes to reduce. By default all are,
   * and the result has shape (1).
   * @param out_dtype a dtype; optional. The result's dtype. By default it is the input's, or
   * float64 for integers.
   * @param keepdims true or false; false by default. Whether reduced axes remain, with
   * length 1.
   * @param out Receives the result.
   */
  def norm(
      data: NDArray,
      ord: Option[Int] = None,
      axis: Option[Shape] = None,
      out_dtype: Option[String] = None,
      keepdims: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("norm")(data)("ord" -> ord, "axis" -> axis, "out_dtype" -> out_dtype, "keepdims" -> keepdims, "out" -> out)

  /**
   * Gives two arrays: the mean and the biased variance along some axes.
   *
   * @param data an array; required. The input.
   * @param axes a list of whole numbers; optional. The axes to reduce. By default all are,
   * and the result has shape (1).
   * @param keepdims true or false; false by default. Whether reduced axes remain, with
   * length 1.
   * @param out Receives the result.
   */
  def moments(
      data: NDArray,
      axes: Option[Shape] = None,
      keepdims: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("moments")(data)("axes" -> axes, "keepdims" -> keepdims, "out" -> out)

  /**
   * Gives the running totals along an axis. An integer total that does not fit is an error.
   *
   * @param a an array; required. The input.
   * @param axis a whole number; optional. The axis to run along. By default the array is
   * flattened.
   * @param dtype a dtype; optional. What each element becomes before it is added. By
   * default, the input's.
   * @param out Receives the result.
   */
  def cumsum(
      a: NDArray,
      axis: Option[Int] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("cumsum")(a)("axis" -> axis, "dtype" -> dtype, "out" -> out)

  /**
   * Gives a float32 vector with each array's sum of squares.
   *
   * @param data one or more arrays; required. The inputs.
   * @param num_arrays a whole number; optional. The number of inputs.
   * @param out Receives the result.
   */
  def multi_sum_sq(
      data: Array[NDArray],
      num_arrays: Int,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("multi_sum_sq")(data)("num_arrays" -> num_arrays, "out" -> out)

  /**
   * Gives float32 1 if no element is NaN or infinite, and otherwise 0.
   *
   * @param data an array; required. The input.
   * @param init_output true or false; true by default. If false, the result is also 0 when
   * `out` already holds 0.
   * @param out Receives the result.
   */
  def all_finite(
      data: NDArray,
      init_output: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("all_finite")(data)("init_output" -> init_output, "out" -> out)

  /**
   * Gives float32 1 if no array holds NaN or an infinity, and otherwise 0.
   *
   * @param data one or more arrays; required. The inputs.
   * @param num_arrays a whole number; optional. The number of inputs.
   * @param init_output true or false; true by default. If false, the result is also 0 when
   * `out` already holds 0.
   * @param out Receives the result.
   */
  def multi_all_finite(
      data: Array[NDArray],
      num_arrays: Option[Int] = None,
      init_output: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("multi_all_finite")(data)("num_arrays" -> num_arrays, "init_output" -> init_output, "out" -> out)

  /**
   * Multiplies matrices. In general it sums products over the last axis of `lhs` and the
   * first of `rhs`; two vectors give shape (1).
   *
   * @param lhs an array; required. The left factor, of floats.
   * @param rhs an array; required. The right factor, of the same dtype.
   * @param transpose_a true or false; false by default. Whether to sum over the first axis
   * of `lhs` instead.
   * @param transpose_b true or false; false by default. Whether to sum over the last axis of
   * `rhs` instead.
   * @param forward_stype one of csr, default, row_sparse; optional. The result's storage. By
   * default it is dense, but row-sparse if `lhs` is a CSR matrix that is transposed.
   * @param out Receives the result.
   */
  def dot(
      lhs: NDArray,
      rhs: NDArray,
      transpose_a: Option[Boolean] = None,
      transpose_b: Option[Boolean] = None,
      forward_stype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("dot")(lhs, rhs)("transpose_a" -> transpose_a, "transpose_b" -> transpose_b, "forward_stype" -> forward_stype, "out" -> out)

  /**
   * Multiplies stacks of matrices: (..., m, k) by (..., k, n) gives (..., m, n).
   *
   * @param lhs an array; required. The left factor, of floats.
   * @param rhs an array; required. The right factor, of the same dtype.
   * @param transpose_a true or false; false by default. Whether to transpose each matrix of
   * `lhs` first.
   * @param transpose_b true or false; false by default. Whether to transpose each matrix of
   * `rhs` first.
   * @param forward_stype one of csr, default, row_sparse; optional. The result's storage. By
   * default it is dense, but row-sparse if `lhs` is a CSR matrix that is transposed.
   * @param out Receives the result.
   */
  def batch_dot(
      lhs: NDArray,
      rhs: NDArray,
      transpose_a: Option[Boolean] = None,
      transpose_b: Option[Boolean] = None,
      forward_stype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("batch_dot")(lhs, rhs)("transpose_a" -> transpose_a, "transpose_b" -> transpose_b, "forward_stype" -> forward_stype, "out" -> out)

  /**
   * Gives, column by column, the Kronecker product of matrices.
   *
   * @param args one or more arrays; required. Matrices with equally many columns.
   * @param out Receives the result.
   */
  def khatri_rao(
      args: Array[NDArray],
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("khatri_rao")(args)("out" -> out)

  /**
   * Gives `alpha` * `A` `B` + `beta` * `C`.
   *
   * @param A an array; required. A matrix, or a stack of them in the last two axes.
   * @param B an array; required. The other matrices, in a stack of the same shape.
   * @param C an array; required. Matrices in the product's shape.
   * @param transpose_a true or false; false by default. Whether to transpose `A` first.
   * @param transpose_b true or false; false by default. Whether to transpose `B` first.
   * @param alpha a number; 1 by default. Multiplies the product.
   * @param beta a number; 1 by default. Multiplies `C`.
   * @param axis a whole number; -2 by default. The axis of the rows. The columns stay last.
   * @param out Receives the result.
   */
  def linalg_gemm(
      A: NDArray,
      B: NDArray,
      C: NDArray,
      transpose_a: Option[Boolean] = None,
      transpose_b: Option[Boolean] = None,
      alpha: Option[Scalar] = None,
      beta: Option[Scalar] = None,
      axis: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_gemm")(A, B, C)("transpose_a" -> transpose_a, "transpose_b" -> transpose_b, "alpha" -> alpha, "beta" -> beta, "axis" -> axis, "out" -> out)

  /**
   * Gives `alpha` * `A` `B`.
   *
   * @param A an array; required. A matrix, or a stack of them in the last two axes.
   * @param B an array; required. The other matrices, in a stack of the same shape.
   * @param transpose_a true or false; false by default. Whether to transpose `A` first.
   * @param transpose_b true or false; false by default. Whether to transpose `B` first.
   * @param alpha a number; 1 by default. Multiplies the product.
   * @param axis a whole number; -2 by default. The axis of the rows. The columns stay last.
   * @param out Receives the result.
   */
  def linalg_gemm2(
      A: NDArray,
      B: NDArray,
      transpose_a: Option[Boolean] = None,
      transpose_b: Option[Boolean] = None,
      alpha: Option[Scalar] = None,
      axis: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_gemm2")(A, B)("transpose_a" -> transpose_a, "transpose_b" -> transpose_b, "alpha" -> alpha, "axis" -> axis, "out" -> out)

  /**
   * Multiplies a matrix by its own transpose.
   *
   * @param A an array; required. A matrix, or a stack of them in the last two axes.
   * @param transpose true or false; false by default. Whether the transpose stands on the
   * left.
   * @param alpha a number; 1 by default. Multiplies the product.
   * @param out Receives the result.
   */
  def linalg_syrk(
      A: NDArray,
      transpose: Option[Boolean] = None,
      alpha: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_syrk")(A)("transpose" -> transpose, "alpha" -> alpha, "out" -> out)

  /**
   * Multiplies `B` by a triangle of `A`.
   *
   * @param A an array; required. A matrix, or a stack of them in the last two axes.
   * @param B an array; required. The other matrices, in a stack of the same shape.
   * @param transpose true or false; false by default. Whether to transpose the triangle
   * first.
   * @param rightside true or false; false by default. Whether the triangle stands on the
   * right of `B`.
   * @param lower true or false; true by default. Whether the triangle is the lower one. The
   * other is not read.
   * @param alpha a number; 1 by default. Multiplies the product.
   * @param out Receives the result.
   */
  def linalg_trmm(
      A: NDArray,
      B: NDArray,
      transpose: Option[Boolean] = None,
      rightside: Option[Boolean] = None,
      lower: Option[Boolean] = None,
      alpha: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_trmm")(A, B)("transpose" -> transpose, "rightside" -> rightside, "lower" -> lower, "alpha" -> alpha, "out" -> out)

  /**
   * Multiplies `B` by the inverse of a triangle of `A`, which must not be singular.
   *
   * @param A an array; required. A matrix, or a stack of them in the last two axes.
   * @param B an array; required. The other matrices, in a stack of the same shape.
   * @param transpose true or false; false by default. Whether to transpose the triangle
   * first.
   * @param rightside true or false; false by default. Whether the triangle stands on the
   * right of `B`.
   * @param lower true or false; true by default. Whether the triangle is the lower one. The
   * other is not read.
   * @param alpha a number; 1 by default. Multiplies the product.
   * @param out Receives the result.
   */
  def linalg_trsm(
      A: NDArray,
      B: NDArray,
      transpose: Option[Boolean] = None,
      rightside: Option[Boolean] = None,
      lower: Option[Boolean] = None,
      alpha: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_trsm")(A, B)("transpose" -> transpose, "rightside" -> rightside, "lower" -> lower, "alpha" -> alpha, "out" -> out)

  /**
   * Gives the lower Cholesky factor of a positive definite matrix, of which it reads the
   * lower triangle.
   *
   * @param A an array; required. A matrix, or a stack of them in the last two axes.
   * @param out Receives the result.
   */
  def linalg_potrf(
      A: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_potrf")(A)("out" -> out)

  /**
   * Gives the inverse of the matrix whose lower Cholesky factor is `A`.
   *
   * @param A an array; required. A matrix, or a stack of them in the last two axes.
   * @param out Receives the result.
   */
  def linalg_potri(
      A: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_potri")(A)("out" -> out)

  /**
   * Gives the inverse of a matrix, which must not be singular.
   *
   * @param A an array; required. A matrix, or a stack of them in the last two axes.
   * @param out Receives the result.
   */
  def linalg_inverse(
      A: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_inverse")(A)("out" -> out)

  /**
   * Gives the determinant.
   *
   * @param A an array; required. A matrix, or a stack of them in the last two axes.
   * @param out Receives the result.
   */
  def linalg_det(
      A: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_det")(A)("out" -> out)

  /**
   * Gives two arrays: the determinant's sign, and the logarithm of its absolute value.
   *
   * @param A an array; required. A matrix, or a stack of them in the last two axes.
   * @param out Receives the result.
   */
  def linalg_slogdet(
      A: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_slogdet")(A)("out" -> out)

  /**
   * Gives Q and then L, where `A` = L Q, the rows of Q are orthonormal, and L is lower
   * triangular. `A` must not be tall.
   *
   * @param A an array; required. A matrix, or a stack of them in the last two axes.
   * @param out Receives the result.
   */
  def linalg_gelqf(
      A: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_gelqf")(A)("out" -> out)

  /**
   * Sums the logarithms of the diagonal.
   *
   * @param A an array; required. A matrix, or a stack of them in the last two axes.
   * @param out Receives the result.
   */
  def linalg_sumlogdiag(
      A: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_sumlogdiag")(A)("out" -> out)

  /**
   * Gives a diagonal.
   *
   * @param A an array; required. A matrix, or a stack of them in the last two axes.
   * @param offset a whole number; 0 by default. How far the diagonal lies above the main
   * one.
   * @param out Receives the result.
   */
  def linalg_extractdiag(
      A: NDArray,
      offset: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_extractdiag")(A)("offset" -> offset, "out" -> out)

  /**
   * Puts a vector on a diagonal of a matrix of zeros.
   *
   * @param A an array; required. A vector, or a stack of them in the last axis.
   * @param offset a whole number; 0 by default. How far the diagonal lies above the main
   * one.
   * @param out Receives the result.
   */
  def linalg_makediag(
      A: NDArray,
      offset: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_makediag")(A)("offset" -> offset, "out" -> out)

  /**
   * Gives a triangle's elements as a vector: a lower one row by row, and an upper one column
   * by column.
   *
   * @param A an array; required. A matrix, or a stack of them in the last two axes.
   * @param offset a whole number; 0 by default. How far the triangle's longest diagonal lies
   * above the main one. Unless it is 0, its sign picks the side.
   * @param lower true or false; true by default. Whether the triangle is the lower one.
   * @param out Receives the result.
   */
  def linalg_extracttrian(
      A: NDArray,
      offset: Option[Int] = None,
      lower: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_extracttrian")(A)("offset" -> offset, "lower" -> lower, "out" -> out)

  /**
   * Fills a triangle of a matrix of zeros from a vector, in the order of
   * `linalg_extracttrian`.
   *
   * @param A an array; required. A vector, or a stack of them in the last axis.
   * @param offset a whole number; 0 by default. How far the triangle's longest diagonal lies
   * above the main one. Unless it is 0, its sign picks the side.
   * @param lower true or false; true by default. Whether the triangle is the lower one.
   * @param out Receives the result.
   */
  def linalg_maketrian(
      A: NDArray,
      offset: Option[Int] = None,
      lower: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("linalg_maketrian")(A)("offset" -> offset, "lower" -> lower, "out" -> out)

  /**
   * Gives a copy with the same elements under another shape.
   *
   * @param data an array; required. The input.
   * @param shape a list of whole numbers; optional. The lengths. 0 copies one, -1 takes what
   * is left, -2 copies all the rest, -3 merges two, and -4 splits one into the two entries
   * that follow.
   * @param reverse true or false; false by default. Whether those codes match the input's
   * axes from the last one.
   * @param target_shape a list of whole numbers; optional. An older form of `shape`, in
   * which 0 takes what is left.
   * @param keep_highest true or false; false by default. Whether the input's first length
   * replaces that of `target_shape`.
   * @param out Receives the result.
   */
  def Reshape(
      data: NDArray,
      shape: Option[Shape] = None,
      reverse: Option[Boolean] = None,
      target_shape: Option[Shape] = None,
      keep_highest: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Reshape")(data)("shape" -> shape, "reverse" -> reverse, "target_shape" -> target_shape, "keep_highest" -> keep_highest, "out" -> out)

  /**
   * Gives a copy with the same elements under another shape.
   *
   * @param data an array; required. The input.
   * @param shape a list of whole numbers; optional. The lengths. 0 copies one, -1 takes what
   * is left, -2 copies all the rest, -3 merges two, and -4 splits one into the two entries
   * that follow.
   * @param reverse true or false; false by default. Whether those codes match the input's
   * axes from the last one.
   * @param target_shape a list of whole numbers; optional. An older form of `shape`, in
   * which 0 takes what is left.
   * @param keep_highest true or false; false by default. Whether the input's first length
   * replaces that of `target_shape`.
   * @param out Receives the result.
   */
  def reshape(
      data: NDArray,
      shape: Option[Shape] = None,
      reverse: Option[Boolean] = None,
      target_shape: Option[Shape] = None,
      keep_highest: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("reshape")(data)("shape" -> shape, "reverse" -> reverse, "target_shape" -> target_shape, "keep_highest" -> keep_highest, "out" -> out)

  /**
   * Gives `lhs` the shape of `rhs`, or gives some of its axes some lengths of `rhs`.
   *
   * @param lhs an array; required. The elements.
   * @param rhs an array; required. An array of which only the shape matters.
   * @param lhs_begin a whole number; optional. The first axis to replace; 0 by default.
   * @param lhs_end a whole number; optional. The axis after the last one to replace. By
   * default all are.
   * @param rhs_begin a whole number; optional. The first axis to take; 0 by default.
   * @param rhs_end a whole number; optional. The axis after the last one to take. By default
   * all are.
   * @param out Receives the result.
   */
  def reshape_like(
      lhs: NDArray,
      rhs: NDArray,
      lhs_begin: Option[Int] = None,
      lhs_end: Option[Int] = None,
      rhs_begin: Option[Int] = None,
      rhs_end: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("reshape_like")(lhs, rhs)("lhs_begin" -> lhs_begin, "lhs_end" -> lhs_end, "rhs_begin" -> rhs_begin, "rhs_end" -> rhs_end, "out" -> out)

  /**
   * Keeps the first axis and merges all the others into a second.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def flatten(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("flatten")(data)("out" -> out)

  /**
   * Keeps the first axis and merges all the others into a second.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def Flatten(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Flatten")(data)("out" -> out)

  /**
   * Adds an axis of length 1.
   *
   * @param data an array; required. The input.
   * @param axis a whole number; required. Where it is in the result.
   * @param out Receives the result.
   */
  def expand_dims(
      data: NDArray,
      axis: Int,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("expand_dims")(data)("axis" -> axis, "out" -> out)

  /**
   * Drops axes of length 1. One axis always remains.
   *
   * @param data an array; required. The input.
   * @param axis a list of whole numbers; optional. The axes to drop. By default, all of
   * length 1.
   * @param out Receives the result.
   */
  def squeeze(
      data: NDArray,
      axis: Option[Shape] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("squeeze")(data)("axis" -> axis, "out" -> out)

  /**
   * Gives the input's lengths, as an int64 vector.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def shape_array(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("shape_array")(data)("out" -> out)

  /**
   * Gives the number of the input's elements, as int64.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def size_array(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("size_array")(data)("out" -> out)

  /**
   * Reorders the axes.
   *
   * @param data an array; required. The input.
   * @param axes a list of whole numbers; optional. The input's axis for each of the
   * result's. By default they are reversed.
   * @param out Receives the result.
   */
  def transpose(
      data: NDArray,
      axes: Option[Shape] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("transpose")(data)("axes" -> axes, "out" -> out)

  /**
   * Exchanges two axes.
   *
   * @param data an array; required. The input.
   * @param dim1 a whole number; 0 by default. One axis.
   * @param dim2 a whole number; 0 by default. The other.
   * @param out Receives the result.
   */
  def SwapAxis(
      data: NDArray,
      dim1: Option[Int] = None,
      dim2: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("SwapAxis")(data)("dim1" -> dim1, "dim2" -> dim2, "out" -> out)

  /**
   * Exchanges two axes.
   *
   * @param data an array; required. The input.
   * @param dim1 a whole number; 0 by default. One axis.
   * @param dim2 a whole number; 0 by default. The other.
   * @param out Receives the result.
   */
  def swapaxes(
      data: NDArray,
      dim1: Option[Int] = None,
      dim2: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("swapaxes")(data)("dim1" -> dim1, "dim2" -> dim2, "out" -> out)

  /**
   * Reverses the order along some axes.
   *
   * @param data an array; required. The input.
   * @param axis a list of whole numbers; required. The axes.
   * @param out Receives the result.
   */
  def reverse(
      data: NDArray,
      axis: Shape,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("reverse")(data)("axis" -> axis, "out" -> out)

  /**
   * Reverses the order along some axes.
   *
   * @param data an array; required. The input.
   * @param axis a list of whole numbers; required. The axes.
   * @param out Receives the result.
   */
  def flip(
      data: NDArray,
      axis: Shape,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("flip")(data)("axis" -> axis, "out" -> out)

  /**
   * Spreads channels over square blocks of pixels. It undoes `space_to_depth`.
   *
   * @param data an array; required. Of shape (batch, channels, height, width).
   * @param block_size a whole number; required. A block's side.
   * @param out Receives the result.
   */
  def depth_to_space(
      data: NDArray,
      block_size: Int,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("depth_to_space")(data)("block_size" -> block_size, "out" -> out)

  /**
   * Gathers each square block of pixels into channels.
   *
   * @param data an array; required. Of shape (batch, channels, height, width).
   * @param block_size a whole number; required. A block's side.
   * @param out Receives the result.
   */
  def space_to_depth(
      data: NDArray,
      block_size: Int,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("space_to_depth")(data)("block_size" -> block_size, "out" -> out)

  /**
   * Puts a vector on a diagonal of a matrix of zeros. Of any other input, it gives a
   * diagonal as the last axis.
   *
   * @param data an array; required. The input.
   * @param k a whole number; 0 by default. How far the diagonal lies above the main one.
   * @param axis1 a whole number; 0 by default. The axis of the rows.
   * @param axis2 a whole number; 1 by default. The axis of the columns.
   * @param out Receives the result.
   */
  def diag(
      data: NDArray,
      k: Option[Int] = None,
      axis1: Option[Int] = None,
      axis2: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("diag")(data)("k" -> k, "axis1" -> axis1, "axis2" -> axis2, "out" -> out)

  /**
   * Joins arrays along an axis. Their other lengths must be equal.
   *
   * @param data one or more arrays; required. The parts.
   * @param num_args a whole number; optional. The number of parts.
   * @param dim a whole number; 1 by default. The axis to join along.
   * @param out Receives the result.
   */
  def concat(
      data: Array[NDArray],
      num_args: Int,
      dim: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("concat")(data)("num_args" -> num_args, "dim" -> dim, "out" -> out)

  /**
   * Joins arrays along an axis. Their other lengths must be equal.
   *
   * @param data one or more arrays; required. The parts.
   * @param num_args a whole number; optional. The number of parts.
   * @param dim a whole number; 1 by default. The axis to join along.
   * @param out Receives the result.
   */
  def Concat(
      data: Array[NDArray],
      num_args: Int,
      dim: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Concat")(data)("num_args" -> num_args, "dim" -> dim, "out" -> out)

  /**
   * Joins arrays of one shape along a new axis.
   *
   * @param data one or more arrays; required. The parts.
   * @param axis a whole number; 0 by default. Where the new axis is in the result.
   * @param num_args a whole number; optional. The number of parts.
   * @param out Receives the result.
   */
  def stack(
      data: Array[NDArray],
      axis: Option[Int] = None,
      num_args: Int,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("stack")(data)("axis" -> axis, "num_args" -> num_args, "out" -> out)

  /**
   * Cuts an axis into equal parts, and gives them all.
   *
   * @param data an array; required. The input.
   * @param num_outputs a whole number; required. The number of parts, which must divide the
   * length.
   * @param axis a whole number; 1 by default. The axis to cut.
   * @param squeeze_axis true or false; false by default. Whether to drop that axis. Each
   * part must then have length 1.
   * @param out Receives the result.
   */
  def split(
      data: NDArray,
      num_outputs: Int,
      axis: Option[Int] = None,
      squeeze_axis: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("split")(data)("num_outputs" -> num_outputs, "axis" -> axis, "squeeze_axis" -> squeeze_axis, "out" -> out)

  /**
   * Cuts an axis into equal parts, and gives them all.
   *
   * @param data an array; required. The input.
   * @param num_outputs a whole number; required. The number of parts, which must divide the
   * length.
   * @param axis a whole number; 1 by default. The axis to cut.
   * @param squeeze_axis true or false; false by default. Whether to drop that axis. Each
   * part must then have length 1.
   * @param out Receives the result.
   */
  def SliceChannel(
      data: NDArray,
      num_outputs: Int,
      axis: Option[Int] = None,
      squeeze_axis: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("SliceChannel")(data)("num_outputs" -> num_outputs, "axis" -> axis, "squeeze_axis" -> squeeze_axis, "out" -> out)

  /**
   * Repeats the input along its axes of length 1.
   *
   * @param data an array; required. The input.
   * @param shape a list of whole numbers; optional. The result's shape. 0 keeps a length.
   * @param out Receives the result.
   */
  def broadcast_to(
      data: NDArray,
      shape: Option[Shape] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_to")(data)("shape" -> shape, "out" -> out)

  /**
   * Repeats the input along some axes of length 1.
   *
   * @param data an array; required. The input.
   * @param axis a list of whole numbers; optional. The axes.
   * @param size a list of whole numbers; optional. The new length of each.
   * @param out Receives the result.
   */
  def broadcast_axis(
      data: NDArray,
      axis: Option[Shape] = None,
      size: Option[Shape] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_axis")(data)("axis" -> axis, "size" -> size, "out" -> out)

  /**
   * Repeats the input along some axes of length 1.
   *
   * @param data an array; required. The input.
   * @param axis a list of whole numbers; optional. The axes.
   * @param size a list of whole numbers; optional. The new length of each.
   * @param out Receives the result.
   */
  def broadcast_axes(
      data: NDArray,
      axis: Option[Shape] = None,
      size: Option[Shape] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_axes")(data)("axis" -> axis, "size" -> size, "out" -> out)

  /**
   * Repeats `lhs` along its axes of length 1, to the lengths of `rhs`.
   *
   * @param lhs an array; required. The elements.
   * @param rhs an array; required. An array of which only the shape matters.
   * @param lhs_axes a list of whole numbers; optional. The axes to stretch. By default all
   * are.
   * @param rhs_axes a list of whole numbers; optional. For each of those, the axis whose
   * length it takes.
   * @param out Receives the result.
   */
  def broadcast_like(
      lhs: NDArray,
      rhs: NDArray,
      lhs_axes: Option[Shape] = None,
      rhs_axes: Option[Shape] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("broadcast_like")(lhs, rhs)("lhs_axes" -> lhs_axes, "rhs_axes" -> rhs_axes, "out" -> out)

  /**
   * Repeats the whole input along each axis.
   *
   * @param data an array; required. The input.
   * @param reps a list of whole numbers; required. How many times along each of the last
   * axes. More entries add leading axes.
   * @param out Receives the result.
   */
  def tile(
      data: NDArray,
      reps: Shape,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("tile")(data)("reps" -> reps, "out" -> out)

  /**
   * Repeats each element along an axis.
   *
   * @param data an array; required. The input.
   * @param repeats a whole number; required. How many times each comes.
   * @param axis a whole number; optional. The axis. By default the array is flattened.
   * @param out Receives the result.
   */
  def repeat(
      data: NDArray,
      repeats: Int,
      axis: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("repeat")(data)("repeats" -> repeats, "axis" -> axis, "out" -> out)

  /**
   * Adds a margin at both ends of each axis.
   *
   * @param data an array; required. The input.
   * @param mode one of constant, edge, reflect; required. Whether it holds one number, the
   * nearest element, or the mirror image without the edge.
   * @param pad_width a list of whole numbers; required. For each axis in turn, the widths
   * before and after it.
   * @param constant_value a number; 0 by default. The number for `constant`.
   * @param out Receives the result.
   */
  def pad(
      data: NDArray,
      mode: String,
      pad_width: Shape,
      constant_value: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("pad")(data)("mode" -> mode, "pad_width" -> pad_width, "constant_value" -> constant_value, "out" -> out)

  /**
   * Adds a margin at both ends of each axis.
   *
   * @param data an array; required. The input.
   * @param mode one of constant, edge, reflect; required. Whether it holds one number, the
   * nearest element, or the mirror image without the edge.
   * @param pad_width a list of whole numbers; required. For each axis in turn, the widths
   * before and after it.
   * @param constant_value a number; 0 by default. The number for `constant`.
   * @param out Receives the result.
   */
  def Pad(
      data: NDArray,
      mode: String,
      pad_width: Shape,
      constant_value: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Pad")(data)("mode" -> mode, "pad_width" -> pad_width, "constant_value" -> constant_value, "out" -> out)

  /**
   * Gives a copy of a range of each of the first axes. A negative end counts from the back,
   * a gap is open, and all are clamped.
   *
   * @param data an array; required. The input.
   * @param begin a list of whole numbers or gaps; required. Where each range starts.
   * @param end a list of whole numbers or gaps; required. Where each stops, which is left
   * out.
   * @param step a list of whole numbers or gaps; optional. The step of each, which may be
   * negative; 1 by default.
   * @param out Receives the result.
   */
  def slice(
      data: NDArray,
      begin: Shape,
      end: Shape,
      step: Option[Shape] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("slice")(data)("begin" -> begin, "end" -> end, "step" -> step, "out" -> out)

  /**
   * Gives a copy of a range of each of the first axes. A negative end counts from the back,
   * a gap is open, and all are clamped.
   *
   * @param data an array; required. The input.
   * @param begin a list of whole numbers or gaps; required. Where each range starts.
   * @param end a list of whole numbers or gaps; required. Where each stops, which is left
   * out.
   * @param step a list of whole numbers or gaps; optional. The step of each, which may be
   * negative; 1 by default.
   * @param out Receives the result.
   */
  def crop(
      data: NDArray,
      begin: Shape,
      end: Shape,
      step: Option[Shape] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("crop")(data)("begin" -> begin, "end" -> end, "step" -> step, "out" -> out)

  /**
   * Gives a copy of a range of one axis. A negative end counts from the back.
   *
   * @param data an array; required. The input.
   * @param axis a whole number; required. The axis.
   * @param begin a whole number; required. Where the range starts.
   * @param end a whole number; optional. Where it stops, which is left out. By default, at
   * the end.
   * @param out Receives the result.
   */
  def slice_axis(
      data: NDArray,
      axis: Int,
      begin: Int,
      end: Int,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("slice_axis")(data)("axis" -> axis, "begin" -> begin, "end" -> end, "out" -> out)

  /**
   * Gives a copy of the start of each axis, as long as another array's.
   *
   * @param data an array; required. The input.
   * @param shape_like an array; required. An array of which only the shape matters.
   * @param axes a list of whole numbers; optional. The axes to shorten. By default all are.
   * @param out Receives the result.
   */
  def slice_like(
      data: NDArray,
      shape_like: NDArray,
      axes: Option[Shape] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("slice_like")(data, shape_like)("axes" -> axes, "out" -> out)

  /**
   * Cuts a rectangle out of each image.
   *
   * @param data one or more arrays; required. Images of shape (batch, channels, height,
   * width), and perhaps others whose size to take.
   * @param num_args a whole number; optional. The number of inputs.
   * @param offset a list of whole numbers; (0,0) by default. The rectangle's top and left.
   * @param h_w a list of whole numbers; (0,0) by default. Its height and width, if there is
   * one input.
   * @param center_crop true or false; false by default. Whether it lies in the middle
   * instead.
   * @param out Receives the result.
   */
  def Crop(
      data: Array[NDArray],
      num_args: Int,
      offset: Option[Shape] = None,
      h_w: Option[Shape] = None,
      center_crop: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Crop")(data)("num_args" -> num_args, "offset" -> offset, "h_w" -> h_w, "center_crop" -> center_crop, "out" -> out)

  /**
   * Selects slices along an axis. In the result's shape, that of `indices` replaces the
   * axis.
   *
   * @param a an array; required. The input.
   * @param indices an array; required. Positions along the axis, of any dtype. Fractions
   * truncate.
   * @param axis a whole number; 0 by default. The axis to select from.
   * @param mode one of clip, raise, wrap; clip by default. Whether an index out of range
   * moves to the nearest end, is an error, or wraps around.
   * @param out Receives the result.
   */
  def take(
      a: NDArray,
      indices: NDArray,
      axis: Option[Int] = None,
      mode: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("take")(a, indices)("axis" -> axis, "mode" -> mode, "out" -> out)

  /**
   * Selects one element along an axis for each position of the other axes.
   *
   * @param data an array; required. The input.
   * @param index an array; required. Positions along the axis, in the input's shape without
   * that axis.
   * @param axis a whole number; -1 by default. The axis to select from.
   * @param keepdims true or false; false by default. Whether the axis remains, with length
   * 1.
   * @param mode one of clip, wrap; clip by default. Whether an index out of range moves to
   * the nearest end or wraps around.
   * @param out Receives the result.
   */
  def pick(
      data: NDArray,
      index: NDArray,
      axis: Option[Int] = None,
      keepdims: Option[Boolean] = None,
      mode: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("pick")(data, index)("axis" -> axis, "keepdims" -> keepdims, "mode" -> mode, "out" -> out)

  /**
   * Selects one element along an axis for each position of the other axes.
   *
   * @param data an array; required. The input.
   * @param index an array; required. Positions along the axis, in the input's shape without
   * that axis.
   * @param axis a whole number; -1 by default. The axis to select from.
   * @param keepdims true or false; false by default. Whether the axis remains, with length
   * 1.
   * @param mode one of clip, wrap; clip by default. Whether an index out of range moves to
   * the nearest end or wraps around.
   * @param out Receives the result.
   */
  def choose_element_0index(
      data: NDArray,
      index: NDArray,
      axis: Option[Int] = None,
      keepdims: Option[Boolean] = None,
      mode: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("choose_element_0index")(data, index)("axis" -> axis, "keepdims" -> keepdims, "mode" -> mode, "out" -> out)

  /**
   * Selects one element from each row of a matrix.
   *
   * @param a an array; required. The matrix.
   * @param indices an array; required. A column for each row.
   * @param out Receives the result.
   */
  def batch_take(
      a: NDArray,
      indices: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("batch_take")(a, indices)("out" -> out)

  /**
   * Gives a copy of a matrix with one element of each row replaced.
   *
   * @param lhs an array; required. The matrix.
   * @param mhs an array; required. A new value for each row.
   * @param rhs an array; required. A column for each row.
   * @param out Receives the result.
   */
  def fill_element_0index(
      lhs: NDArray,
      mhs: NDArray,
      rhs: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("fill_element_0index")(lhs, mhs, rhs)("out" -> out)

  /**
   * Gives a row of `weight` for each index. An index out of range moves to the nearest end.
   *
   * @param data an array; required. The indices, of any dtype.
   * @param weight an array; required. Of shape (`input_dim`, `output_dim`).
   * @param input_dim a whole number; required. The number of rows.
   * @param output_dim a whole number; required. Their width.
   * @param dtype a dtype; optional. The weight's dtype, to be checked.
   * @param sparse_grad true or false; false by default. Whether the weight's gradient is
   * row-sparse, and so costs only the rows that were used.
   * @param out Receives the result.
   */
  def Embedding(
      data: NDArray,
      weight: NDArray,
      input_dim: Int,
      output_dim: Int,
      dtype: Option[String] = None,
      sparse_grad: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Embedding")(data, weight)("input_dim" -> input_dim, "output_dim" -> output_dim, "dtype" -> dtype, "sparse_grad" -> sparse_grad, "out" -> out)

  /**
   * Adds a last axis in which each index marks its own position.
   *
   * @param indices an array; required. The positions to mark. One out of range marks
   * nothing.
   * @param depth a whole number; required. The length of the new axis.
   * @param on_value a number; 1 by default. The value at a marked position.
   * @param off_value a number; 0 by default. The value elsewhere.
   * @param dtype a dtype; float32 by default. The result's dtype.
   * @param out Receives the result.
   */
  def one_hot(
      indices: NDArray,
      depth: Int,
      on_value: Option[Scalar] = None,
      off_value: Option[Scalar] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("one_hot")(indices)("depth" -> depth, "on_value" -> on_value, "off_value" -> off_value, "dtype" -> dtype, "out" -> out)

  /**
   * Selects the parts at some coordinates.
   *
   * @param data an array; required. The input.
   * @param indices an array; required. Coordinates along the first axes, a row for each
   * axis. A negative one counts from the end.
   * @param out Receives the result.
   */
  def gather_nd(
      data: NDArray,
      indices: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("gather_nd")(data, indices)("out" -> out)

  /**
   * Puts parts at some coordinates of an array of zeros. Of two at one place, the later
   * wins.
   *
   * @param data an array; required. The parts, as `gather_nd` would give them.
   * @param indices an array; required. Coordinates along the first axes, a row for each
   * axis. A negative one counts from the end.
   * @param shape a list of whole numbers; required. The result's shape.
   * @param out Receives the result.
   */
  def scatter_nd(
      data: NDArray,
      indices: NDArray,
      shape: Shape,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("scatter_nd")(data, indices)("shape" -> shape, "out" -> out)

  /**
   * Turns coordinates into positions in row-major order.
   *
   * @param data an array; required. The coordinates, a row for each axis.
   * @param shape a list of whole numbers; required. The lengths of the axes. The first may
   * be -1, for no limit.
   * @param out Receives the result.
   */
  def ravel_multi_index(
      data: NDArray,
      shape: Shape,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("ravel_multi_index")(data)("shape" -> shape, "out" -> out)

  /**
   * Turns positions in row-major order into coordinates, a row for each axis.
   *
   * @param data an array; required. The positions.
   * @param shape a list of whole numbers; required. The lengths of the axes. The first may
   * be -1, for no limit.
   * @param out Receives the result.
   */
  def unravel_index(
      data: NDArray,
      shape: Shape,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("unravel_index")(data)("shape" -> shape, "out" -> out)

  /**
   * Sorts along an axis. NaN is the largest, and equals keep their order.
   *
   * @param data an array; required. The input.
   * @param axis a whole number; -1 by default. The axis to order along. If it is given as
   * nothing, the array is flattened.
   * @param is_ascend true or false; true by default. Whether the smallest comes first.
   * @param out Receives the result.
   */
  def sort(
      data: NDArray,
      axis: Option[Int] = None,
      is_ascend: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sort")(data)("axis" -> axis, "is_ascend" -> is_ascend, "out" -> out)

  /**
   * Gives the indices that would sort along an axis. NaN is the largest, and equals keep
   * their order.
   *
   * @param data an array; required. The input.
   * @param axis a whole number; -1 by default. The axis to order along. If it is given as
   * nothing, the array is flattened.
   * @param is_ascend true or false; true by default. Whether the smallest comes first.
   * @param dtype a dtype; optional. The dtype of indices. By default it is float32, or int64
   * if that could not hold them all.
   * @param out Receives the result.
   */
  def argsort(
      data: NDArray,
      axis: Option[Int] = None,
      is_ascend: Option[Boolean] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("argsort")(data)("axis" -> axis, "is_ascend" -> is_ascend, "dtype" -> dtype, "out" -> out)

  /**
   * Finds the `k` largest elements along an axis, in order. NaN is the largest, and equals
   * keep their order.
   *
   * @param data an array; required. The input.
   * @param axis a whole number; -1 by default. The axis to order along. If it is given as
   * nothing, the array is flattened.
   * @param k a whole number; 1 by default. How many. Less than 1 means all.
   * @param ret_typ one of both, indices, mask, value; indices by default. What to give.
   * `both` is the values and then the indices; `mask` has the input's shape, with ones at
   * their places.
   * @param is_ascend true or false; false by default. Whether to find the smallest instead.
   * @param dtype a dtype; optional. The dtype of indices. By default it is float32, or int64
   * if that could not hold them all.
   * @param out Receives the result.
   */
  def topk(
      data: NDArray,
      axis: Option[Int] = None,
      k: Option[Int] = None,
      ret_typ: Option[String] = None,
      is_ascend: Option[Boolean] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("topk")(data)("axis" -> axis, "k" -> k, "ret_typ" -> ret_typ, "is_ascend" -> is_ascend, "dtype" -> dtype, "out" -> out)

  /**
   * A dense layer: multiplies `data` by the transpose of `weight`, and adds `bias`.
   *
   * @param data an array; required. The input, of shape (batch, ...).
   * @param weight an array; required. Of shape (`num_hidden`, inputs).
   * @param bias an array; optional. Of shape (`num_hidden`). Required unless `no_bias` is
   * true.
   * @param num_hidden a whole number; required. The number of outputs.
   * @param no_bias true or false; false by default. Whether there is no bias.
   * @param flatten true or false; true by default. Whether the inputs are all axes but the
   * first, or only the last.
   * @param out Receives the result.
   */
  def FullyConnected(
      data: NDArray,
      weight: NDArray,
      bias: NDArray = null,
      num_hidden: Int,
      no_bias: Option[Boolean] = None,
      flatten: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("FullyConnected")(data, weight, bias)("num_hidden" -> num_hidden, "no_bias" -> no_bias, "flatten" -> flatten, "out" -> out)

  /**
   * Turns the values along an axis into probabilities: exp(x) over its sum.
   *
   * @param data an array; required. The input.
   * @param length an array; optional. How many entries count, in the input's shape without
   * the axis. The rest give 0.
   * @param axis a whole number; -1 by default. The axis to normalise.
   * @param temperature a number; 1 by default. Divides the input first.
   * @param dtype a dtype; optional. The result's dtype. By default, the input's.
   * @param use_length true or false; false by default. Whether `length` is given. Only
   * `softmax` takes one.
   * @param out Receives the result.
   */
  def softmax(
      data: NDArray,
      length: NDArray = null,
      axis: Option[Int] = None,
      temperature: Option[Scalar] = None,
      dtype: Option[String] = None,
      use_length: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("softmax")(data, length)("axis" -> axis, "temperature" -> temperature, "dtype" -> dtype, "use_length" -> use_length, "out" -> out)

  /**
   * Gives the logarithm of `softmax`, without its loss of small values.
   *
   * @param data an array; required. The input.
   * @param axis a whole number; -1 by default. The axis to normalise.
   * @param temperature a number; 1 by default. Divides the input first.
   * @param dtype a dtype; optional. The result's dtype. By default, the input's.
   * @param use_length true or false; false by default. Whether `length` is given. Only
   * `softmax` takes one.
   * @param out Receives the result.
   */
  def log_softmax(
      data: NDArray,
      axis: Option[Int] = None,
      temperature: Option[Scalar] = None,
      dtype: Option[String] = None,
      use_length: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("log_softmax")(data)("axis" -> axis, "temperature" -> temperature, "dtype" -> dtype, "use_length" -> use_length, "out" -> out)

  /**
   * Gives the `softmax` of minus the input.
   *
   * @param data an array; required. The input.
   * @param axis a whole number; -1 by default. The axis to normalise.
   * @param temperature a number; 1 by default. Divides the input first.
   * @param dtype a dtype; optional. The result's dtype. By default, the input's.
   * @param use_length true or false; false by default. Whether `length` is given. Only
   * `softmax` takes one.
   * @param out Receives the result.
   */
  def softmin(
      data: NDArray,
      axis: Option[Int] = None,
      temperature: Option[Scalar] = None,
      dtype: Option[String] = None,
      use_length: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("softmin")(data)("axis" -> axis, "temperature" -> temperature, "dtype" -> dtype, "use_length" -> use_length, "out" -> out)

  /**
   * An older `softmax`.
   *
   * @param data an array; required. The input.
   * @param mode one of channel, instance; instance by default. Whether it runs along axis 1
   * or along the last axis.
   * @param out Receives the result.
   */
  def SoftmaxActivation(
      data: NDArray,
      mode: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("SoftmaxActivation")(data)("mode" -> mode, "out" -> out)

  /**
   * Applies a named function to each element. `softrelu` is log(1 + exp(x)).
   *
   * @param data an array; required. The input.
   * @param act_type one of relu, sigmoid, softrelu, softsign, tanh; required. The function.
   * @param out Receives the result.
   */
  def Activation(
      data: NDArray,
      act_type: String,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Activation")(data)("act_type" -> act_type, "out" -> out)

  /**
   * Applies a relative of `relu`. Below 0, `leaky` is `slope` * x, `elu` is `slope` *
   * (exp(x) - 1), and `prelu` is `gamma` * x. `rrelu` has a random slope in training, and
   * otherwise the mean of its bounds. `selu` is the self-normalising `elu`, and `gelu` is x
   * times the normal distribution function.
   *
   * @param data an array; required. The input.
   * @param gamma an array; optional. The slopes of `prelu`: one for each entry of axis 1, or
   * an array that broadcasts from the first axis.
   * @param act_type one of elu, gelu, leaky, prelu, rrelu, selu; leaky by default. The
   * function.
   * @param slope a number; 0.25 by default. The factor of `leaky` and `elu`.
   * @param lower_bound a number; 0.125 by default. The lowest slope of `rrelu`.
   * @param upper_bound a number; 0.334 by default. The highest.
   * @param out Receives the result.
   */
  def LeakyReLU(
      data: NDArray,
      gamma: NDArray = null,
      act_type: Option[String] = None,
      slope: Option[Scalar] = None,
      lower_bound: Option[Scalar] = None,
      upper_bound: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("LeakyReLU")(data, gamma)("act_type" -> act_type, "slope" -> slope, "lower_bound" -> lower_bound, "upper_bound" -> upper_bound, "out" -> out)

  /**
   * In training, zeroes elements at random and scales up the rest to keep the mean.
   * Otherwise it copies.
   *
   * @param data an array; required. The input.
   * @param p a number; 0.5 by default. The chance that an element is dropped.
   * @param mode one of always, training; training by default. When to drop.
   * @param axes a list of whole numbers; optional. The axes along which one choice is
   * shared.
   * @param cudnn_off true or false; optional. Accepted for compatibility; it has no effect.
   * @param out Receives the result.
   */
  def Dropout(
      data: NDArray,
      p: Option[Scalar] = None,
      mode: Option[String] = None,
      axes: Option[Shape] = None,
      cudnn_off: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Dropout")(data)("p" -> p, "mode" -> mode, "axes" -> axes, "cudnn_off" -> cudnn_off, "out" -> out)

  /**
   * Standardises each channel, then scales and shifts it. Training uses the batch's mean and
   * variance, and prediction the moving ones.
   *
   * @param data an array; required. Of shape (batch, channels, ...).
   * @param gamma an array; required. A factor for each channel.
   * @param beta an array; required. An offset for each channel.
   * @param moving_mean an array; required. Each channel's mean so far. Training updates it
   * in place.
   * @param moving_var an array; required. Each channel's biased variance so far. Training
   * updates it in place.
   * @param eps a number; 0.001 by default. Added to the variance.
   * @param momentum a number; 0.9 by default. The part of the moving statistics that a
   * training step keeps.
   * @param fix_gamma true or false; true by default. Whether to overwrite `gamma` with ones,
   * and give it no gradient.
   * @param use_global_stats true or false; false by default. Whether training uses the
   * moving statistics too, and leaves them alone.
   * @param output_mean_var true or false; false by default. Whether to give the mean and 1
   * over the standard deviation too.
   * @param axis a whole number; 1 by default. The axis of the channels.
   * @param cudnn_off true or false; optional. Accepted for compatibility; it has no effect.
   * @param min_calib_range a number; optional. Accepted for compatibility; it has no effect.
   * @param max_calib_range a number; optional. Accepted for compatibility; it has no effect.
   * @param out Receives the result.
   */
  def BatchNorm(
      data: NDArray,
      gamma: NDArray,
      beta: NDArray,
      moving_mean: NDArray,
      moving_var: NDArray,
      eps: Option[Scalar] = None,
      momentum: Option[Scalar] = None,
      fix_gamma: Option[Boolean] = None,
      use_global_stats: Option[Boolean] = None,
      output_mean_var: Option[Boolean] = None,
      axis: Option[Int] = None,
      cudnn_off: Option[Boolean] = None,
      min_calib_range: Option[Scalar] = None,
      max_calib_range: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("BatchNorm")(data, gamma, beta, moving_mean, moving_var)("eps" -> eps, "momentum" -> momentum, "fix_gamma" -> fix_gamma, "use_global_stats" -> use_global_stats, "output_mean_var" -> output_mean_var, "axis" -> axis, "cudnn_off" -> cudnn_off, "min_calib_range" -> min_calib_range, "max_calib_range" -> max_calib_range, "out" -> out)

  /**
   * An older `batch_norm`. Without moving statistics, it predicts with a mean of 0 and a
   * variance of 1.
   *
   * @param data an array; required. Of shape (batch, channels, ...).
   * @param gamma an array; required. A factor for each channel.
   * @param beta an array; required. An offset for each channel.
   * @param eps a number; 0.001 by default. Added to the variance.
   * @param momentum a number; 0.9 by default. The part of the moving statistics that a
   * training step keeps.
   * @param fix_gamma true or false; true by default. Whether to overwrite `gamma` with ones,
   * and give it no gradient.
   * @param use_global_stats true or false; false by default. Whether training uses the
   * moving statistics too, and leaves them alone.
   * @param output_mean_var true or false; false by default. Whether to give the mean and the
   * variance too.
   * @param moving_mean an array; optional. Each channel's mean so far. Training updates it
   * in place.
   * @param moving_var an array; optional. Each channel's biased variance so far. Training
   * updates it in place.
   * @param out Receives the result.
   */
  def BatchNorm_v1(
      data: NDArray,
      gamma: NDArray,
      beta: NDArray,
      eps: Option[Scalar] = None,
      momentum: Option[Scalar] = None,
      fix_gamma: Option[Boolean] = None,
      use_global_stats: Option[Boolean] = None,
      output_mean_var: Option[Boolean] = None,
      moving_mean: Option[NDArray] = None,
      moving_var: Option[NDArray] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("BatchNorm_v1")(data, gamma, beta, moving_mean, moving_var)("eps" -> eps, "momentum" -> momentum, "fix_gamma" -> fix_gamma, "use_global_stats" -> use_global_stats, "output_mean_var" -> output_mean_var, "out" -> out)

  /**
   * Standardises along one axis, then scales and shifts.
   *
   * @param data an array; required. The input.
   * @param gamma an array; required. A factor for each entry of the axis.
   * @param beta an array; required. An offset for each.
   * @param axis a whole number; -1 by default. The axis.
   * @param eps a number; 1e-5 by default. Added to the variance.
   * @param output_mean_var true or false; false by default. Whether to give the mean and the
   * standard deviation too.
   * @param out Receives the result.
   */
  def LayerNorm(
      data: NDArray,
      gamma: NDArray,
      beta: NDArray,
      axis: Option[Int] = None,
      eps: Option[Scalar] = None,
      output_mean_var: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("LayerNorm")(data, gamma, beta)("axis" -> axis, "eps" -> eps, "output_mean_var" -> output_mean_var, "out" -> out)

  /**
   * Standardises each group of channels of each member of the batch, then scales and shifts
   * it.
   *
   * @param data an array; required. Of shape (batch, channels, ...).
   * @param gamma an array; required. A factor for each group.
   * @param beta an array; required. An offset for each group.
   * @param num_groups a whole number; 1 by default. The number of groups, which must divide
   * that of the channels.
   * @param eps a number; 1e-5 by default. Added to the variance.
   * @param output_mean_var true or false; false by default. Whether to give the mean and the
   * standard deviation too.
   * @param out Receives the result.
   */
  def GroupNorm(
      data: NDArray,
      gamma: NDArray,
      beta: NDArray,
      num_groups: Option[Int] = None,
      eps: Option[Scalar] = None,
      output_mean_var: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("GroupNorm")(data, gamma, beta)("num_groups" -> num_groups, "eps" -> eps, "output_mean_var" -> output_mean_var, "out" -> out)

  /**
   * Standardises each channel of each member of the batch, then scales and shifts it.
   *
   * @param data an array; required. Of shape (batch, channels, ...).
   * @param gamma an array; required. A factor for each channel.
   * @param beta an array; required. An offset for each channel.
   * @param eps a number; 0.001 by default. Added to the variance.
   * @param out Receives the result.
   */
  def InstanceNorm(
      data: NDArray,
      gamma: NDArray,
      beta: NDArray,
      eps: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("InstanceNorm")(data, gamma, beta)("eps" -> eps, "out" -> out)

  /**
   * Divides by the root of a sum of squares.
   *
   * @param data an array; required. Of shape (batch, channels, ...).
   * @param eps a number; 1e-10 by default. Added to the sum.
   * @param mode one of channel, instance, spatial; instance by default. Whether the sum runs
   * over the channels, over all axes but the first, or over those after the channels.
   * @param out Receives the result.
   */
  def L2Normalization(
      data: NDArray,
      eps: Option[Scalar] = None,
      mode: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("L2Normalization")(data)("eps" -> eps, "mode" -> mode, "out" -> out)

  /**
   * Local response normalisation: divides x by (`knorm` + `alpha` * m)^`beta`, where m is
   * the sum of squares over nearby channels, over `nsize`.
   *
   * @param data an array; required. Of shape (batch, channels, ...).
   * @param alpha a number; 0.0001 by default. The factor.
   * @param beta a number; 0.75 by default. The power.
   * @param knorm a number; 2 by default. The offset.
   * @param nsize a whole number; required. The odd number of channels in the window.
   * @param out Receives the result.
   */
  def LRN(
      data: NDArray,
      alpha: Option[Scalar] = None,
      beta: Option[Scalar] = None,
      knorm: Option[Scalar] = None,
      nsize: Int,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("LRN")(data)("alpha" -> alpha, "beta" -> beta, "knorm" -> knorm, "nsize" -> nsize, "out" -> out)

  /**
   * Slides filters over 1 to 3 spatial axes, giving (batch, `num_filter`, ...). The filters
   * are not flipped.
   *
   * @param data an array; required. The input, of shape (batch, channels, ...).
   * @param weight an array; required. The filters, of shape (`num_filter`, channels /
   * `num_group`, ...`kernel`).
   * @param bias an array; optional. Of shape (`num_filter`). Required unless `no_bias` is
   * true.
   * @param kernel a list of whole numbers; required. The window's length along each spatial
   * axis.
   * @param stride a list of whole numbers; optional. The step along each axis; 1 by default.
   * @param dilate a list of whole numbers; optional. The distance between its taps along
   * each axis; 1 by default.
   * @param pad a list of whole numbers; optional. The padding at both ends of each axis;
   * none by default.
   * @param num_filter a whole number; required. The number of output channels.
   * @param num_group a whole number; 1 by default. Splits channels and filters into this
   * many independent parts.
   * @param workspace a whole number; optional. Accepted for compatibility; it has no effect.
   * @param no_bias true or false; false by default. Whether there is no bias.
   * @param cudnn_tune one of fastest, limited_workspace, off; optional. Accepted for
   * compatibility; it has no effect.
   * @param cudnn_off true or false; optional. Accepted for compatibility; it has no effect.
   * @param layout one of NCW, NCHW, NCDHW, NHWC, NDHWC; optional. The order of the axes of
   * the input, the weight and the result. Channels come second by default.
   * @param out Receives the result.
   */
  def Convolution(
      data: NDArray,
      weight: NDArray,
      bias: NDArray = null,
      kernel: Shape,
      stride: Option[Shape] = None,
      dilate: Option[Shape] = None,
      pad: Option[Shape] = None,
      num_filter: Int,
      num_group: Option[Int] = None,
      workspace: Option[Long] = None,
      no_bias: Option[Boolean] = None,
      cudnn_tune: Option[String] = None,
      cudnn_off: Option[Boolean] = None,
      layout: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Convolution")(data, weight, bias)("kernel" -> kernel, "stride" -> stride, "dilate" -> dilate, "pad" -> pad, "num_filter" -> num_filter, "num_group" -> num_group, "workspace" -> workspace, "no_bias" -> no_bias, "cudnn_tune" -> cudnn_tune, "cudnn_off" -> cudnn_off, "layout" -> layout, "out" -> out)

  /**
   * Slides filters over 1 to 3 spatial axes, giving (batch, `num_filter`, ...). The filters
   * are not flipped.
   *
   * @param data an array; required. The input, of shape (batch, channels, ...).
   * @param weight an array; required. The filters, of shape (`num_filter`, channels /
   * `num_group`, ...`kernel`).
   * @param bias an array; optional. Of shape (`num_filter`). Required unless `no_bias` is
   * true.
   * @param kernel a list of whole numbers; required. The window's length along each spatial
   * axis.
   * @param stride a list of whole numbers; optional. The step along each axis; 1 by default.
   * @param dilate a list of whole numbers; optional. The distance between its taps along
   * each axis; 1 by default.
   * @param pad a list of whole numbers; optional. The padding at both ends of each axis;
   * none by default.
   * @param num_filter a whole number; required. The number of output channels.
   * @param num_group a whole number; 1 by default. Splits channels and filters into this
   * many independent parts.
   * @param workspace a whole number; optional. Accepted for compatibility; it has no effect.
   * @param no_bias true or false; false by default. Whether there is no bias.
   * @param cudnn_tune one of fastest, limited_workspace, off; optional. Accepted for
   * compatibility; it has no effect.
   * @param cudnn_off true or false; optional. Accepted for compatibility; it has no effect.
   * @param layout one of NCW, NCHW, NCDHW, NHWC, NDHWC; optional. The order of the axes of
   * the input, the weight and the result. Channels come second by default.
   * @param out Receives the result.
   */
  def Convolution_v1(
      data: NDArray,
      weight: NDArray,
      bias: NDArray = null,
      kernel: Shape,
      stride: Option[Shape] = None,
      dilate: Option[Shape] = None,
      pad: Option[Shape] = None,
      num_filter: Int,
      num_group: Option[Int] = None,
      workspace: Option[Long] = None,
      no_bias: Option[Boolean] = None,
      cudnn_tune: Option[String] = None,
      cudnn_off: Option[Boolean] = None,
      layout: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Convolution_v1")(data, weight, bias)("kernel" -> kernel, "stride" -> stride, "dilate" -> dilate, "pad" -> pad, "num_filter" -> num_filter, "num_group" -> num_group, "workspace" -> workspace, "no_bias" -> no_bias, "cudnn_tune" -> cudnn_tune, "cudnn_off" -> cudnn_off, "layout" -> layout, "out" -> out)

  /**
   * The transpose of `convolution`. A length n becomes (n - 1) * `stride` + (`kernel` - 1) *
   * `dilate` + 1 - 2 * `pad` + `adj`.
   *
   * @param data an array; required. The input, of shape (batch, channels, ...).
   * @param weight an array; required. The filters, of shape (channels, `num_filter` /
   * `num_group`, ...`kernel`).
   * @param bias an array; optional. Of shape (`num_filter`). Required unless `no_bias` is
   * true.
   * @param kernel a list of whole numbers; required. The window's length along each spatial
   * axis.
   * @param stride a list of whole numbers; optional. The step along each axis; 1 by default.
   * @param dilate a list of whole numbers; optional. The distance between its taps along
   * each axis; 1 by default.
   * @param pad a list of whole numbers; optional. The padding at both ends of each axis;
   * none by default.
   * @param adj a list of whole numbers; optional. What to add to each of the result's
   * lengths; none by default.
   * @param target_shape a list of whole numbers; optional. The result's spatial lengths,
   * which override `pad` and `adj`.
   * @param num_filter a whole number; required. The number of output channels.
   * @param num_group a whole number; 1 by default. Splits channels and filters into this
   * many independent parts.
   * @param workspace a whole number; optional. Accepted for compatibility; it has no effect.
   * @param no_bias true or false; true by default. Whether there is no bias.
   * @param cudnn_tune one of fastest, limited_workspace, off; optional. Accepted for
   * compatibility; it has no effect.
   * @param cudnn_off true or false; optional. Accepted for compatibility; it has no effect.
   * @param layout one of NCW, NCHW, NCDHW, NHWC, NDHWC; optional. The order of the axes of
   * the input, the weight and the result. Channels come second by default.
   * @param out Receives the result.
   */
  def Deconvolution(
      data: NDArray,
      weight: NDArray,
      bias: NDArray = null,
      kernel: Shape,
      stride: Option[Shape] = None,
      dilate: Option[Shape] = None,
      pad: Option[Shape] = None,
      adj: Option[Shape] = None,
      target_shape: Option[Shape] = None,
      num_filter: Int,
      num_group: Option[Int] = None,
      workspace: Option[Long] = None,
      no_bias: Option[Boolean] = None,
      cudnn_tune: Option[String] = None,
      cudnn_off: Option[Boolean] = None,
      layout: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Deconvolution")(data, weight, bias)("kernel" -> kernel, "stride" -> stride, "dilate" -> dilate, "pad" -> pad, "adj" -> adj, "target_shape" -> target_shape, "num_filter" -> num_filter, "num_group" -> num_group, "workspace" -> workspace, "no_bias" -> no_bias, "cudnn_tune" -> cudnn_tune, "cudnn_off" -> cudnn_off, "layout" -> layout, "out" -> out)

  /**
   * Summarises each window of each channel, over 1 to 3 spatial axes.
   *
   * @param data an array; required. The input, of shape (batch, channels, ...).
   * @param kernel a list of whole numbers; optional. The window's length along each spatial
   * axis. Required unless `global_pool` is true.
   * @param pool_type one of avg, lp, max, sum; max by default. The summary. `lp` is the p-th
   * root of the sum of p-th powers.
   * @param global_pool true or false; false by default. Whether one window covers the whole
   * channel.
   * @param cudnn_off true or false; optional. Accepted for compatibility; it has no effect.
   * @param pooling_convention one of full, same, valid; valid by default. `valid` drops a
   * partial last window, `full` keeps it, and `same` has a window for every stride.
   * @param stride a list of whole numbers; optional. The step along each axis; 1 by default.
   * @param pad a list of whole numbers; optional. The padding at both ends of each axis;
   * none by default.
   * @param p_value a whole number; optional. The p of `lp`: 1, 2 or 3.
   * @param count_include_pad true or false; true by default. Whether padding counts in an
   * average's divisor.
   * @param layout one of NCW, NCHW, NCDHW, NWC, NHWC, NDHWC; optional. The order of the
   * axes. Channels come second by default.
   * @param out Receives the result.
   */
  def Pooling(
      data: NDArray,
      kernel: Option[Shape] = None,
      pool_type: Option[String] = None,
      global_pool: Option[Boolean] = None,
      cudnn_off: Option[Boolean] = None,
      pooling_convention: Option[String] = None,
      stride: Option[Shape] = None,
      pad: Option[Shape] = None,
      p_value: Option[Int] = None,
      count_include_pad: Option[Boolean] = None,
      layout: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Pooling")(data)("kernel" -> kernel, "pool_type" -> pool_type, "global_pool" -> global_pool, "cudnn_off" -> cudnn_off, "pooling_convention" -> pooling_convention, "stride" -> stride, "pad" -> pad, "p_value" -> p_value, "count_include_pad" -> count_include_pad, "layout" -> layout, "out" -> out)

  /**
   * An older `pooling`, whose padding is zeros even for `max`, and whose `avg` divides by
   * the whole window.
   *
   * @param data an array; required. The input, of shape (batch, channels, ...).
   * @param kernel a list of whole numbers; optional. The window's length along each spatial
   * axis. Required unless `global_pool` is true.
   * @param pool_type one of avg, max, sum; max by default. The summary.
   * @param global_pool true or false; false by default. Whether one window covers the whole
   * channel.
   * @param pooling_convention one of full, valid; valid by default. Whether to keep a
   * partial last window, or drop it.
   * @param stride a list of whole numbers; optional. The step along each axis; 1 by default.
   * @param pad a list of whole numbers; optional. The zeros at both ends of each axis; none
   * by default.
   * @param out Receives the result.
   */
  def Pooling_v1(
      data: NDArray,
      kernel: Option[Shape] = None,
      pool_type: Option[String] = None,
      global_pool: Option[Boolean] = None,
      pooling_convention: Option[String] = None,
      stride: Option[Shape] = None,
      pad: Option[Shape] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Pooling_v1")(data)("kernel" -> kernel, "pool_type" -> pool_type, "global_pool" -> global_pool, "pooling_convention" -> pooling_convention, "stride" -> stride, "pad" -> pad, "out" -> out)

  /**
   * Gives (batch, channels * taps, windows): a column for each window that a convolution
   * would visit.
   *
   * @param data an array; required. Of shape (batch, channels, ...), with 1 to 3 spatial
   * axes.
   * @param kernel a list of whole numbers; required. The window's length along each spatial
   * axis.
   * @param stride a list of whole numbers; optional. The step along each axis; 1 by default.
   * @param dilate a list of whole numbers; optional. The distance between its taps along
   * each axis; 1 by default.
   * @param pad a list of whole numbers; optional. The padding at both ends of each axis;
   * none by default.
   * @param out Receives the result.
   */
  def im2col(
      data: NDArray,
      kernel: Shape,
      stride: Option[Shape] = None,
      dilate: Option[Shape] = None,
      pad: Option[Shape] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("im2col")(data)("kernel" -> kernel, "stride" -> stride, "dilate" -> dilate, "pad" -> pad, "out" -> out)

  /**
   * Adds each column back into its window: the transpose of `im2col`.
   *
   * @param data an array; required. Of shape (batch, channels * taps, windows).
   * @param output_size a list of whole numbers; required. The result's length along each
   * spatial axis.
   * @param kernel a list of whole numbers; required. The window's length along each spatial
   * axis.
   * @param stride a list of whole numbers; optional. The step along each axis; 1 by default.
   * @param dilate a list of whole numbers; optional. The distance between its taps along
   * each axis; 1 by default.
   * @param pad a list of whole numbers; optional. The padding at both ends of each axis;
   * none by default.
   * @param out Receives the result.
   */
  def col2im(
      data: NDArray,
      output_size: Shape,
      kernel: Shape,
      stride: Option[Shape] = None,
      dilate: Option[Shape] = None,
      pad: Option[Shape] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("col2im")(data)("output_size" -> output_size, "kernel" -> kernel, "stride" -> stride, "dilate" -> dilate, "pad" -> pad, "out" -> out)

  /**
   * Enlarges images by a whole factor.
   *
   * @param data one or more arrays; required. For `nearest`, images of shape (batch,
   * channels, height, width), each brought to the size of the first one's result. For
   * `bilinear`, images and the filters of a depthwise deconvolution, of shape (channels, 1,
   * k, k) with k = 2 * `scale` - `scale` % 2.
   * @param scale a whole number; required. The factor.
   * @param num_filter a whole number; 0 by default. The number of channels, or 0.
   * @param sample_type one of bilinear, nearest; required. The method.
   * @param multi_input_mode one of concat, sum; concat by default. Whether several inputs
   * are joined along the channels or added.
   * @param num_args a whole number; optional. The number of inputs.
   * @param workspace a whole number; optional. Accepted for compatibility; it has no effect.
   * @param out Receives the result.
   */
  def UpSampling(
      data: Array[NDArray],
      scale: Int,
      num_filter: Option[Int] = None,
      sample_type: String,
      multi_input_mode: Option[String] = None,
      num_args: Int,
      workspace: Option[Long] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("UpSampling")(data)("scale" -> scale, "num_filter" -> num_filter, "sample_type" -> sample_type, "multi_input_mode" -> multi_input_mode, "num_args" -> num_args, "workspace" -> workspace, "out" -> out)

  /**
   * Reads images at a grid of points, by bilinear interpolation. Outside an image it reads
   * zeros.
   *
   * @param data an array; required. Of shape (batch, channels, height, width).
   * @param grid an array; required. Of shape (batch, 2, rows, columns): each point's x and
   * y, from -1 at the first pixel to 1 at the last.
   * @param cudnn_off true or false; optional. Accepted for compatibility; it has no effect.
   * @param out Receives the result.
   */
  def BilinearSampler(
      data: NDArray,
      grid: NDArray,
      cudnn_off: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("BilinearSampler")(data, grid)("cudnn_off" -> cudnn_off, "out" -> out)

  /**
   * Makes a grid for `bilinear_sampler`.
   *
   * @param data an array; required. For `affine`, 2 by 3 matrices as (batch, 6). For `warp`,
   * each pixel's shift in x and y as (batch, 2, height, width).
   * @param transform_type one of affine, warp; required. The kind of input.
   * @param target_shape a list of whole numbers; (0,0) by default. The height and width of
   * an affine grid.
   * @param out Receives the result.
   */
  def GridGenerator(
      data: NDArray,
      transform_type: String,
      target_shape: Option[Shape] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("GridGenerator")(data)("transform_type" -> transform_type, "target_shape" -> target_shape, "out" -> out)

  /**
   * Resamples images under affine maps: `grid_generator`, and then `bilinear_sampler`.
   *
   * @param data an array; required. Of shape (batch, channels, height, width).
   * @param loc an array; required. 2 by 3 matrices, as (batch, 6).
   * @param target_shape a list of whole numbers; (0,0) by default. The height and width of
   * the result.
   * @param transform_type one of affine; required. The kind of map.
   * @param sampler_type one of bilinear; required. The interpolation.
   * @param cudnn_off true or false; optional. Accepted for compatibility; it has no effect.
   * @param out Receives the result.
   */
  def SpatialTransformer(
      data: NDArray,
      loc: NDArray,
      target_shape: Option[Shape] = None,
      transform_type: String,
      sampler_type: String,
      cudnn_off: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("SpatialTransformer")(data, loc)("target_shape" -> target_shape, "transform_type" -> transform_type, "sampler_type" -> sampler_type, "cudnn_off" -> cudnn_off, "out" -> out)

  /**
   * Cuts each region into a grid of bins and gives each bin's maximum, as (regions,
   * channels, ...`pooled_size`). An empty bin gives 0.
   *
   * @param data an array; required. Of shape (batch, channels, height, width).
   * @param rois an array; required. A row for each region: its image, and then left, top,
   * right and bottom, all included.
   * @param pooled_size a list of whole numbers; required. The rows and columns of bins.
   * @param spatial_scale a number; required. Multiplies the corners, which are then rounded.
   * @param out Receives the result.
   */
  def ROIPooling(
      data: NDArray,
      rois: NDArray,
      pooled_size: Shape,
      spatial_scale: Double,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("ROIPooling")(data, rois)("pooled_size" -> pooled_size, "spatial_scale" -> spatial_scale, "out" -> out)

  /**
   * Compares each patch of one image with the nearby patches of another. It gives a channel
   * for each displacement, with the mean over the patch and the channels.
   *
   * @param data1 an array; required. Of shape (batch, channels, height, width).
   * @param data2 an array; required. Of the same shape.
   * @param kernel_size a whole number; 1 by default. A patch's side, which is odd.
   * @param max_displacement a whole number; 1 by default. The furthest displacement along
   * each axis.
   * @param stride1 a whole number; 1 by default. The step between patches of the first
   * image.
   * @param stride2 a whole number; 1 by default. The step between displacements.
   * @param pad_size a whole number; 0 by default. The zeros added around both images.
   * @param is_multiply true or false; true by default. Whether to compare by products, or by
   * absolute differences.
   * @param out Receives the result.
   */
  def Correlation(
      data1: NDArray,
      data2: NDArray,
      kernel_size: Option[Int] = None,
      max_displacement: Option[Int] = None,
      stride1: Option[Int] = None,
      stride2: Option[Int] = None,
      pad_size: Option[Int] = None,
      is_multiply: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Correlation")(data1, data2)("kernel_size" -> kernel_size, "max_displacement" -> max_displacement, "stride1" -> stride1, "stride2" -> stride2, "pad_size" -> pad_size, "is_multiply" -> is_multiply, "out" -> out)

  /**
   * Runs stacked recurrent layers over a batch of sequences, and gives the top layer's
   * output at each step.
   *
   * @param data an array; required. Of shape (steps, batch, inputs).
   * @param parameters an array; required. One vector. For each layer and direction it has
   * the input's weights, the state's, and any projection's; then for each, the input's
   * biases and the state's. An LSTM's gates are input, forget, cell and output; a GRU's are
   * reset, update and new.
   * @param state an array; required. The first hidden states, of shape (layers * directions,
   * batch, `projection_size` or `state_size`).
   * @param state_cell an array; optional. An LSTM's first cell states, of shape (layers *
   * directions, batch, `state_size`).
   * @param sequence_length an array; optional. The number of real steps in each sequence.
   * Later outputs are zero.
   * @param state_size a whole number; required. The number of units in a layer.
   * @param num_layers a whole number; required. The number of layers.
   * @param bidirectional true or false; false by default. Whether each layer also runs
   * backwards, and joins the two outputs.
   * @param mode one of gru, lstm, rnn_relu, rnn_tanh; required. The kind of unit.
   * @param p a number; 0 by default. The chance of dropout between layers, in training.
   * @param state_outputs true or false; false by default. Whether to give the last hidden
   * states too, and an LSTM's last cell states.
   * @param projection_size a whole number; optional. The width to which an LSTM projects its
   * hidden state.
   * @param lstm_state_clip_min a number; optional. The lowest cell state.
   * @param lstm_state_clip_max a number; optional. The highest cell state.
   * @param lstm_state_clip_nan true or false; false by default. Whether clipping turns NaN
   * into the lowest cell state.
   * @param use_sequence_length true or false; false by default. Whether `sequence_length` is
   * given.
   * @param out Receives the result.
   */
  def RNN(
      data: NDArray,
      parameters: NDArray,
      state: NDArray,
      state_cell: NDArray = null,
      sequence_length: NDArray = null,
      state_size: Int,
      num_layers: Int,
      bidirectional: Option[Boolean] = None,
      mode: String,
      p: Option[Scalar] = None,
      state_outputs: Option[Boolean] = None,
      projection_size: Option[Int] = None,
      lstm_state_clip_min: Option[Scalar] = None,
      lstm_state_clip_max: Option[Scalar] = None,
      lstm_state_clip_nan: Option[Boolean] = None,
      use_sequence_length: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("RNN")(data, parameters, state, state_cell, sequence_length)("state_size" -> state_size, "num_layers" -> num_layers, "bidirectional" -> bidirectional, "mode" -> mode, "p" -> p, "state_outputs" -> state_outputs, "projection_size" -> projection_size, "lstm_state_clip_min" -> lstm_state_clip_min, "lstm_state_clip_max" -> lstm_state_clip_max, "lstm_state_clip_nan" -> lstm_state_clip_nan, "use_sequence_length" -> use_sequence_length, "out" -> out)

  /**
   * Gives the last real step of each sequence.
   *
   * @param data an array; required. Of shape (steps, batch, ...), or (batch, steps, ...) if
   * `axis` is 1.
   * @param sequence_length an array; optional. The number of real steps in each sequence.
   * @param use_sequence_length true or false; false by default. Whether `sequence_length` is
   * given. If not, every step is real.
   * @param axis a whole number; 0 by default. The axis of the steps: 0 or 1.
   * @param out Receives the result.
   */
  def SequenceLast(
      data: NDArray,
      sequence_length: NDArray = null,
      use_sequence_length: Option[Boolean] = None,
      axis: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("SequenceLast")(data, sequence_length)("use_sequence_length" -> use_sequence_length, "axis" -> axis, "out" -> out)

  /**
   * Replaces what follows the real steps of each sequence.
   *
   * @param data an array; required. Of shape (steps, batch, ...), or (batch, steps, ...) if
   * `axis` is 1.
   * @param sequence_length an array; optional. The number of real steps in each sequence.
   * @param use_sequence_length true or false; false by default. Whether `sequence_length` is
   * given. If not, every step is real.
   * @param value a number; 0 by default. What replaces it.
   * @param axis a whole number; 0 by default. The axis of the steps: 0 or 1.
   * @param out Receives the result.
   */
  def SequenceMask(
      data: NDArray,
      sequence_length: NDArray = null,
      use_sequence_length: Option[Boolean] = None,
      value: Option[Scalar] = None,
      axis: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("SequenceMask")(data, sequence_length)("use_sequence_length" -> use_sequence_length, "value" -> value, "axis" -> axis, "out" -> out)

  /**
   * Reverses the real steps of each sequence.
   *
   * @param data an array; required. Of shape (steps, batch, ...), or (batch, steps, ...) if
   * `axis` is 1.
   * @param sequence_length an array; optional. The number of real steps in each sequence.
   * @param use_sequence_length true or false; false by default. Whether `sequence_length` is
   * given. If not, every step is real.
   * @param axis a whole number; 0 by default. The axis of the steps: 0 or 1.
   * @param out Receives the result.
   */
  def SequenceReverse(
      data: NDArray,
      sequence_length: NDArray = null,
      use_sequence_length: Option[Boolean] = None,
      axis: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("SequenceReverse")(data, sequence_length)("use_sequence_length" -> use_sequence_length, "axis" -> axis, "out" -> out)

  /**
   * An output layer that gives the softmax of each row. Whatever its cotangent, its gradient
   * is that of the cross-entropy with the label.
   *
   * @param data an array; required. The input.
   * @param label an array; required. Each row's class, or a distribution in the input's
   * shape.
   * @param grad_scale a number; 1 by default. Multiplies the gradient.
   * @param ignore_label a number; -1 by default. The label of rows that get no gradient.
   * @param multi_output true or false; false by default. Whether the classes lie along axis
   * 1, with a label for each position. The gradient is then averaged over those.
   * @param use_ignore true or false; false by default. Whether `ignore_label` counts.
   * @param preserve_shape true or false; false by default. Whether the classes lie along the
   * last axis. Without either flag, all axes after the first are classes.
   * @param normalization one of batch, null, valid; null by default. Whether to divide the
   * gradient by the batch's size, by nothing, or by the labels that are not ignored.
   * @param out_grad true or false; false by default. Whether the cotangent multiplies the
   * gradient after all.
   * @param smooth_alpha a number; 0 by default. The share of the label that is spread over
   * the other classes.
   * @param out Receives the result.
   */
  def SoftmaxOutput(
      data: NDArray,
      label: NDArray,
      grad_scale: Option[Scalar] = None,
      ignore_label: Option[Scalar] = None,
      multi_output: Option[Boolean] = None,
      use_ignore: Option[Boolean] = None,
      preserve_shape: Option[Boolean] = None,
      normalization: Option[String] = None,
      out_grad: Option[Boolean] = None,
      smooth_alpha: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("SoftmaxOutput")(data, label)("grad_scale" -> grad_scale, "ignore_label" -> ignore_label, "multi_output" -> multi_output, "use_ignore" -> use_ignore, "preserve_shape" -> preserve_shape, "normalization" -> normalization, "out_grad" -> out_grad, "smooth_alpha" -> smooth_alpha, "out" -> out)

  /**
   * An output layer that gives the softmax of each row. Whatever its cotangent, its gradient
   * is that of the cross-entropy with the label.
   *
   * @param data an array; required. The input.
   * @param label an array; required. Each row's class, or a distribution in the input's
   * shape.
   * @param grad_scale a number; 1 by default. Multiplies the gradient.
   * @param ignore_label a number; -1 by default. The label of rows that get no gradient.
   * @param multi_output true or false; false by default. Whether the classes lie along axis
   * 1, with a label for each position. The gradient is then averaged over those.
   * @param use_ignore true or false; false by default. Whether `ignore_label` counts.
   * @param preserve_shape true or false; false by default. Whether the classes lie along the
   * last axis. Without either flag, all axes after the first are classes.
   * @param normalization one of batch, null, valid; null by default. Whether to divide the
   * gradient by the batch's size, by nothing, or by the labels that are not ignored.
   * @param out_grad true or false; false by default. Whether the cotangent multiplies the
   * gradient after all.
   * @param smooth_alpha a number; 0 by default. The share of the label that is spread over
   * the other classes.
   * @param out Receives the result.
   */
  def Softmax(
      data: NDArray,
      label: NDArray,
      grad_scale: Option[Scalar] = None,
      ignore_label: Option[Scalar] = None,
      multi_output: Option[Boolean] = None,
      use_ignore: Option[Boolean] = None,
      preserve_shape: Option[Boolean] = None,
      normalization: Option[String] = None,
      out_grad: Option[Boolean] = None,
      smooth_alpha: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Softmax")(data, label)("grad_scale" -> grad_scale, "ignore_label" -> ignore_label, "multi_output" -> multi_output, "use_ignore" -> use_ignore, "preserve_shape" -> preserve_shape, "normalization" -> normalization, "out_grad" -> out_grad, "smooth_alpha" -> smooth_alpha, "out" -> out)

  /**
   * An output layer that gives its input. Whatever its cotangent, its gradient is x - label.
   *
   * @param data an array; required. The input.
   * @param label an array; required. The targets, one for each element.
   * @param grad_scale a number; 1 by default. Multiplies the gradient, which is also divided
   * by the number of elements in a row.
   * @param out Receives the result.
   */
  def LinearRegressionOutput(
      data: NDArray,
      label: NDArray,
      grad_scale: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("LinearRegressionOutput")(data, label)("grad_scale" -> grad_scale, "out" -> out)

  /**
   * An output layer that gives the sigmoid of its input. Whatever its cotangent, its
   * gradient is sigmoid(x) - label.
   *
   * @param data an array; required. The input.
   * @param label an array; required. The targets, one for each element.
   * @param grad_scale a number; 1 by default. Multiplies the gradient, which is also divided
   * by the number of elements in a row.
   * @param out Receives the result.
   */
  def LogisticRegressionOutput(
      data: NDArray,
      label: NDArray,
      grad_scale: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("LogisticRegressionOutput")(data, label)("grad_scale" -> grad_scale, "out" -> out)

  /**
   * An output layer that gives its input. Whatever its cotangent, its gradient is sign(x -
   * label).
   *
   * @param data an array; required. The input.
   * @param label an array; required. The targets, one for each element.
   * @param grad_scale a number; 1 by default. Multiplies the gradient, which is also divided
   * by the number of elements in a row.
   * @param out Receives the result.
   */
  def MAERegressionOutput(
      data: NDArray,
      label: NDArray,
      grad_scale: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("MAERegressionOutput")(data, label)("grad_scale" -> grad_scale, "out" -> out)

  /**
   * An output layer that gives its input. Whatever its cotangent, its gradient is that of a
   * hinge loss of each class against the rest.
   *
   * @param data an array; required. The input.
   * @param label an array; required. Each row's class.
   * @param margin a number; 1 by default. The margin.
   * @param regularization_coefficient a number; 1 by default. Multiplies the gradient.
   * @param use_linear true or false; false by default. Whether the hinge is plain, not
   * squared.
   * @param out Receives the result.
   */
  def SVMOutput(
      data: NDArray,
      label: NDArray,
      margin: Option[Scalar] = None,
      regularization_coefficient: Option[Scalar] = None,
      use_linear: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("SVMOutput")(data, label)("margin" -> margin, "regularization_coefficient" -> regularization_coefficient, "use_linear" -> use_linear, "out" -> out)

  /**
   * An output layer that gives its input. Whatever its cotangent, its gradient is
   * `grad_scale`.
   *
   * @param data an array; required. The input.
   * @param grad_scale a number; 1 by default. The gradient.
   * @param valid_thresh a number; 0 by default. What an element must exceed to be valid.
   * @param normalization one of batch, null, valid; null by default. Whether to divide the
   * gradient by the batch's size, by nothing, or by the number of valid elements.
   * @param out Receives the result.
   */
  def MakeLoss(
      data: NDArray,
      grad_scale: Option[Scalar] = None,
      valid_thresh: Option[Scalar] = None,
      normalization: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("MakeLoss")(data)("grad_scale" -> grad_scale, "valid_thresh" -> valid_thresh, "normalization" -> normalization, "out" -> out)

  /**
   * An output layer that gives its input. Whatever its cotangent, its gradient is ones.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def make_loss(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("make_loss")(data)("out" -> out)

  /**
   * Gives its input, and adds to the gradient that of a penalty on units whose mean
   * activation differs from a target.
   *
   * @param data an array; required. Activations from 0 to 1, of shape (batch, ...).
   * @param sparseness_target a number; 0.1 by default. The target.
   * @param penalty a number; 0.001 by default. The penalty's weight.
   * @param momentum a number; 0.9 by default. The part of the moving mean that a training
   * step keeps.
   * @param moving_avg an array; optional. Each unit's mean so far. Training updates it in
   * place. Without it, the batch's mean serves.
   * @param out Receives the result.
   */
  def IdentityAttachKLSparseReg(
      data: NDArray,
      sparseness_target: Option[Scalar] = None,
      penalty: Option[Scalar] = None,
      momentum: Option[Scalar] = None,
      moving_avg: Option[NDArray] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("IdentityAttachKLSparseReg")(data, moving_avg)("sparseness_target" -> sparseness_target, "penalty" -> penalty, "momentum" -> momentum, "out" -> out)

  /**
   * Gives the sum over the rows of -log(softmax(row)[label]).
   *
   * @param data an array; required. Of shape (batch, classes).
   * @param label an array; required. Each row's class.
   * @param out Receives the result.
   */
  def softmax_cross_entropy(
      data: NDArray,
      label: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("softmax_cross_entropy")(data, label)("out" -> out)

  /**
   * Gives, for each sequence, minus the logarithm of the chance that its steps spell its
   * labels once repeats and blanks are dropped. It is infinite if they cannot.
   *
   * @param data an array; required. Scores before a softmax, of shape (steps, batch,
   * classes).
   * @param label an array; required. Of shape (batch, longest). Without `label_lengths`, a
   * row is padded with 0, or with -1 if the blank is last.
   * @param data_lengths an array; optional. The number of real steps in each sequence.
   * @param label_lengths an array; optional. The number of real labels in each.
   * @param use_data_lengths true or false; false by default. Whether `data_lengths` is
   * given.
   * @param use_label_lengths true or false; false by default. Whether `label_lengths` is
   * given.
   * @param blank_label one of first, last; first by default. Which class is the blank.
   * @param out Receives the result.
   */
  def CTCLoss(
      data: NDArray,
      label: NDArray,
      data_lengths: NDArray = null,
      label_lengths: NDArray = null,
      use_data_lengths: Option[Boolean] = None,
      use_label_lengths: Option[Boolean] = None,
      blank_label: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("CTCLoss")(data, label, data_lengths, label_lengths)("use_data_lengths" -> use_data_lengths, "use_label_lengths" -> use_label_lengths, "blank_label" -> blank_label, "out" -> out)

  /**
   * Gives, for each sequence, minus the logarithm of the chance that its steps spell its
   * labels once repeats and blanks are dropped. It is infinite if they cannot.
   *
   * @param data an array; required. Scores before a softmax, of shape (steps, batch,
   * classes).
   * @param label an array; required. Of shape (batch, longest). Without `label_lengths`, a
   * row is padded with 0, or with -1 if the blank is last.
   * @param data_lengths an array; optional. The number of real steps in each sequence.
   * @param label_lengths an array; optional. The number of real labels in each.
   * @param use_data_lengths true or false; false by default. Whether `data_lengths` is
   * given.
   * @param use_label_lengths true or false; false by default. Whether `label_lengths` is
   * given.
   * @param blank_label one of first, last; first by default. Which class is the blank.
   * @param out Receives the result.
   */
  def ctc_loss(
      data: NDArray,
      label: NDArray,
      data_lengths: NDArray = null,
      label_lengths: NDArray = null,
      use_data_lengths: Option[Boolean] = None,
      use_label_lengths: Option[Boolean] = None,
      blank_label: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("ctc_loss")(data, label, data_lengths, label_lengths)("use_data_lengths" -> use_data_lengths, "use_label_lengths" -> use_label_lengths, "blank_label" -> blank_label, "out" -> out)

  /**
   * A step of Adam, without bias correction. The states change in place. It gives the new
   * weight: pass `weight` as `out` to update that.
   *
   * @param weight an array; required. The weight.
   * @param grad an array; required. Its gradient.
   * @param mean an array; required. The running mean of the gradient.
   * @param vari an array; required. That of its square.
   * @param lr a number; required. The learning rate.
   * @param beta1 a number; 0.9 by default. The part of the gradient's mean that a step
   * keeps.
   * @param beta2 a number; 0.999 by default. The same for its square's.
   * @param epsilon a number; 1e-8 by default. Keeps the divisor from zero.
   * @param wd a number; 0 by default. The weight decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param lazy_update true or false; true by default. Whether a row-sparse gradient leaves
   * alone the rows that it does not store.
   * @param out Receives the result.
   */
  def adam_update(
      weight: NDArray,
      grad: NDArray,
      mean: NDArray,
      vari: NDArray,
      lr: Double,
      beta1: Option[Scalar] = None,
      beta2: Option[Scalar] = None,
      epsilon: Option[Scalar] = None,
      wd: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      lazy_update: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("adam_update")(weight, grad, mean, vari)("lr" -> lr, "beta1" -> beta1, "beta2" -> beta2, "epsilon" -> epsilon, "wd" -> wd, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "lazy_update" -> lazy_update, "out" -> out)

  /**
   * A step of Follow the Moving Leader. The states change in place. It gives the new weight:
   * pass `weight` as `out` to update that.
   *
   * @param weight an array; required. The weight.
   * @param grad an array; required. Its gradient.
   * @param d an array; required. The last divisor.
   * @param v an array; required. The running mean of the gradient's square.
   * @param z an array; required. The running linear term.
   * @param lr a number; required. The learning rate.
   * @param beta1 a number; 0.6 by default. The part of the gradient's mean that a step
   * keeps.
   * @param beta2 a number; 0.999 by default. The same for its square's.
   * @param epsilon a number; 1e-8 by default. Keeps the divisor from zero.
   * @param t a whole number; required. The step's number, from 1.
   * @param wd a number; 0 by default. The weight decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_grad a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param out Receives the result.
   */
  def ftml_update(
      weight: NDArray,
      grad: NDArray,
      d: NDArray,
      v: NDArray,
      z: NDArray,
      lr: Double,
      beta1: Option[Scalar] = None,
      beta2: Option[Scalar] = None,
      epsilon: Option[Scalar] = None,
      t: Int,
      wd: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_grad: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("ftml_update")(weight, grad, d, v, z)("lr" -> lr, "beta1" -> beta1, "beta2" -> beta2, "epsilon" -> epsilon, "t" -> t, "wd" -> wd, "rescale_grad" -> rescale_grad, "clip_grad" -> clip_grad, "out" -> out)

  /**
   * A step of Follow the Regularised Leader. The states change in place. It gives the new
   * weight: pass `weight` as `out` to update that.
   *
   * @param weight an array; required. The weight.
   * @param grad an array; required. Its gradient.
   * @param z an array; required. The running linear term.
   * @param n an array; required. The sum of the gradient's squares.
   * @param lr a number; required. The learning rate.
   * @param lamda1 a number; 0.01 by default. The weight of the L1 penalty.
   * @param beta a number; 1 by default. Keeps the divisor from zero.
   * @param wd a number; 0 by default. The weight decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param out Receives the result.
   */
  def ftrl_update(
      weight: NDArray,
      grad: NDArray,
      z: NDArray,
      n: NDArray,
      lr: Double,
      lamda1: Option[Scalar] = None,
      beta: Option[Scalar] = None,
      wd: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("ftrl_update")(weight, grad, z, n)("lr" -> lr, "lamda1" -> lamda1, "beta" -> beta, "wd" -> wd, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "out" -> out)

  /**
   * A step of RMSProp. The states change in place. It gives the new weight: pass `weight` as
   * `out` to update that.
   *
   * @param weight an array; required. The weight.
   * @param grad an array; required. Its gradient.
   * @param n an array; required. The running mean of the gradient's square.
   * @param lr a number; required. The learning rate.
   * @param gamma1 a number; 0.95 by default. The part of the running mean that a step keeps.
   * @param epsilon a number; 1e-8 by default. Keeps the divisor from zero.
   * @param wd a number; 0 by default. The weight decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param clip_weights a number; -1 by default. Limits the size of the new weight's
   * elements, unless it is negative.
   * @param out Receives the result.
   */
  def rmsprop_update(
      weight: NDArray,
      grad: NDArray,
      n: NDArray,
      lr: Double,
      gamma1: Option[Scalar] = None,
      epsilon: Option[Scalar] = None,
      wd: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      clip_weights: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("rmsprop_update")(weight, grad, n)("lr" -> lr, "gamma1" -> gamma1, "epsilon" -> epsilon, "wd" -> wd, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "clip_weights" -> clip_weights, "out" -> out)

  /**
   * A step of centred RMSProp, with momentum. The states change in place. It gives the new
   * weight: pass `weight` as `out` to update that.
   *
   * @param weight an array; required. The weight.
   * @param grad an array; required. Its gradient.
   * @param n an array; required. The running mean of the gradient's square.
   * @param g an array; required. The running mean of the gradient.
   * @param delta an array; required. The momentum.
   * @param lr a number; required. The learning rate.
   * @param gamma1 a number; 0.95 by default. The part of the running means that a step
   * keeps.
   * @param gamma2 a number; 0.9 by default. The part of the momentum that a step keeps.
   * @param epsilon a number; 1e-8 by default. Keeps the divisor from zero.
   * @param wd a number; 0 by default. The weight decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param clip_weights a number; -1 by default. Limits the size of the new weight's
   * elements, unless it is negative.
   * @param out Receives the result.
   */
  def rmspropalex_update(
      weight: NDArray,
      grad: NDArray,
      n: NDArray,
      g: NDArray,
      delta: NDArray,
      lr: Double,
      gamma1: Option[Scalar] = None,
      gamma2: Option[Scalar] = None,
      epsilon: Option[Scalar] = None,
      wd: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      clip_weights: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("rmspropalex_update")(weight, grad, n, g, delta)("lr" -> lr, "gamma1" -> gamma1, "gamma2" -> gamma2, "epsilon" -> epsilon, "wd" -> wd, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "clip_weights" -> clip_weights, "out" -> out)

  /**
   * A step against the gradient's sign. It gives the new weight: pass `weight` as `out` to
   * update that.
   *
   * @param weight an array; required. The weight.
   * @param grad an array; required. Its gradient.
   * @param lr a number; required. The learning rate.
   * @param wd a number; 0 by default. The weight decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param out Receives the result.
   */
  def signsgd_update(
      weight: NDArray,
      grad: NDArray,
      lr: Double,
      wd: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("signsgd_update")(weight, grad)("lr" -> lr, "wd" -> wd, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "out" -> out)

  /**
   * A step along the momentum's sign. The states change in place. It gives the new weight:
   * pass `weight` as `out` to update that.
   *
   * @param weight an array; required. The weight.
   * @param grad an array; required. Its gradient.
   * @param mom an array; required. The momentum.
   * @param lr a number; required. The learning rate.
   * @param momentum a number; 0 by default. The part of the momentum that a step keeps.
   * @param wd a number; 0 by default. The weight decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param wd_lh a number; 0 by default. A weight decay that bypasses the momentum.
   * @param out Receives the result.
   */
  def signum_update(
      weight: NDArray,
      grad: NDArray,
      mom: NDArray,
      lr: Double,
      momentum: Option[Scalar] = None,
      wd: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      wd_lh: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("signum_update")(weight, grad, mom)("lr" -> lr, "momentum" -> momentum, "wd" -> wd, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "wd_lh" -> wd_lh, "out" -> out)

  /**
   * A step of gradient descent. It gives the new weight: pass `weight` as `out` to update
   * that.
   *
   * @param weight an array; required. The weight.
   * @param grad an array; required. Its gradient.
   * @param lr a number; required. The learning rate.
   * @param wd a number; 0 by default. The weight decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param lazy_update true or false; true by default. Whether a row-sparse gradient leaves
   * alone the rows that it does not store.
   * @param out Receives the result.
   */
  def sgd_update(
      weight: NDArray,
      grad: NDArray,
      lr: Double,
      wd: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      lazy_update: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sgd_update")(weight, grad)("lr" -> lr, "wd" -> wd, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "lazy_update" -> lazy_update, "out" -> out)

  /**
   * A step of gradient descent with momentum. The states change in place. It gives the new
   * weight: pass `weight` as `out` to update that.
   *
   * @param weight an array; required. The weight.
   * @param grad an array; required. Its gradient.
   * @param mom an array; required. The momentum.
   * @param lr a number; required. The learning rate.
   * @param momentum a number; 0 by default. The part of the momentum that a step keeps.
   * @param wd a number; 0 by default. The weight decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param lazy_update true or false; true by default. Whether a row-sparse gradient leaves
   * alone the rows that it does not store.
   * @param out Receives the result.
   */
  def sgd_mom_update(
      weight: NDArray,
      grad: NDArray,
      mom: NDArray,
      lr: Double,
      momentum: Option[Scalar] = None,
      wd: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      lazy_update: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sgd_mom_update")(weight, grad, mom)("lr" -> lr, "momentum" -> momentum, "wd" -> wd, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "lazy_update" -> lazy_update, "out" -> out)

  /**
   * A step of gradient descent with Nesterov's momentum. The states change in place. It
   * gives the new weight: pass `weight` as `out` to update that.
   *
   * @param weight an array; required. The weight.
   * @param grad an array; required. Its gradient.
   * @param mom an array; required. The momentum.
   * @param lr a number; required. The learning rate.
   * @param momentum a number; 0 by default. The part of the momentum that a step keeps.
   * @param wd a number; 0 by default. The weight decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param out Receives the result.
   */
  def nag_mom_update(
      weight: NDArray,
      grad: NDArray,
      mom: NDArray,
      lr: Double,
      momentum: Option[Scalar] = None,
      wd: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("nag_mom_update")(weight, grad, mom)("lr" -> lr, "momentum" -> momentum, "wd" -> wd, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "out" -> out)

  /**
   * The first half of a step of LAMB: it gives the direction, for the second half. The
   * states change in place.
   *
   * @param weight an array; required. The weight.
   * @param grad an array; required. Its gradient.
   * @param mean an array; required. The running mean of the gradient.
   * @param vari an array; required. That of its square.
   * @param beta1 a number; 0.9 by default. The part of the gradient's mean that a step
   * keeps.
   * @param beta2 a number; 0.999 by default. The same for its square's.
   * @param epsilon a number; 1e-6 by default. Keeps the divisor from zero.
   * @param t a whole number; required. The step's number, from 1.
   * @param bias_correction true or false; true by default. Whether to allow for the means
   * having started at zero.
   * @param wd a number; required. The weight decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param out Receives the result.
   */
  def lamb_update_phase1(
      weight: NDArray,
      grad: NDArray,
      mean: NDArray,
      vari: NDArray,
      beta1: Option[Scalar] = None,
      beta2: Option[Scalar] = None,
      epsilon: Option[Scalar] = None,
      t: Int,
      bias_correction: Option[Boolean] = None,
      wd: Double,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("lamb_update_phase1")(weight, grad, mean, vari)("beta1" -> beta1, "beta2" -> beta2, "epsilon" -> epsilon, "t" -> t, "bias_correction" -> bias_correction, "wd" -> wd, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "out" -> out)

  /**
   * A step of gradient descent. It steps the float32 `weight32` in place, and gives that in
   * the dtype of `weight`.
   *
   * @param weight an array; required. The weight.
   * @param grad an array; required. Its gradient.
   * @param weight32 an array; required. The master weight.
   * @param lr a number; required. The learning rate.
   * @param wd a number; 0 by default. The weight decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param lazy_update true or false; true by default. Whether a row-sparse gradient leaves
   * alone the rows that it does not store.
   * @param out Receives the result.
   */
  def mp_sgd_update(
      weight: NDArray,
      grad: NDArray,
      weight32: NDArray,
      lr: Double,
      wd: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      lazy_update: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("mp_sgd_update")(weight, grad, weight32)("lr" -> lr, "wd" -> wd, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "lazy_update" -> lazy_update, "out" -> out)

  /**
   * A step of gradient descent with momentum. The states change in place. It steps the
   * float32 `weight32` in place, and gives that in the dtype of `weight`.
   *
   * @param weight an array; required. The weight.
   * @param grad an array; required. Its gradient.
   * @param mom an array; required. The momentum.
   * @param weight32 an array; required. The master weight.
   * @param lr a number; required. The learning rate.
   * @param momentum a number; 0 by default. The part of the momentum that a step keeps.
   * @param wd a number; 0 by default. The weight decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param lazy_update true or false; true by default. Whether a row-sparse gradient leaves
   * alone the rows that it does not store.
   * @param out Receives the result.
   */
  def mp_sgd_mom_update(
      weight: NDArray,
      grad: NDArray,
      mom: NDArray,
      weight32: NDArray,
      lr: Double,
      momentum: Option[Scalar] = None,
      wd: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      lazy_update: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("mp_sgd_mom_update")(weight, grad, mom, weight32)("lr" -> lr, "momentum" -> momentum, "wd" -> wd, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "lazy_update" -> lazy_update, "out" -> out)

  /**
   * A step of gradient descent with Nesterov's momentum. The states change in place. It
   * steps the float32 `weight32` in place, and gives that in the dtype of `weight`.
   *
   * @param weight an array; required. The weight.
   * @param grad an array; required. Its gradient.
   * @param mom an array; required. The momentum.
   * @param weight32 an array; required. The master weight.
   * @param lr a number; required. The learning rate.
   * @param momentum a number; 0 by default. The part of the momentum that a step keeps.
   * @param wd a number; 0 by default. The weight decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param out Receives the result.
   */
  def mp_nag_mom_update(
      weight: NDArray,
      grad: NDArray,
      mom: NDArray,
      weight32: NDArray,
      lr: Double,
      momentum: Option[Scalar] = None,
      wd: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("mp_nag_mom_update")(weight, grad, mom, weight32)("lr" -> lr, "momentum" -> momentum, "wd" -> wd, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "out" -> out)

  /**
   * The first half of a step of LAMB: it gives the direction, for the second half. The
   * states change in place.
   *
   * @param weight an array; required. The weight.
   * @param grad an array; required. Its gradient.
   * @param mean an array; required. The running mean of the gradient.
   * @param vari an array; required. That of its square.
   * @param weight32 an array; required. The master weight.
   * @param beta1 a number; 0.9 by default. The part of the gradient's mean that a step
   * keeps.
   * @param beta2 a number; 0.999 by default. The same for its square's.
   * @param epsilon a number; 1e-6 by default. Keeps the divisor from zero.
   * @param t a whole number; required. The step's number, from 1.
   * @param bias_correction true or false; true by default. Whether to allow for the means
   * having started at zero.
   * @param wd a number; required. The weight decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param out Receives the result.
   */
  def mp_lamb_update_phase1(
      weight: NDArray,
      grad: NDArray,
      mean: NDArray,
      vari: NDArray,
      weight32: NDArray,
      beta1: Option[Scalar] = None,
      beta2: Option[Scalar] = None,
      epsilon: Option[Scalar] = None,
      t: Int,
      bias_correction: Option[Boolean] = None,
      wd: Double,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("mp_lamb_update_phase1")(weight, grad, mean, vari, weight32)("beta1" -> beta1, "beta2" -> beta2, "epsilon" -> epsilon, "t" -> t, "bias_correction" -> bias_correction, "wd" -> wd, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "out" -> out)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient.
   *
   * @param data one or more arrays; required. The arrays.
   * @param lrs a list of numbers; required. Each weight's learning rate.
   * @param wds a list of numbers; required. Each weight's decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param num_weights a whole number; optional. The number of weights.
   * @param out Receives the result.
   */
  def multi_sgd_update(
      data: Array[NDArray],
      lrs: Any,
      wds: Any,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      num_weights: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("multi_sgd_update")(data)("lrs" -> lrs, "wds" -> wds, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "num_weights" -> num_weights, "out" -> out)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient, its
   * momentum.
   *
   * @param data one or more arrays; required. The arrays.
   * @param lrs a list of numbers; required. Each weight's learning rate.
   * @param wds a list of numbers; required. Each weight's decay.
   * @param momentum a number; 0 by default. The part of the momentum that a step keeps.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param num_weights a whole number; optional. The number of weights.
   * @param out Receives the result.
   */
  def multi_sgd_mom_update(
      data: Array[NDArray],
      lrs: Any,
      wds: Any,
      momentum: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      num_weights: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("multi_sgd_mom_update")(data)("lrs" -> lrs, "wds" -> wds, "momentum" -> momentum, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "num_weights" -> num_weights, "out" -> out)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient, its
   * float32 master weight.
   *
   * @param data one or more arrays; required. The arrays.
   * @param lrs a list of numbers; required. Each weight's learning rate.
   * @param wds a list of numbers; required. Each weight's decay.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param num_weights a whole number; optional. The number of weights.
   * @param out Receives the result.
   */
  def multi_mp_sgd_update(
      data: Array[NDArray],
      lrs: Any,
      wds: Any,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      num_weights: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("multi_mp_sgd_update")(data)("lrs" -> lrs, "wds" -> wds, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "num_weights" -> num_weights, "out" -> out)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient, its
   * momentum, its float32 master weight.
   *
   * @param data one or more arrays; required. The arrays.
   * @param lrs a list of numbers; required. Each weight's learning rate.
   * @param wds a list of numbers; required. Each weight's decay.
   * @param momentum a number; 0 by default. The part of the momentum that a step keeps.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param num_weights a whole number; optional. The number of weights.
   * @param out Receives the result.
   */
  def multi_mp_sgd_mom_update(
      data: Array[NDArray],
      lrs: Any,
      wds: Any,
      momentum: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      num_weights: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("multi_mp_sgd_mom_update")(data)("lrs" -> lrs, "wds" -> wds, "momentum" -> momentum, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "num_weights" -> num_weights, "out" -> out)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient. Last come
   * a vector of learning rates and a vector of weight decays.
   *
   * @param data one or more arrays; required. The arrays.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param num_weights a whole number; optional. The number of weights.
   * @param out Receives the result.
   */
  def preloaded_multi_sgd_update(
      data: Array[NDArray],
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      num_weights: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("preloaded_multi_sgd_update")(data)("rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "num_weights" -> num_weights, "out" -> out)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient, its
   * momentum. Last come a vector of learning rates and a vector of weight decays.
   *
   * @param data one or more arrays; required. The arrays.
   * @param momentum a number; 0 by default. The part of the momentum that a step keeps.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param num_weights a whole number; optional. The number of weights.
   * @param out Receives the result.
   */
  def preloaded_multi_sgd_mom_update(
      data: Array[NDArray],
      momentum: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      num_weights: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("preloaded_multi_sgd_mom_update")(data)("momentum" -> momentum, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "num_weights" -> num_weights, "out" -> out)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient, its
   * float32 master weight. Last come a vector of learning rates and a vector of weight
   * decays.
   *
   * @param data one or more arrays; required. The arrays.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param num_weights a whole number; optional. The number of weights.
   * @param out Receives the result.
   */
  def preloaded_multi_mp_sgd_update(
      data: Array[NDArray],
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      num_weights: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("preloaded_multi_mp_sgd_update")(data)("rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "num_weights" -> num_weights, "out" -> out)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient, its
   * momentum, its float32 master weight. Last come a vector of learning rates and a vector
   * of weight decays.
   *
   * @param data one or more arrays; required. The arrays.
   * @param momentum a number; 0 by default. The part of the momentum that a step keeps.
   * @param rescale_grad a number; 1 by default. Multiplies the gradient first.
   * @param clip_gradient a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * @param num_weights a whole number; optional. The number of weights.
   * @param out Receives the result.
   */
  def preloaded_multi_mp_sgd_mom_update(
      data: Array[NDArray],
      momentum: Option[Scalar] = None,
      rescale_grad: Option[Scalar] = None,
      clip_gradient: Option[Scalar] = None,
      num_weights: Option[Int] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("preloaded_multi_mp_sgd_mom_update")(data)("momentum" -> momentum, "rescale_grad" -> rescale_grad, "clip_gradient" -> clip_gradient, "num_weights" -> num_weights, "out" -> out)

  /**
   * The second half of a step of LAMB: gives `weight` - `lr` * `r1` / `r2` * `g`. If a norm
   * is 0, their ratio counts as 1.
   *
   * @param weight an array; required. The weight.
   * @param g an array; required. The direction from the first half.
   * @param r1 an array; required. The weight's norm.
   * @param r2 an array; required. The direction's norm.
   * @param lr a number; required. The learning rate.
   * @param lower_bound a number; -1 by default. The least that `r1` counts as, unless it is
   * negative.
   * @param upper_bound a number; -1 by default. The most, unless it is negative.
   * @param out Receives the result.
   */
  def lamb_update_phase2(
      weight: NDArray,
      g: NDArray,
      r1: NDArray,
      r2: NDArray,
      lr: Double,
      lower_bound: Option[Scalar] = None,
      upper_bound: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("lamb_update_phase2")(weight, g, r1, r2)("lr" -> lr, "lower_bound" -> lower_bound, "upper_bound" -> upper_bound, "out" -> out)

  /**
   * As `lamb_update_phase2`, but it starts from `weight32`, which it does not change.
   *
   * @param weight an array; required. The weight.
   * @param g an array; required. The direction from the first half.
   * @param r1 an array; required. The weight's norm.
   * @param r2 an array; required. The direction's norm.
   * @param weight32 an array; required. The float32 master weight.
   * @param lr a number; required. The learning rate.
   * @param lower_bound a number; -1 by default. The least that `r1` counts as, unless it is
   * negative.
   * @param upper_bound a number; -1 by default. The most, unless it is negative.
   * @param out Receives the result.
   */
  def mp_lamb_update_phase2(
      weight: NDArray,
      g: NDArray,
      r1: NDArray,
      r2: NDArray,
      weight32: NDArray,
      lr: Double,
      lower_bound: Option[Scalar] = None,
      upper_bound: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("mp_lamb_update_phase2")(weight, g, r1, r2, weight32)("lr" -> lr, "lower_bound" -> lower_bound, "upper_bound" -> upper_bound, "out" -> out)

  /**
   * Gives each layer's learning rate under LARS. A layer whose weight or gradient is zero
   * keeps its own.
   *
   * @param lrs an array; required. Each layer's learning rate.
   * @param weights_sum_sq an array; required. The sum of its weight's squares.
   * @param grads_sum_sq an array; required. The sum of its gradient's squares.
   * @param wds an array; required. Its weight decay.
   * @param eta a number; required. The trust coefficient.
   * @param eps a number; required. Keeps the divisor from zero.
   * @param rescale_grad a number; 1 by default. Multiplies the gradients first.
   * @param out Receives the result.
   */
  def multi_lars(
      lrs: NDArray,
      weights_sum_sq: NDArray,
      grads_sum_sq: NDArray,
      wds: NDArray,
      eta: Double,
      eps: Double,
      rescale_grad: Option[Scalar] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("multi_lars")(lrs, weights_sum_sq, grads_sum_sq, wds)("eta" -> eta, "eps" -> eps, "rescale_grad" -> rescale_grad, "out" -> out)

  /**
   * Fills arrays with zeros, in place. It has no result.
   *
   * @param data one or more arrays; required. The arrays.
   * @param num_arrays a whole number; optional. Their number.
   * @param out Receives the result.
   */
  def reset_arrays(
      data: Array[NDArray],
      num_arrays: Int,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("reset_arrays")(data)("num_arrays" -> num_arrays, "out" -> out)

  /**
   * Draws from a uniform distribution, without its upper bound.
   *
   * @param low a number; 0 by default. The lower bound.
   * @param high a number; 1 by default. The upper bound.
   * @param shape a list of whole numbers; optional. The shape. By default it is that of
   * `out`, or (1).
   * @param ctx a context; optional. The device. By default, the thread's.
   * @param dtype a dtype; optional. The dtype. By default it is that of `out`, or float32.
   * @param out Receives the result.
   */
  def uniform(
      low: Option[Scalar] = None,
      high: Option[Scalar] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("uniform")()("low" -> low, "high" -> high, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a uniform distribution, without its upper bound.
   *
   * @param low a number; 0 by default. The lower bound.
   * @param high a number; 1 by default. The upper bound.
   * @param shape a list of whole numbers; optional. The shape. By default it is that of
   * `out`, or (1).
   * @param ctx a context; optional. The device. By default, the thread's.
   * @param dtype a dtype; optional. The dtype. By default it is that of `out`, or float32.
   * @param out Receives the result.
   */
  def random_uniform(
      low: Option[Scalar] = None,
      high: Option[Scalar] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_uniform")()("low" -> low, "high" -> high, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a uniform distribution, without its upper bound for each element of the
   * parameters, which have one shape.
   *
   * @param low an array; required. The lower bound.
   * @param shape a list of whole numbers; optional. The axes of each one's draws, which
   * follow those of the parameters. By default there is one draw.
   * @param dtype a dtype; optional. The dtype; float32 by default.
   * @param high an array; required. The upper bound.
   * @param out Receives the result.
   */
  def sample_uniform(
      low: NDArray,
      shape: Option[Shape] = None,
      dtype: Option[String] = None,
      high: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sample_uniform")(low, high)("shape" -> shape, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a normal distribution.
   *
   * @param loc a number; 0 by default. The mean.
   * @param scale a number; 1 by default. The standard deviation.
   * @param shape a list of whole numbers; optional. The shape. By default it is that of
   * `out`, or (1).
   * @param ctx a context; optional. The device. By default, the thread's.
   * @param dtype a dtype; optional. The dtype. By default it is that of `out`, or float32.
   * @param out Receives the result.
   */
  def normal(
      loc: Option[Scalar] = None,
      scale: Option[Scalar] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("normal")()("loc" -> loc, "scale" -> scale, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a normal distribution.
   *
   * @param loc a number; 0 by default. The mean.
   * @param scale a number; 1 by default. The standard deviation.
   * @param shape a list of whole numbers; optional. The shape. By default it is that of
   * `out`, or (1).
   * @param ctx a context; optional. The device. By default, the thread's.
   * @param dtype a dtype; optional. The dtype. By default it is that of `out`, or float32.
   * @param out Receives the result.
   */
  def random_normal(
      loc: Option[Scalar] = None,
      scale: Option[Scalar] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_normal")()("loc" -> loc, "scale" -> scale, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a normal distribution for each element of the parameters, which have one
   * shape.
   *
   * @param mu an array; required. The mean.
   * @param shape a list of whole numbers; optional. The axes of each one's draws, which
   * follow those of the parameters. By default there is one draw.
   * @param dtype a dtype; optional. The dtype; float32 by default.
   * @param sigma an array; required. The standard deviation.
   * @param out Receives the result.
   */
  def sample_normal(
      mu: NDArray,
      shape: Option[Shape] = None,
      dtype: Option[String] = None,
      sigma: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sample_normal")(mu, sigma)("shape" -> shape, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a gamma distribution.
   *
   * @param alpha a number; 1 by default. The shape.
   * @param beta a number; 1 by default. The scale.
   * @param shape a list of whole numbers; optional. The shape. By default it is that of
   * `out`, or (1).
   * @param ctx a context; optional. The device. By default, the thread's.
   * @param dtype a dtype; optional. The dtype. By default it is that of `out`, or float32.
   * @param out Receives the result.
   */
  def random_gamma(
      alpha: Option[Scalar] = None,
      beta: Option[Scalar] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_gamma")()("alpha" -> alpha, "beta" -> beta, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a gamma distribution for each element of the parameters, which have one
   * shape.
   *
   * @param alpha an array; required. The shape.
   * @param shape a list of whole numbers; optional. The axes of each one's draws, which
   * follow those of the parameters. By default there is one draw.
   * @param dtype a dtype; optional. The dtype; float32 by default.
   * @param beta an array; required. The scale.
   * @param out Receives the result.
   */
  def sample_gamma(
      alpha: NDArray,
      shape: Option[Shape] = None,
      dtype: Option[String] = None,
      beta: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sample_gamma")(alpha, beta)("shape" -> shape, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from an exponential distribution.
   *
   * @param lam a number; 1 by default. The rate.
   * @param shape a list of whole numbers; optional. The shape. By default it is that of
   * `out`, or (1).
   * @param ctx a context; optional. The device. By default, the thread's.
   * @param dtype a dtype; optional. The dtype. By default it is that of `out`, or float32.
   * @param out Receives the result.
   */
  def random_exponential(
      lam: Option[Scalar] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_exponential")()("lam" -> lam, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from an exponential distribution for each element of the parameters, which have
   * one shape.
   *
   * @param lam an array; required. The rate.
   * @param shape a list of whole numbers; optional. The axes of each one's draws, which
   * follow those of the parameters. By default there is one draw.
   * @param dtype a dtype; optional. The dtype; float32 by default.
   * @param out Receives the result.
   */
  def sample_exponential(
      lam: NDArray,
      shape: Option[Shape] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sample_exponential")(lam)("shape" -> shape, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a Poisson distribution.
   *
   * @param lam a number; 1 by default. The rate.
   * @param shape a list of whole numbers; optional. The shape. By default it is that of
   * `out`, or (1).
   * @param ctx a context; optional. The device. By default, the thread's.
   * @param dtype a dtype; optional. The dtype. By default it is that of `out`, or float32.
   * @param out Receives the result.
   */
  def random_poisson(
      lam: Option[Scalar] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_poisson")()("lam" -> lam, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a Poisson distribution for each element of the parameters, which have one
   * shape.
   *
   * @param lam an array; required. The rate.
   * @param shape a list of whole numbers; optional. The axes of each one's draws, which
   * follow those of the parameters. By default there is one draw.
   * @param dtype a dtype; optional. The dtype; float32 by default.
   * @param out Receives the result.
   */
  def sample_poisson(
      lam: NDArray,
      shape: Option[Shape] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sample_poisson")(lam)("shape" -> shape, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from the number of failures before `k` successes.
   *
   * @param k a number; 1 by default. The number of successes that ends the trials.
   * @param p a number; 1 by default. The chance of success.
   * @param shape a list of whole numbers; optional. The shape. By default it is that of
   * `out`, or (1).
   * @param ctx a context; optional. The device. By default, the thread's.
   * @param dtype a dtype; optional. The dtype. By default it is that of `out`, or float32.
   * @param out Receives the result.
   */
  def random_negative_binomial(
      k: Option[Scalar] = None,
      p: Option[Scalar] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_negative_binomial")()("k" -> k, "p" -> p, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from the number of failures before `k` successes for each element of the
   * parameters, which have one shape.
   *
   * @param k an array; required. The number of successes that ends the trials.
   * @param shape a list of whole numbers; optional. The axes of each one's draws, which
   * follow those of the parameters. By default there is one draw.
   * @param dtype a dtype; optional. The dtype; float32 by default.
   * @param p an array; required. The chance of success.
   * @param out Receives the result.
   */
  def sample_negative_binomial(
      k: NDArray,
      shape: Option[Shape] = None,
      dtype: Option[String] = None,
      p: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sample_negative_binomial")(k, p)("shape" -> shape, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a negative binomial distribution with a given mean.
   *
   * @param mu a number; 1 by default. The mean.
   * @param alpha a number; 1 by default. The dispersion: the variance is `mu` + `alpha` *
   * `mu`^2.
   * @param shape a list of whole numbers; optional. The shape. By default it is that of
   * `out`, or (1).
   * @param ctx a context; optional. The device. By default, the thread's.
   * @param dtype a dtype; optional. The dtype. By default it is that of `out`, or float32.
   * @param out Receives the result.
   */
  def random_generalized_negative_binomial(
      mu: Option[Scalar] = None,
      alpha: Option[Scalar] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_generalized_negative_binomial")()("mu" -> mu, "alpha" -> alpha, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a negative binomial distribution with a given mean for each element of the
   * parameters, which have one shape.
   *
   * @param mu an array; required. The mean.
   * @param shape a list of whole numbers; optional. The axes of each one's draws, which
   * follow those of the parameters. By default there is one draw.
   * @param dtype a dtype; optional. The dtype; float32 by default.
   * @param alpha an array; required. The dispersion: the variance is `mu` + `alpha` *
   * `mu`^2.
   * @param out Receives the result.
   */
  def sample_generalized_negative_binomial(
      mu: NDArray,
      shape: Option[Shape] = None,
      dtype: Option[String] = None,
      alpha: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sample_generalized_negative_binomial")(mu, alpha)("shape" -> shape, "dtype" -> dtype, "out" -> out)

  /**
   * Draws whole numbers, each as likely as any other. They are int32 by default.
   *
   * @param low a whole number; required. The lowest.
   * @param high a whole number; required. The upper bound, which is never drawn.
   * @param shape a list of whole numbers; optional. The shape. By default it is that of
   * `out`, or (1).
   * @param ctx a context; optional. The device. By default, the thread's.
   * @param dtype a dtype; optional. The dtype. By default it is that of `out`, or float32.
   * @param out Receives the result.
   */
  def random_randint(
      low: Long,
      high: Long,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_randint")()("low" -> low, "high" -> high, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Gives the entries of the first axis in a random order.
   *
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def shuffle(
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("shuffle")(data)("out" -> out)

  /**
   * Draws classes from each distribution along the last axis.
   *
   * @param data an array; required. The chances. They are divided by their sum.
   * @param shape a list of whole numbers; optional. The axes of each distribution's draws,
   * in place of the last axis. By default there is one draw.
   * @param get_prob true or false; false by default. Whether to give the logarithm of each
   * draw's chance too, which has a gradient.
   * @param dtype a dtype; int32 by default. The dtype of the classes.
   * @param out Receives the result.
   */
  def sample_multinomial(
      data: NDArray,
      shape: Option[Shape] = None,
      get_prob: Option[Boolean] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("sample_multinomial")(data)("shape" -> shape, "get_prob" -> get_prob, "dtype" -> dtype, "out" -> out)

  /**
   * Gives the density of a uniform distribution at each sample. The parameters have one
   * shape, with which that of the samples starts.
   *
   * @param sample an array; required. The samples.
   * @param low an array; required. The lower bound.
   * @param is_log true or false; false by default. Whether to give its logarithm.
   * @param high an array; required. The upper bound.
   * @param out Receives the result.
   */
  def random_pdf_uniform(
      sample: NDArray,
      low: NDArray,
      is_log: Option[Boolean] = None,
      high: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_pdf_uniform")(sample, low, high)("is_log" -> is_log, "out" -> out)

  /**
   * Gives the density of a normal distribution at each sample. The parameters have one
   * shape, with which that of the samples starts.
   *
   * @param sample an array; required. The samples.
   * @param mu an array; required. The mean.
   * @param is_log true or false; false by default. Whether to give its logarithm.
   * @param sigma an array; required. The standard deviation.
   * @param out Receives the result.
   */
  def random_pdf_normal(
      sample: NDArray,
      mu: NDArray,
      is_log: Option[Boolean] = None,
      sigma: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_pdf_normal")(sample, mu, sigma)("is_log" -> is_log, "out" -> out)

  /**
   * Gives the density of a gamma distribution at each sample. The parameters have one shape,
   * with which that of the samples starts.
   *
   * @param sample an array; required. The samples.
   * @param alpha an array; required. The shape.
   * @param is_log true or false; false by default. Whether to give its logarithm.
   * @param beta an array; required. The rate.
   * @param out Receives the result.
   */
  def random_pdf_gamma(
      sample: NDArray,
      alpha: NDArray,
      is_log: Option[Boolean] = None,
      beta: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_pdf_gamma")(sample, alpha, beta)("is_log" -> is_log, "out" -> out)

  /**
   * Gives the density of an exponential distribution at each sample. The parameters have one
   * shape, with which that of the samples starts.
   *
   * @param sample an array; required. The samples.
   * @param lam an array; required. The rate.
   * @param is_log true or false; false by default. Whether to give its logarithm.
   * @param out Receives the result.
   */
  def random_pdf_exponential(
      sample: NDArray,
      lam: NDArray,
      is_log: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_pdf_exponential")(sample, lam)("is_log" -> is_log, "out" -> out)

  /**
   * Gives the density of a Poisson distribution at each sample. The parameters have one
   * shape, with which that of the samples starts.
   *
   * @param sample an array; required. The samples.
   * @param lam an array; required. The rate.
   * @param is_log true or false; false by default. Whether to give its logarithm.
   * @param out Receives the result.
   */
  def random_pdf_poisson(
      sample: NDArray,
      lam: NDArray,
      is_log: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_pdf_poisson")(sample, lam)("is_log" -> is_log, "out" -> out)

  /**
   * Gives the density of the number of failures before `k` successes at each sample. The
   * parameters have one shape, with which that of the samples starts.
   *
   * @param sample an array; required. The samples.
   * @param k an array; required. The number of successes that ends the trials.
   * @param is_log true or false; false by default. Whether to give its logarithm.
   * @param p an array; required. The chance of success.
   * @param out Receives the result.
   */
  def random_pdf_negative_binomial(
      sample: NDArray,
      k: NDArray,
      is_log: Option[Boolean] = None,
      p: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_pdf_negative_binomial")(sample, k, p)("is_log" -> is_log, "out" -> out)

  /**
   * Gives the density of a negative binomial distribution with a given mean at each sample.
   * The parameters have one shape, with which that of the samples starts.
   *
   * @param sample an array; required. The samples.
   * @param mu an array; required. The mean.
   * @param is_log true or false; false by default. Whether to give its logarithm.
   * @param alpha an array; required. The dispersion: the variance is `mu` + `alpha` *
   * `mu`^2.
   * @param out Receives the result.
   */
  def random_pdf_generalized_negative_binomial(
      sample: NDArray,
      mu: NDArray,
      is_log: Option[Boolean] = None,
      alpha: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_pdf_generalized_negative_binomial")(sample, mu, alpha)("is_log" -> is_log, "out" -> out)

  /**
   * Gives the density of a Dirichlet distribution, over the last axis, at each sample. The
   * parameters have one shape, with which that of the samples starts.
   *
   * @param sample an array; required. The samples.
   * @param alpha an array; required. The concentrations, with that last axis too.
   * @param is_log true or false; false by default. Whether to give its logarithm.
   * @param out Receives the result.
   */
  def random_pdf_dirichlet(
      sample: NDArray,
      alpha: NDArray,
      is_log: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("random_pdf_dirichlet")(sample, alpha)("is_log" -> is_log, "out" -> out)

  /**
   * Gives a copy in another storage. A sparse one holds only the elements, or the rows, that
   * are not zero.
   *
   * @param data an array; required. The input.
   * @param stype one of csr, default, row_sparse; required. The storage; `default` is dense.
   * `csr` needs a matrix.
   * @param out Receives the result.
   */
  def cast_storage(
      data: NDArray,
      stype: String,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("cast_storage")(data)("stype" -> stype, "out" -> out)

  /**
   * Calls an operator that `operator/register` or `operator/load-library` has added. Any
   * other key is a parameter of that operator.
   *
   * @param data one or more arrays; required. The inputs.
   * @param op_type text; required. The operator's name.
   * @param out Receives the result.
   */
  def Custom(
      data: Array[NDArray],
      op_type: String,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("Custom")(data)("op_type" -> op_type, "out" -> out)
}
