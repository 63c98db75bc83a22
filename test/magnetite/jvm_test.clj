(ns magnetite.jvm-test
  "What needs a JVM of its own."
  (:require
   [clojure.java.io :as io]
   [clojure.java.shell :as shell]
   [clojure.string :as str]
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [temporary-folder]]))

(def ^:private ^:dynamic *class-path* (System/getProperty "java.class.path"))

(defn- run-jvm
  "All that a JVM with these flags prints as it evaluates `form`, after the shell command `prelude`."
  ([flags form] (run-jvm ":" flags form))
  ([prelude flags form]
   (let [{:keys [exit out err]}
         (apply shell/sh "sh" "-c" (str prelude " && exec \"$@\"") "sh"
                (str (io/file (System/getProperty "java.home") "bin" "java"))
                "--enable-native-access=ALL-UNNAMED"
                (concat flags
                        ["-cp" *class-path* "clojure.main"
                         "-e" (pr-str '(require '[org.apache.clojure-mxnet.ndarray :as nd]
                                                '[org.apache.clojure-mxnet.memory :as memory]))
                         "-e" (pr-str form)
                         "-e" "(System/exit 0)"]))]
     (is (zero? exit) (str out err))
     (str out err))))

(deftest ^:external garbage-is-freed-under-every-collector
  (doseq [flags [["-XX:+DisableExplicitGC"] ["-XX:+UseZGC"] ["-XX:+UseParallelGC"] ["-XX:+UseSerialGC" "-Xms4g"]]]
    (is (> 1e9 (read-string (run-jvm flags '(do (dotimes [_ 1000] (nd/ones [1000000])) (:peak-bytes (memory/stats))))))
        flags)))

(deftest ^:external an-allocation-frees-garbage-before-it-fails
  ;; Beside what the JVM and the allocator reserve, the limit has room for one such array and not two.
  (let [output (run-jvm "ulimit -d 4700000" ["-Xmx200m"]
                        '(let [large #(nd/ones [2100000000] {:dtype :uint8})]
                           (dotimes [_ 2] (large))
                           (let [kept (large)]
                             (try (large) (catch org.apache.mxnet.MXNetError e (println (.getMessage e))))
                             (nd/dispose kept))
                           (nd/size (large))))]
    (is (re-find #"^ones: out of memory: cannot allocate 2100000000 bytes.*\n2100000000\n$" output))))

(deftest ^:external a-full-disk-leaves-the-old-file
  (let [folder (temporary-folder)
        file (str (io/file folder "kept.npz"))
        output (run-jvm "ulimit -f 200000 && trap '' XFSZ" []
                        `(do (~'nd/save ~file (~'nd/ones [2]))
                             (try (~'nd/save ~file (~'nd/ones [100000000])) (catch org.apache.mxnet.MXNetError e# (println (.getMessage e#))))
                             (~'nd/->vec (get (~'nd/load ~file) "0"))))]
    (is (re-find #"save: .*kept.npz: 0: File too large.*\n\[1.0 1.0\]\n$" output))
    (is (= ["kept.npz"] (vec (.list folder))))))

(deftest ^:external a-missing-client-is-named
  (binding [*class-path* (str/replace *class-path* #"[^:]*(awssdk|hadoop)[^:]*:?" "")]
    (is (re-find #"(?s)s3://a/b: add software.amazon.awssdk:s3 .*hdfs:///b: add org.apache.hadoop:hadoop-client-api"
                 (run-jvm [] '(mapv #(try (nd/load %) (catch Exception e (.getMessage e))) ["s3://a/b" "hdfs:///b"]))))))

(deftest ^:external leaks-are-logged-once-a-site
  (let [output (run-jvm ["-Dmxnet.traceLeakedObjects=true"]
                        '(do (defn leaky [] (nd/ones [1]))
                             (dotimes [_ 3] (nd/dispose (nd/zeros [1])) (leaky))
                             (while (pos? (:arrays (memory/stats))) (System/gc) (Thread/sleep 50))
                             (Thread/sleep 1000)
                             (with-open [x (leaky)]
                               (and (nd/tracing-enabled) (some #(re-find #"leaky" (str %)) (nd/creation-trace x))))))]
    (is (= 1 (count (re-seq #"An array was left to the collector" output))))
    (is (str/includes? output "\"leaky\""))))

(deftest ^:external threads-pass-under-jni-checks-and-constant-collection
  (let [suites '[magnetite.threads-test magnetite.transfer-test magnetite.files-test magnetite.transforms-test]
        output (run-jvm ["-Xcheck:jni"]
                        `(do (future (while true (System/gc) (Thread/sleep 30)))
                             (apply require 'clojure.test '~suites)
                             (clojure.test/test-vars (remove (comp :external meta) (mapcat (comp vals ns-publics) '~suites)))
                             :finished))]
    (is (= ":finished\n" output))))

(deftest ^:external the-thread-count-changes-no-bit
  (let [form '(let [x (do (org.magnetite.Operator/seed 1) (nd/invoke "_random_normal" 0 1 [64 8 40 40]))
                    w (nd/slice (nd/reshape x [-1 8 2 2]) 0 16)
                    matrix (nd/reshape x [640 -1])]
                (mapv #(java.util.Arrays/hashCode (nd/->raw %))
                      [x (nd/sum x) (nd/sum (nd/tanh x) 0) (nd/softmax x) (nd/dot matrix matrix {:transpose-b true})
                       (nd/convolution x w {:kernel [2 2] :num-filter 16 :no-bias true})]))]
    (is (apply = (for [threads [1 2 5]] (run-jvm (str "export MAGNETITE_THREADS=" threads) [] form))))))
