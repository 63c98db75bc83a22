(ns magnetite.image-test
  (:require
   [clojure.java.io :as io]
   [clojure.test :refer [deftest is]]
   [magnetite.support :refer [close? refuses temporary-folder typed]]
   [org.apache.clojure-mxnet.image :as image]
   [org.apache.clojure-mxnet.ndarray :as nd])
  (:import
   (java.io ByteArrayOutputStream)
   (javax.imageio ImageIO)))

(deftest colours-and-greys-round-trip
  (let [file (io/file (temporary-folder) "a b.png")
        colours (typed :uint8 [[[255 0 10] [1 128 200]]])]
    (image/write-png file colours)
    (is (= 0xff000a (bit-and 0xffffff (.getRGB (ImageIO/read file) 0 0))))
    (is (= colours (image/read-image file)))
    (image/write-png file (nd/array [[-5 99.6 300]]))
    (is (= (typed :uint8 [[[0 0 0] [100 100 100] [255 255 255]]]) (image/read-image file)))))

(defn- jpeg [picture]
  (let [out (ByteArrayOutputStream.)]
    (ImageIO/write (image/to-image picture) "jpeg" out)
    (vec (.toByteArray out))))

(defn- read-bytes [content]
  (image/read-image (io/input-stream (byte-array content))))

(deftest a-photograph-is-turned-upright
  (let [content (jpeg (nd/array (range 0 240 2) [8 15]))
        stored (read-bytes content)
        note #(concat [-1 -31 0 34] (.getBytes "Exif") [0 0 77 77 0 42 0 0 0 8 0 1 1 18 0 3 0 0 0 1 0 % 0 0 0 0 0 0])
        turned #(read-bytes (concat (take 20 content) (note %) (drop 20 content)))]
    (is (= (nd/reverse stored [0 1]) (turned 3)))
    ;; For 6, the stored top row is the picture's right edge.
    (is (= (nd/at stored 0) (nd/view (turned 6) :all -1)))
    (is (= (nd/reverse (nd/at stored 0) 0) (nd/view (turned 8) :all 0)))))

(deftest shrinking-does-not-alias
  (let [stripes (nd/reshape (nd/% (nd/arange 400) 2) [1 400 1])]
    (is (close? 0.02 (image/resize-image stripes 10 3) (nd/full [3 10 1] 0.5)))))

(deftest bad-pictures-are-refused
  (refuses #"read-image: README.md: it is not a JPEG" (image/read-image "README.md"))
  (refuses #"read-image: the stream: the picture ends too soon" (read-bytes (drop-last 100 (jpeg (nd/% (nd/array (range 4096) [64 64]) 251)))))
  (refuses #"to-image: needs shape .* not \(3,4,4\)" (image/to-image (nd/ones [3 4 4]))))
