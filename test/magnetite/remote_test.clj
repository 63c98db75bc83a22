(ns magnetite.remote-test
  "s3:// and hdfs:// on real servers on loopback. `scripts/test --all` runs these."
  (:require
   [clojure.java.io :as io]
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [refusal refuses temporary-folder]]
   [org.apache.clojure-mxnet.ndarray :as nd])
  (:import
   (java.net InetAddress ServerSocket URI)))

(defn- check-round-trips [root]
  (let [large {"w" (nd/arange 10000000)}]
    (doseq [file ["a b/é.params" "x.npz" "x.safetensors"]]
      (nd/save (str root file) {"old" (nd/ones [1])})
      (nd/save (str root file) large)
      (is (= large (nd/load (str root file)))))
    (refuses #"save: .*x.npz: .*bfloat16" (nd/save (str root "x.npz") (nd/ones [1] {:dtype :bfloat16})))
    (is (= large (nd/load (URI. (str root "x.npz")))))
    (refuses #"load: \w+://.*/missing: .*not exist" (nd/load (str root "missing")))))

(defn- free-ports [n]
  (let [sockets (vec (repeatedly n #(ServerSocket. 0 1 (InetAddress/getLoopbackAddress))))]
    (mapv #(with-open [^ServerSocket socket %] (.getLocalPort socket)) sockets)))

(deftest ^:servers s3
  (let [folder (temporary-folder)
        ports (zipmap (for [part ["master" "volume" "filer" "s3"] kind ["port" "port.grpc"]] (str part "." kind)) (free-ports 8))
        command (into [(System/getenv "SEAWEEDFS") "server" (str "-dir=" folder) "-ip=127.0.0.1" "-ip.bind=127.0.0.1" "-s3"
                       "-s3.port.iceberg=0" "-master.telemetry=false" "-master.volumeSizeLimitMB=500" "-volume.max=20"]
                      (for [[option port] ports] (str "-" option "=" port)))
        builder (doto (ProcessBuilder. ^java.util.List command)
                  (.directory folder)
                  (.redirectErrorStream true)
                  (.redirectOutput (io/file folder "log")))
        _ (.putAll (.environment builder) {"AWS_ACCESS_KEY_ID" "test" "AWS_SECRET_ACCESS_KEY" "test-secret"})
        server (.start builder)]
    (doseq [[property value] {"aws.endpointUrlS3" (str "http://127.0.0.1:" (ports "s3.port"))
                              "aws.region" "us-east-1"
                              "aws.accessKeyId" "test"
                              "aws.secretAccessKey" "test-secret"
                              "aws.disableEc2Metadata" "true"}]
      (System/setProperty property value))
    (try
      ;; The gateway makes a bucket on its first upload.
      (is (some (fn [_] (Thread/sleep 1000) (nil? (refusal #(nd/save "s3://bucket/ready" [])))) (range 60))
          (slurp (io/file folder "log")))
      (check-round-trips "s3://bucket/")
      (refuses #"must be s3://bucket/key" (nd/load "s3://bucket"))
      (finally (.waitFor (.destroyForcibly server))))))

(deftest ^:servers hdfs
  ;; Only the servers profile has these classes.
  (let [[root stop] (eval `(let [settings# (doto (org.apache.hadoop.conf.Configuration.)
                                             (.set "hdfs.minidfs.basedir" ~(str (temporary-folder))))
                                 cluster# (.build (org.apache.hadoop.hdfs.MiniDFSCluster$Builder. settings#))]
                             [(str "hdfs://127.0.0.1:" (.getNameNodePort cluster#) "/") #(.shutdown cluster#)]))]
    (try
      (check-round-trips root)
      (finally (stop)))))
