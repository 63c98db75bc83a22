(ns soak.process
  "What Linux and the JVM say of this process."
  (:require
   [clojure.string :as str])
  (:import
   (java.lang.management GarbageCollectorMXBean ManagementFactory)
   (java.nio.file Files Path)))

(set! *warn-on-reflection* true)

(defn- heap?
  "ZGC names its heap; the other collectors put one of under 30 GB at the lowest addresses."
  [^String mapping]
  (or (str/includes? mapping "java_heap") (<= (.indexOf mapping "-") 9)))

(defn native-megabytes
  "Resident memory, less the JVM's heap."
  []
  (let [smaps (Files/readString (Path/of "/proc/self/smaps" (make-array String 0)))
        kilobytes (for [[_ mapping resident] (re-seq #"(?ms)^([0-9a-f]+-[^\n]*).*?^Rss: +(\d+)" smaps)
                        :when (not (heap? mapping))]
                    (parse-long resident))]
    (quot (* 1024 (reduce + kilobytes)) 1000000)))

(defn heap-megabytes
  "What is live in the JVM's heap."
  []
  (System/gc)
  (quot (.getUsed (.getHeapMemoryUsage (ManagementFactory/getMemoryMXBean))) 1000000))

(defn full-collections []
  (reduce + (for [^GarbageCollectorMXBean collector (ManagementFactory/getGarbageCollectorMXBeans)
                  :when (re-find #"Old|MarkSweep|ZGC( Major)? Cycles" (.getName collector))]
              (.getCollectionCount collector))))

(defn seconds [f]
  (let [start (System/nanoTime)]
    (f)
    (/ (- (System/nanoTime) start) 1e9)))

(defn watch
  "Calls `f`, and returns the seconds that it took and the most native memory that was seen."
  [f]
  (let [work (future (seconds f))]
    (loop [peak 0]
      (if-some [taken (deref work 250 nil)]
        [taken (max peak (native-megabytes))]
        (recur (long (max peak (native-megabytes))))))))
