(ns org.apache.clojure-mxnet.image
  "Pictures as arrays of shape (height, width, channels), with values from 0 to 255."
  (:require
   [org.apache.clojure-mxnet.internal.call :as call]
   [org.apache.clojure-mxnet.ndarray :as nd])
  (:import
   (java.awt.image BufferedImage)
   (org.magnetite Images)))

(set! *warn-on-reflection* true)

(defn read-image
  "The red, green and blue of a JPEG, PNG, GIF, BMP or TIFF picture, as uint8. A photograph is turned
  the way up that its camera noted, and transparency is dropped. `place` is as for `nd/load`."
  [place]
  (Images/read place))

(defn from-image
  "The same, from a BufferedImage."
  [^BufferedImage image]
  (Images/fromImage image))

(defn resize-image
  "A picture at another size, in its own dtype. It is bilinear, and shrinks without aliasing.

      (nd/->vec (image/resize-image (nd/array [[[0] [8]]]) 4 1))
      ;=> [0.0 2.0 6.0 8.0]"
  [picture width height]
  (nd/invoke "_resize_image" picture width height))

(defn to-image
  "A BufferedImage of an array with one channel, three, or no axis for them. Values are rounded, and
  limited to 0 to 255."
  ^BufferedImage [picture]
  (Images/toImage (call/array "to-image" picture)))

(defn write-png
  "Saves what `to-image` gives. `place` is as for `nd/save`."
  [place picture]
  (Images/write place (call/array "write-png" picture)))
