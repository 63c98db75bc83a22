// Generated from the operator registry by scripts/generate. Do not edit.

package org.apache.mxnet

/** The samplers. It is `NDArray.random`. A parameter of type `T` is a number or an array. */
object NDArrayRandomAPI {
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
  def uniform[T](
      low: Option[T] = None,
      high: Option[T] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    if (Call.anyArray(low, high)) Call.typed("_sample_uniform")(low, high)("shape" -> shape, "dtype" -> dtype, "out" -> out)
    else Call.typed("_random_uniform")()("low" -> low, "high" -> high, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a uniform distribution, without its upper bound, in the shape and dtype of an
   * array.
   *
   * @param low a number; 0 by default. The lower bound.
   * @param high a number; 1 by default. The upper bound.
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def uniform_like[T](
      low: Option[Scalar] = None,
      high: Option[Scalar] = None,
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_uniform_like")(data)("low" -> low, "high" -> high, "out" -> out)

  /**
   * Draws from a normal distribution.
   *
   * @param mu a number; 0 by default. The mean.
   * @param sigma a number; 1 by default. The standard deviation.
   * @param shape a list of whole numbers; optional. The shape. By default it is that of
   * `out`, or (1).
   * @param ctx a context; optional. The device. By default, the thread's.
   * @param dtype a dtype; optional. The dtype. By default it is that of `out`, or float32.
   * @param out Receives the result.
   */
  def normal[T](
      mu: Option[T] = None,
      sigma: Option[T] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    if (Call.anyArray(mu, sigma)) Call.typed("_sample_normal")(mu, sigma)("shape" -> shape, "dtype" -> dtype, "out" -> out)
    else Call.typed("_random_normal")()("loc" -> mu, "scale" -> sigma, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a normal distribution, in the shape and dtype of an array.
   *
   * @param loc a number; 0 by default. The mean.
   * @param scale a number; 1 by default. The standard deviation.
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def normal_like[T](
      loc: Option[Scalar] = None,
      scale: Option[Scalar] = None,
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_normal_like")(data)("loc" -> loc, "scale" -> scale, "out" -> out)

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
  def gamma[T](
      alpha: Option[T] = None,
      beta: Option[T] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    if (Call.anyArray(alpha, beta)) Call.typed("_sample_gamma")(alpha, beta)("shape" -> shape, "dtype" -> dtype, "out" -> out)
    else Call.typed("_random_gamma")()("alpha" -> alpha, "beta" -> beta, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a gamma distribution, in the shape and dtype of an array.
   *
   * @param alpha a number; 1 by default. The shape.
   * @param beta a number; 1 by default. The scale.
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def gamma_like[T](
      alpha: Option[Scalar] = None,
      beta: Option[Scalar] = None,
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_gamma_like")(data)("alpha" -> alpha, "beta" -> beta, "out" -> out)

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
  def exponential[T](
      lam: Option[T] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    if (Call.anyArray(lam)) Call.typed("_sample_exponential")(lam)("shape" -> shape, "dtype" -> dtype, "out" -> out)
    else Call.typed("_random_exponential")()("lam" -> lam, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from an exponential distribution, in the shape and dtype of an array.
   *
   * @param lam a number; 1 by default. The rate.
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def exponential_like[T](
      lam: Option[Scalar] = None,
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_exponential_like")(data)("lam" -> lam, "out" -> out)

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
  def poisson[T](
      lam: Option[T] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    if (Call.anyArray(lam)) Call.typed("_sample_poisson")(lam)("shape" -> shape, "dtype" -> dtype, "out" -> out)
    else Call.typed("_random_poisson")()("lam" -> lam, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a Poisson distribution, in the shape and dtype of an array.
   *
   * @param lam a number; 1 by default. The rate.
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def poisson_like[T](
      lam: Option[Scalar] = None,
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_poisson_like")(data)("lam" -> lam, "out" -> out)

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
  def negative_binomial[T](
      k: Option[T] = None,
      p: Option[T] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    if (Call.anyArray(k, p)) Call.typed("_sample_negative_binomial")(k, p)("shape" -> shape, "dtype" -> dtype, "out" -> out)
    else Call.typed("_random_negative_binomial")()("k" -> k, "p" -> p, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from the number of failures before `k` successes, in the shape and dtype of an
   * array.
   *
   * @param k a number; 1 by default. The number of successes that ends the trials.
   * @param p a number; 1 by default. The chance of success.
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def negative_binomial_like[T](
      k: Option[Scalar] = None,
      p: Option[Scalar] = None,
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_negative_binomial_like")(data)("k" -> k, "p" -> p, "out" -> out)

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
  def generalized_negative_binomial[T](
      mu: Option[T] = None,
      alpha: Option[T] = None,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    if (Call.anyArray(mu, alpha)) Call.typed("_sample_generalized_negative_binomial")(mu, alpha)("shape" -> shape, "dtype" -> dtype, "out" -> out)
    else Call.typed("_random_generalized_negative_binomial")()("mu" -> mu, "alpha" -> alpha, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

  /**
   * Draws from a negative binomial distribution with a given mean, in the shape and dtype of
   * an array.
   *
   * @param mu a number; 1 by default. The mean.
   * @param alpha a number; 1 by default. The dispersion: the variance is `mu` + `alpha` *
   * `mu`^2.
   * @param data an array; required. The input.
   * @param out Receives the result.
   */
  def generalized_negative_binomial_like[T](
      mu: Option[Scalar] = None,
      alpha: Option[Scalar] = None,
      data: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_generalized_negative_binomial_like")(data)("mu" -> mu, "alpha" -> alpha, "out" -> out)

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
  def randint[T](
      low: Long,
      high: Long,
      shape: Option[Shape] = None,
      ctx: Option[String] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_randint")()("low" -> low, "high" -> high, "shape" -> shape, "ctx" -> ctx, "dtype" -> dtype, "out" -> out)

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
  def multinomial[T](
      data: NDArray,
      shape: Option[Shape] = None,
      get_prob: Option[Boolean] = None,
      dtype: Option[String] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_sample_multinomial")(data)("shape" -> shape, "get_prob" -> get_prob, "dtype" -> dtype, "out" -> out)

  /**
   * Draws rows of distinct int64 classes, in which k has the chance log((k + 2) / (k + 1)) /
   * log(`range_max` + 1), and gives each row's number of tries too.
   *
   * @param range_max a whole number; required. The number of classes.
   * @param shape a list of whole numbers; required. The rows, and the classes in each.
   * @param out Receives the result.
   */
  def unique_zipfian[T](
      range_max: Int,
      shape: Shape,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_sample_unique_zipfian")()("range_max" -> range_max, "shape" -> shape, "out" -> out)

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
  def pdf_uniform[T](
      sample: NDArray,
      low: NDArray,
      is_log: Option[Boolean] = None,
      high: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_pdf_uniform")(sample, low, high)("is_log" -> is_log, "out" -> out)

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
  def pdf_normal[T](
      sample: NDArray,
      mu: NDArray,
      is_log: Option[Boolean] = None,
      sigma: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_pdf_normal")(sample, mu, sigma)("is_log" -> is_log, "out" -> out)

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
  def pdf_gamma[T](
      sample: NDArray,
      alpha: NDArray,
      is_log: Option[Boolean] = None,
      beta: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_pdf_gamma")(sample, alpha, beta)("is_log" -> is_log, "out" -> out)

  /**
   * Gives the density of an exponential distribution at each sample. The parameters have one
   * shape, with which that of the samples starts.
   *
   * @param sample an array; required. The samples.
   * @param lam an array; required. The rate.
   * @param is_log true or false; false by default. Whether to give its logarithm.
   * @param out Receives the result.
   */
  def pdf_exponential[T](
      sample: NDArray,
      lam: NDArray,
      is_log: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_pdf_exponential")(sample, lam)("is_log" -> is_log, "out" -> out)

  /**
   * Gives the density of a Poisson distribution at each sample. The parameters have one
   * shape, with which that of the samples starts.
   *
   * @param sample an array; required. The samples.
   * @param lam an array; required. The rate.
   * @param is_log true or false; false by default. Whether to give its logarithm.
   * @param out Receives the result.
   */
  def pdf_poisson[T](
      sample: NDArray,
      lam: NDArray,
      is_log: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_pdf_poisson")(sample, lam)("is_log" -> is_log, "out" -> out)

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
  def pdf_negative_binomial[T](
      sample: NDArray,
      k: NDArray,
      is_log: Option[Boolean] = None,
      p: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_pdf_negative_binomial")(sample, k, p)("is_log" -> is_log, "out" -> out)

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
  def pdf_generalized_negative_binomial[T](
      sample: NDArray,
      mu: NDArray,
      is_log: Option[Boolean] = None,
      alpha: NDArray,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_pdf_generalized_negative_binomial")(sample, mu, alpha)("is_log" -> is_log, "out" -> out)

  /**
   * Gives the density of a Dirichlet distribution, over the last axis, at each sample. The
   * parameters have one shape, with which that of the samples starts.
   *
   * @param sample an array; required. The samples.
   * @param alpha an array; required. The concentrations, with that last axis too.
   * @param is_log true or false; false by default. Whether to give its logarithm.
   * @param out Receives the result.
   */
  def pdf_dirichlet[T](
      sample: NDArray,
      alpha: NDArray,
      is_log: Option[Boolean] = None,
      out: Option[NDArray] = None
  ): NDArrayFuncReturn =
    Call.typed("_random_pdf_dirichlet")(sample, alpha)("is_log" -> is_log, "out" -> out)
}
