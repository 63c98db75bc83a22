package org.apache.mxnet

import org.magnetite.Images

import java.awt.image.BufferedImage

/** Pictures as arrays of shape (height, width, channels), with values from 0 to 255. */
object Image {

  /** Red, green and blue as uint8, from a place that `NDArray.load` takes. */
  def imRead(place: AnyRef): NDArray = NDArray(Images.read(place))
  def fromImage(image: BufferedImage): NDArray = NDArray(Images.fromImage(image))

  /** Bilinear, and without aliasing. */
  def imResize(src: NDArray, w: Int, h: Int): NDArray = Call.one("_resize_image", src, w, h)
  def toImage(src: NDArray): BufferedImage = Images.toImage(src.underlying)
  def writePng(place: AnyRef, src: NDArray): Unit = Images.write(place, src.underlying)
}
