(ns org.apache.clojure-mxnet.context
  "Devices. A context prints as cpu(0)."
  (:require
   [org.apache.clojure-mxnet.internal.call :as call])
  (:import
   (java.io Writer)
   (org.magnetite Context ThreadState)))

(set! *warn-on-reflection* true)

(defn cpu
  "The CPU. Its id, 0 by default, is a label: every id uses all cores."
  ([] (cpu 0))
  ([id] (Context. false (int id))))

(defn gpu
  "A GPU, by default number 0."
  ([] (gpu 0))
  ([id] (Context. true (int id))))

(defn cpu-context
  "cpu(0)."
  []
  (cpu))

(defn default-context
  "Where this thread's new arrays go: cpu(0), except inside `with-context`."
  []
  (ThreadState/context))

(defn device-type
  "\"cpu\" or \"gpu\"."
  [^Context ctx]
  (.deviceType ctx))

(defn device-id
  "A context's number."
  [^Context ctx]
  (long (.deviceId ctx)))

(defn gpu-count
  "The number of GPUs that arrays can use: 0 without NVIDIA's driver."
  []
  (long (Context/gpuCount)))

(defmacro with-context
  "Runs `body` with `ctx` as this thread's default context."
  [ctx & body]
  `(call/with-state (ThreadState/setContext ~ctx) ~@body))

(defmethod print-method Context [ctx ^Writer writer]
  (.write writer (str ctx)))
