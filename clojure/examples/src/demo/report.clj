(ns demo.report
  "What the demo shows: a progress bar and a picture."
  (:require
   [clojure.string :as str]
   [org.apache.clojure-mxnet.ndarray :as nd])
  (:import
   (java.awt BasicStroke Color Font Graphics2D RenderingHints)
   (java.awt.image BufferedImage)
   (java.io File)
   (javax.imageio ImageIO)))

(set! *warn-on-reflection* true)

(defn progress-bar
  "A function of a step and its loss. It shows the mean loss since it last drew."
  [steps batch-size]
  (let [start (System/nanoTime)
        recent (volatile! [])]
    (fn [step loss]
      (let [done (inc step)
            losses (vswap! recent conj loss)
            finished? (= done steps)]
        (when (or finished? (= (count losses) (quot steps 40)))
          (vreset! recent [])
          (printf "\r[%-40s] step %d/%d  loss %.4f  %,.0f images/s %s"
                  (str/join (repeat (quot (* 40 done) steps) "=")) done steps
                  (/ (reduce + losses) (count losses))
                  (/ (* done batch-size 1e9) (- (System/nanoTime) start))
                  (if finished? "\n" ""))
          (flush))))))

(def ^:private columns 12)
(def ^:private most-mistakes (* 3 columns))

(defn- text [^Graphics2D canvas x y & parts]
  (.setColor canvas Color/DARK_GRAY)
  (.drawString canvas ^String (str/join parts) (int x) (int y)))

(defn- draw-losses
  "The mean of every 20 steps, on a logarithmic scale, in a frame 720 wide and 240 high."
  [^Graphics2D canvas losses]
  (let [powers (mapv #(Math/log10 (max 1e-9 (/ (reduce + %) (count %)))) (partition-all 20 losses))
        low (long (Math/floor (reduce min powers)))
        high (long (Math/ceil (reduce max powers)))
        y #(- 280 (/ (* 240 (- % low)) (max 1 (- high low))))]
    (text canvas 70 28 "Training loss over " (count losses) " steps")
    (doseq [power (range low (inc high))]
      (text canvas 14 (+ (y power) 4) (.toPlainString (.scaleByPowerOfTen 1M (int power))))
      (.setColor canvas Color/LIGHT_GRAY)
      (.drawLine canvas 70 (y power) 790 (y power)))
    (doto canvas
      (.setColor (Color. 0x1f5fa8))
      (.setStroke (BasicStroke. 2))
      (.drawPolyline (int-array (map #(+ 70 (/ (* 720 %) (count powers))) (range (count powers))))
                     (int-array (map y powers))
                     (count powers)))))

(defn- grey-image ^BufferedImage [image]
  (let [[_ height width] (nd/shape-vec image)
        levels (int-array (nd/->int-vec (nd/* (nd/- 1 image) 255)))
        picture (BufferedImage. width height BufferedImage/TYPE_BYTE_GRAY)]
    (.setPixels (.getRaster picture) 0 0 (int width) (int height) levels)
    picture))

(defn- draw-mistakes [^Graphics2D canvas images mistakes]
  (text canvas 70 320 (count mistakes) " wrong of " (first (nd/shape-vec images))
        (when (< most-mistakes (count mistakes)) (str ", the first " most-mistakes " shown"))
        ", as truth \u2192 prediction")
  (doseq [[place [row truth prediction]] (map-indexed vector (take most-mistakes mistakes))
          :let [x (+ 70 (* 60 (rem place columns)))
                y (+ 334 (* 78 (quot place columns)))]]
    (.drawImage canvas (grey-image (nd/at images row)) x y 52 52 nil)
    (text canvas (+ x 8) (+ y 67) truth " \u2192 " prediction)))

(defn draw
  "Writes a PNG of the loss curve, and of the test images that were predicted wrongly."
  [^File file losses {:keys [images labels]} predictions]
  (let [mistakes (->> (map vector (range) (nd/->int-vec labels) (nd/->int-vec predictions))
                      (remove (fn [[_ truth prediction]] (= truth prediction))))
        rows (count (partition-all columns (take most-mistakes mistakes)))
        picture (BufferedImage. 820 (+ 344 (* 78 rows)) BufferedImage/TYPE_INT_RGB)]
    (doto (.createGraphics picture)
      (.setBackground Color/WHITE)
      (.clearRect 0 0 (.getWidth picture) (.getHeight picture))
      (.setRenderingHint RenderingHints/KEY_ANTIALIASING RenderingHints/VALUE_ANTIALIAS_ON)
      (.setFont (Font. Font/SANS_SERIF Font/PLAIN 13))
      (draw-losses losses)
      (draw-mistakes images mistakes)
      .dispose)
    (ImageIO/write picture "png" file)))
