// Generated from the operator registry by scripts/generate. Do not edit.

package org.apache.mxnet

/** Each operator, with its arguments by position or its parameters in a map. */
abstract class NDArrayBase {
  /**
   * Gives the absolute value of each element.
   *
   * - `data`: an array; required. The input.
   */
  def abs(args: Any*): NDArrayFuncReturn = Call("abs", args)

  /** `abs`, with parameters or `out` by name. */
  def abs(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("abs", args :+ kwargs)

  /**
   * Gives -1, 0 or 1 by the sign of each element. NaN stays NaN.
   *
   * - `data`: an array; required. The input.
   */
  def sign(args: Any*): NDArrayFuncReturn = Call("sign", args)

  /** `sign`, with parameters or `out` by name. */
  def sign(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sign", args :+ kwargs)

  /**
   * Replaces each negative element with 0.
   *
   * - `data`: an array; required. The input.
   */
  def relu(args: Any*): NDArrayFuncReturn = Call("relu", args)

  /** `relu`, with parameters or `out` by name. */
  def relu(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("relu", args :+ kwargs)

  /**
   * Rounds each element down.
   *
   * - `data`: an array; required. The input.
   */
  def floor(args: Any*): NDArrayFuncReturn = Call("floor", args)

  /** `floor`, with parameters or `out` by name. */
  def floor(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("floor", args :+ kwargs)

  /**
   * Rounds each element up.
   *
   * - `data`: an array; required. The input.
   */
  def ceil(args: Any*): NDArrayFuncReturn = Call("ceil", args)

  /** `ceil`, with parameters or `out` by name. */
  def ceil(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("ceil", args :+ kwargs)

  /**
   * Rounds each element towards zero.
   *
   * - `data`: an array; required. The input.
   */
  def trunc(args: Any*): NDArrayFuncReturn = Call("trunc", args)

  /** `trunc`, with parameters or `out` by name. */
  def trunc(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("trunc", args :+ kwargs)

  /**
   * Rounds each element towards zero.
   *
   * - `data`: an array; required. The input.
   */
  def fix(args: Any*): NDArrayFuncReturn = Call("fix", args)

  /** `fix`, with parameters or `out` by name. */
  def fix(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("fix", args :+ kwargs)

  /**
   * Rounds each element to the nearest whole number. Halves go away from zero.
   *
   * - `data`: an array; required. The input.
   */
  def round(args: Any*): NDArrayFuncReturn = Call("round", args)

  /** `round`, with parameters or `out` by name. */
  def round(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("round", args :+ kwargs)

  /**
   * Rounds each element to the nearest whole number. Halves go down.
   *
   * - `data`: an array; required. The input.
   */
  def rint(args: Any*): NDArrayFuncReturn = Call("rint", args)

  /** `rint`, with parameters or `out` by name. */
  def rint(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("rint", args :+ kwargs)

  /**
   * Gives the square root of each element.
   *
   * - `data`: an array; required. The input.
   */
  def sqrt(args: Any*): NDArrayFuncReturn = Call("sqrt", args)

  /** `sqrt`, with parameters or `out` by name. */
  def sqrt(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sqrt", args :+ kwargs)

  /**
   * Gives the cube root of each element.
   *
   * - `data`: an array; required. The input.
   */
  def cbrt(args: Any*): NDArrayFuncReturn = Call("cbrt", args)

  /** `cbrt`, with parameters or `out` by name. */
  def cbrt(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("cbrt", args :+ kwargs)

  /**
   * Raises e to the power of each element.
   *
   * - `data`: an array; required. The input.
   */
  def exp(args: Any*): NDArrayFuncReturn = Call("exp", args)

  /** `exp`, with parameters or `out` by name. */
  def exp(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("exp", args :+ kwargs)

  /**
   * Gives exp(x) - 1 for each element, accurately near 0.
   *
   * - `data`: an array; required. The input.
   */
  def expm1(args: Any*): NDArrayFuncReturn = Call("expm1", args)

  /** `expm1`, with parameters or `out` by name. */
  def expm1(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("expm1", args :+ kwargs)

  /**
   * Gives the natural logarithm of each element.
   *
   * - `data`: an array; required. The input.
   */
  def log(args: Any*): NDArrayFuncReturn = Call("log", args)

  /** `log`, with parameters or `out` by name. */
  def log(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("log", args :+ kwargs)

  /**
   * Gives log(1 + x) for each element, accurately near 0.
   *
   * - `data`: an array; required. The input.
   */
  def log1p(args: Any*): NDArrayFuncReturn = Call("log1p", args)

  /** `log1p`, with parameters or `out` by name. */
  def log1p(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("log1p", args :+ kwargs)

  /**
   * Gives the base-2 logarithm of each element.
   *
   * - `data`: an array; required. The input.
   */
  def log2(args: Any*): NDArrayFuncReturn = Call("log2", args)

  /** `log2`, with parameters or `out` by name. */
  def log2(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("log2", args :+ kwargs)

  /**
   * Gives the base-10 logarithm of each element.
   *
   * - `data`: an array; required. The input.
   */
  def log10(args: Any*): NDArrayFuncReturn = Call("log10", args)

  /** `log10`, with parameters or `out` by name. */
  def log10(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("log10", args :+ kwargs)

  /**
   * Gives the sine of each angle, in radians.
   *
   * - `data`: an array; required. The input.
   */
  def sin(args: Any*): NDArrayFuncReturn = Call("sin", args)

  /** `sin`, with parameters or `out` by name. */
  def sin(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sin", args :+ kwargs)

  /**
   * Gives the cosine of each angle, in radians.
   *
   * - `data`: an array; required. The input.
   */
  def cos(args: Any*): NDArrayFuncReturn = Call("cos", args)

  /** `cos`, with parameters or `out` by name. */
  def cos(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("cos", args :+ kwargs)

  /**
   * Gives the tangent of each angle, in radians.
   *
   * - `data`: an array; required. The input.
   */
  def tan(args: Any*): NDArrayFuncReturn = Call("tan", args)

  /** `tan`, with parameters or `out` by name. */
  def tan(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("tan", args :+ kwargs)

  /**
   * Gives the angle from -pi/2 to pi/2 whose sine is each element.
   *
   * - `data`: an array; required. The input.
   */
  def arcsin(args: Any*): NDArrayFuncReturn = Call("arcsin", args)

  /** `arcsin`, with parameters or `out` by name. */
  def arcsin(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("arcsin", args :+ kwargs)

  /**
   * Gives the angle from 0 to pi whose cosine is each element.
   *
   * - `data`: an array; required. The input.
   */
  def arccos(args: Any*): NDArrayFuncReturn = Call("arccos", args)

  /** `arccos`, with parameters or `out` by name. */
  def arccos(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("arccos", args :+ kwargs)

  /**
   * Gives the angle from -pi/2 to pi/2 whose tangent is each element.
   *
   * - `data`: an array; required. The input.
   */
  def arctan(args: Any*): NDArrayFuncReturn = Call("arctan", args)

  /** `arctan`, with parameters or `out` by name. */
  def arctan(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("arctan", args :+ kwargs)

  /**
   * Gives the hyperbolic sine of each element.
   *
   * - `data`: an array; required. The input.
   */
  def sinh(args: Any*): NDArrayFuncReturn = Call("sinh", args)

  /** `sinh`, with parameters or `out` by name. */
  def sinh(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sinh", args :+ kwargs)

  /**
   * Gives the hyperbolic cosine of each element.
   *
   * - `data`: an array; required. The input.
   */
  def cosh(args: Any*): NDArrayFuncReturn = Call("cosh", args)

  /** `cosh`, with parameters or `out` by name. */
  def cosh(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("cosh", args :+ kwargs)

  /**
   * Gives the hyperbolic tangent of each element.
   *
   * - `data`: an array; required. The input.
   */
  def tanh(args: Any*): NDArrayFuncReturn = Call("tanh", args)

  /** `tanh`, with parameters or `out` by name. */
  def tanh(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("tanh", args :+ kwargs)

  /**
   * Gives the inverse hyperbolic sine of each element.
   *
   * - `data`: an array; required. The input.
   */
  def arcsinh(args: Any*): NDArrayFuncReturn = Call("arcsinh", args)

  /** `arcsinh`, with parameters or `out` by name. */
  def arcsinh(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("arcsinh", args :+ kwargs)

  /**
   * Gives the inverse hyperbolic cosine of each element.
   *
   * - `data`: an array; required. The input.
   */
  def arccosh(args: Any*): NDArrayFuncReturn = Call("arccosh", args)

  /** `arccosh`, with parameters or `out` by name. */
  def arccosh(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("arccosh", args :+ kwargs)

  /**
   * Gives the inverse hyperbolic tangent of each element.
   *
   * - `data`: an array; required. The input.
   */
  def arctanh(args: Any*): NDArrayFuncReturn = Call("arctanh", args)

  /** `arctanh`, with parameters or `out` by name. */
  def arctanh(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("arctanh", args :+ kwargs)

  /**
   * Gives 1 / (1 + exp(-x)) for each element.
   *
   * - `data`: an array; required. The input.
   */
  def sigmoid(args: Any*): NDArrayFuncReturn = Call("sigmoid", args)

  /** `sigmoid`, with parameters or `out` by name. */
  def sigmoid(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sigmoid", args :+ kwargs)

  /**
   * Gives Gauss's error function of each element.
   *
   * - `data`: an array; required. The input.
   */
  def erf(args: Any*): NDArrayFuncReturn = Call("erf", args)

  /** `erf`, with parameters or `out` by name. */
  def erf(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("erf", args :+ kwargs)

  /**
   * Gives the inverse of the error function at each element.
   *
   * - `data`: an array; required. The input.
   */
  def erfinv(args: Any*): NDArrayFuncReturn = Call("erfinv", args)

  /** `erfinv`, with parameters or `out` by name. */
  def erfinv(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("erfinv", args :+ kwargs)

  /**
   * Gives the gamma function of each element: (n - 1)! for a whole n.
   *
   * - `data`: an array; required. The input.
   */
  def gamma(args: Any*): NDArrayFuncReturn = Call("gamma", args)

  /** `gamma`, with parameters or `out` by name. */
  def gamma(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("gamma", args :+ kwargs)

  /**
   * Gives log(abs(gamma(x))) for each element, without overflow.
   *
   * - `data`: an array; required. The input.
   */
  def gammaln(args: Any*): NDArrayFuncReturn = Call("gammaln", args)

  /** `gammaln`, with parameters or `out` by name. */
  def gammaln(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("gammaln", args :+ kwargs)

  /**
   * Gives 1 / x for each element.
   *
   * - `data`: an array; required. The input.
   */
  def reciprocal(args: Any*): NDArrayFuncReturn = Call("reciprocal", args)

  /** `reciprocal`, with parameters or `out` by name. */
  def reciprocal(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("reciprocal", args :+ kwargs)

  /**
   * Gives 1 / sqrt(x) for each element.
   *
   * - `data`: an array; required. The input.
   */
  def rsqrt(args: Any*): NDArrayFuncReturn = Call("rsqrt", args)

  /** `rsqrt`, with parameters or `out` by name. */
  def rsqrt(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("rsqrt", args :+ kwargs)

  /**
   * Gives 1 / cbrt(x) for each element.
   *
   * - `data`: an array; required. The input.
   */
  def rcbrt(args: Any*): NDArrayFuncReturn = Call("rcbrt", args)

  /** `rcbrt`, with parameters or `out` by name. */
  def rcbrt(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("rcbrt", args :+ kwargs)

  /**
   * Converts each angle from radians to degrees.
   *
   * - `data`: an array; required. The input.
   */
  def degrees(args: Any*): NDArrayFuncReturn = Call("degrees", args)

  /** `degrees`, with parameters or `out` by name. */
  def degrees(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("degrees", args :+ kwargs)

  /**
   * Converts each angle from degrees to radians.
   *
   * - `data`: an array; required. The input.
   */
  def radians(args: Any*): NDArrayFuncReturn = Call("radians", args)

  /** `radians`, with parameters or `out` by name. */
  def radians(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("radians", args :+ kwargs)

  /**
   * Gives x / (1 + abs(x)) for each element.
   *
   * - `data`: an array; required. The input.
   */
  def softsign(args: Any*): NDArrayFuncReturn = Call("softsign", args)

  /** `softsign`, with parameters or `out` by name. */
  def softsign(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("softsign", args :+ kwargs)

  /**
   * Changes the sign of each element.
   *
   * - `data`: an array; required. The input.
   */
  def negative(args: Any*): NDArrayFuncReturn = Call("negative", args)

  /** `negative`, with parameters or `out` by name. */
  def negative(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("negative", args :+ kwargs)

  /**
   * Multiplies each element by itself.
   *
   * - `data`: an array; required. The input.
   */
  def square(args: Any*): NDArrayFuncReturn = Call("square", args)

  /** `square`, with parameters or `out` by name. */
  def square(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("square", args :+ kwargs)

  /**
   * Gives 1 where an element is 0, and 0 elsewhere.
   *
   * - `data`: an array; required. The input.
   */
  def logical_not(args: Any*): NDArrayFuncReturn = Call("logical_not", args)

  /** `logical_not`, with parameters or `out` by name. */
  def logical_not(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("logical_not", args :+ kwargs)

  /**
   * Limits each element to the range from `a_min` to `a_max`.
   *
   * - `data`: an array; required. The input.
   * - `a_min`: a number; required. The lowest value kept.
   * - `a_max`: a number; required. The highest value kept.
   */
  def clip(args: Any*): NDArrayFuncReturn = Call("clip", args)

  /** `clip`, with parameters or `out` by name. */
  def clip(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("clip", args :+ kwargs)

  /**
   * Gives `alpha` * x + `beta` for each element, limited to the range 0 to 1.
   *
   * - `data`: an array; required. The input.
   * - `alpha`: a number; 0.2 by default. The slope.
   * - `beta`: a number; 0.5 by default. The value at 0.
   */
  def hard_sigmoid(args: Any*): NDArrayFuncReturn = Call("hard_sigmoid", args)

  /** `hard_sigmoid`, with parameters or `out` by name. */
  def hard_sigmoid(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("hard_sigmoid", args :+ kwargs)

  /**
   * Huber's loss of each element: (s * x)^2 / 2 where abs(x) < 1 / s^2, and abs(x) - 0.5 /
   * s^2 elsewhere.
   *
   * - `data`: an array; required. The input.
   * - `scalar`: a number; 1 by default. The s of the formula. A larger one narrows the
   * rounded part.
   */
  def smooth_l1(args: Any*): NDArrayFuncReturn = Call("smooth_l1", args)

  /** `smooth_l1`, with parameters or `out` by name. */
  def smooth_l1(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("smooth_l1", args :+ kwargs)

  /**
   * Gives a copy of the input.
   *
   * - `data`: an array; required. The input.
   */
  def identity(args: Any*): NDArrayFuncReturn = Call("identity", args)

  /** `identity`, with parameters or `out` by name. */
  def identity(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("identity", args :+ kwargs)

  /**
   * Gives a copy of the input through which no gradient flows.
   *
   * - `data`: an array; required. The input.
   */
  def BlockGrad(args: Any*): NDArrayFuncReturn = Call("BlockGrad", args)

  /** `BlockGrad`, with parameters or `out` by name. */
  def BlockGrad(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("BlockGrad", args :+ kwargs)

  /**
   * Gives a copy of the input through which no gradient flows.
   *
   * - `data`: an array; required. The input.
   */
  def stop_gradient(args: Any*): NDArrayFuncReturn = Call("stop_gradient", args)

  /** `stop_gradient`, with parameters or `out` by name. */
  def stop_gradient(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("stop_gradient", args :+ kwargs)

  /**
   * Gives zeros in the input's shape and dtype.
   *
   * - `data`: an array; required. The input.
   */
  def zeros_like(args: Any*): NDArrayFuncReturn = Call("zeros_like", args)

  /** `zeros_like`, with parameters or `out` by name. */
  def zeros_like(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("zeros_like", args :+ kwargs)

  /**
   * Gives ones in the input's shape and dtype.
   *
   * - `data`: an array; required. The input.
   */
  def ones_like(args: Any*): NDArrayFuncReturn = Call("ones_like", args)

  /** `ones_like`, with parameters or `out` by name. */
  def ones_like(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("ones_like", args :+ kwargs)

  /**
   * Converts each element to another dtype. Fractions truncate, and integers that do not fit
   * wrap around.
   *
   * - `data`: an array; required. The input.
   * - `dtype`: a dtype; required. The result's dtype.
   */
  def Cast(args: Any*): NDArrayFuncReturn = Call("Cast", args)

  /** `Cast`, with parameters or `out` by name. */
  def Cast(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Cast", args :+ kwargs)

  /**
   * Converts each element to another dtype. Fractions truncate, and integers that do not fit
   * wrap around.
   *
   * - `data`: an array; required. The input.
   * - `dtype`: a dtype; required. The result's dtype.
   */
  def cast(args: Any*): NDArrayFuncReturn = Call("cast", args)

  /** `cast`, with parameters or `out` by name. */
  def cast(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("cast", args :+ kwargs)

  /**
   * Converts among float32 and the half floats, for mixed precision. Other dtypes are
   * unchanged.
   *
   * - `data`: an array; required. The input.
   * - `dtype`: a dtype; required. The result's dtype.
   */
  def amp_cast(args: Any*): NDArrayFuncReturn = Call("amp_cast", args)

  /** `amp_cast`, with parameters or `out` by name. */
  def amp_cast(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("amp_cast", args :+ kwargs)

  /**
   * Converts floating-point arrays to the widest dtype among them, and gives them all.
   * Others are unchanged.
   *
   * - `data`: one or more arrays; required. The inputs.
   * - `num_outputs`: a whole number; optional. The number of inputs.
   * - `cast_narrow`: true or false; false by default. Whether to choose the narrowest dtype
   * instead.
   */
  def amp_multicast(args: Any*): NDArrayFuncReturn = Call("amp_multicast", args)

  /** `amp_multicast`, with parameters or `out` by name. */
  def amp_multicast(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("amp_multicast", args :+ kwargs)

  /**
   * Adds two arrays, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_add(args: Any*): NDArrayFuncReturn = Call("broadcast_add", args)

  /** `broadcast_add`, with parameters or `out` by name. */
  def broadcast_add(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_add", args :+ kwargs)

  /**
   * Adds two arrays, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_plus(args: Any*): NDArrayFuncReturn = Call("broadcast_plus", args)

  /** `broadcast_plus`, with parameters or `out` by name. */
  def broadcast_plus(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_plus", args :+ kwargs)

  /**
   * Subtracts `rhs` from `lhs`, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_sub(args: Any*): NDArrayFuncReturn = Call("broadcast_sub", args)

  /** `broadcast_sub`, with parameters or `out` by name. */
  def broadcast_sub(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_sub", args :+ kwargs)

  /**
   * Subtracts `rhs` from `lhs`, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_minus(args: Any*): NDArrayFuncReturn = Call("broadcast_minus", args)

  /** `broadcast_minus`, with parameters or `out` by name. */
  def broadcast_minus(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_minus", args :+ kwargs)

  /**
   * Multiplies two arrays element by element, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_mul(args: Any*): NDArrayFuncReturn = Call("broadcast_mul", args)

  /** `broadcast_mul`, with parameters or `out` by name. */
  def broadcast_mul(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_mul", args :+ kwargs)

  /**
   * Divides `lhs` by `rhs`, with broadcasting. Integers truncate.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_div(args: Any*): NDArrayFuncReturn = Call("broadcast_div", args)

  /** `broadcast_div`, with parameters or `out` by name. */
  def broadcast_div(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_div", args :+ kwargs)

  /**
   * Gives the remainder of `lhs` over `rhs`, with the sign of `rhs` and with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_mod(args: Any*): NDArrayFuncReturn = Call("broadcast_mod", args)

  /** `broadcast_mod`, with parameters or `out` by name. */
  def broadcast_mod(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_mod", args :+ kwargs)

  /**
   * Raises `lhs` to the power `rhs`, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_power(args: Any*): NDArrayFuncReturn = Call("broadcast_power", args)

  /** `broadcast_power`, with parameters or `out` by name. */
  def broadcast_power(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_power", args :+ kwargs)

  /**
   * Gives the larger of each pair of elements, with broadcasting. NaN wins.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_maximum(args: Any*): NDArrayFuncReturn = Call("broadcast_maximum", args)

  /** `broadcast_maximum`, with parameters or `out` by name. */
  def broadcast_maximum(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_maximum", args :+ kwargs)

  /**
   * Gives the smaller of each pair of elements, with broadcasting. NaN wins.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_minimum(args: Any*): NDArrayFuncReturn = Call("broadcast_minimum", args)

  /** `broadcast_minimum`, with parameters or `out` by name. */
  def broadcast_minimum(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_minimum", args :+ kwargs)

  /**
   * Gives 1 where `lhs` equals `rhs` and 0 elsewhere, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_equal(args: Any*): NDArrayFuncReturn = Call("broadcast_equal", args)

  /** `broadcast_equal`, with parameters or `out` by name. */
  def broadcast_equal(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_equal", args :+ kwargs)

  /**
   * Gives 1 where `lhs` differs from `rhs` and 0 elsewhere, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_not_equal(args: Any*): NDArrayFuncReturn = Call("broadcast_not_equal", args)

  /** `broadcast_not_equal`, with parameters or `out` by name. */
  def broadcast_not_equal(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_not_equal", args :+ kwargs)

  /**
   * Gives 1 where `lhs` > `rhs` and 0 elsewhere, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_greater(args: Any*): NDArrayFuncReturn = Call("broadcast_greater", args)

  /** `broadcast_greater`, with parameters or `out` by name. */
  def broadcast_greater(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_greater", args :+ kwargs)

  /**
   * Gives 1 where `lhs` >= `rhs` and 0 elsewhere, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_greater_equal(args: Any*): NDArrayFuncReturn = Call("broadcast_greater_equal", args)

  /** `broadcast_greater_equal`, with parameters or `out` by name. */
  def broadcast_greater_equal(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_greater_equal", args :+ kwargs)

  /**
   * Gives 1 where `lhs` < `rhs` and 0 elsewhere, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_lesser(args: Any*): NDArrayFuncReturn = Call("broadcast_lesser", args)

  /** `broadcast_lesser`, with parameters or `out` by name. */
  def broadcast_lesser(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_lesser", args :+ kwargs)

  /**
   * Gives 1 where `lhs` <= `rhs` and 0 elsewhere, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_lesser_equal(args: Any*): NDArrayFuncReturn = Call("broadcast_lesser_equal", args)

  /** `broadcast_lesser_equal`, with parameters or `out` by name. */
  def broadcast_lesser_equal(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_lesser_equal", args :+ kwargs)

  /**
   * Gives 1 where neither element is 0 and 0 elsewhere, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_logical_and(args: Any*): NDArrayFuncReturn = Call("broadcast_logical_and", args)

  /** `broadcast_logical_and`, with parameters or `out` by name. */
  def broadcast_logical_and(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_logical_and", args :+ kwargs)

  /**
   * Gives 0 where both elements are 0 and 1 elsewhere, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_logical_or(args: Any*): NDArrayFuncReturn = Call("broadcast_logical_or", args)

  /** `broadcast_logical_or`, with parameters or `out` by name. */
  def broadcast_logical_or(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_logical_or", args :+ kwargs)

  /**
   * Gives 1 where just one element is 0 and 0 elsewhere, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_logical_xor(args: Any*): NDArrayFuncReturn = Call("broadcast_logical_xor", args)

  /** `broadcast_logical_xor`, with parameters or `out` by name. */
  def broadcast_logical_xor(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_logical_xor", args :+ kwargs)

  /**
   * Adds two arrays of one shape.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def elemwise_add(args: Any*): NDArrayFuncReturn = Call("elemwise_add", args)

  /** `elemwise_add`, with parameters or `out` by name. */
  def elemwise_add(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("elemwise_add", args :+ kwargs)

  /**
   * Subtracts `rhs` from `lhs`, which have one shape.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def elemwise_sub(args: Any*): NDArrayFuncReturn = Call("elemwise_sub", args)

  /** `elemwise_sub`, with parameters or `out` by name. */
  def elemwise_sub(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("elemwise_sub", args :+ kwargs)

  /**
   * Multiplies two arrays of one shape, element by element.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def elemwise_mul(args: Any*): NDArrayFuncReturn = Call("elemwise_mul", args)

  /** `elemwise_mul`, with parameters or `out` by name. */
  def elemwise_mul(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("elemwise_mul", args :+ kwargs)

  /**
   * Divides `lhs` by `rhs`, which have one shape. Integers truncate.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def elemwise_div(args: Any*): NDArrayFuncReturn = Call("elemwise_div", args)

  /** `elemwise_div`, with parameters or `out` by name. */
  def elemwise_div(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("elemwise_div", args :+ kwargs)

  /**
   * Gives sqrt(`lhs`^2 + `rhs`^2) without overflow, with broadcasting.
   *
   * - `lhs`: an array; required. The left operand.
   * - `rhs`: an array; required. The right operand, of the same dtype.
   */
  def broadcast_hypot(args: Any*): NDArrayFuncReturn = Call("broadcast_hypot", args)

  /** `broadcast_hypot`, with parameters or `out` by name. */
  def broadcast_hypot(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_hypot", args :+ kwargs)

  /**
   * Adds any number of arrays of one shape.
   *
   * - `args`: one or more arrays; required. The terms.
   */
  def add_n(args: Any*): NDArrayFuncReturn = Call("add_n", args)

  /** `add_n`, with parameters or `out` by name. */
  def add_n(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("add_n", args :+ kwargs)

  /**
   * Adds any number of arrays of one shape.
   *
   * - `args`: one or more arrays; required. The terms.
   */
  def ElementWiseSum(args: Any*): NDArrayFuncReturn = Call("ElementWiseSum", args)

  /** `ElementWiseSum`, with parameters or `out` by name. */
  def ElementWiseSum(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("ElementWiseSum", args :+ kwargs)

  /**
   * Takes from `x` where `condition` is not 0, and from `y` elsewhere.
   *
   * - `condition`: an array; required. Of any dtype, with the shape of `x`; or a vector that
   * chooses whole rows.
   * - `x`: an array; required. The elements for where the condition holds.
   * - `y`: an array; required. The elements for where it does not, of the same shape and
   * dtype.
   */
  def where(args: Any*): NDArrayFuncReturn = Call("where", args)

  /** `where`, with parameters or `out` by name. */
  def where(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("where", args :+ kwargs)

  /**
   * Adds the elements along some axes. An integer sum that does not fit is an error.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a list of whole numbers; optional. The axes to reduce. By default all are, and
   * the result has shape (1).
   * - `keepdims`: true or false; false by default. Whether reduced axes remain, with length
   * 1.
   * - `exclude`: true or false; false by default. Whether to reduce every axis but those
   * named.
   */
  def sum(args: Any*): NDArrayFuncReturn = Call("sum", args)

  /** `sum`, with parameters or `out` by name. */
  def sum(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sum", args :+ kwargs)

  /**
   * Adds the elements along some axes. An integer sum that does not fit is an error.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a list of whole numbers; optional. The axes to reduce. By default all are, and
   * the result has shape (1).
   * - `keepdims`: true or false; false by default. Whether reduced axes remain, with length
   * 1.
   * - `exclude`: true or false; false by default. Whether to reduce every axis but those
   * named.
   */
  def sum_axis(args: Any*): NDArrayFuncReturn = Call("sum_axis", args)

  /** `sum_axis`, with parameters or `out` by name. */
  def sum_axis(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sum_axis", args :+ kwargs)

  /**
   * Averages the elements along some axes. Integers truncate.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a list of whole numbers; optional. The axes to reduce. By default all are, and
   * the result has shape (1).
   * - `keepdims`: true or false; false by default. Whether reduced axes remain, with length
   * 1.
   * - `exclude`: true or false; false by default. Whether to reduce every axis but those
   * named.
   */
  def mean(args: Any*): NDArrayFuncReturn = Call("mean", args)

  /** `mean`, with parameters or `out` by name. */
  def mean(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("mean", args :+ kwargs)

  /**
   * Multiplies the elements along some axes. An integer product that does not fit is an
   * error.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a list of whole numbers; optional. The axes to reduce. By default all are, and
   * the result has shape (1).
   * - `keepdims`: true or false; false by default. Whether reduced axes remain, with length
   * 1.
   * - `exclude`: true or false; false by default. Whether to reduce every axis but those
   * named.
   */
  def prod(args: Any*): NDArrayFuncReturn = Call("prod", args)

  /** `prod`, with parameters or `out` by name. */
  def prod(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("prod", args :+ kwargs)

  /**
   * Adds the elements along some axes, leaving out NaN.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a list of whole numbers; optional. The axes to reduce. By default all are, and
   * the result has shape (1).
   * - `keepdims`: true or false; false by default. Whether reduced axes remain, with length
   * 1.
   * - `exclude`: true or false; false by default. Whether to reduce every axis but those
   * named.
   */
  def nansum(args: Any*): NDArrayFuncReturn = Call("nansum", args)

  /** `nansum`, with parameters or `out` by name. */
  def nansum(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("nansum", args :+ kwargs)

  /**
   * Multiplies the elements along some axes, leaving out NaN.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a list of whole numbers; optional. The axes to reduce. By default all are, and
   * the result has shape (1).
   * - `keepdims`: true or false; false by default. Whether reduced axes remain, with length
   * 1.
   * - `exclude`: true or false; false by default. Whether to reduce every axis but those
   * named.
   */
  def nanprod(args: Any*): NDArrayFuncReturn = Call("nanprod", args)

  /** `nanprod`, with parameters or `out` by name. */
  def nanprod(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("nanprod", args :+ kwargs)

  /**
   * Gives the largest element along some axes. Ties share the gradient.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a list of whole numbers; optional. The axes to reduce. By default all are, and
   * the result has shape (1).
   * - `keepdims`: true or false; false by default. Whether reduced axes remain, with length
   * 1.
   * - `exclude`: true or false; false by default. Whether to reduce every axis but those
   * named.
   */
  def max(args: Any*): NDArrayFuncReturn = Call("max", args)

  /** `max`, with parameters or `out` by name. */
  def max(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("max", args :+ kwargs)

  /**
   * Gives the largest element along some axes. Ties share the gradient.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a list of whole numbers; optional. The axes to reduce. By default all are, and
   * the result has shape (1).
   * - `keepdims`: true or false; false by default. Whether reduced axes remain, with length
   * 1.
   * - `exclude`: true or false; false by default. Whether to reduce every axis but those
   * named.
   */
  def max_axis(args: Any*): NDArrayFuncReturn = Call("max_axis", args)

  /** `max_axis`, with parameters or `out` by name. */
  def max_axis(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("max_axis", args :+ kwargs)

  /**
   * Gives the smallest element along some axes. Ties share the gradient.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a list of whole numbers; optional. The axes to reduce. By default all are, and
   * the result has shape (1).
   * - `keepdims`: true or false; false by default. Whether reduced axes remain, with length
   * 1.
   * - `exclude`: true or false; false by default. Whether to reduce every axis but those
   * named.
   */
  def min(args: Any*): NDArrayFuncReturn = Call("min", args)

  /** `min`, with parameters or `out` by name. */
  def min(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("min", args :+ kwargs)

  /**
   * Gives the smallest element along some axes. Ties share the gradient.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a list of whole numbers; optional. The axes to reduce. By default all are, and
   * the result has shape (1).
   * - `keepdims`: true or false; false by default. Whether reduced axes remain, with length
   * 1.
   * - `exclude`: true or false; false by default. Whether to reduce every axis but those
   * named.
   */
  def min_axis(args: Any*): NDArrayFuncReturn = Call("min_axis", args)

  /** `min_axis`, with parameters or `out` by name. */
  def min_axis(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("min_axis", args :+ kwargs)

  /**
   * Gives the index of the first largest element, or of the first NaN, along an axis. It has
   * the input's dtype, or int64 if that could not hold every index.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a whole number; optional. The axis to search. By default the array is
   * flattened.
   * - `keepdims`: true or false; false by default. Whether reduced axes remain, with length
   * 1.
   */
  def argmax(args: Any*): NDArrayFuncReturn = Call("argmax", args)

  /** `argmax`, with parameters or `out` by name. */
  def argmax(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("argmax", args :+ kwargs)

  /**
   * Gives the index of the first smallest element, or of the first NaN, along an axis. It
   * has the input's dtype, or int64 if that could not hold every index.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a whole number; optional. The axis to search. By default the array is
   * flattened.
   * - `keepdims`: true or false; false by default. Whether reduced axes remain, with length
   * 1.
   */
  def argmin(args: Any*): NDArrayFuncReturn = Call("argmin", args)

  /** `argmin`, with parameters or `out` by name. */
  def argmin(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("argmin", args :+ kwargs)

  /**
   * Gives the index of the first largest element along axis 1.
   *
   * - `data`: an array; required. The input.
   */
  def argmax_channel(args: Any*): NDArrayFuncReturn = Call("argmax_channel", args)

  /** `argmax_channel`, with parameters or `out` by name. */
  def argmax_channel(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("argmax_channel", args :+ kwargs)

  /**
   * Gives the length of the vectors along some axes.
   *
   * - `data`: an array; required. The input.
   * - `ord`: a whole number; 2 by default. 1 for the sum of absolute values; 2 for the root
   * of the sum of squares.
   * - `axis`: a list of whole numbers; optional. The axes to reduce. By default all are, and
   * the result has shape (1).
   * - `out_dtype`: a dtype; optional. The result's dtype. By default it is the input's, or
   * float64 for integers.
   * - `keepdims`: true or false; false by default. Whether reduced axes remain, with length
   * 1.
   */
  def norm(args: Any*): NDArrayFuncReturn = Call("norm", args)

  /** `norm`, with parameters or `out` by name. */
  def norm(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("norm", args :+ kwargs)

  /**
   * Gives two arrays: the mean and the biased variance along some axes.
   *
   * - `data`: an array; required. The input.
   * - `axes`: a list of whole numbers; optional. The axes to reduce. By default all are, and
   * the result has shape (1).
   * - `keepdims`: true or false; false by default. Whether reduced axes remain, with length
   * 1.
   */
  def moments(args: Any*): NDArrayFuncReturn = Call("moments", args)

  /** `moments`, with parameters or `out` by name. */
  def moments(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("moments", args :+ kwargs)

  /**
   * Gives the running totals along an axis. An integer total that does not fit is an error.
   *
   * - `a`: an array; required. The input.
   * - `axis`: a whole number; optional. The axis to run along. By default the array is
   * flattened.
   * - `dtype`: a dtype; optional. What each element becomes before it is added. By default,
   * the input's.
   */
  def cumsum(args: Any*): NDArrayFuncReturn = Call("cumsum", args)

  /** `cumsum`, with parameters or `out` by name. */
  def cumsum(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("cumsum", args :+ kwargs)

  /**
   * Gives a float32 vector with each array's sum of squares.
   *
   * - `data`: one or more arrays; required. The inputs.
   * - `num_arrays`: a whole number; optional. The number of inputs.
   */
  def multi_sum_sq(args: Any*): NDArrayFuncReturn = Call("multi_sum_sq", args)

  /** `multi_sum_sq`, with parameters or `out` by name. */
  def multi_sum_sq(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("multi_sum_sq", args :+ kwargs)

  /**
   * Gives float32 1 if no element is NaN or infinite, and otherwise 0.
   *
   * - `data`: an array; required. The input.
   * - `init_output`: true or false; true by default. If false, the result is also 0 when
   * `out` already holds 0.
   */
  def all_finite(args: Any*): NDArrayFuncReturn = Call("all_finite", args)

  /** `all_finite`, with parameters or `out` by name. */
  def all_finite(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("all_finite", args :+ kwargs)

  /**
   * Gives float32 1 if no array holds NaN or an infinity, and otherwise 0.
   *
   * - `data`: one or more arrays; required. The inputs.
   * - `num_arrays`: a whole number; optional. The number of inputs.
   * - `init_output`: true or false; true by default. If false, the result is also 0 when
   * `out` already holds 0.
   */
  def multi_all_finite(args: Any*): NDArrayFuncReturn = Call("multi_all_finite", args)

  /** `multi_all_finite`, with parameters or `out` by name. */
  def multi_all_finite(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("multi_all_finite", args :+ kwargs)

  /**
   * Multiplies matrices. In general it sums products over the last axis of `lhs` and the
   * first of `rhs`; two vectors give shape (1).
   *
   * - `lhs`: an array; required. The left factor, of floats.
   * - `rhs`: an array; required. The right factor, of the same dtype.
   * - `transpose_a`: true or false; false by default. Whether to sum over the first axis of
   * `lhs` instead.
   * - `transpose_b`: true or false; false by default. Whether to sum over the last axis of
   * `rhs` instead.
   * - `forward_stype`: one of csr, default, row_sparse; optional. The result's storage. By
   * default it is dense, but row-sparse if `lhs` is a CSR matrix that is transposed.
   */
  def dot(args: Any*): NDArrayFuncReturn = Call("dot", args)

  /** `dot`, with parameters or `out` by name. */
  def dot(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("dot", args :+ kwargs)

  /**
   * Multiplies stacks of matrices: (..., m, k) by (..., k, n) gives (..., m, n).
   *
   * - `lhs`: an array; required. The left factor, of floats.
   * - `rhs`: an array; required. The right factor, of the same dtype.
   * - `transpose_a`: true or false; false by default. Whether to transpose each matrix of
   * `lhs` first.
   * - `transpose_b`: true or false; false by default. Whether to transpose each matrix of
   * `rhs` first.
   * - `forward_stype`: one of csr, default, row_sparse; optional. The result's storage. By
   * default it is dense, but row-sparse if `lhs` is a CSR matrix that is transposed.
   */
  def batch_dot(args: Any*): NDArrayFuncReturn = Call("batch_dot", args)

  /** `batch_dot`, with parameters or `out` by name. */
  def batch_dot(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("batch_dot", args :+ kwargs)

  /**
   * Gives, column by column, the Kronecker product of matrices.
   *
   * - `args`: one or more arrays; required. Matrices with equally many columns.
   */
  def khatri_rao(args: Any*): NDArrayFuncReturn = Call("khatri_rao", args)

  /** `khatri_rao`, with parameters or `out` by name. */
  def khatri_rao(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("khatri_rao", args :+ kwargs)

  /**
   * Gives `alpha` * `A` `B` + `beta` * `C`.
   *
   * - `A`: an array; required. A matrix, or a stack of them in the last two axes.
   * - `B`: an array; required. The other matrices, in a stack of the same shape.
   * - `C`: an array; required. Matrices in the product's shape.
   * - `transpose_a`: true or false; false by default. Whether to transpose `A` first.
   * - `transpose_b`: true or false; false by default. Whether to transpose `B` first.
   * - `alpha`: a number; 1 by default. Multiplies the product.
   * - `beta`: a number; 1 by default. Multiplies `C`.
   * - `axis`: a whole number; -2 by default. The axis of the rows. The columns stay last.
   */
  def linalg_gemm(args: Any*): NDArrayFuncReturn = Call("linalg_gemm", args)

  /** `linalg_gemm`, with parameters or `out` by name. */
  def linalg_gemm(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_gemm", args :+ kwargs)

  /**
   * Gives `alpha` * `A` `B`.
   *
   * - `A`: an array; required. A matrix, or a stack of them in the last two axes.
   * - `B`: an array; required. The other matrices, in a stack of the same shape.
   * - `transpose_a`: true or false; false by default. Whether to transpose `A` first.
   * - `transpose_b`: true or false; false by default. Whether to transpose `B` first.
   * - `alpha`: a number; 1 by default. Multiplies the product.
   * - `axis`: a whole number; -2 by default. The axis of the rows. The columns stay last.
   */
  def linalg_gemm2(args: Any*): NDArrayFuncReturn = Call("linalg_gemm2", args)

  /** `linalg_gemm2`, with parameters or `out` by name. */
  def linalg_gemm2(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_gemm2", args :+ kwargs)

  /**
   * Multiplies a matrix by its own transpose.
   *
   * - `A`: an array; required. A matrix, or a stack of them in the last two axes.
   * - `transpose`: true or false; false by default. Whether the transpose stands on the
   * left.
   * - `alpha`: a number; 1 by default. Multiplies the product.
   */
  def linalg_syrk(args: Any*): NDArrayFuncReturn = Call("linalg_syrk", args)

  /** `linalg_syrk`, with parameters or `out` by name. */
  def linalg_syrk(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_syrk", args :+ kwargs)

  /**
   * Multiplies `B` by a triangle of `A`.
   *
   * - `A`: an array; required. A matrix, or a stack of them in the last two axes.
   * - `B`: an array; required. The other matrices, in a stack of the same shape.
   * - `transpose`: true or false; false by default. Whether to transpose the triangle first.
   * - `rightside`: true or false; false by default. Whether the triangle stands on the right
   * of `B`.
   * - `lower`: true or false; true by default. Whether the triangle is the lower one. The
   * other is not read.
   * - `alpha`: a number; 1 by default. Multiplies the product.
   */
  def linalg_trmm(args: Any*): NDArrayFuncReturn = Call("linalg_trmm", args)

  /** `linalg_trmm`, with parameters or `out` by name. */
  def linalg_trmm(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_trmm", args :+ kwargs)

  /**
   * Multiplies `B` by the inverse of a triangle of `A`, which must not be singular.
   *
   * - `A`: an array; required. A matrix, or a stack of them in the last two axes.
   * - `B`: an array; required. The other matrices, in a stack of the same shape.
   * - `transpose`: true or false; false by default. Whether to transpose the triangle first.
   * - `rightside`: true or false; false by default. Whether the triangle stands on the right
   * of `B`.
   * - `lower`: true or false; true by default. Whether the triangle is the lower one. The
   * other is not read.
   * - `alpha`: a number; 1 by default. Multiplies the product.
   */
  def linalg_trsm(args: Any*): NDArrayFuncReturn = Call("linalg_trsm", args)

  /** `linalg_trsm`, with parameters or `out` by name. */
  def linalg_trsm(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_trsm", args :+ kwargs)

  /**
   * Gives the lower Cholesky factor of a positive definite matrix, of which it reads the
   * lower triangle.
   *
   * - `A`: an array; required. A matrix, or a stack of them in the last two axes.
   */
  def linalg_potrf(args: Any*): NDArrayFuncReturn = Call("linalg_potrf", args)

  /** `linalg_potrf`, with parameters or `out` by name. */
  def linalg_potrf(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_potrf", args :+ kwargs)

  /**
   * Gives the inverse of the matrix whose lower Cholesky factor is `A`.
   *
   * - `A`: an array; required. A matrix, or a stack of them in the last two axes.
   */
  def linalg_potri(args: Any*): NDArrayFuncReturn = Call("linalg_potri", args)

  /** `linalg_potri`, with parameters or `out` by name. */
  def linalg_potri(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_potri", args :+ kwargs)

  /**
   * Gives the inverse of a matrix, which must not be singular.
   *
   * - `A`: an array; required. A matrix, or a stack of them in the last two axes.
   */
  def linalg_inverse(args: Any*): NDArrayFuncReturn = Call("linalg_inverse", args)

  /** `linalg_inverse`, with parameters or `out` by name. */
  def linalg_inverse(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_inverse", args :+ kwargs)

  /**
   * Gives the determinant.
   *
   * - `A`: an array; required. A matrix, or a stack of them in the last two axes.
   */
  def linalg_det(args: Any*): NDArrayFuncReturn = Call("linalg_det", args)

  /** `linalg_det`, with parameters or `out` by name. */
  def linalg_det(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_det", args :+ kwargs)

  /**
   * Gives two arrays: the determinant's sign, and the logarithm of its absolute value.
   *
   * - `A`: an array; required. A matrix, or a stack of them in the last two axes.
   */
  def linalg_slogdet(args: Any*): NDArrayFuncReturn = Call("linalg_slogdet", args)

  /** `linalg_slogdet`, with parameters or `out` by name. */
  def linalg_slogdet(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_slogdet", args :+ kwargs)

  /**
   * Gives Q and then L, where `A` = L Q, the rows of Q are orthonormal, and L is lower
   * triangular. `A` must not be tall.
   *
   * - `A`: an array; required. A matrix, or a stack of them in the last two axes.
   */
  def linalg_gelqf(args: Any*): NDArrayFuncReturn = Call("linalg_gelqf", args)

  /** `linalg_gelqf`, with parameters or `out` by name. */
  def linalg_gelqf(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_gelqf", args :+ kwargs)

  /**
   * Sums the logarithms of the diagonal.
   *
   * - `A`: an array; required. A matrix, or a stack of them in the last two axes.
   */
  def linalg_sumlogdiag(args: Any*): NDArrayFuncReturn = Call("linalg_sumlogdiag", args)

  /** `linalg_sumlogdiag`, with parameters or `out` by name. */
  def linalg_sumlogdiag(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_sumlogdiag", args :+ kwargs)

  /**
   * Gives a diagonal.
   *
   * - `A`: an array; required. A matrix, or a stack of them in the last two axes.
   * - `offset`: a whole number; 0 by default. How far the diagonal lies above the main one.
   */
  def linalg_extractdiag(args: Any*): NDArrayFuncReturn = Call("linalg_extractdiag", args)

  /** `linalg_extractdiag`, with parameters or `out` by name. */
  def linalg_extractdiag(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_extractdiag", args :+ kwargs)

  /**
   * Puts a vector on a diagonal of a matrix of zeros.
   *
   * - `A`: an array; required. A vector, or a stack of them in the last axis.
   * - `offset`: a whole number; 0 by default. How far the diagonal lies above the main one.
   */
  def linalg_makediag(args: Any*): NDArrayFuncReturn = Call("linalg_makediag", args)

  /** `linalg_makediag`, with parameters or `out` by name. */
  def linalg_makediag(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_makediag", args :+ kwargs)

  /**
   * Gives a triangle's elements as a vector: a lower one row by row, and an upper one column
   * by column.
   *
   * - `A`: an array; required. A matrix, or a stack of them in the last two axes.
   * - `offset`: a whole number; 0 by default. How far the triangle's longest diagonal lies
   * above the main one. Unless it is 0, its sign picks the side.
   * - `lower`: true or false; true by default. Whether the triangle is the lower one.
   */
  def linalg_extracttrian(args: Any*): NDArrayFuncReturn = Call("linalg_extracttrian", args)

  /** `linalg_extracttrian`, with parameters or `out` by name. */
  def linalg_extracttrian(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_extracttrian", args :+ kwargs)

  /**
   * Fills a triangle of a matrix of zeros from a vector, in the order of
   * `linalg_extracttrian`.
   *
   * - `A`: an array; required. A vector, or a stack of them in the last axis.
   * - `offset`: a whole number; 0 by default. How far the triangle's longest diagonal lies
   * above the main one. Unless it is 0, its sign picks the side.
   * - `lower`: true or false; true by default. Whether the triangle is the lower one.
   */
  def linalg_maketrian(args: Any*): NDArrayFuncReturn = Call("linalg_maketrian", args)

  /** `linalg_maketrian`, with parameters or `out` by name. */
  def linalg_maketrian(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("linalg_maketrian", args :+ kwargs)

  /**
   * Gives a copy with the same elements under another shape.
   *
   * - `data`: an array; required. The input.
   * - `shape`: a list of whole numbers; optional. The lengths. 0 copies one, -1 takes what
   * is left, -2 copies all the rest, -3 merges two, and -4 splits one into the two entries
   * that follow.
   * - `reverse`: true or false; false by default. Whether those codes match the input's axes
   * from the last one.
   * - `target_shape`: a list of whole numbers; optional. An older form of `shape`, in which
   * 0 takes what is left.
   * - `keep_highest`: true or false; false by default. Whether the input's first length
   * replaces that of `target_shape`.
   */
  def Reshape(args: Any*): NDArrayFuncReturn = Call("Reshape", args)

  /** `Reshape`, with parameters or `out` by name. */
  def Reshape(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Reshape", args :+ kwargs)

  /**
   * Gives a copy with the same elements under another shape.
   *
   * - `data`: an array; required. The input.
   * - `shape`: a list of whole numbers; optional. The lengths. 0 copies one, -1 takes what
   * is left, -2 copies all the rest, -3 merges two, and -4 splits one into the two entries
   * that follow.
   * - `reverse`: true or false; false by default. Whether those codes match the input's axes
   * from the last one.
   * - `target_shape`: a list of whole numbers; optional. An older form of `shape`, in which
   * 0 takes what is left.
   * - `keep_highest`: true or false; false by default. Whether the input's first length
   * replaces that of `target_shape`.
   */
  def reshape(args: Any*): NDArrayFuncReturn = Call("reshape", args)

  /** `reshape`, with parameters or `out` by name. */
  def reshape(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("reshape", args :+ kwargs)

  /**
   * Gives `lhs` the shape of `rhs`, or gives some of its axes some lengths of `rhs`.
   *
   * - `lhs`: an array; required. The elements.
   * - `rhs`: an array; required. An array of which only the shape matters.
   * - `lhs_begin`: a whole number; optional. The first axis to replace; 0 by default.
   * - `lhs_end`: a whole number; optional. The axis after the last one to replace. By
   * default all are.
   * - `rhs_begin`: a whole number; optional. The first axis to take; 0 by default.
   * - `rhs_end`: a whole number; optional. The axis after the last one to take. By default
   * all are.
   */
  def reshape_like(args: Any*): NDArrayFuncReturn = Call("reshape_like", args)

  /** `reshape_like`, with parameters or `out` by name. */
  def reshape_like(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("reshape_like", args :+ kwargs)

  /**
   * Keeps the first axis and merges all the others into a second.
   *
   * - `data`: an array; required. The input.
   */
  def flatten(args: Any*): NDArrayFuncReturn = Call("flatten", args)

  /** `flatten`, with parameters or `out` by name. */
  def flatten(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("flatten", args :+ kwargs)

  /**
   * Keeps the first axis and merges all the others into a second.
   *
   * - `data`: an array; required. The input.
   */
  def Flatten(args: Any*): NDArrayFuncReturn = Call("Flatten", args)

  /** `Flatten`, with parameters or `out` by name. */
  def Flatten(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Flatten", args :+ kwargs)

  /**
   * Adds an axis of length 1.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a whole number; required. Where it is in the result.
   */
  def expand_dims(args: Any*): NDArrayFuncReturn = Call("expand_dims", args)

  /** `expand_dims`, with parameters or `out` by name. */
  def expand_dims(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("expand_dims", args :+ kwargs)

  /**
   * Drops axes of length 1. One axis always remains.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a list of whole numbers; optional. The axes to drop. By default, all of length
   * 1.
   */
  def squeeze(args: Any*): NDArrayFuncReturn = Call("squeeze", args)

  /** `squeeze`, with parameters or `out` by name. */
  def squeeze(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("squeeze", args :+ kwargs)

  /**
   * Gives the input's lengths, as an int64 vector.
   *
   * - `data`: an array; required. The input.
   */
  def shape_array(args: Any*): NDArrayFuncReturn = Call("shape_array", args)

  /** `shape_array`, with parameters or `out` by name. */
  def shape_array(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("shape_array", args :+ kwargs)

  /**
   * Gives the number of the input's elements, as int64.
   *
   * - `data`: an array; required. The input.
   */
  def size_array(args: Any*): NDArrayFuncReturn = Call("size_array", args)

  /** `size_array`, with parameters or `out` by name. */
  def size_array(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("size_array", args :+ kwargs)

  /**
   * Reorders the axes.
   *
   * - `data`: an array; required. The input.
   * - `axes`: a list of whole numbers; optional. The input's axis for each of the result's.
   * By default they are reversed.
   */
  def transpose(args: Any*): NDArrayFuncReturn = Call("transpose", args)

  /** `transpose`, with parameters or `out` by name. */
  def transpose(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("transpose", args :+ kwargs)

  /**
   * Exchanges two axes.
   *
   * - `data`: an array; required. The input.
   * - `dim1`: a whole number; 0 by default. One axis.
   * - `dim2`: a whole number; 0 by default. The other.
   */
  def SwapAxis(args: Any*): NDArrayFuncReturn = Call("SwapAxis", args)

  /** `SwapAxis`, with parameters or `out` by name. */
  def SwapAxis(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("SwapAxis", args :+ kwargs)

  /**
   * Exchanges two axes.
   *
   * - `data`: an array; required. The input.
   * - `dim1`: a whole number; 0 by default. One axis.
   * - `dim2`: a whole number; 0 by default. The other.
   */
  def swapaxes(args: Any*): NDArrayFuncReturn = Call("swapaxes", args)

  /** `swapaxes`, with parameters or `out` by name. */
  def swapaxes(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("swapaxes", args :+ kwargs)

  /**
   * Reverses the order along some axes.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a list of whole numbers; required. The axes.
   */
  def reverse(args: Any*): NDArrayFuncReturn = Call("reverse", args)

  /** `reverse`, with parameters or `out` by name. */
  def reverse(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("reverse", args :+ kwargs)

  /**
   * Reverses the order along some axes.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a list of whole numbers; required. The axes.
   */
  def flip(args: Any*): NDArrayFuncReturn = Call("flip", args)

  /** `flip`, with parameters or `out` by name. */
  def flip(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("flip", args :+ kwargs)

  /**
   * Spreads channels over square blocks of pixels. It undoes `space_to_depth`.
   *
   * - `data`: an array; required. Of shape (batch, channels, height, width).
   * - `block_size`: a whole number; required. A block's side.
   */
  def depth_to_space(args: Any*): NDArrayFuncReturn = Call("depth_to_space", args)

  /** `depth_to_space`, with parameters or `out` by name. */
  def depth_to_space(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("depth_to_space", args :+ kwargs)

  /**
   * Gathers each square block of pixels into channels.
   *
   * - `data`: an array; required. Of shape (batch, channels, height, width).
   * - `block_size`: a whole number; required. A block's side.
   */
  def space_to_depth(args: Any*): NDArrayFuncReturn = Call("space_to_depth", args)

  /** `space_to_depth`, with parameters or `out` by name. */
  def space_to_depth(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("space_to_depth", args :+ kwargs)

  /**
   * Puts a vector on a diagonal of a matrix of zeros. Of any other input, it gives a
   * diagonal as the last axis.
   *
   * - `data`: an array; required. The input.
   * - `k`: a whole number; 0 by default. How far the diagonal lies above the main one.
   * - `axis1`: a whole number; 0 by default. The axis of the rows.
   * - `axis2`: a whole number; 1 by default. The axis of the columns.
   */
  def diag(args: Any*): NDArrayFuncReturn = Call("diag", args)

  /** `diag`, with parameters or `out` by name. */
  def diag(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("diag", args :+ kwargs)

  /**
   * Joins arrays along an axis. Their other lengths must be equal.
   *
   * - `data`: one or more arrays; required. The parts.
   * - `num_args`: a whole number; optional. The number of parts.
   * - `dim`: a whole number; 1 by default. The axis to join along.
   */
  def concat(args: Any*): NDArrayFuncReturn = Call("concat", args)

  /** `concat`, with parameters or `out` by name. */
  def concat(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("concat", args :+ kwargs)

  /**
   * Joins arrays along an axis. Their other lengths must be equal.
   *
   * - `data`: one or more arrays; required. The parts.
   * - `num_args`: a whole number; optional. The number of parts.
   * - `dim`: a whole number; 1 by default. The axis to join along.
   */
  def Concat(args: Any*): NDArrayFuncReturn = Call("Concat", args)

  /** `Concat`, with parameters or `out` by name. */
  def Concat(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Concat", args :+ kwargs)

  /**
   * Joins arrays of one shape along a new axis.
   *
   * - `data`: one or more arrays; required. The parts.
   * - `axis`: a whole number; 0 by default. Where the new axis is in the result.
   * - `num_args`: a whole number; optional. The number of parts.
   */
  def stack(args: Any*): NDArrayFuncReturn = Call("stack", args)

  /** `stack`, with parameters or `out` by name. */
  def stack(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("stack", args :+ kwargs)

  /**
   * Cuts an axis into equal parts, and gives them all.
   *
   * - `data`: an array; required. The input.
   * - `num_outputs`: a whole number; required. The number of parts, which must divide the
   * length.
   * - `axis`: a whole number; 1 by default. The axis to cut.
   * - `squeeze_axis`: true or false; false by default. Whether to drop that axis. Each part
   * must then have length 1.
   */
  def split(args: Any*): NDArrayFuncReturn = Call("split", args)

  /** `split`, with parameters or `out` by name. */
  def split(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("split", args :+ kwargs)

  /**
   * Cuts an axis into equal parts, and gives them all.
   *
   * - `data`: an array; required. The input.
   * - `num_outputs`: a whole number; required. The number of parts, which must divide the
   * length.
   * - `axis`: a whole number; 1 by default. The axis to cut.
   * - `squeeze_axis`: true or false; false by default. Whether to drop that axis. Each part
   * must then have length 1.
   */
  def SliceChannel(args: Any*): NDArrayFuncReturn = Call("SliceChannel", args)

  /** `SliceChannel`, with parameters or `out` by name. */
  def SliceChannel(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("SliceChannel", args :+ kwargs)

  /**
   * Repeats the input along its axes of length 1.
   *
   * - `data`: an array; required. The input.
   * - `shape`: a list of whole numbers; optional. The result's shape. 0 keeps a length.
   */
  def broadcast_to(args: Any*): NDArrayFuncReturn = Call("broadcast_to", args)

  /** `broadcast_to`, with parameters or `out` by name. */
  def broadcast_to(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_to", args :+ kwargs)

  /**
   * Repeats the input along some axes of length 1.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a list of whole numbers; optional. The axes.
   * - `size`: a list of whole numbers; optional. The new length of each.
   */
  def broadcast_axis(args: Any*): NDArrayFuncReturn = Call("broadcast_axis", args)

  /** `broadcast_axis`, with parameters or `out` by name. */
  def broadcast_axis(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_axis", args :+ kwargs)

  /**
   * Repeats the input along some axes of length 1.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a list of whole numbers; optional. The axes.
   * - `size`: a list of whole numbers; optional. The new length of each.
   */
  def broadcast_axes(args: Any*): NDArrayFuncReturn = Call("broadcast_axes", args)

  /** `broadcast_axes`, with parameters or `out` by name. */
  def broadcast_axes(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_axes", args :+ kwargs)

  /**
   * Repeats `lhs` along its axes of length 1, to the lengths of `rhs`.
   *
   * - `lhs`: an array; required. The elements.
   * - `rhs`: an array; required. An array of which only the shape matters.
   * - `lhs_axes`: a list of whole numbers; optional. The axes to stretch. By default all
   * are.
   * - `rhs_axes`: a list of whole numbers; optional. For each of those, the axis whose
   * length it takes.
   */
  def broadcast_like(args: Any*): NDArrayFuncReturn = Call("broadcast_like", args)

  /** `broadcast_like`, with parameters or `out` by name. */
  def broadcast_like(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("broadcast_like", args :+ kwargs)

  /**
   * Repeats the whole input along each axis.
   *
   * - `data`: an array; required. The input.
   * - `reps`: a list of whole numbers; required. How many times along each of the last axes.
   * More entries add leading axes.
   */
  def tile(args: Any*): NDArrayFuncReturn = Call("tile", args)

  /** `tile`, with parameters or `out` by name. */
  def tile(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("tile", args :+ kwargs)

  /**
   * Repeats each element along an axis.
   *
   * - `data`: an array; required. The input.
   * - `repeats`: a whole number; required. How many times each comes.
   * - `axis`: a whole number; optional. The axis. By default the array is flattened.
   */
  def repeat(args: Any*): NDArrayFuncReturn = Call("repeat", args)

  /** `repeat`, with parameters or `out` by name. */
  def repeat(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("repeat", args :+ kwargs)

  /**
   * Adds a margin at both ends of each axis.
   *
   * - `data`: an array; required. The input.
   * - `mode`: one of constant, edge, reflect; required. Whether it holds one number, the
   * nearest element, or the mirror image without the edge.
   * - `pad_width`: a list of whole numbers; required. For each axis in turn, the widths
   * before and after it.
   * - `constant_value`: a number; 0 by default. The number for `constant`.
   */
  def pad(args: Any*): NDArrayFuncReturn = Call("pad", args)

  /** `pad`, with parameters or `out` by name. */
  def pad(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("pad", args :+ kwargs)

  /**
   * Adds a margin at both ends of each axis.
   *
   * - `data`: an array; required. The input.
   * - `mode`: one of constant, edge, reflect; required. Whether it holds one number, the
   * nearest element, or the mirror image without the edge.
   * - `pad_width`: a list of whole numbers; required. For each axis in turn, the widths
   * before and after it.
   * - `constant_value`: a number; 0 by default. The number for `constant`.
   */
  def Pad(args: Any*): NDArrayFuncReturn = Call("Pad", args)

  /** `Pad`, with parameters or `out` by name. */
  def Pad(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Pad", args :+ kwargs)

  /**
   * Gives a copy of a range of each of the first axes. A negative end counts from the back,
   * a gap is open, and all are clamped.
   *
   * - `data`: an array; required. The input.
   * - `begin`: a list of whole numbers or gaps; required. Where each range starts.
   * - `end`: a list of whole numbers or gaps; required. Where each stops, which is left out.
   * - `step`: a list of whole numbers or gaps; optional. The step of each, which may be
   * negative; 1 by default.
   */
  def slice(args: Any*): NDArrayFuncReturn = Call("slice", args)

  /** `slice`, with parameters or `out` by name. */
  def slice(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("slice", args :+ kwargs)

  /**
   * Gives a copy of a range of each of the first axes. A negative end counts from the back,
   * a gap is open, and all are clamped.
   *
   * - `data`: an array; required. The input.
   * - `begin`: a list of whole numbers or gaps; required. Where each range starts.
   * - `end`: a list of whole numbers or gaps; required. Where each stops, which is left out.
   * - `step`: a list of whole numbers or gaps; optional. The step of each, which may be
   * negative; 1 by default.
   */
  def crop(args: Any*): NDArrayFuncReturn = Call("crop", args)

  /** `crop`, with parameters or `out` by name. */
  def crop(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("crop", args :+ kwargs)

  /**
   * Gives a copy of a range of one axis. A negative end counts from the back.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a whole number; required. The axis.
   * - `begin`: a whole number; required. Where the range starts.
   * - `end`: a whole number; optional. Where it stops, which is left out. By default, at the
   * end.
   */
  def slice_axis(args: Any*): NDArrayFuncReturn = Call("slice_axis", args)

  /** `slice_axis`, with parameters or `out` by name. */
  def slice_axis(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("slice_axis", args :+ kwargs)

  /**
   * Gives a copy of the start of each axis, as long as another array's.
   *
   * - `data`: an array; required. The input.
   * - `shape_like`: an array; required. An array of which only the shape matters.
   * - `axes`: a list of whole numbers; optional. The axes to shorten. By default all are.
   */
  def slice_like(args: Any*): NDArrayFuncReturn = Call("slice_like", args)

  /** `slice_like`, with parameters or `out` by name. */
  def slice_like(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("slice_like", args :+ kwargs)

  /**
   * Cuts a rectangle out of each image.
   *
   * - `data`: one or more arrays; required. Images of shape (batch, channels, height,
   * width), and perhaps others whose size to take.
   * - `num_args`: a whole number; optional. The number of inputs.
   * - `offset`: a list of whole numbers; (0,0) by default. The rectangle's top and left.
   * - `h_w`: a list of whole numbers; (0,0) by default. Its height and width, if there is
   * one input.
   * - `center_crop`: true or false; false by default. Whether it lies in the middle instead.
   */
  def Crop(args: Any*): NDArrayFuncReturn = Call("Crop", args)

  /** `Crop`, with parameters or `out` by name. */
  def Crop(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Crop", args :+ kwargs)

  /**
   * Selects slices along an axis. In the result's shape, that of `indices` replaces the
   * axis.
   *
   * - `a`: an array; required. The input.
   * - `indices`: an array; required. Positions along the axis, of any dtype. Fractions
   * truncate.
   * - `axis`: a whole number; 0 by default. The axis to select from.
   * - `mode`: one of clip, raise, wrap; clip by default. Whether an index out of range moves
   * to the nearest end, is an error, or wraps around.
   */
  def take(args: Any*): NDArrayFuncReturn = Call("take", args)

  /** `take`, with parameters or `out` by name. */
  def take(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("take", args :+ kwargs)

  /**
   * Selects one element along an axis for each position of the other axes.
   *
   * - `data`: an array; required. The input.
   * - `index`: an array; required. Positions along the axis, in the input's shape without
   * that axis.
   * - `axis`: a whole number; -1 by default. The axis to select from.
   * - `keepdims`: true or false; false by default. Whether the axis remains, with length 1.
   * - `mode`: one of clip, wrap; clip by default. Whether an index out of range moves to the
   * nearest end or wraps around.
   */
  def pick(args: Any*): NDArrayFuncReturn = Call("pick", args)

  /** `pick`, with parameters or `out` by name. */
  def pick(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("pick", args :+ kwargs)

  /**
   * Selects one element along an axis for each position of the other axes.
   *
   * - `data`: an array; required. The input.
   * - `index`: an array; required. Positions along the axis, in the input's shape without
   * that axis.
   * - `axis`: a whole number; -1 by default. The axis to select from.
   * - `keepdims`: true or false; false by default. Whether the axis remains, with length 1.
   * - `mode`: one of clip, wrap; clip by default. Whether an index out of range moves to the
   * nearest end or wraps around.
   */
  def choose_element_0index(args: Any*): NDArrayFuncReturn = Call("choose_element_0index", args)

  /** `choose_element_0index`, with parameters or `out` by name. */
  def choose_element_0index(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("choose_element_0index", args :+ kwargs)

  /**
   * Selects one element from each row of a matrix.
   *
   * - `a`: an array; required. The matrix.
   * - `indices`: an array; required. A column for each row.
   */
  def batch_take(args: Any*): NDArrayFuncReturn = Call("batch_take", args)

  /** `batch_take`, with parameters or `out` by name. */
  def batch_take(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("batch_take", args :+ kwargs)

  /**
   * Gives a copy of a matrix with one element of each row replaced.
   *
   * - `lhs`: an array; required. The matrix.
   * - `mhs`: an array; required. A new value for each row.
   * - `rhs`: an array; required. A column for each row.
   */
  def fill_element_0index(args: Any*): NDArrayFuncReturn = Call("fill_element_0index", args)

  /** `fill_element_0index`, with parameters or `out` by name. */
  def fill_element_0index(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("fill_element_0index", args :+ kwargs)

  /**
   * Gives a row of `weight` for each index. An index out of range moves to the nearest end.
   *
   * - `data`: an array; required. The indices, of any dtype.
   * - `weight`: an array; required. Of shape (`input_dim`, `output_dim`).
   * - `input_dim`: a whole number; required. The number of rows.
   * - `output_dim`: a whole number; required. Their width.
   * - `dtype`: a dtype; optional. The weight's dtype, to be checked.
   * - `sparse_grad`: true or false; false by default. Whether the weight's gradient is
   * row-sparse, and so costs only the rows that were used.
   */
  def Embedding(args: Any*): NDArrayFuncReturn = Call("Embedding", args)

  /** `Embedding`, with parameters or `out` by name. */
  def Embedding(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Embedding", args :+ kwargs)

  /**
   * Adds a last axis in which each index marks its own position.
   *
   * - `indices`: an array; required. The positions to mark. One out of range marks nothing.
   * - `depth`: a whole number; required. The length of the new axis.
   * - `on_value`: a number; 1 by default. The value at a marked position.
   * - `off_value`: a number; 0 by default. The value elsewhere.
   * - `dtype`: a dtype; float32 by default. The result's dtype.
   */
  def one_hot(args: Any*): NDArrayFuncReturn = Call("one_hot", args)

  /** `one_hot`, with parameters or `out` by name. */
  def one_hot(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("one_hot", args :+ kwargs)

  /**
   * Selects the parts at some coordinates.
   *
   * - `data`: an array; required. The input.
   * - `indices`: an array; required. Coordinates along the first axes, a row for each axis.
   * A negative one counts from the end.
   */
  def gather_nd(args: Any*): NDArrayFuncReturn = Call("gather_nd", args)

  /** `gather_nd`, with parameters or `out` by name. */
  def gather_nd(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("gather_nd", args :+ kwargs)

  /**
   * Puts parts at some coordinates of an array of zeros. Of two at one place, the later
   * wins.
   *
   * - `data`: an array; required. The parts, as `gather_nd` would give them.
   * - `indices`: an array; required. Coordinates along the first axes, a row for each axis.
   * A negative one counts from the end.
   * - `shape`: a list of whole numbers; required. The result's shape.
   */
  def scatter_nd(args: Any*): NDArrayFuncReturn = Call("scatter_nd", args)

  /** `scatter_nd`, with parameters or `out` by name. */
  def scatter_nd(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("scatter_nd", args :+ kwargs)

  /**
   * Turns coordinates into positions in row-major order.
   *
   * - `data`: an array; required. The coordinates, a row for each axis.
   * - `shape`: a list of whole numbers; required. The lengths of the axes. The first may be
   * -1, for no limit.
   */
  def ravel_multi_index(args: Any*): NDArrayFuncReturn = Call("ravel_multi_index", args)

  /** `ravel_multi_index`, with parameters or `out` by name. */
  def ravel_multi_index(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("ravel_multi_index", args :+ kwargs)

  /**
   * Turns positions in row-major order into coordinates, a row for each axis.
   *
   * - `data`: an array; required. The positions.
   * - `shape`: a list of whole numbers; required. The lengths of the axes. The first may be
   * -1, for no limit.
   */
  def unravel_index(args: Any*): NDArrayFuncReturn = Call("unravel_index", args)

  /** `unravel_index`, with parameters or `out` by name. */
  def unravel_index(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("unravel_index", args :+ kwargs)

  /**
   * Sorts along an axis. NaN is the largest, and equals keep their order.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a whole number; -1 by default. The axis to order along. If it is given as
   * nothing, the array is flattened.
   * - `is_ascend`: true or false; true by default. Whether the smallest comes first.
   */
  def sort(args: Any*): NDArrayFuncReturn = Call("sort", args)

  /** `sort`, with parameters or `out` by name. */
  def sort(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sort", args :+ kwargs)

  /**
   * Gives the indices that would sort along an axis. NaN is the largest, and equals keep
   * their order.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a whole number; -1 by default. The axis to order along. If it is given as
   * nothing, the array is flattened.
   * - `is_ascend`: true or false; true by default. Whether the smallest comes first.
   * - `dtype`: a dtype; optional. The dtype of indices. By default it is float32, or int64
   * if that could not hold them all.
   */
  def argsort(args: Any*): NDArrayFuncReturn = Call("argsort", args)

  /** `argsort`, with parameters or `out` by name. */
  def argsort(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("argsort", args :+ kwargs)

  /**
   * Finds the `k` largest elements along an axis, in order. NaN is the largest, and equals
   * keep their order.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a whole number; -1 by default. The axis to order along. If it is given as
   * nothing, the array is flattened.
   * - `k`: a whole number; 1 by default. How many. Less than 1 means all.
   * - `ret_typ`: one of both, indices, mask, value; indices by default. What to give. `both`
   * is the values and then the indices; `mask` has the input's shape, with ones at their
   * places.
   * - `is_ascend`: true or false; false by default. Whether to find the smallest instead.
   * - `dtype`: a dtype; optional. The dtype of indices. By default it is float32, or int64
   * if that could not hold them all.
   */
  def topk(args: Any*): NDArrayFuncReturn = Call("topk", args)

  /** `topk`, with parameters or `out` by name. */
  def topk(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("topk", args :+ kwargs)

  /**
   * A dense layer: multiplies `data` by the transpose of `weight`, and adds `bias`.
   *
   * - `data`: an array; required. The input, of shape (batch, ...).
   * - `weight`: an array; required. Of shape (`num_hidden`, inputs).
   * - `bias`: an array; optional. Of shape (`num_hidden`). Required unless `no_bias` is
   * true.
   * - `num_hidden`: a whole number; required. The number of outputs.
   * - `no_bias`: true or false; false by default. Whether there is no bias.
   * - `flatten`: true or false; true by default. Whether the inputs are all axes but the
   * first, or only the last.
   */
  def FullyConnected(args: Any*): NDArrayFuncReturn = Call("FullyConnected", args)

  /** `FullyConnected`, with parameters or `out` by name. */
  def FullyConnected(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("FullyConnected", args :+ kwargs)

  /**
   * Turns the values along an axis into probabilities: exp(x) over its sum.
   *
   * - `data`: an array; required. The input.
   * - `length`: an array; optional. How many entries count, in the input's shape without the
   * axis. The rest give 0.
   * - `axis`: a whole number; -1 by default. The axis to normalise.
   * - `temperature`: a number; 1 by default. Divides the input first.
   * - `dtype`: a dtype; optional. The result's dtype. By default, the input's.
   * - `use_length`: true or false; false by default. Whether `length` is given. Only
   * `softmax` takes one.
   */
  def softmax(args: Any*): NDArrayFuncReturn = Call("softmax", args)

  /** `softmax`, with parameters or `out` by name. */
  def softmax(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("softmax", args :+ kwargs)

  /**
   * Gives the logarithm of `softmax`, without its loss of small values.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a whole number; -1 by default. The axis to normalise.
   * - `temperature`: a number; 1 by default. Divides the input first.
   * - `dtype`: a dtype; optional. The result's dtype. By default, the input's.
   * - `use_length`: true or false; false by default. Whether `length` is given. Only
   * `softmax` takes one.
   */
  def log_softmax(args: Any*): NDArrayFuncReturn = Call("log_softmax", args)

  /** `log_softmax`, with parameters or `out` by name. */
  def log_softmax(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("log_softmax", args :+ kwargs)

  /**
   * Gives the `softmax` of minus the input.
   *
   * - `data`: an array; required. The input.
   * - `axis`: a whole number; -1 by default. The axis to normalise.
   * - `temperature`: a number; 1 by default. Divides the input first.
   * - `dtype`: a dtype; optional. The result's dtype. By default, the input's.
   * - `use_length`: true or false; false by default. Whether `length` is given. Only
   * `softmax` takes one.
   */
  def softmin(args: Any*): NDArrayFuncReturn = Call("softmin", args)

  /** `softmin`, with parameters or `out` by name. */
  def softmin(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("softmin", args :+ kwargs)

  /**
   * An older `softmax`.
   *
   * - `data`: an array; required. The input.
   * - `mode`: one of channel, instance; instance by default. Whether it runs along axis 1 or
   * along the last axis.
   */
  def SoftmaxActivation(args: Any*): NDArrayFuncReturn = Call("SoftmaxActivation", args)

  /** `SoftmaxActivation`, with parameters or `out` by name. */
  def SoftmaxActivation(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("SoftmaxActivation", args :+ kwargs)

  /**
   * Applies a named function to each element. `softrelu` is log(1 + exp(x)).
   *
   * - `data`: an array; required. The input.
   * - `act_type`: one of relu, sigmoid, softrelu, softsign, tanh; required. The function.
   */
  def Activation(args: Any*): NDArrayFuncReturn = Call("Activation", args)

  /** `Activation`, with parameters or `out` by name. */
  def Activation(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Activation", args :+ kwargs)

  /**
   * Applies a relative of `relu`. Below 0, `leaky` is `slope` * x, `elu` is `slope` *
   * (exp(x) - 1), and `prelu` is `gamma` * x. `rrelu` has a random slope in training, and
   * otherwise the mean of its bounds. `selu` is the self-normalising `elu`, and `gelu` is x
   * times the normal distribution function.
   *
   * - `data`: an array; required. The input.
   * - `gamma`: an array; optional. The slopes of `prelu`: one for each entry of axis 1, or
   * an array that broadcasts from the first axis.
   * - `act_type`: one of elu, gelu, leaky, prelu, rrelu, selu; leaky by default. The
   * function.
   * - `slope`: a number; 0.25 by default. The factor of `leaky` and `elu`.
   * - `lower_bound`: a number; 0.125 by default. The lowest slope of `rrelu`.
   * - `upper_bound`: a number; 0.334 by default. The highest.
   */
  def LeakyReLU(args: Any*): NDArrayFuncReturn = Call("LeakyReLU", args)

  /** `LeakyReLU`, with parameters or `out` by name. */
  def LeakyReLU(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("LeakyReLU", args :+ kwargs)

  /**
   * In training, zeroes elements at random and scales up the rest to keep the mean.
   * Otherwise it copies.
   *
   * - `data`: an array; required. The input.
   * - `p`: a number; 0.5 by default. The chance that an element is dropped.
   * - `mode`: one of always, training; training by default. When to drop.
   * - `axes`: a list of whole numbers; optional. The axes along which one choice is shared.
   * - `cudnn_off`: true or false; optional. Accepted for compatibility; it has no effect.
   */
  def Dropout(args: Any*): NDArrayFuncReturn = Call("Dropout", args)

  /** `Dropout`, with parameters or `out` by name. */
  def Dropout(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Dropout", args :+ kwargs)

  /**
   * Standardises each channel, then scales and shifts it. Training uses the batch's mean and
   * variance, and prediction the moving ones.
   *
   * - `data`: an array; required. Of shape (batch, channels, ...).
   * - `gamma`: an array; required. A factor for each channel.
   * - `beta`: an array; required. An offset for each channel.
   * - `moving_mean`: an array; required. Each channel's mean so far. Training updates it in
   * place.
   * - `moving_var`: an array; required. Each channel's biased variance so far. Training
   * updates it in place.
   * - `eps`: a number; 0.001 by default. Added to the variance.
   * - `momentum`: a number; 0.9 by default. The part of the moving statistics that a
   * training step keeps.
   * - `fix_gamma`: true or false; true by default. Whether to overwrite `gamma` with ones,
   * and give it no gradient.
   * - `use_global_stats`: true or false; false by default. Whether training uses the moving
   * statistics too, and leaves them alone.
   * - `output_mean_var`: true or false; false by default. Whether to give the mean and 1
   * over the standard deviation too.
   * - `axis`: a whole number; 1 by default. The axis of the channels.
   * - `cudnn_off`: true or false; optional. Accepted for compatibility; it has no effect.
   * - `min_calib_range`: a number; optional. Accepted for compatibility; it has no effect.
   * - `max_calib_range`: a number; optional. Accepted for compatibility; it has no effect.
   */
  def BatchNorm(args: Any*): NDArrayFuncReturn = Call("BatchNorm", args)

  /** `BatchNorm`, with parameters or `out` by name. */
  def BatchNorm(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("BatchNorm", args :+ kwargs)

  /**
   * An older `batch_norm`. Without moving statistics, it predicts with a mean of 0 and a
   * variance of 1.
   *
   * - `data`: an array; required. Of shape (batch, channels, ...).
   * - `gamma`: an array; required. A factor for each channel.
   * - `beta`: an array; required. An offset for each channel.
   * - `moving_mean`: an array; optional. Each channel's mean so far. Training updates it in
   * place.
   * - `moving_var`: an array; optional. Each channel's biased variance so far. Training
   * updates it in place.
   * - `eps`: a number; 0.001 by default. Added to the variance.
   * - `momentum`: a number; 0.9 by default. The part of the moving statistics that a
   * training step keeps.
   * - `fix_gamma`: true or false; true by default. Whether to overwrite `gamma` with ones,
   * and give it no gradient.
   * - `use_global_stats`: true or false; false by default. Whether training uses the moving
   * statistics too, and leaves them alone.
   * - `output_mean_var`: true or false; false by default. Whether to give the mean and the
   * variance too.
   */
  def BatchNorm_v1(args: Any*): NDArrayFuncReturn = Call("BatchNorm_v1", args)

  /** `BatchNorm_v1`, with parameters or `out` by name. */
  def BatchNorm_v1(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("BatchNorm_v1", args :+ kwargs)

  /**
   * Standardises along one axis, then scales and shifts.
   *
   * - `data`: an array; required. The input.
   * - `gamma`: an array; required. A factor for each entry of the axis.
   * - `beta`: an array; required. An offset for each.
   * - `axis`: a whole number; -1 by default. The axis.
   * - `eps`: a number; 1e-5 by default. Added to the variance.
   * - `output_mean_var`: true or false; false by default. Whether to give the mean and the
   * standard deviation too.
   */
  def LayerNorm(args: Any*): NDArrayFuncReturn = Call("LayerNorm", args)

  /** `LayerNorm`, with parameters or `out` by name. */
  def LayerNorm(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("LayerNorm", args :+ kwargs)

  /**
   * Standardises each group of channels of each member of the batch, then scales and shifts
   * it.
   *
   * - `data`: an array; required. Of shape (batch, channels, ...).
   * - `gamma`: an array; required. A factor for each group.
   * - `beta`: an array; required. An offset for each group.
   * - `num_groups`: a whole number; 1 by default. The number of groups, which must divide
   * that of the channels.
   * - `eps`: a number; 1e-5 by default. Added to the variance.
   * - `output_mean_var`: true or false; false by default. Whether to give the mean and the
   * standard deviation too.
   */
  def GroupNorm(args: Any*): NDArrayFuncReturn = Call("GroupNorm", args)

  /** `GroupNorm`, with parameters or `out` by name. */
  def GroupNorm(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("GroupNorm", args :+ kwargs)

  /**
   * Standardises each channel of each member of the batch, then scales and shifts it.
   *
   * - `data`: an array; required. Of shape (batch, channels, ...).
   * - `gamma`: an array; required. A factor for each channel.
   * - `beta`: an array; required. An offset for each channel.
   * - `eps`: a number; 0.001 by default. Added to the variance.
   */
  def InstanceNorm(args: Any*): NDArrayFuncReturn = Call("InstanceNorm", args)

  /** `InstanceNorm`, with parameters or `out` by name. */
  def InstanceNorm(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("InstanceNorm", args :+ kwargs)

  /**
   * Divides by the root of a sum of squares.
   *
   * - `data`: an array; required. Of shape (batch, channels, ...).
   * - `eps`: a number; 1e-10 by default. Added to the sum.
   * - `mode`: one of channel, instance, spatial; instance by default. Whether the sum runs
   * over the channels, over all axes but the first, or over those after the channels.
   */
  def L2Normalization(args: Any*): NDArrayFuncReturn = Call("L2Normalization", args)

  /** `L2Normalization`, with parameters or `out` by name. */
  def L2Normalization(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("L2Normalization", args :+ kwargs)

  /**
   * Local response normalisation: divides x by (`knorm` + `alpha` * m)^`beta`, where m is
   * the sum of squares over nearby channels, over `nsize`.
   *
   * - `data`: an array; required. Of shape (batch, channels, ...).
   * - `alpha`: a number; 0.0001 by default. The factor.
   * - `beta`: a number; 0.75 by default. The power.
   * - `knorm`: a number; 2 by default. The offset.
   * - `nsize`: a whole number; required. The odd number of channels in the window.
   */
  def LRN(args: Any*): NDArrayFuncReturn = Call("LRN", args)

  /** `LRN`, with parameters or `out` by name. */
  def LRN(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("LRN", args :+ kwargs)

  /**
   * Slides filters over 1 to 3 spatial axes, giving (batch, `num_filter`, ...). The filters
   * are not flipped.
   *
   * - `data`: an array; required. The input, of shape (batch, channels, ...).
   * - `weight`: an array; required. The filters, of shape (`num_filter`, channels /
   * `num_group`, ...`kernel`).
   * - `bias`: an array; optional. Of shape (`num_filter`). Required unless `no_bias` is
   * true.
   * - `kernel`: a list of whole numbers; required. The window's length along each spatial
   * axis.
   * - `stride`: a list of whole numbers; optional. The step along each axis; 1 by default.
   * - `dilate`: a list of whole numbers; optional. The distance between its taps along each
   * axis; 1 by default.
   * - `pad`: a list of whole numbers; optional. The padding at both ends of each axis; none
   * by default.
   * - `num_filter`: a whole number; required. The number of output channels.
   * - `num_group`: a whole number; 1 by default. Splits channels and filters into this many
   * independent parts.
   * - `workspace`: a whole number; optional. Accepted for compatibility; it has no effect.
   * - `no_bias`: true or false; false by default. Whether there is no bias.
   * - `cudnn_tune`: one of fastest, limited_workspace, off; optional. Accepted for
   * compatibility; it has no effect.
   * - `cudnn_off`: true or false; optional. Accepted for compatibility; it has no effect.
   * - `layout`: one of NCW, NCHW, NCDHW, NHWC, NDHWC; optional. The order of the axes of the
   * input, the weight and the result. Channels come second by default.
   */
  def Convolution(args: Any*): NDArrayFuncReturn = Call("Convolution", args)

  /** `Convolution`, with parameters or `out` by name. */
  def Convolution(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Convolution", args :+ kwargs)

  /**
   * Slides filters over 1 to 3 spatial axes, giving (batch, `num_filter`, ...). The filters
   * are not flipped.
   *
   * - `data`: an array; required. The input, of shape (batch, channels, ...).
   * - `weight`: an array; required. The filters, of shape (`num_filter`, channels /
   * `num_group`, ...`kernel`).
   * - `bias`: an array; optional. Of shape (`num_filter`). Required unless `no_bias` is
   * true.
   * - `kernel`: a list of whole numbers; required. The window's length along each spatial
   * axis.
   * - `stride`: a list of whole numbers; optional. The step along each axis; 1 by default.
   * - `dilate`: a list of whole numbers; optional. The distance between its taps along each
   * axis; 1 by default.
   * - `pad`: a list of whole numbers; optional. The padding at both ends of each axis; none
   * by default.
   * - `num_filter`: a whole number; required. The number of output channels.
   * - `num_group`: a whole number; 1 by default. Splits channels and filters into this many
   * independent parts.
   * - `workspace`: a whole number; optional. Accepted for compatibility; it has no effect.
   * - `no_bias`: true or false; false by default. Whether there is no bias.
   * - `cudnn_tune`: one of fastest, limited_workspace, off; optional. Accepted for
   * compatibility; it has no effect.
   * - `cudnn_off`: true or false; optional. Accepted for compatibility; it has no effect.
   * - `layout`: one of NCW, NCHW, NCDHW, NHWC, NDHWC; optional. The order of the axes of the
   * input, the weight and the result. Channels come second by default.
   */
  def Convolution_v1(args: Any*): NDArrayFuncReturn = Call("Convolution_v1", args)

  /** `Convolution_v1`, with parameters or `out` by name. */
  def Convolution_v1(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Convolution_v1", args :+ kwargs)

  /**
   * The transpose of `convolution`. A length n becomes (n - 1) * `stride` + (`kernel` - 1) *
   * `dilate` + 1 - 2 * `pad` + `adj`.
   *
   * - `data`: an array; required. The input, of shape (batch, channels, ...).
   * - `weight`: an array; required. The filters, of shape (channels, `num_filter` /
   * `num_group`, ...`kernel`).
   * - `bias`: an array; optional. Of shape (`num_filter`). Required unless `no_bias` is
   * true.
   * - `kernel`: a list of whole numbers; required. The window's length along each spatial
   * axis.
   * - `stride`: a list of whole numbers; optional. The step along each axis; 1 by default.
   * - `dilate`: a list of whole numbers; optional. The distance between its taps along each
   * axis; 1 by default.
   * - `pad`: a list of whole numbers; optional. The padding at both ends of each axis; none
   * by default.
   * - `adj`: a list of whole numbers; optional. What to add to each of the result's lengths;
   * none by default.
   * - `target_shape`: a list of whole numbers; optional. The result's spatial lengths, which
   * override `pad` and `adj`.
   * - `num_filter`: a whole number; required. The number of output channels.
   * - `num_group`: a whole number; 1 by default. Splits channels and filters into this many
   * independent parts.
   * - `workspace`: a whole number; optional. Accepted for compatibility; it has no effect.
   * - `no_bias`: true or false; true by default. Whether there is no bias.
   * - `cudnn_tune`: one of fastest, limited_workspace, off; optional. Accepted for
   * compatibility; it has no effect.
   * - `cudnn_off`: true or false; optional. Accepted for compatibility; it has no effect.
   * - `layout`: one of NCW, NCHW, NCDHW, NHWC, NDHWC; optional. The order of the axes of the
   * input, the weight and the result. Channels come second by default.
   */
  def Deconvolution(args: Any*): NDArrayFuncReturn = Call("Deconvolution", args)

  /** `Deconvolution`, with parameters or `out` by name. */
  def Deconvolution(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Deconvolution", args :+ kwargs)

  /**
   * Summarises each window of each channel, over 1 to 3 spatial axes.
   *
   * - `data`: an array; required. The input, of shape (batch, channels, ...).
   * - `kernel`: a list of whole numbers; optional. The window's length along each spatial
   * axis. Required unless `global_pool` is true.
   * - `pool_type`: one of avg, lp, max, sum; max by default. The summary. `lp` is the p-th
   * root of the sum of p-th powers.
   * - `global_pool`: true or false; false by default. Whether one window covers the whole
   * channel.
   * - `cudnn_off`: true or false; optional. Accepted for compatibility; it has no effect.
   * - `pooling_convention`: one of full, same, valid; valid by default. `valid` drops a
   * partial last window, `full` keeps it, and `same` has a window for every stride.
   * - `stride`: a list of whole numbers; optional. The step along each axis; 1 by default.
   * - `pad`: a list of whole numbers; optional. The padding at both ends of each axis; none
   * by default.
   * - `p_value`: a whole number; optional. The p of `lp`: 1, 2 or 3.
   * - `count_include_pad`: true or false; true by default. Whether padding counts in an
   * average's divisor.
   * - `layout`: one of NCW, NCHW, NCDHW, NWC, NHWC, NDHWC; optional. The order of the axes.
   * Channels come second by default.
   */
  def Pooling(args: Any*): NDArrayFuncReturn = Call("Pooling", args)

  /** `Pooling`, with parameters or `out` by name. */
  def Pooling(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Pooling", args :+ kwargs)

  /**
   * An older `pooling`, whose padding is zeros even for `max`, and whose `avg` divides by
   * the whole window.
   *
   * - `data`: an array; required. The input, of shape (batch, channels, ...).
   * - `kernel`: a list of whole numbers; optional. The window's length along each spatial
   * axis. Required unless `global_pool` is true.
   * - `pool_type`: one of avg, max, sum; max by default. The summary.
   * - `global_pool`: true or false; false by default. Whether one window covers the whole
   * channel.
   * - `pooling_convention`: one of full, valid; valid by default. Whether to keep a partial
   * last window, or drop it.
   * - `stride`: a list of whole numbers; optional. The step along each axis; 1 by default.
   * - `pad`: a list of whole numbers; optional. The zeros at both ends of each axis; none by
   * default.
   */
  def Pooling_v1(args: Any*): NDArrayFuncReturn = Call("Pooling_v1", args)

  /** `Pooling_v1`, with parameters or `out` by name. */
  def Pooling_v1(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Pooling_v1", args :+ kwargs)

  /**
   * Gives (batch, channels * taps, windows): a column for each window that a convolution
   * would visit.
   *
   * - `data`: an array; required. Of shape (batch, channels, ...), with 1 to 3 spatial axes.
   * - `kernel`: a list of whole numbers; required. The window's length along each spatial
   * axis.
   * - `stride`: a list of whole numbers; optional. The step along each axis; 1 by default.
   * - `dilate`: a list of whole numbers; optional. The distance between its taps along each
   * axis; 1 by default.
   * - `pad`: a list of whole numbers; optional. The padding at both ends of each axis; none
   * by default.
   */
  def im2col(args: Any*): NDArrayFuncReturn = Call("im2col", args)

  /** `im2col`, with parameters or `out` by name. */
  def im2col(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("im2col", args :+ kwargs)

  /**
   * Adds each column back into its window: the transpose of `im2col`.
   *
   * - `data`: an array; required. Of shape (batch, channels * taps, windows).
   * - `output_size`: a list of whole numbers; required. The result's length along each
   * spatial axis.
   * - `kernel`: a list of whole numbers; required. The window's length along each spatial
   * axis.
   * - `stride`: a list of whole numbers; optional. The step along each axis; 1 by default.
   * - `dilate`: a list of whole numbers; optional. The distance between its taps along each
   * axis; 1 by default.
   * - `pad`: a list of whole numbers; optional. The padding at both ends of each axis; none
   * by default.
   */
  def col2im(args: Any*): NDArrayFuncReturn = Call("col2im", args)

  /** `col2im`, with parameters or `out` by name. */
  def col2im(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("col2im", args :+ kwargs)

  /**
   * Enlarges images by a whole factor.
   *
   * - `data`: one or more arrays; required. For `nearest`, images of shape (batch, channels,
   * height, width), each brought to the size of the first one's result. For `bilinear`,
   * images and the filters of a depthwise deconvolution, of shape (channels, 1, k, k) with k =
   * 2 * `scale` - `scale` % 2.
   * - `scale`: a whole number; required. The factor.
   * - `num_filter`: a whole number; 0 by default. The number of channels, or 0.
   * - `sample_type`: one of bilinear, nearest; required. The method.
   * - `multi_input_mode`: one of concat, sum; concat by default. Whether several inputs are
   * joined along the channels or added.
   * - `num_args`: a whole number; optional. The number of inputs.
   * - `workspace`: a whole number; optional. Accepted for compatibility; it has no effect.
   */
  def UpSampling(args: Any*): NDArrayFuncReturn = Call("UpSampling", args)

  /** `UpSampling`, with parameters or `out` by name. */
  def UpSampling(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("UpSampling", args :+ kwargs)

  /**
   * Reads images at a grid of points, by bilinear interpolation. Outside an image it reads
   * zeros.
   *
   * - `data`: an array; required. Of shape (batch, channels, height, width).
   * - `grid`: an array; required. Of shape (batch, 2, rows, columns): each point's x and y,
   * from -1 at the first pixel to 1 at the last.
   * - `cudnn_off`: true or false; optional. Accepted for compatibility; it has no effect.
   */
  def BilinearSampler(args: Any*): NDArrayFuncReturn = Call("BilinearSampler", args)

  /** `BilinearSampler`, with parameters or `out` by name. */
  def BilinearSampler(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("BilinearSampler", args :+ kwargs)

  /**
   * Makes a grid for `bilinear_sampler`.
   *
   * - `data`: an array; required. For `affine`, 2 by 3 matrices as (batch, 6). For `warp`,
   * each pixel's shift in x and y as (batch, 2, height, width).
   * - `transform_type`: one of affine, warp; required. The kind of input.
   * - `target_shape`: a list of whole numbers; (0,0) by default. The height and width of an
   * affine grid.
   */
  def GridGenerator(args: Any*): NDArrayFuncReturn = Call("GridGenerator", args)

  /** `GridGenerator`, with parameters or `out` by name. */
  def GridGenerator(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("GridGenerator", args :+ kwargs)

  /**
   * Resamples images under affine maps: `grid_generator`, and then `bilinear_sampler`.
   *
   * - `data`: an array; required. Of shape (batch, channels, height, width).
   * - `loc`: an array; required. 2 by 3 matrices, as (batch, 6).
   * - `target_shape`: a list of whole numbers; (0,0) by default. The height and width of the
   * result.
   * - `transform_type`: one of affine; required. The kind of map.
   * - `sampler_type`: one of bilinear; required. The interpolation.
   * - `cudnn_off`: true or false; optional. Accepted for compatibility; it has no effect.
   */
  def SpatialTransformer(args: Any*): NDArrayFuncReturn = Call("SpatialTransformer", args)

  /** `SpatialTransformer`, with parameters or `out` by name. */
  def SpatialTransformer(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("SpatialTransformer", args :+ kwargs)

  /**
   * Cuts each region into a grid of bins and gives each bin's maximum, as (regions,
   * channels, ...`pooled_size`). An empty bin gives 0.
   *
   * - `data`: an array; required. Of shape (batch, channels, height, width).
   * - `rois`: an array; required. A row for each region: its image, and then left, top,
   * right and bottom, all included.
   * - `pooled_size`: a list of whole numbers; required. The rows and columns of bins.
   * - `spatial_scale`: a number; required. Multiplies the corners, which are then rounded.
   */
  def ROIPooling(args: Any*): NDArrayFuncReturn = Call("ROIPooling", args)

  /** `ROIPooling`, with parameters or `out` by name. */
  def ROIPooling(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("ROIPooling", args :+ kwargs)

  /**
   * Compares each patch of one image with the nearby patches of another. It gives a channel
   * for each displacement, with the mean over the patch and the channels.
   *
   * - `data1`: an array; required. Of shape (batch, channels, height, width).
   * - `data2`: an array; required. Of the same shape.
   * - `kernel_size`: a whole number; 1 by default. A patch's side, which is odd.
   * - `max_displacement`: a whole number; 1 by default. The furthest displacement along each
   * axis.
   * - `stride1`: a whole number; 1 by default. The step between patches of the first image.
   * - `stride2`: a whole number; 1 by default. The step between displacements.
   * - `pad_size`: a whole number; 0 by default. The zeros added around both images.
   * - `is_multiply`: true or false; true by default. Whether to compare by products, or by
   * absolute differences.
   */
  def Correlation(args: Any*): NDArrayFuncReturn = Call("Correlation", args)

  /** `Correlation`, with parameters or `out` by name. */
  def Correlation(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Correlation", args :+ kwargs)

  /**
   * Runs stacked recurrent layers over a batch of sequences, and gives the top layer's
   * output at each step.
   *
   * - `data`: an array; required. Of shape (steps, batch, inputs).
   * - `parameters`: an array; required. One vector. For each layer and direction it has the
   * input's weights, the state's, and any projection's; then for each, the input's biases
   * and the state's. An LSTM's gates are input, forget, cell and output; a GRU's are reset,
   * update and new.
   * - `state`: an array; required. The first hidden states, of shape (layers * directions,
   * batch, `projection_size` or `state_size`).
   * - `state_cell`: an array; optional. An LSTM's first cell states, of shape (layers *
   * directions, batch, `state_size`).
   * - `sequence_length`: an array; optional. The number of real steps in each sequence.
   * Later outputs are zero.
   * - `state_size`: a whole number; required. The number of units in a layer.
   * - `num_layers`: a whole number; required. The number of layers.
   * - `bidirectional`: true or false; false by default. Whether each layer also runs
   * backwards, and joins the two outputs.
   * - `mode`: one of gru, lstm, rnn_relu, rnn_tanh; required. The kind of unit.
   * - `p`: a number; 0 by default. The chance of dropout between layers, in training.
   * - `state_outputs`: true or false; false by default. Whether to give the last hidden
   * states too, and an LSTM's last cell states.
   * - `projection_size`: a whole number; optional. The width to which an LSTM projects its
   * hidden state.
   * - `lstm_state_clip_min`: a number; optional. The lowest cell state.
   * - `lstm_state_clip_max`: a number; optional. The highest cell state.
   * - `lstm_state_clip_nan`: true or false; false by default. Whether clipping turns NaN
   * into the lowest cell state.
   * - `use_sequence_length`: true or false; false by default. Whether `sequence_length` is
   * given.
   */
  def RNN(args: Any*): NDArrayFuncReturn = Call("RNN", args)

  /** `RNN`, with parameters or `out` by name. */
  def RNN(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("RNN", args :+ kwargs)

  /**
   * Gives the last real step of each sequence.
   *
   * - `data`: an array; required. Of shape (steps, batch, ...), or (batch, steps, ...) if
   * `axis` is 1.
   * - `sequence_length`: an array; optional. The number of real steps in each sequence.
   * - `use_sequence_length`: true or false; false by default. Whether `sequence_length` is
   * given. If not, every step is real.
   * - `axis`: a whole number; 0 by default. The axis of the steps: 0 or 1.
   */
  def SequenceLast(args: Any*): NDArrayFuncReturn = Call("SequenceLast", args)

  /** `SequenceLast`, with parameters or `out` by name. */
  def SequenceLast(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("SequenceLast", args :+ kwargs)

  /**
   * Replaces what follows the real steps of each sequence.
   *
   * - `data`: an array; required. Of shape (steps, batch, ...), or (batch, steps, ...) if
   * `axis` is 1.
   * - `sequence_length`: an array; optional. The number of real steps in each sequence.
   * - `use_sequence_length`: true or false; false by default. Whether `sequence_length` is
   * given. If not, every step is real.
   * - `value`: a number; 0 by default. What replaces it.
   * - `axis`: a whole number; 0 by default. The axis of the steps: 0 or 1.
   */
  def SequenceMask(args: Any*): NDArrayFuncReturn = Call("SequenceMask", args)

  /** `SequenceMask`, with parameters or `out` by name. */
  def SequenceMask(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("SequenceMask", args :+ kwargs)

  /**
   * Reverses the real steps of each sequence.
   *
   * - `data`: an array; required. Of shape (steps, batch, ...), or (batch, steps, ...) if
   * `axis` is 1.
   * - `sequence_length`: an array; optional. The number of real steps in each sequence.
   * - `use_sequence_length`: true or false; false by default. Whether `sequence_length` is
   * given. If not, every step is real.
   * - `axis`: a whole number; 0 by default. The axis of the steps: 0 or 1.
   */
  def SequenceReverse(args: Any*): NDArrayFuncReturn = Call("SequenceReverse", args)

  /** `SequenceReverse`, with parameters or `out` by name. */
  def SequenceReverse(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("SequenceReverse", args :+ kwargs)

  /**
   * An output layer that gives the softmax of each row. Whatever its cotangent, its gradient
   * is that of the cross-entropy with the label.
   *
   * - `data`: an array; required. The input.
   * - `label`: an array; required. Each row's class, or a distribution in the input's shape.
   * - `grad_scale`: a number; 1 by default. Multiplies the gradient.
   * - `ignore_label`: a number; -1 by default. The label of rows that get no gradient.
   * - `multi_output`: true or false; false by default. Whether the classes lie along axis 1,
   * with a label for each position. The gradient is then averaged over those.
   * - `use_ignore`: true or false; false by default. Whether `ignore_label` counts.
   * - `preserve_shape`: true or false; false by default. Whether the classes lie along the
   * last axis. Without either flag, all axes after the first are classes.
   * - `normalization`: one of batch, null, valid; null by default. Whether to divide the
   * gradient by the batch's size, by nothing, or by the labels that are not ignored.
   * - `out_grad`: true or false; false by default. Whether the cotangent multiplies the
   * gradient after all.
   * - `smooth_alpha`: a number; 0 by default. The share of the label that is spread over the
   * other classes.
   */
  def SoftmaxOutput(args: Any*): NDArrayFuncReturn = Call("SoftmaxOutput", args)

  /** `SoftmaxOutput`, with parameters or `out` by name. */
  def SoftmaxOutput(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("SoftmaxOutput", args :+ kwargs)

  /**
   * An output layer that gives the softmax of each row. Whatever its cotangent, its gradient
   * is that of the cross-entropy with the label.
   *
   * - `data`: an array; required. The input.
   * - `label`: an array; required. Each row's class, or a distribution in the input's shape.
   * - `grad_scale`: a number; 1 by default. Multiplies the gradient.
   * - `ignore_label`: a number; -1 by default. The label of rows that get no gradient.
   * - `multi_output`: true or false; false by default. Whether the classes lie along axis 1,
   * with a label for each position. The gradient is then averaged over those.
   * - `use_ignore`: true or false; false by default. Whether `ignore_label` counts.
   * - `preserve_shape`: true or false; false by default. Whether the classes lie along the
   * last axis. Without either flag, all axes after the first are classes.
   * - `normalization`: one of batch, null, valid; null by default. Whether to divide the
   * gradient by the batch's size, by nothing, or by the labels that are not ignored.
   * - `out_grad`: true or false; false by default. Whether the cotangent multiplies the
   * gradient after all.
   * - `smooth_alpha`: a number; 0 by default. The share of the label that is spread over the
   * other classes.
   */
  def Softmax(args: Any*): NDArrayFuncReturn = Call("Softmax", args)

  /** `Softmax`, with parameters or `out` by name. */
  def Softmax(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Softmax", args :+ kwargs)

  /**
   * An output layer that gives its input. Whatever its cotangent, its gradient is x - label.
   *
   * - `data`: an array; required. The input.
   * - `label`: an array; required. The targets, one for each element.
   * - `grad_scale`: a number; 1 by default. Multiplies the gradient, which is also divided
   * by the number of elements in a row.
   */
  def LinearRegressionOutput(args: Any*): NDArrayFuncReturn = Call("LinearRegressionOutput", args)

  /** `LinearRegressionOutput`, with parameters or `out` by name. */
  def LinearRegressionOutput(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("LinearRegressionOutput", args :+ kwargs)

  /**
   * An output layer that gives the sigmoid of its input. Whatever its cotangent, its
   * gradient is sigmoid(x) - label.
   *
   * - `data`: an array; required. The input.
   * - `label`: an array; required. The targets, one for each element.
   * - `grad_scale`: a number; 1 by default. Multiplies the gradient, which is also divided
   * by the number of elements in a row.
   */
  def LogisticRegressionOutput(args: Any*): NDArrayFuncReturn = Call("LogisticRegressionOutput", args)

  /** `LogisticRegressionOutput`, with parameters or `out` by name. */
  def LogisticRegressionOutput(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("LogisticRegressionOutput", args :+ kwargs)

  /**
   * An output layer that gives its input. Whatever its cotangent, its gradient is sign(x -
   * label).
   *
   * - `data`: an array; required. The input.
   * - `label`: an array; required. The targets, one for each element.
   * - `grad_scale`: a number; 1 by default. Multiplies the gradient, which is also divided
   * by the number of elements in a row.
   */
  def MAERegressionOutput(args: Any*): NDArrayFuncReturn = Call("MAERegressionOutput", args)

  /** `MAERegressionOutput`, with parameters or `out` by name. */
  def MAERegressionOutput(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("MAERegressionOutput", args :+ kwargs)

  /**
   * An output layer that gives its input. Whatever its cotangent, its gradient is that of a
   * hinge loss of each class against the rest.
   *
   * - `data`: an array; required. The input.
   * - `label`: an array; required. Each row's class.
   * - `margin`: a number; 1 by default. The margin.
   * - `regularization_coefficient`: a number; 1 by default. Multiplies the gradient.
   * - `use_linear`: true or false; false by default. Whether the hinge is plain, not
   * squared.
   */
  def SVMOutput(args: Any*): NDArrayFuncReturn = Call("SVMOutput", args)

  /** `SVMOutput`, with parameters or `out` by name. */
  def SVMOutput(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("SVMOutput", args :+ kwargs)

  /**
   * An output layer that gives its input. Whatever its cotangent, its gradient is
   * `grad_scale`.
   *
   * - `data`: an array; required. The input.
   * - `grad_scale`: a number; 1 by default. The gradient.
   * - `valid_thresh`: a number; 0 by default. What an element must exceed to be valid.
   * - `normalization`: one of batch, null, valid; null by default. Whether to divide the
   * gradient by the batch's size, by nothing, or by the number of valid elements.
   */
  def MakeLoss(args: Any*): NDArrayFuncReturn = Call("MakeLoss", args)

  /** `MakeLoss`, with parameters or `out` by name. */
  def MakeLoss(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("MakeLoss", args :+ kwargs)

  /**
   * An output layer that gives its input. Whatever its cotangent, its gradient is ones.
   *
   * - `data`: an array; required. The input.
   */
  def make_loss(args: Any*): NDArrayFuncReturn = Call("make_loss", args)

  /** `make_loss`, with parameters or `out` by name. */
  def make_loss(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("make_loss", args :+ kwargs)

  /**
   * Gives its input, and adds to the gradient that of a penalty on units whose mean
   * activation differs from a target.
   *
   * - `data`: an array; required. Activations from 0 to 1, of shape (batch, ...).
   * - `moving_avg`: an array; optional. Each unit's mean so far. Training updates it in
   * place. Without it, the batch's mean serves.
   * - `sparseness_target`: a number; 0.1 by default. The target.
   * - `penalty`: a number; 0.001 by default. The penalty's weight.
   * - `momentum`: a number; 0.9 by default. The part of the moving mean that a training step
   * keeps.
   */
  def IdentityAttachKLSparseReg(args: Any*): NDArrayFuncReturn = Call("IdentityAttachKLSparseReg", args)

  /** `IdentityAttachKLSparseReg`, with parameters or `out` by name. */
  def IdentityAttachKLSparseReg(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("IdentityAttachKLSparseReg", args :+ kwargs)

  /**
   * Gives the sum over the rows of -log(softmax(row)[label]).
   *
   * - `data`: an array; required. Of shape (batch, classes).
   * - `label`: an array; required. Each row's class.
   */
  def softmax_cross_entropy(args: Any*): NDArrayFuncReturn = Call("softmax_cross_entropy", args)

  /** `softmax_cross_entropy`, with parameters or `out` by name. */
  def softmax_cross_entropy(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("softmax_cross_entropy", args :+ kwargs)

  /**
   * Gives, for each sequence, minus the logarithm of the chance that its steps spell its
   * labels once repeats and blanks are dropped. It is infinite if they cannot.
   *
   * - `data`: an array; required. Scores before a softmax, of shape (steps, batch, classes).
   * - `label`: an array; required. Of shape (batch, longest). Without `label_lengths`, a row
   * is padded with 0, or with -1 if the blank is last.
   * - `data_lengths`: an array; optional. The number of real steps in each sequence.
   * - `label_lengths`: an array; optional. The number of real labels in each.
   * - `use_data_lengths`: true or false; false by default. Whether `data_lengths` is given.
   * - `use_label_lengths`: true or false; false by default. Whether `label_lengths` is
   * given.
   * - `blank_label`: one of first, last; first by default. Which class is the blank.
   */
  def CTCLoss(args: Any*): NDArrayFuncReturn = Call("CTCLoss", args)

  /** `CTCLoss`, with parameters or `out` by name. */
  def CTCLoss(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("CTCLoss", args :+ kwargs)

  /**
   * Gives, for each sequence, minus the logarithm of the chance that its steps spell its
   * labels once repeats and blanks are dropped. It is infinite if they cannot.
   *
   * - `data`: an array; required. Scores before a softmax, of shape (steps, batch, classes).
   * - `label`: an array; required. Of shape (batch, longest). Without `label_lengths`, a row
   * is padded with 0, or with -1 if the blank is last.
   * - `data_lengths`: an array; optional. The number of real steps in each sequence.
   * - `label_lengths`: an array; optional. The number of real labels in each.
   * - `use_data_lengths`: true or false; false by default. Whether `data_lengths` is given.
   * - `use_label_lengths`: true or false; false by default. Whether `label_lengths` is
   * given.
   * - `blank_label`: one of first, last; first by default. Which class is the blank.
   */
  def ctc_loss(args: Any*): NDArrayFuncReturn = Call("ctc_loss", args)

  /** `ctc_loss`, with parameters or `out` by name. */
  def ctc_loss(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("ctc_loss", args :+ kwargs)

  /**
   * A step of Adam, without bias correction. The states change in place. It gives the new
   * weight: pass `weight` as `out` to update that.
   *
   * - `weight`: an array; required. The weight.
   * - `grad`: an array; required. Its gradient.
   * - `mean`: an array; required. The running mean of the gradient.
   * - `var`: an array; required. That of its square.
   * - `lr`: a number; required. The learning rate.
   * - `beta1`: a number; 0.9 by default. The part of the gradient's mean that a step keeps.
   * - `beta2`: a number; 0.999 by default. The same for its square's.
   * - `epsilon`: a number; 1e-8 by default. Keeps the divisor from zero.
   * - `wd`: a number; 0 by default. The weight decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `lazy_update`: true or false; true by default. Whether a row-sparse gradient leaves
   * alone the rows that it does not store.
   */
  def adam_update(args: Any*): NDArrayFuncReturn = Call("adam_update", args)

  /** `adam_update`, with parameters or `out` by name. */
  def adam_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("adam_update", args :+ kwargs)

  /**
   * A step of Follow the Moving Leader. The states change in place. It gives the new weight:
   * pass `weight` as `out` to update that.
   *
   * - `weight`: an array; required. The weight.
   * - `grad`: an array; required. Its gradient.
   * - `d`: an array; required. The last divisor.
   * - `v`: an array; required. The running mean of the gradient's square.
   * - `z`: an array; required. The running linear term.
   * - `lr`: a number; required. The learning rate.
   * - `beta1`: a number; 0.6 by default. The part of the gradient's mean that a step keeps.
   * - `beta2`: a number; 0.999 by default. The same for its square's.
   * - `epsilon`: a number; 1e-8 by default. Keeps the divisor from zero.
   * - `t`: a whole number; required. The step's number, from 1.
   * - `wd`: a number; 0 by default. The weight decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_grad`: a number; -1 by default. Then limits the size of the gradient's elements,
   * unless it is negative.
   */
  def ftml_update(args: Any*): NDArrayFuncReturn = Call("ftml_update", args)

  /** `ftml_update`, with parameters or `out` by name. */
  def ftml_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("ftml_update", args :+ kwargs)

  /**
   * A step of Follow the Regularised Leader. The states change in place. It gives the new
   * weight: pass `weight` as `out` to update that.
   *
   * - `weight`: an array; required. The weight.
   * - `grad`: an array; required. Its gradient.
   * - `z`: an array; required. The running linear term.
   * - `n`: an array; required. The sum of the gradient's squares.
   * - `lr`: a number; required. The learning rate.
   * - `lamda1`: a number; 0.01 by default. The weight of the L1 penalty.
   * - `beta`: a number; 1 by default. Keeps the divisor from zero.
   * - `wd`: a number; 0 by default. The weight decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   */
  def ftrl_update(args: Any*): NDArrayFuncReturn = Call("ftrl_update", args)

  /** `ftrl_update`, with parameters or `out` by name. */
  def ftrl_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("ftrl_update", args :+ kwargs)

  /**
   * A step of RMSProp. The states change in place. It gives the new weight: pass `weight` as
   * `out` to update that.
   *
   * - `weight`: an array; required. The weight.
   * - `grad`: an array; required. Its gradient.
   * - `n`: an array; required. The running mean of the gradient's square.
   * - `lr`: a number; required. The learning rate.
   * - `gamma1`: a number; 0.95 by default. The part of the running mean that a step keeps.
   * - `epsilon`: a number; 1e-8 by default. Keeps the divisor from zero.
   * - `wd`: a number; 0 by default. The weight decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `clip_weights`: a number; -1 by default. Limits the size of the new weight's elements,
   * unless it is negative.
   */
  def rmsprop_update(args: Any*): NDArrayFuncReturn = Call("rmsprop_update", args)

  /** `rmsprop_update`, with parameters or `out` by name. */
  def rmsprop_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("rmsprop_update", args :+ kwargs)

  /**
   * A step of centred RMSProp, with momentum. The states change in place. It gives the new
   * weight: pass `weight` as `out` to update that.
   *
   * - `weight`: an array; required. The weight.
   * - `grad`: an array; required. Its gradient.
   * - `n`: an array; required. The running mean of the gradient's square.
   * - `g`: an array; required. The running mean of the gradient.
   * - `delta`: an array; required. The momentum.
   * - `lr`: a number; required. The learning rate.
   * - `gamma1`: a number; 0.95 by default. The part of the running means that a step keeps.
   * - `gamma2`: a number; 0.9 by default. The part of the momentum that a step keeps.
   * - `epsilon`: a number; 1e-8 by default. Keeps the divisor from zero.
   * - `wd`: a number; 0 by default. The weight decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `clip_weights`: a number; -1 by default. Limits the size of the new weight's elements,
   * unless it is negative.
   */
  def rmspropalex_update(args: Any*): NDArrayFuncReturn = Call("rmspropalex_update", args)

  /** `rmspropalex_update`, with parameters or `out` by name. */
  def rmspropalex_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("rmspropalex_update", args :+ kwargs)

  /**
   * A step against the gradient's sign. It gives the new weight: pass `weight` as `out` to
   * update that.
   *
   * - `weight`: an array; required. The weight.
   * - `grad`: an array; required. Its gradient.
   * - `lr`: a number; required. The learning rate.
   * - `wd`: a number; 0 by default. The weight decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   */
  def signsgd_update(args: Any*): NDArrayFuncReturn = Call("signsgd_update", args)

  /** `signsgd_update`, with parameters or `out` by name. */
  def signsgd_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("signsgd_update", args :+ kwargs)

  /**
   * A step along the momentum's sign. The states change in place. It gives the new weight:
   * pass `weight` as `out` to update that.
   *
   * - `weight`: an array; required. The weight.
   * - `grad`: an array; required. Its gradient.
   * - `mom`: an array; required. The momentum.
   * - `lr`: a number; required. The learning rate.
   * - `momentum`: a number; 0 by default. The part of the momentum that a step keeps.
   * - `wd`: a number; 0 by default. The weight decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `wd_lh`: a number; 0 by default. A weight decay that bypasses the momentum.
   */
  def signum_update(args: Any*): NDArrayFuncReturn = Call("signum_update", args)

  /** `signum_update`, with parameters or `out` by name. */
  def signum_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("signum_update", args :+ kwargs)

  /**
   * A step of gradient descent. It gives the new weight: pass `weight` as `out` to update
   * that.
   *
   * - `weight`: an array; required. The weight.
   * - `grad`: an array; required. Its gradient.
   * - `lr`: a number; required. The learning rate.
   * - `wd`: a number; 0 by default. The weight decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `lazy_update`: true or false; true by default. Whether a row-sparse gradient leaves
   * alone the rows that it does not store.
   */
  def sgd_update(args: Any*): NDArrayFuncReturn = Call("sgd_update", args)

  /** `sgd_update`, with parameters or `out` by name. */
  def sgd_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sgd_update", args :+ kwargs)

  /**
   * A step of gradient descent with momentum. The states change in place. It gives the new
   * weight: pass `weight` as `out` to update that.
   *
   * - `weight`: an array; required. The weight.
   * - `grad`: an array; required. Its gradient.
   * - `mom`: an array; required. The momentum.
   * - `lr`: a number; required. The learning rate.
   * - `momentum`: a number; 0 by default. The part of the momentum that a step keeps.
   * - `wd`: a number; 0 by default. The weight decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `lazy_update`: true or false; true by default. Whether a row-sparse gradient leaves
   * alone the rows that it does not store.
   */
  def sgd_mom_update(args: Any*): NDArrayFuncReturn = Call("sgd_mom_update", args)

  /** `sgd_mom_update`, with parameters or `out` by name. */
  def sgd_mom_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sgd_mom_update", args :+ kwargs)

  /**
   * A step of gradient descent with Nesterov's momentum. The states change in place. It
   * gives the new weight: pass `weight` as `out` to update that.
   *
   * - `weight`: an array; required. The weight.
   * - `grad`: an array; required. Its gradient.
   * - `mom`: an array; required. The momentum.
   * - `lr`: a number; required. The learning rate.
   * - `momentum`: a number; 0 by default. The part of the momentum that a step keeps.
   * - `wd`: a number; 0 by default. The weight decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   */
  def nag_mom_update(args: Any*): NDArrayFuncReturn = Call("nag_mom_update", args)

  /** `nag_mom_update`, with parameters or `out` by name. */
  def nag_mom_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("nag_mom_update", args :+ kwargs)

  /**
   * The first half of a step of LAMB: it gives the direction, for the second half. The
   * states change in place.
   *
   * - `weight`: an array; required. The weight.
   * - `grad`: an array; required. Its gradient.
   * - `mean`: an array; required. The running mean of the gradient.
   * - `var`: an array; required. That of its square.
   * - `beta1`: a number; 0.9 by default. The part of the gradient's mean that a step keeps.
   * - `beta2`: a number; 0.999 by default. The same for its square's.
   * - `epsilon`: a number; 1e-6 by default. Keeps the divisor from zero.
   * - `t`: a whole number; required. The step's number, from 1.
   * - `bias_correction`: true or false; true by default. Whether to allow for the means
   * having started at zero.
   * - `wd`: a number; required. The weight decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   */
  def lamb_update_phase1(args: Any*): NDArrayFuncReturn = Call("lamb_update_phase1", args)

  /** `lamb_update_phase1`, with parameters or `out` by name. */
  def lamb_update_phase1(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("lamb_update_phase1", args :+ kwargs)

  /**
   * A step of gradient descent. It steps the float32 `weight32` in place, and gives that in
   * the dtype of `weight`.
   *
   * - `weight`: an array; required. The weight.
   * - `grad`: an array; required. Its gradient.
   * - `weight32`: an array; required. The master weight.
   * - `lr`: a number; required. The learning rate.
   * - `wd`: a number; 0 by default. The weight decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `lazy_update`: true or false; true by default. Whether a row-sparse gradient leaves
   * alone the rows that it does not store.
   */
  def mp_sgd_update(args: Any*): NDArrayFuncReturn = Call("mp_sgd_update", args)

  /** `mp_sgd_update`, with parameters or `out` by name. */
  def mp_sgd_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("mp_sgd_update", args :+ kwargs)

  /**
   * A step of gradient descent with momentum. The states change in place. It steps the
   * float32 `weight32` in place, and gives that in the dtype of `weight`.
   *
   * - `weight`: an array; required. The weight.
   * - `grad`: an array; required. Its gradient.
   * - `mom`: an array; required. The momentum.
   * - `weight32`: an array; required. The master weight.
   * - `lr`: a number; required. The learning rate.
   * - `momentum`: a number; 0 by default. The part of the momentum that a step keeps.
   * - `wd`: a number; 0 by default. The weight decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `lazy_update`: true or false; true by default. Whether a row-sparse gradient leaves
   * alone the rows that it does not store.
   */
  def mp_sgd_mom_update(args: Any*): NDArrayFuncReturn = Call("mp_sgd_mom_update", args)

  /** `mp_sgd_mom_update`, with parameters or `out` by name. */
  def mp_sgd_mom_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("mp_sgd_mom_update", args :+ kwargs)

  /**
   * A step of gradient descent with Nesterov's momentum. The states change in place. It
   * steps the float32 `weight32` in place, and gives that in the dtype of `weight`.
   *
   * - `weight`: an array; required. The weight.
   * - `grad`: an array; required. Its gradient.
   * - `mom`: an array; required. The momentum.
   * - `weight32`: an array; required. The master weight.
   * - `lr`: a number; required. The learning rate.
   * - `momentum`: a number; 0 by default. The part of the momentum that a step keeps.
   * - `wd`: a number; 0 by default. The weight decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   */
  def mp_nag_mom_update(args: Any*): NDArrayFuncReturn = Call("mp_nag_mom_update", args)

  /** `mp_nag_mom_update`, with parameters or `out` by name. */
  def mp_nag_mom_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("mp_nag_mom_update", args :+ kwargs)

  /**
   * The first half of a step of LAMB: it gives the direction, for the second half. The
   * states change in place.
   *
   * - `weight`: an array; required. The weight.
   * - `grad`: an array; required. Its gradient.
   * - `mean`: an array; required. The running mean of the gradient.
   * - `var`: an array; required. That of its square.
   * - `weight32`: an array; required. The master weight.
   * - `beta1`: a number; 0.9 by default. The part of the gradient's mean that a step keeps.
   * - `beta2`: a number; 0.999 by default. The same for its square's.
   * - `epsilon`: a number; 1e-6 by default. Keeps the divisor from zero.
   * - `t`: a whole number; required. The step's number, from 1.
   * - `bias_correction`: true or false; true by default. Whether to allow for the means
   * having started at zero.
   * - `wd`: a number; required. The weight decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   */
  def mp_lamb_update_phase1(args: Any*): NDArrayFuncReturn = Call("mp_lamb_update_phase1", args)

  /** `mp_lamb_update_phase1`, with parameters or `out` by name. */
  def mp_lamb_update_phase1(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("mp_lamb_update_phase1", args :+ kwargs)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient.
   *
   * - `data`: one or more arrays; required. The arrays.
   * - `lrs`: a list of numbers; required. Each weight's learning rate.
   * - `wds`: a list of numbers; required. Each weight's decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `num_weights`: a whole number; optional. The number of weights.
   */
  def multi_sgd_update(args: Any*): NDArrayFuncReturn = Call("multi_sgd_update", args)

  /** `multi_sgd_update`, with parameters or `out` by name. */
  def multi_sgd_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("multi_sgd_update", args :+ kwargs)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient, its
   * momentum.
   *
   * - `data`: one or more arrays; required. The arrays.
   * - `lrs`: a list of numbers; required. Each weight's learning rate.
   * - `wds`: a list of numbers; required. Each weight's decay.
   * - `momentum`: a number; 0 by default. The part of the momentum that a step keeps.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `num_weights`: a whole number; optional. The number of weights.
   */
  def multi_sgd_mom_update(args: Any*): NDArrayFuncReturn = Call("multi_sgd_mom_update", args)

  /** `multi_sgd_mom_update`, with parameters or `out` by name. */
  def multi_sgd_mom_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("multi_sgd_mom_update", args :+ kwargs)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient, its
   * float32 master weight.
   *
   * - `data`: one or more arrays; required. The arrays.
   * - `lrs`: a list of numbers; required. Each weight's learning rate.
   * - `wds`: a list of numbers; required. Each weight's decay.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `num_weights`: a whole number; optional. The number of weights.
   */
  def multi_mp_sgd_update(args: Any*): NDArrayFuncReturn = Call("multi_mp_sgd_update", args)

  /** `multi_mp_sgd_update`, with parameters or `out` by name. */
  def multi_mp_sgd_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("multi_mp_sgd_update", args :+ kwargs)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient, its
   * momentum, its float32 master weight.
   *
   * - `data`: one or more arrays; required. The arrays.
   * - `lrs`: a list of numbers; required. Each weight's learning rate.
   * - `wds`: a list of numbers; required. Each weight's decay.
   * - `momentum`: a number; 0 by default. The part of the momentum that a step keeps.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `num_weights`: a whole number; optional. The number of weights.
   */
  def multi_mp_sgd_mom_update(args: Any*): NDArrayFuncReturn = Call("multi_mp_sgd_mom_update", args)

  /** `multi_mp_sgd_mom_update`, with parameters or `out` by name. */
  def multi_mp_sgd_mom_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("multi_mp_sgd_mom_update", args :+ kwargs)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient. Last come
   * a vector of learning rates and a vector of weight decays.
   *
   * - `data`: one or more arrays; required. The arrays.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `num_weights`: a whole number; optional. The number of weights.
   */
  def preloaded_multi_sgd_update(args: Any*): NDArrayFuncReturn = Call("preloaded_multi_sgd_update", args)

  /** `preloaded_multi_sgd_update`, with parameters or `out` by name. */
  def preloaded_multi_sgd_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("preloaded_multi_sgd_update", args :+ kwargs)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient, its
   * momentum. Last come a vector of learning rates and a vector of weight decays.
   *
   * - `data`: one or more arrays; required. The arrays.
   * - `momentum`: a number; 0 by default. The part of the momentum that a step keeps.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `num_weights`: a whole number; optional. The number of weights.
   */
  def preloaded_multi_sgd_mom_update(args: Any*): NDArrayFuncReturn = Call("preloaded_multi_sgd_mom_update", args)

  /** `preloaded_multi_sgd_mom_update`, with parameters or `out` by name. */
  def preloaded_multi_sgd_mom_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("preloaded_multi_sgd_mom_update", args :+ kwargs)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient, its
   * float32 master weight. Last come a vector of learning rates and a vector of weight
   * decays.
   *
   * - `data`: one or more arrays; required. The arrays.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `num_weights`: a whole number; optional. The number of weights.
   */
  def preloaded_multi_mp_sgd_update(args: Any*): NDArrayFuncReturn = Call("preloaded_multi_mp_sgd_update", args)

  /** `preloaded_multi_mp_sgd_update`, with parameters or `out` by name. */
  def preloaded_multi_mp_sgd_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("preloaded_multi_mp_sgd_update", args :+ kwargs)

  /**
   * A step of gradient descent for several weights. It gives the new weights, and changes
   * any states in place. For each weight in turn, `data` has itself, its gradient, its
   * momentum, its float32 master weight. Last come a vector of learning rates and a vector
   * of weight decays.
   *
   * - `data`: one or more arrays; required. The arrays.
   * - `momentum`: a number; 0 by default. The part of the momentum that a step keeps.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradient first.
   * - `clip_gradient`: a number; -1 by default. Then limits the size of the gradient's
   * elements, unless it is negative.
   * - `num_weights`: a whole number; optional. The number of weights.
   */
  def preloaded_multi_mp_sgd_mom_update(args: Any*): NDArrayFuncReturn = Call("preloaded_multi_mp_sgd_mom_update", args)

  /** `preloaded_multi_mp_sgd_mom_update`, with parameters or `out` by name. */
  def preloaded_multi_mp_sgd_mom_update(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("preloaded_multi_mp_sgd_mom_update", args :+ kwargs)

  /**
   * The second half of a step of LAMB: gives `weight` - `lr` * `r1` / `r2` * `g`. If a norm
   * is 0, their ratio counts as 1.
   *
   * - `weight`: an array; required. The weight.
   * - `g`: an array; required. The direction from the first half.
   * - `r1`: an array; required. The weight's norm.
   * - `r2`: an array; required. The direction's norm.
   * - `lr`: a number; required. The learning rate.
   * - `lower_bound`: a number; -1 by default. The least that `r1` counts as, unless it is
   * negative.
   * - `upper_bound`: a number; -1 by default. The most, unless it is negative.
   */
  def lamb_update_phase2(args: Any*): NDArrayFuncReturn = Call("lamb_update_phase2", args)

  /** `lamb_update_phase2`, with parameters or `out` by name. */
  def lamb_update_phase2(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("lamb_update_phase2", args :+ kwargs)

  /**
   * As `lamb_update_phase2`, but it starts from `weight32`, which it does not change.
   *
   * - `weight`: an array; required. The weight.
   * - `g`: an array; required. The direction from the first half.
   * - `r1`: an array; required. The weight's norm.
   * - `r2`: an array; required. The direction's norm.
   * - `weight32`: an array; required. The float32 master weight.
   * - `lr`: a number; required. The learning rate.
   * - `lower_bound`: a number; -1 by default. The least that `r1` counts as, unless it is
   * negative.
   * - `upper_bound`: a number; -1 by default. The most, unless it is negative.
   */
  def mp_lamb_update_phase2(args: Any*): NDArrayFuncReturn = Call("mp_lamb_update_phase2", args)

  /** `mp_lamb_update_phase2`, with parameters or `out` by name. */
  def mp_lamb_update_phase2(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("mp_lamb_update_phase2", args :+ kwargs)

  /**
   * Gives each layer's learning rate under LARS. A layer whose weight or gradient is zero
   * keeps its own.
   *
   * - `lrs`: an array; required. Each layer's learning rate.
   * - `weights_sum_sq`: an array; required. The sum of its weight's squares.
   * - `grads_sum_sq`: an array; required. The sum of its gradient's squares.
   * - `wds`: an array; required. Its weight decay.
   * - `eta`: a number; required. The trust coefficient.
   * - `eps`: a number; required. Keeps the divisor from zero.
   * - `rescale_grad`: a number; 1 by default. Multiplies the gradients first.
   */
  def multi_lars(args: Any*): NDArrayFuncReturn = Call("multi_lars", args)

  /** `multi_lars`, with parameters or `out` by name. */
  def multi_lars(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("multi_lars", args :+ kwargs)

  /**
   * Fills arrays with zeros, in place. It has no result.
   *
   * - `data`: one or more arrays; required. The arrays.
   * - `num_arrays`: a whole number; optional. Their number.
   */
  def reset_arrays(args: Any*): NDArrayFuncReturn = Call("reset_arrays", args)

  /** `reset_arrays`, with parameters or `out` by name. */
  def reset_arrays(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("reset_arrays", args :+ kwargs)

  /**
   * Draws from a uniform distribution, without its upper bound.
   *
   * - `low`: a number; 0 by default. The lower bound.
   * - `high`: a number; 1 by default. The upper bound.
   * - `shape`: a list of whole numbers; optional. The shape. By default it is that of `out`,
   * or (1).
   * - `ctx`: a context; optional. The device. By default, the thread's.
   * - `dtype`: a dtype; optional. The dtype. By default it is that of `out`, or float32.
   */
  def uniform(args: Any*): NDArrayFuncReturn = Call("uniform", args)

  /** `uniform`, with parameters or `out` by name. */
  def uniform(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("uniform", args :+ kwargs)

  /**
   * Draws from a uniform distribution, without its upper bound.
   *
   * - `low`: a number; 0 by default. The lower bound.
   * - `high`: a number; 1 by default. The upper bound.
   * - `shape`: a list of whole numbers; optional. The shape. By default it is that of `out`,
   * or (1).
   * - `ctx`: a context; optional. The device. By default, the thread's.
   * - `dtype`: a dtype; optional. The dtype. By default it is that of `out`, or float32.
   */
  def random_uniform(args: Any*): NDArrayFuncReturn = Call("random_uniform", args)

  /** `random_uniform`, with parameters or `out` by name. */
  def random_uniform(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_uniform", args :+ kwargs)

  /**
   * Draws from a uniform distribution, without its upper bound for each element of the
   * parameters, which have one shape.
   *
   * - `low`: an array; required. The lower bound.
   * - `high`: an array; required. The upper bound.
   * - `shape`: a list of whole numbers; optional. The axes of each one's draws, which follow
   * those of the parameters. By default there is one draw.
   * - `dtype`: a dtype; optional. The dtype; float32 by default.
   */
  def sample_uniform(args: Any*): NDArrayFuncReturn = Call("sample_uniform", args)

  /** `sample_uniform`, with parameters or `out` by name. */
  def sample_uniform(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sample_uniform", args :+ kwargs)

  /**
   * Draws from a normal distribution.
   *
   * - `loc`: a number; 0 by default. The mean.
   * - `scale`: a number; 1 by default. The standard deviation.
   * - `shape`: a list of whole numbers; optional. The shape. By default it is that of `out`,
   * or (1).
   * - `ctx`: a context; optional. The device. By default, the thread's.
   * - `dtype`: a dtype; optional. The dtype. By default it is that of `out`, or float32.
   */
  def normal(args: Any*): NDArrayFuncReturn = Call("normal", args)

  /** `normal`, with parameters or `out` by name. */
  def normal(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("normal", args :+ kwargs)

  /**
   * Draws from a normal distribution.
   *
   * - `loc`: a number; 0 by default. The mean.
   * - `scale`: a number; 1 by default. The standard deviation.
   * - `shape`: a list of whole numbers; optional. The shape. By default it is that of `out`,
   * or (1).
   * - `ctx`: a context; optional. The device. By default, the thread's.
   * - `dtype`: a dtype; optional. The dtype. By default it is that of `out`, or float32.
   */
  def random_normal(args: Any*): NDArrayFuncReturn = Call("random_normal", args)

  /** `random_normal`, with parameters or `out` by name. */
  def random_normal(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_normal", args :+ kwargs)

  /**
   * Draws from a normal distribution for each element of the parameters, which have one
   * shape.
   *
   * - `mu`: an array; required. The mean.
   * - `sigma`: an array; required. The standard deviation.
   * - `shape`: a list of whole numbers; optional. The axes of each one's draws, which follow
   * those of the parameters. By default there is one draw.
   * - `dtype`: a dtype; optional. The dtype; float32 by default.
   */
  def sample_normal(args: Any*): NDArrayFuncReturn = Call("sample_normal", args)

  /** `sample_normal`, with parameters or `out` by name. */
  def sample_normal(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sample_normal", args :+ kwargs)

  /**
   * Draws from a gamma distribution.
   *
   * - `alpha`: a number; 1 by default. The shape.
   * - `beta`: a number; 1 by default. The scale.
   * - `shape`: a list of whole numbers; optional. The shape. By default it is that of `out`,
   * or (1).
   * - `ctx`: a context; optional. The device. By default, the thread's.
   * - `dtype`: a dtype; optional. The dtype. By default it is that of `out`, or float32.
   */
  def random_gamma(args: Any*): NDArrayFuncReturn = Call("random_gamma", args)

  /** `random_gamma`, with parameters or `out` by name. */
  def random_gamma(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_gamma", args :+ kwargs)

  /**
   * Draws from a gamma distribution for each element of the parameters, which have one
   * shape.
   *
   * - `alpha`: an array; required. The shape.
   * - `beta`: an array; required. The scale.
   * - `shape`: a list of whole numbers; optional. The axes of each one's draws, which follow
   * those of the parameters. By default there is one draw.
   * - `dtype`: a dtype; optional. The dtype; float32 by default.
   */
  def sample_gamma(args: Any*): NDArrayFuncReturn = Call("sample_gamma", args)

  /** `sample_gamma`, with parameters or `out` by name. */
  def sample_gamma(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sample_gamma", args :+ kwargs)

  /**
   * Draws from an exponential distribution.
   *
   * - `lam`: a number; 1 by default. The rate.
   * - `shape`: a list of whole numbers; optional. The shape. By default it is that of `out`,
   * or (1).
   * - `ctx`: a context; optional. The device. By default, the thread's.
   * - `dtype`: a dtype; optional. The dtype. By default it is that of `out`, or float32.
   */
  def random_exponential(args: Any*): NDArrayFuncReturn = Call("random_exponential", args)

  /** `random_exponential`, with parameters or `out` by name. */
  def random_exponential(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_exponential", args :+ kwargs)

  /**
   * Draws from an exponential distribution for each element of the parameters, which have
   * one shape.
   *
   * - `lam`: an array; required. The rate.
   * - `shape`: a list of whole numbers; optional. The axes of each one's draws, which follow
   * those of the parameters. By default there is one draw.
   * - `dtype`: a dtype; optional. The dtype; float32 by default.
   */
  def sample_exponential(args: Any*): NDArrayFuncReturn = Call("sample_exponential", args)

  /** `sample_exponential`, with parameters or `out` by name. */
  def sample_exponential(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sample_exponential", args :+ kwargs)

  /**
   * Draws from a Poisson distribution.
   *
   * - `lam`: a number; 1 by default. The rate.
   * - `shape`: a list of whole numbers; optional. The shape. By default it is that of `out`,
   * or (1).
   * - `ctx`: a context; optional. The device. By default, the thread's.
   * - `dtype`: a dtype; optional. The dtype. By default it is that of `out`, or float32.
   */
  def random_poisson(args: Any*): NDArrayFuncReturn = Call("random_poisson", args)

  /** `random_poisson`, with parameters or `out` by name. */
  def random_poisson(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_poisson", args :+ kwargs)

  /**
   * Draws from a Poisson distribution for each element of the parameters, which have one
   * shape.
   *
   * - `lam`: an array; required. The rate.
   * - `shape`: a list of whole numbers; optional. The axes of each one's draws, which follow
   * those of the parameters. By default there is one draw.
   * - `dtype`: a dtype; optional. The dtype; float32 by default.
   */
  def sample_poisson(args: Any*): NDArrayFuncReturn = Call("sample_poisson", args)

  /** `sample_poisson`, with parameters or `out` by name. */
  def sample_poisson(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sample_poisson", args :+ kwargs)

  /**
   * Draws from the number of failures before `k` successes.
   *
   * - `k`: a number; 1 by default. The number of successes that ends the trials.
   * - `p`: a number; 1 by default. The chance of success.
   * - `shape`: a list of whole numbers; optional. The shape. By default it is that of `out`,
   * or (1).
   * - `ctx`: a context; optional. The device. By default, the thread's.
   * - `dtype`: a dtype; optional. The dtype. By default it is that of `out`, or float32.
   */
  def random_negative_binomial(args: Any*): NDArrayFuncReturn = Call("random_negative_binomial", args)

  /** `random_negative_binomial`, with parameters or `out` by name. */
  def random_negative_binomial(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_negative_binomial", args :+ kwargs)

  /**
   * Draws from the number of failures before `k` successes for each element of the
   * parameters, which have one shape.
   *
   * - `k`: an array; required. The number of successes that ends the trials.
   * - `p`: an array; required. The chance of success.
   * - `shape`: a list of whole numbers; optional. The axes of each one's draws, which follow
   * those of the parameters. By default there is one draw.
   * - `dtype`: a dtype; optional. The dtype; float32 by default.
   */
  def sample_negative_binomial(args: Any*): NDArrayFuncReturn = Call("sample_negative_binomial", args)

  /** `sample_negative_binomial`, with parameters or `out` by name. */
  def sample_negative_binomial(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sample_negative_binomial", args :+ kwargs)

  /**
   * Draws from a negative binomial distribution with a given mean.
   *
   * - `mu`: a number; 1 by default. The mean.
   * - `alpha`: a number; 1 by default. The dispersion: the variance is `mu` + `alpha` *
   * `mu`^2.
   * - `shape`: a list of whole numbers; optional. The shape. By default it is that of `out`,
   * or (1).
   * - `ctx`: a context; optional. The device. By default, the thread's.
   * - `dtype`: a dtype; optional. The dtype. By default it is that of `out`, or float32.
   */
  def random_generalized_negative_binomial(args: Any*): NDArrayFuncReturn = Call("random_generalized_negative_binomial", args)

  /** `random_generalized_negative_binomial`, with parameters or `out` by name. */
  def random_generalized_negative_binomial(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_generalized_negative_binomial", args :+ kwargs)

  /**
   * Draws from a negative binomial distribution with a given mean for each element of the
   * parameters, which have one shape.
   *
   * - `mu`: an array; required. The mean.
   * - `alpha`: an array; required. The dispersion: the variance is `mu` + `alpha` * `mu`^2.
   * - `shape`: a list of whole numbers; optional. The axes of each one's draws, which follow
   * those of the parameters. By default there is one draw.
   * - `dtype`: a dtype; optional. The dtype; float32 by default.
   */
  def sample_generalized_negative_binomial(args: Any*): NDArrayFuncReturn = Call("sample_generalized_negative_binomial", args)

  /** `sample_generalized_negative_binomial`, with parameters or `out` by name. */
  def sample_generalized_negative_binomial(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sample_generalized_negative_binomial", args :+ kwargs)

  /**
   * Draws whole numbers, each as likely as any other. They are int32 by default.
   *
   * - `low`: a whole number; required. The lowest.
   * - `high`: a whole number; required. The upper bound, which is never drawn.
   * - `shape`: a list of whole numbers; optional. The shape. By default it is that of `out`,
   * or (1).
   * - `ctx`: a context; optional. The device. By default, the thread's.
   * - `dtype`: a dtype; optional. The dtype. By default it is that of `out`, or float32.
   */
  def random_randint(args: Any*): NDArrayFuncReturn = Call("random_randint", args)

  /** `random_randint`, with parameters or `out` by name. */
  def random_randint(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_randint", args :+ kwargs)

  /**
   * Gives the entries of the first axis in a random order.
   *
   * - `data`: an array; required. The input.
   */
  def shuffle(args: Any*): NDArrayFuncReturn = Call("shuffle", args)

  /** `shuffle`, with parameters or `out` by name. */
  def shuffle(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("shuffle", args :+ kwargs)

  /**
   * Draws classes from each distribution along the last axis.
   *
   * - `data`: an array; required. The chances. They are divided by their sum.
   * - `shape`: a list of whole numbers; optional. The axes of each distribution's draws, in
   * place of the last axis. By default there is one draw.
   * - `get_prob`: true or false; false by default. Whether to give the logarithm of each
   * draw's chance too, which has a gradient.
   * - `dtype`: a dtype; int32 by default. The dtype of the classes.
   */
  def sample_multinomial(args: Any*): NDArrayFuncReturn = Call("sample_multinomial", args)

  /** `sample_multinomial`, with parameters or `out` by name. */
  def sample_multinomial(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("sample_multinomial", args :+ kwargs)

  /**
   * Gives the density of a uniform distribution at each sample. The parameters have one
   * shape, with which that of the samples starts.
   *
   * - `sample`: an array; required. The samples.
   * - `low`: an array; required. The lower bound.
   * - `high`: an array; required. The upper bound.
   * - `is_log`: true or false; false by default. Whether to give its logarithm.
   */
  def random_pdf_uniform(args: Any*): NDArrayFuncReturn = Call("random_pdf_uniform", args)

  /** `random_pdf_uniform`, with parameters or `out` by name. */
  def random_pdf_uniform(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_pdf_uniform", args :+ kwargs)

  /**
   * Gives the density of a normal distribution at each sample. The parameters have one
   * shape, with which that of the samples starts.
   *
   * - `sample`: an array; required. The samples.
   * - `mu`: an array; required. The mean.
   * - `sigma`: an array; required. The standard deviation.
   * - `is_log`: true or false; false by default. Whether to give its logarithm.
   */
  def random_pdf_normal(args: Any*): NDArrayFuncReturn = Call("random_pdf_normal", args)

  /** `random_pdf_normal`, with parameters or `out` by name. */
  def random_pdf_normal(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_pdf_normal", args :+ kwargs)

  /**
   * Gives the density of a gamma distribution at each sample. The parameters have one shape,
   * with which that of the samples starts.
   *
   * - `sample`: an array; required. The samples.
   * - `alpha`: an array; required. The shape.
   * - `beta`: an array; required. The rate.
   * - `is_log`: true or false; false by default. Whether to give its logarithm.
   */
  def random_pdf_gamma(args: Any*): NDArrayFuncReturn = Call("random_pdf_gamma", args)

  /** `random_pdf_gamma`, with parameters or `out` by name. */
  def random_pdf_gamma(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_pdf_gamma", args :+ kwargs)

  /**
   * Gives the density of an exponential distribution at each sample. The parameters have one
   * shape, with which that of the samples starts.
   *
   * - `sample`: an array; required. The samples.
   * - `lam`: an array; required. The rate.
   * - `is_log`: true or false; false by default. Whether to give its logarithm.
   */
  def random_pdf_exponential(args: Any*): NDArrayFuncReturn = Call("random_pdf_exponential", args)

  /** `random_pdf_exponential`, with parameters or `out` by name. */
  def random_pdf_exponential(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_pdf_exponential", args :+ kwargs)

  /**
   * Gives the density of a Poisson distribution at each sample. The parameters have one
   * shape, with which that of the samples starts.
   *
   * - `sample`: an array; required. The samples.
   * - `lam`: an array; required. The rate.
   * - `is_log`: true or false; false by default. Whether to give its logarithm.
   */
  def random_pdf_poisson(args: Any*): NDArrayFuncReturn = Call("random_pdf_poisson", args)

  /** `random_pdf_poisson`, with parameters or `out` by name. */
  def random_pdf_poisson(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_pdf_poisson", args :+ kwargs)

  /**
   * Gives the density of the number of failures before `k` successes at each sample. The
   * parameters have one shape, with which that of the samples starts.
   *
   * - `sample`: an array; required. The samples.
   * - `k`: an array; required. The number of successes that ends the trials.
   * - `p`: an array; required. The chance of success.
   * - `is_log`: true or false; false by default. Whether to give its logarithm.
   */
  def random_pdf_negative_binomial(args: Any*): NDArrayFuncReturn = Call("random_pdf_negative_binomial", args)

  /** `random_pdf_negative_binomial`, with parameters or `out` by name. */
  def random_pdf_negative_binomial(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_pdf_negative_binomial", args :+ kwargs)

  /**
   * Gives the density of a negative binomial distribution with a given mean at each sample.
   * The parameters have one shape, with which that of the samples starts.
   *
   * - `sample`: an array; required. The samples.
   * - `mu`: an array; required. The mean.
   * - `alpha`: an array; required. The dispersion: the variance is `mu` + `alpha` * `mu`^2.
   * - `is_log`: true or false; false by default. Whether to give its logarithm.
   */
  def random_pdf_generalized_negative_binomial(args: Any*): NDArrayFuncReturn = Call("random_pdf_generalized_negative_binomial", args)

  /** `random_pdf_generalized_negative_binomial`, with parameters or `out` by name. */
  def random_pdf_generalized_negative_binomial(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_pdf_generalized_negative_binomial", args :+ kwargs)

  /**
   * Gives the density of a Dirichlet distribution, over the last axis, at each sample. The
   * parameters have one shape, with which that of the samples starts.
   *
   * - `sample`: an array; required. The samples.
   * - `alpha`: an array; required. The concentrations, with that last axis too.
   * - `is_log`: true or false; false by default. Whether to give its logarithm.
   */
  def random_pdf_dirichlet(args: Any*): NDArrayFuncReturn = Call("random_pdf_dirichlet", args)

  /** `random_pdf_dirichlet`, with parameters or `out` by name. */
  def random_pdf_dirichlet(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("random_pdf_dirichlet", args :+ kwargs)

  /**
   * Gives a copy in another storage. A sparse one holds only the elements, or the rows, that
   * are not zero.
   *
   * - `data`: an array; required. The input.
   * - `stype`: one of csr, default, row_sparse; required. The storage; `default` is dense.
   * `csr` needs a matrix.
   */
  def cast_storage(args: Any*): NDArrayFuncReturn = Call("cast_storage", args)

  /** `cast_storage`, with parameters or `out` by name. */
  def cast_storage(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("cast_storage", args :+ kwargs)

  /**
   * Calls an operator that `operator/register` or `operator/load-library` has added. Any
   * other key is a parameter of that operator.
   *
   * - `data`: one or more arrays; required. The inputs.
   * - `op_type`: text; required. The operator's name.
   */
  def Custom(args: Any*): NDArrayFuncReturn = Call("Custom", args)

  /** `Custom`, with parameters or `out` by name. */
  def Custom(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =
    Call("Custom", args :+ kwargs)
}
