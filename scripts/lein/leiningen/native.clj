(ns leiningen.native
  (:require
   [clojure.java.io :as io]
   [leiningen.core.eval :as eval]
   [leiningen.core.main :as main]))

(def ^:private build
  "Several tasks in one command may each prepare the project."
  (memoize (fn [root]
             (binding [eval/*pump-in* false]
               (eval/sh "bash" (str (io/file root "scripts" "build-native")))))))

(defn native
  "Build the native library, if it is stale."
  [project]
  (when-not (zero? (build (:root project)))
    (main/abort "The native library failed to build.")))
