(ns build
  (:require
   [clojure.java.io :as io]
   [clojure.tools.build.api :as b])
  (:import
   (java.nio.file CopyOption Files)))

(set! *warn-on-reflection* true)

(defn prep
  "Builds the native library and its Java half."
  [_]
  (when-not (zero? (:exit (b/process {:command-args ["bash" "scripts/build-native"]})))
    (throw (ex-info "The native library failed to build." {})))
  (let [unfinished "target/deps/unfinished"
        classes "target/deps/classes"]
    (b/javac {:src-dirs ["native/jni/java"]
              :class-dir unfinished
              :basis (b/create-basis {:aliases [:provided]})
              :javac-opts ["--release" "25"]})
    ;; The Clojure CLI takes this folder's existence to mean that all went well.
    (b/delete {:path classes})
    (Files/move (.toPath (io/file unfinished)) (.toPath (io/file classes)) (make-array CopyOption 0))))
