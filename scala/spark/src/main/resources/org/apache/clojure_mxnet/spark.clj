(ns org.apache.clojure-mxnet.spark
  "Inference and training on Spark's DataFrames.

  An executor loads the namespace of each function that it is sent. So on a cluster a function is a
  var, a `defn` or a loaded model, or `partial` and `comp` of those and of any serializable values.
  An anonymous function must be compiled ahead of time, except in local mode."
  (:require
   [org.apache.clojure-mxnet.internal.call :as call]
   [org.apache.clojure-mxnet.internal.tree :as tree :refer [array?]]
   [org.apache.clojure-mxnet.ndarray])
  (:import
   (org.apache.mxnet.distributed Cores FromClojure Progress)))

(set! *warn-on-reflection* true)

(defn follow-cores
  "Limits each kernel to `spark.task.cpus` threads until the calling task ends. It is for tasks of
  your own: `transform` and `fit!` call it."
  []
  (Cores/follow))

(defn transform-loading
  "As `transform`, but each executor calls `(load-fn)` once for the function."
  ([data input output load-fn] (transform-loading data input output load-fn {}))
  ([data input output load-fn options]
   (call/options "transform" options [:output-type :batch-size :shape :dtype :null-if-invalid])
   (FromClojure/transform data (name input) (name output) load-fn (or options {}))))

(defn transform
  "The DataFrame `data` with one more column, `output`: what `f` makes of the column `input`. `f` takes
  an array with a batch of rows along its first axis, and gives such an array.

  `:output-type`      \"float\", \"double\", \"int\", \"long\", an array of those, or \"vector\";
                      \"array<float>\" by default
  `:batch-size`       the most rows in a call of `f`; 256 by default
  `:shape`            that of a row; by default the commonest among the first rows
  `:dtype`            what floats, doubles and vectors become: :float32 by default, or :float64
  `:null-if-invalid`  whether a null or ragged row gives null, and not an error"
  ([data input output f] (transform data input output f {}))
  ([data input output f options] (transform-loading data input output (constantly f) options)))

(def ^:private fit-options
  [:steps :batch-size :local-steps :seed :dtype :statistics :checkpoints :checkpoint-every :progress])

(defn- batch-map [columns]
  (update-keys (into {} columns) keyword))

(defn- call-loss [loss structure arrays columns]
  (loss (tree/rebuild #{::slot} structure arrays) (batch-map columns)))

(defn- progress-map [^Progress progress]
  {:step (.step progress) :steps (.steps progress) :loss (.loss progress) :seconds (.seconds progress)})

(defn fit!
  "Trains `params`, an array or nested maps and vectors of them, on the rows of the DataFrame `data`.
  It updates them and the optimizer `opt` in place, and returns them.

  `(loss params batch)` runs in training mode, and gives the mean over the batch's rows. A batch is a
  map from each column's keyword to an array.

  `:steps`             required: the steps in all, with those that a checkpoint has already taken
  `:batch-size`        the most rows in a step, over all partitions; 1024 by default
  `:local-steps`       if above 1, each partition takes so many steps alone between averages
  `:seed`              for the order of the rows and the loss's random numbers; 0 by default
  `:dtype`             what floats, doubles and vectors become: :float32 by default, or :float64
  `:statistics`        those arrays of `params` that the loss writes to; they are only averaged
  `:checkpoints`       a folder to save to and to resume from
  `:checkpoint-every`  the steps between checkpoints; 100 by default
  `:progress`          a function of {:step :steps :loss :seconds}; by default they are printed"
  [data params opt loss options]
  (let [{:keys [statistics progress]} (call/options "fit" options fit-options)]
    (FromClojure/fit data
                     (tree/leaves array? params)
                     opt
                     (tree/leaves array? statistics)
                     (partial #'call-loss loss (tree/rebuild array? params (repeat ::slot)))
                     (assoc options :progress (some-> progress (comp progress-map))))
    params))

(defn run-batches!
  "Calls `f` on the driver with the batch of each step that `fit!` would take with these options."
  [data f options]
  (FromClojure/foreachBatch data (comp f batch-map) (or (call/options "fit" options fit-options) {})))
