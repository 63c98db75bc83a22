(ns magnetite.portable
  "Runs the tests that need only a JDK, so that a release's jars can be tried on any platform."
  (:require
   [clojure.test :as test]))

(def ^:private suites
  '[loader arithmetic arrays autograd files formats fusion image kernels lifetimes migrating model
    optimizer oracle random sparse threads transfer transforms views])

(defn -main []
  (let [namespaces (map #(symbol (str "magnetite." % "-test")) suites)]
    (apply require namespaces)
    (doseq [test-var (mapcat (comp vals ns-interns) namespaces)
            :when (:external (meta test-var))]
      (alter-meta! test-var dissoc :test))
    (System/exit (if (test/successful? (apply test/run-tests namespaces)) 0 1))))
