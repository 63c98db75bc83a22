package org.apache.mxnet.distributed

import clojure.lang.{IFn, ILookup, Keyword}
import org.apache.mxnet.DType.DType
import org.apache.mxnet._
import org.apache.spark.ml.linalg.SQLDataTypes
import org.apache.spark.sql.DataFrame
import org.apache.spark.sql.types.DataType
import org.magnetite
import org.magnetite.Errors

import java.util.{List => JavaList}

/** What the namespace `org.apache.clojure-mxnet.spark` calls. It is not for other use. */
object FromClojure {

  /** `load` gives the function. */
  def transform(
      data: DataFrame,
      input: String,
      output: String,
      load: IFn,
      map: ILookup
  ): DataFrame = {
    val (options, defaults) = (new Options("transform", map), Inference(input, output))
    val sent = send(data, load)
    Inference(
      input,
      output,
      options.get("output-type").fold(defaults.outputType)(dataType),
      options.count("batch-size").getOrElse(defaults.batchSize),
      options.get("shape").map(lengths => Shape.of(magnetite.Shape.of(lengths))),
      options.dtype.getOrElse(defaults.dtype),
      options.get("null-if-invalid").exists(_ != java.lang.Boolean.FALSE)
    ).transformLoading(
      data,
      () => {
        val f = sent.get.invoke().asInstanceOf[IFn]
        batch => NDArray(Errors.requireArray("transform", f.invoke(batch.underlying)))
      }
    )
  }

  /** `loss` takes a list like `params`, and a Java map of the batch. */
  def fit(
      data: DataFrame,
      params: JavaList[Core],
      optimizer: magnetite.Optimizer,
      statistics: JavaList[Core],
      loss: IFn,
      map: ILookup
  ): Unit = {
    val sent = send(data, loss)
    training(map).fit(
      data,
      Call.wrapped(params),
      new Optimizer(optimizer),
      Call.wrapped(statistics).toSeq
    ) { (arrays, batch) =>
      NDArray(
        Errors.requireArray("fit", sent.get.invoke(Call.unwrapped(arrays), Call.toJava(batch)))
      )
    }
  }

  def foreachBatch(data: DataFrame, use: IFn, map: ILookup): Unit =
    training(map).foreachBatch(data)(batch => use.invoke(Call.toJava(batch)))

  private def training(map: ILookup): Training = {
    val options = new Options("fit", map)
    val defaults = Training(
      options.count("steps").getOrElse(refuse("fit", "needs the option :steps"))
    )
    Training(
      defaults.steps,
      options.count("batch-size").getOrElse(defaults.batchSize),
      options.count("local-steps").getOrElse(defaults.localSteps),
      options.whole("seed").getOrElse(defaults.seed),
      options.dtype.getOrElse(defaults.dtype),
      options.get("checkpoints").map(_.toString),
      options.count("checkpoint-every").getOrElse(defaults.checkpointEvery),
      options.get("progress").fold(defaults.progress)(f => f.asInstanceOf[IFn].invoke(_))
    )
  }

  private def send(data: DataFrame, f: IFn): ClojureFunction =
    ClojureFunction(f, data.sparkSession.sparkContext.isLocal)

  private def dataType(option: AnyRef): DataType = option match {
    case kind: DataType => kind
    case "vector"       => SQLDataTypes.VectorType
    case text           => DataType.fromDDL(text.toString)
  }

  private final class Options(who: String, map: ILookup) {
    def get(name: String): Option[AnyRef] = Option(map.valAt(Keyword.intern(name))).map {
      case keyword: Keyword => keyword.getName
      case other            => other
    }

    def whole(name: String): Option[Long] = get(name).map {
      case number: Number if number.longValue.toDouble == number.doubleValue => number.longValue
      case other => refuse(who, s":$name must be a whole number, not $other")
    }

    def count(name: String): Option[Int] = whole(name).map { number =>
      if (number.isValidInt) number.toInt else refuse(who, s":$name is out of range: $number")
    }

    def dtype: Option[DType] = get("dtype").map { name =>
      DType.values
        .find(_.toString == name.toString)
        .getOrElse(refuse(who, s"there is no dtype $name"))
    }
  }
}
