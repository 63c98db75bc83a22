;; Generated from the operator registry by scripts/generate. Do not edit.

(in-ns 'org.apache.clojure-mxnet.ndarray-random-api)

(call/defkeyed uniform "_random_uniform" []
  "Draws from a uniform distribution, without its upper bound.

  `low`    a number; 0 by default. The lower bound.
  `high`   a number; 1 by default. The upper bound.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (random-api/uniform {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed uniform-like "_sample_uniform" [low high]
  "Draws from a uniform distribution, without its upper bound for each element of the
  parameters, which have one shape.

  `low`    an array; required. The lower bound.
  `high`   an array; required. The upper bound.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (random-api/uniform-like {:low (nd/array [1 1]) :high (nd/array [1 1]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed normal "_random_normal" []
  "Draws from a normal distribution.

  `loc`    a number; 0 by default. The mean.
  `scale`  a number; 1 by default. The standard deviation.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (random-api/normal {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed normal-like "_sample_normal" [mu sigma]
  "Draws from a normal distribution for each element of the parameters, which have one
  shape.

  `mu`     an array; required. The mean.
  `sigma`  an array; required. The standard deviation.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (random-api/normal-like {:mu (nd/array [1 1]) :sigma (nd/array [1 1]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed gamma "_random_gamma" []
  "Draws from a gamma distribution.

  `alpha`  a number; 1 by default. The shape.
  `beta`   a number; 1 by default. The scale.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (random-api/gamma {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed gamma-like "_sample_gamma" [alpha beta]
  "Draws from a gamma distribution for each element of the parameters, which have one
  shape.

  `alpha`  an array; required. The shape.
  `beta`   an array; required. The scale.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (random-api/gamma-like {:alpha (nd/array [1 1]) :beta (nd/array [1 1]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed exponential "_random_exponential" []
  "Draws from an exponential distribution.

  `lam`    a number; 1 by default. The rate.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (random-api/exponential {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed exponential-like "_sample_exponential" [lam]
  "Draws from an exponential distribution for each element of the parameters, which have
  one shape.

  `lam`    an array; required. The rate.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (random-api/exponential-like {:lam (nd/array [1 1]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed poisson "_random_poisson" []
  "Draws from a Poisson distribution.

  `lam`    a number; 1 by default. The rate.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (random-api/poisson {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed poisson-like "_sample_poisson" [lam]
  "Draws from a Poisson distribution for each element of the parameters, which have one
  shape.

  `lam`    an array; required. The rate.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (random-api/poisson-like {:lam (nd/array [1 1]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed negative-binomial "_random_negative_binomial" []
  "Draws from the number of failures before `k` successes.

  `k`      a number; 1 by default. The number of successes that ends the trials.
  `p`      a number; 1 by default. The chance of success.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (random-api/negative-binomial {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed negative-binomial-like "_sample_negative_binomial" [k p]
  "Draws from the number of failures before `k` successes for each element of the
  parameters, which have one shape.

  `k`      an array; required. The number of successes that ends the trials.
  `p`      an array; required. The chance of success.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (random-api/negative-binomial-like {:k (nd/array [1 1]) :p (nd/array [1 1]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed generalized-negative-binomial "_random_generalized_negative_binomial" []
  "Draws from a negative binomial distribution with a given mean.

  `mu`     a number; 1 by default. The mean.
  `alpha`  a number; 1 by default. The dispersion: the variance is `mu` + `alpha` *
           `mu`^2.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (random-api/generalized-negative-binomial {:shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed generalized-negative-binomial-like "_sample_generalized_negative_binomial" [mu alpha]
  "Draws from a negative binomial distribution with a given mean for each element of the
  parameters, which have one shape.

  `mu`     an array; required. The mean.
  `alpha`  an array; required. The dispersion: the variance is `mu` + `alpha` * `mu`^2.
  `shape`  a list of whole numbers; optional. The axes of each one's draws, which follow
           those of the parameters. By default there is one draw.
  `dtype`  a dtype; optional. The dtype; float32 by default.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (random-api/generalized-negative-binomial-like {:mu (nd/array [1 1]) :alpha (nd/array [1 1]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed randint "_random_randint" [low high]
  "Draws whole numbers, each as likely as any other. They are int32 by default.

  `low`    a whole number; required. The lowest.
  `high`   a whole number; required. The upper bound, which is never drawn.
  `shape`  a list of whole numbers; optional. The shape. By default it is that of `out`,
           or (1).
  `ctx`    a context; optional. The device. By default, the thread's.
  `dtype`  a dtype; optional. The dtype. By default it is that of `out`, or float32.
  `out`    an array; optional. Receives the result.

      (nd/shape-vec (random-api/randint {:low 0 :high 6 :shape [2 3]}))
      ;=> [2 3]")

(call/defkeyed multinomial-like "_sample_multinomial" [data]
  "Draws classes from each distribution along the last axis.

  `data`      an array; required. The chances. They are divided by their sum.
  `shape`     a list of whole numbers; optional. The axes of each distribution's draws,
              in place of the last axis. By default there is one draw.
  `get-prob`  true or false; false by default. Whether to give the logarithm of each
              draw's chance too, which has a gradient.
  `dtype`     a dtype; int32 by default. The dtype of the classes.
  `out`       an array; optional. Receives the result.

      (nd/shape-vec (random-api/multinomial-like {:data (nd/array [[0.2 0.8] [0.5 0.5]]) :shape 3}))
      ;=> [2 3]")

(call/defkeyed unique-zipfian-like "_sample_unique_zipfian" [range-max shape]
  "Draws rows of distinct int64 classes, in which k has the chance log((k + 2) / (k + 1))
  / log(`range-max` + 1), and gives each row's number of tries too.

  `range-max`  a whole number; required. The number of classes.
  `shape`      a list of whole numbers; required. The rows, and the classes in each.
  `out`        an array; optional. Receives the result.

      (mapv nd/shape-vec (random-api/unique-zipfian-like {:range-max 100 :shape [2 3]}))
      ;=> [[2 3] [2]]")

(call/defkeyed pdf-uniform "_random_pdf_uniform" [sample low high]
  "Gives the density of a uniform distribution at each sample. The parameters have one
  shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `low`     an array; required. The lower bound.
  `high`    an array; required. The upper bound.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (random-api/pdf-uniform {:sample (nd/array [[1 3]]) :low (nd/array [0]) :high (nd/array [2])}))
      ;=> [[0.5 0.0]]")

(call/defkeyed pdf-normal "_random_pdf_normal" [sample mu sigma]
  "Gives the density of a normal distribution at each sample. The parameters have one
  shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `mu`      an array; required. The mean.
  `sigma`   an array; required. The standard deviation.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (random-api/pdf-normal {:sample (nd/array [[1 2]]) :mu (nd/array [2]) :sigma (nd/array [0.5])}))
      ;=> [[0.107981935 0.7978846]]")

(call/defkeyed pdf-gamma "_random_pdf_gamma" [sample alpha beta]
  "Gives the density of a gamma distribution at each sample. The parameters have one
  shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `alpha`   an array; required. The shape.
  `beta`    an array; required. The rate.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (random-api/pdf-gamma {:sample (nd/array [[1 2]]) :alpha (nd/array [2]) :beta (nd/array [0.5])}))
      ;=> [[0.15163267 0.18393973]]")

(call/defkeyed pdf-exponential "_random_pdf_exponential" [sample lam]
  "Gives the density of an exponential distribution at each sample. The parameters have
  one shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `lam`     an array; required. The rate.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (random-api/pdf-exponential {:sample (nd/array [[1 2]]) :lam (nd/array [2])}))
      ;=> [[0.27067056 0.03663128]]")

(call/defkeyed pdf-poisson "_random_pdf_poisson" [sample lam]
  "Gives the density of a Poisson distribution at each sample. The parameters have one
  shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `lam`     an array; required. The rate.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (random-api/pdf-poisson {:sample (nd/array [[1 2]]) :lam (nd/array [2])}))
      ;=> [[0.27067056 0.27067056]]")

(call/defkeyed pdf-negative-binomial "_random_pdf_negative_binomial" [sample k p]
  "Gives the density of the number of failures before `k` successes at each sample. The
  parameters have one shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `k`       an array; required. The number of successes that ends the trials.
  `p`       an array; required. The chance of success.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (random-api/pdf-negative-binomial {:sample (nd/array [[1 2]]) :k (nd/array [2]) :p (nd/array [0.5])}))
      ;=> [[0.25 0.1875]]")

(call/defkeyed pdf-generalized-negative-binomial "_random_pdf_generalized_negative_binomial" [sample mu alpha]
  "Gives the density of a negative binomial distribution with a given mean at each
  sample. The parameters have one shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `mu`      an array; required. The mean.
  `alpha`   an array; required. The dispersion: the variance is `mu` + `alpha` * `mu`^2.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (random-api/pdf-generalized-negative-binomial {:sample (nd/array [[1 2]]) :mu (nd/array [2]) :alpha (nd/array [0.5])}))
      ;=> [[0.25 0.1875]]")

(call/defkeyed pdf-dirichlet "_random_pdf_dirichlet" [sample alpha]
  "Gives the density of a Dirichlet distribution, over the last axis, at each sample. The
  parameters have one shape, with which that of the samples starts.

  `sample`  an array; required. The samples.
  `alpha`   an array; required. The concentrations, with that last axis too.
  `is-log`  true or false; false by default. Whether to give its logarithm.
  `out`     an array; optional. Receives the result.

      (nd/->nd-vec (random-api/pdf-dirichlet {:sample (nd/array [[0.5 0.5]]) :alpha (nd/array [2 2])}))
      ;=> [1.5]")
