package org.apache.mxnet.distributed

import org.apache.hadoop.conf.Configuration
import org.apache.hadoop.fs.{FileSystem, Path}
import org.apache.mxnet._

import java.io.IOException
import java.util.UUID
import scala.util.Using

/** A folder of `step-N.safetensors` files. docs/spark.md states their format. */
private[distributed] final class Checkpoints(address: String, settings: Configuration) {
  private val Format: Long = 1
  private val Kept: Int = 2

  private val folder: Path = new Path(address)
  private val files: FileSystem = folder.getFileSystem(settings)

  attempt(folder)(if (!files.mkdirs(folder)) throw new IOException("cannot make the folder"))

  /** Writes the newest checkpoint, whole or not at all, and returns its steps; or else 0. */
  def restore(state: State, optimizer: Optimizer, mostSteps: Int): Int =
    saved().lastOption.fold(0) { case (step, file) =>
      attempt(file)(scoped {
        if (step > mostSteps) throw new IOException(s"it is beyond the $mostSteps steps to take")
        val arrays = Using.resource(files.open(file))(NDArray.load2Map(_))
        val format = arrays.get("format").fold("none")(_.internal.toLongArray.mkString(" "))
        if (format != Format.toString) throw new IOException(s"its format is $format, not $Format")
        val found = stateIn(arrays)
        requireAlike("parameter", found.trained, state.trained)
        requireAlike("statistic", found.statistics, state.statistics)
        state.become(found, optimizer)
        step
      })
    }

  /** A file gets its name only when it is whole, and older ones go only after that. */
  def save(step: Int, state: State): Unit = {
    val file = new Path(folder, s"step-$step.safetensors")
    val draft = new Path(folder, s".draft-${UUID.randomUUID}")
    attempt(file) {
      try {
        Using.resource(files.create(draft, false))(NDArray.save(_, named(state), "safetensors"))
        if (!files.rename(draft, file)) throw new IOException(s"cannot rename $draft to it")
      } finally files.delete(draft, false)
      for ((_, old) <- saved().dropRight(Kept)) files.delete(old, false)
    }
  }

  private def saved(): Seq[(Int, Path)] =
    attempt(folder)(files.listStatus(folder)).toSeq
      .map(_.getPath)
      .flatMap(file => stepOf(file.getName).map(_ -> file))
      .sortBy(_._1)

  private def stepOf(name: String): Option[Int] = name match {
    case s"step-$step.safetensors" => step.toIntOption
    case _                         => None
  }

  private def named(state: State): Map[String, NDArray] =
    Map("format" -> NDArray.full(Shape(1), Format, null, DType.Int64)) ++
      state.trained.zipWithIndex.map { case (x, index) => s"parameter.$index" -> x } ++
      state.statistics.zipWithIndex.map { case (x, index) => s"statistic.$index" -> x } ++
      state.optimizer.map { case (name, x) => s"optimizer.$name" -> x }

  private def stateIn(arrays: Map[String, NDArray]): State = {
    def series(kind: String): Vector[NDArray] =
      Vector.unfold(0)(index => arrays.get(s"$kind.$index").map(_ -> (index + 1)))
    State(
      series("parameter"),
      series("statistic"),
      arrays.collect { case (s"optimizer.$name", x) => name -> x }
    )
  }

  private def requireAlike(kind: String, found: Seq[NDArray], wanted: Seq[NDArray]): Unit = {
    def described(arrays: Seq[NDArray]): Seq[String] = arrays.map(x => s"${x.dtype} ${x.shape}")
    for (
      ((has, needs), index) <- described(found)
        .zipAll(described(wanted), "none", "none")
        .zipWithIndex
    )
      if (has != needs) throw new IOException(s"its $kind $index is $has, and this run's is $needs")
  }

  private def attempt[A](place: Path)(work: => A): A =
    try work
    catch {
      case cause @ (_: IOException | _: MXNetError) =>
        throw new MXNetError(s"fit: $place: ${cause.getMessage}").initCause(cause)
    }
}
