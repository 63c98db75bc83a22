(ns org.apache.clojure-mxnet.internal.tree
  "Nested maps and sequences with arrays for leaves."
  {:no-doc true}
  (:require
   [org.apache.clojure-mxnet.internal.call :as call])
  (:import
   (org.magnetite NDArray Wrapper)))

(set! *warn-on-reflection* true)

(defn array?
  "Whether `x` is an array."
  [x]
  (instance? NDArray (Wrapper/unwrap x)))

(defn- branch? [x]
  (or (map? x) (sequential? x)))

(defn- children [branch]
  (if (map? branch) (vals branch) branch))

(defn leaves
  "The leaves that satisfy `wanted?`, in order."
  [wanted? tree]
  (letfn [(add [found node]
            (cond
              (branch? node) (reduce add found (children node))
              (wanted? node) (conj found (Wrapper/unwrap node))
              :else found))]
    (add [] tree)))

(defn map-leaves
  "The same structure, with `f` applied to each leaf in order."
  [f tree]
  (cond
    (map? tree) (reduce (fn [done [k v]] (assoc done k (map-leaves f v))) tree (seq tree))
    (vector? tree) (mapv #(map-leaves f %) tree)
    (sequential? tree) (apply list (mapv #(map-leaves f %) tree))
    :else (f tree)))

(defn rebuild
  "The same structure, with `replacements` for the leaves that satisfy `wanted?`."
  [wanted? tree ^Iterable replacements]
  (let [remaining (.iterator replacements)]
    (map-leaves #(if (wanted? %) (.next remaining) %) tree)))

(defn pairs
  "Each array in `tree`, with what `other` has in its place. Where `other` has a leaf that satisfies
  `spreads?`, that serves the whole branch."
  [who tree other spreads?]
  (cond
    (array? tree) [[(Wrapper/unwrap tree) other]]
    (not (branch? tree)) []
    (spreads? other) (mapv #(vector % other) (leaves array? tree))
    (and (map? tree) (map? other) (= (set (keys tree)) (set (keys other))))
    (into [] (mapcat (fn [[k v]] (pairs who v (get other k) spreads?))) tree)
    (and (sequential? tree) (sequential? other) (= (count tree) (count other)))
    (into [] cat (map #(pairs who %1 %2 spreads?) tree other))
    :else (let [outline (fn [t] (pr-str (map-leaves #(if (array? %) 'array %) t)))]
            (call/refuse who "the structures " (outline tree) " and " (outline other) " differ"))))

(defn outline
  "All of a tree but its arrays, as a value. Unlike the tree, it tells maps in different orders apart."
  [tree]
  (cond
    (array? tree) ::array
    (map? tree) [(class tree) (vec (keys tree)) (mapv outline (vals tree))]
    (sequential? tree) [(vector? tree) (mapv outline tree)]
    :else tree))
