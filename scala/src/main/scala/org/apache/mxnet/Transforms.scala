package org.apache.mxnet

import org.magnetite
import org.magnetite.{Compiled, Differences, Jacobians}

import java.util.function.{Function => JavaFunction, UnaryOperator}
import java.util.{List => JavaList}
import scala.jdk.CollectionConverters._

/**
 * Transforms of plain functions, which nest in any order.
 *
 * Arguments and results are arrays, or tuples, case classes, options, sequences and maps of them. A
 * gradient has its argument's structure. To differentiate by several arguments, take them as a tuple.
 */
object Transforms {

  /** What `checkGrad` found. The error is relative to the largest slope, or to 1 if that is more. */
  final case class GradCheck(ok: Boolean, maxError: Double)

  /** `f` as a function of flat lists of arrays, which remembers the structure of its result. */
  private final class Flat[A, R](f: A => R, argument: A) extends UnaryOperator[JavaList[Core]] {
    private var result: Option[R] = None

    def apply(inputs: JavaList[Core]): JavaList[Core] = {
      result = Some(f(Tree.rebuild(argument, inputs)))
      Tree.arrays(result)
    }

    def rebuilt(outputs: JavaList[Core]): R = Tree.rebuild(result.get, outputs)
  }

  /** The value and the gradient of `f`, whose first result has one element. The second comes along. */
  def valueAndGradWithAux[A, X](f: A => (ArrayLike, X)): A => ((NDArray, X), A) = x => {
    val flat = new Flat(f.andThen { case (value, aux) => (value.self, aux) }, x)
    val found = magnetite.Transforms.valueAndGrad(flat, Tree.arrays(x))
    (flat.rebuilt(found.results), Tree.rebuild(x, found.derivatives))
  }

  /** The value of `f`, which has one element, and its gradient by the first argument. */
  def valueAndGrad[A](f: A => ArrayLike): A => (NDArray, A) =
    valueAndGradWithAux((x: A) => (f(x), ())).andThen { case ((value, _), gradient) =>
      (value, gradient)
    }
  def valueAndGrad[A, B](f: (A, B) => ArrayLike): (A, B) => (NDArray, A) = (a, b) =>
    valueAndGrad(f(_: A, b))(a)
  def valueAndGrad[A, B, C](f: (A, B, C) => ArrayLike): (A, B, C) => (NDArray, A) = (a, b, c) =>
    valueAndGrad(f(_: A, b, c))(a)

  /** The gradient by the first argument of `f`, whose result has one element. */
  def grad[A](f: A => ArrayLike): A => A = valueAndGrad(f).andThen(_._2)
  def grad[A, B](f: (A, B) => ArrayLike): (A, B) => A = valueAndGrad(f)(_, _)._2
  def grad[A, B, C](f: (A, B, C) => ArrayLike): (A, B, C) => A = valueAndGrad(f)(_, _, _)._2

  /** The output, and the pullback from a cotangent like it to a gradient. That may be called again. */
  def vjp[A, R](f: A => R, x: A): (R, R => A) = {
    val flat = new Flat(f, x)
    val found = magnetite.Transforms.vjp(flat, Tree.arrays(x))
    val output = flat.rebuilt(found.results)
    (
      output,
      cotangent => Tree.rebuild(x, found.pullback.pull(Tree.alongside("vjp", output, cotangent)))
    )
  }

  /** The output, and its derivative in the direction of `tangent`, by true forward mode. */
  def jvp[A, R](f: A => R, primal: A, tangent: A): (R, R) = {
    val flat = new Flat(f, primal)
    val found =
      magnetite.Transforms.jvp(flat, Tree.arrays(primal), Tree.alongside("jvp", primal, tangent))
    (flat.rebuilt(found.results), flat.rebuilt(found.derivatives))
  }

  /** Every derivative of `f` by each array of its argument. A shape is the output's and then the input's. */
  def jacobian[A](f: A => ArrayLike): A => A =
    x => Tree.rebuild(x, Jacobians.of(new Flat(f.andThen(_.self), x), Tree.arrays(x)).get(0))

  /** The `jacobian` of the `grad`: its shape is the input's twice. */
  def hessian(f: NDArray => ArrayLike): NDArray => NDArray = jacobian(grad(f))

  /** `f` over the first axis of every array: each operation runs once, on the whole batch. */
  def vmap[A, R](f: A => R): A => R = vmap(f, Seq(Some(0)))
  def vmap[A, B, R](f: (A, B) => R): (A, B) => R = Function.untupled(vmap(f.tupled))
  def vmap[A, B, C, R](f: (A, B, C) => R): (A, B, C) => R = Function.untupled(vmap(f.tupled))

  /** `inAxes` has each argument's batch axis, or `None` to share it across the batch. */
  def vmap[A, R](f: A => R, inAxes: Seq[Option[Int]]): A => R = vmap(f, inAxes, 0)
  def vmap[A, B, R](f: (A, B) => R, inAxes: Seq[Option[Int]]): (A, B) => R = vmap(f, inAxes, 0)
  def vmap[A, B, C, R](f: (A, B, C) => R, inAxes: Seq[Option[Int]]): (A, B, C) => R =
    vmap(f, inAxes, 0)

  /** `outAxis` is where the batch axis goes in each result. */
  def vmap[A, R](f: A => R, inAxes: Seq[Option[Int]], outAxis: Int): A => R =
    a => mapped((args: Tuple1[A]) => f(args._1), Tuple1(a), inAxes, outAxis)
  def vmap[A, B, R](f: (A, B) => R, inAxes: Seq[Option[Int]], outAxis: Int): (A, B) => R =
    (a, b) => mapped(f.tupled, (a, b), inAxes, outAxis)
  def vmap[A, B, C, R](f: (A, B, C) => R, inAxes: Seq[Option[Int]], outAxis: Int): (A, B, C) => R =
    (a, b, c) => mapped(f.tupled, (a, b, c), inAxes, outAxis)

  private def mapped[A <: Product, R](
      f: A => R,
      args: A,
      inAxes: Seq[Option[Int]],
      outAxis: Int
  ): R = {
    if (inAxes.length != args.productArity)
      throw new MXNetError(
        s"vmap: inAxes has ${inAxes.length} entries for ${args.productArity} arguments"
      )
    val pairs = args.productIterator
      .zip(inAxes)
      .flatMap { case (arg, axis) => Tree.arrays(arg).asScala.map(_ -> axis) }
      .toVector
    val flat = new Flat(f, args)
    val body: UnaryOperator[JavaList[Core]] = members => {
      val remaining = members.iterator
      flat(pairs.map { case (x, axis) => if (axis.isEmpty) x else remaining.next() }.asJava)
    }
    val batches = pairs.collect { case (x, Some(_)) => x }
    flat.rebuilt(
      magnetite.Transforms
        .vmap(body, batches.asJava, pairs.flatMap(_._2).map(_.toLong).toArray, outAxis)
    )
  }

  /**
   * `f`, traced once and then replayed in one native call. It is traced again for other shapes,
   * dtypes, devices or modes, and for other arguments that are not arrays.
   */
  def jit[A, R](f: A => R): A => R = {
    val compiled = new Compiled
    x => rebuilt[R](compiled.call(traced(f, x), Tree.arrays(x), Tree.outline(x)))
  }
  def jit[R](f: () => R): () => R = {
    val compiled = jit((_: Unit) => f())
    () => compiled(())
  }
  def jit[A, B, R](f: (A, B) => R): (A, B) => R = Function.untupled(jit(f.tupled))
  def jit[A, B, C, R](f: (A, B, C) => R): (A, B, C) => R = Function.untupled(jit(f.tupled))

  /** The program that `jit` would replay for this argument, a line for each step. */
  def graph[A, R](f: A => R, x: A): String = Compiled.listing(traced(f, x), Tree.arrays(x))

  /** `f`, but differentiating it stores only its argument and its result, and computes the rest again. */
  def checkpoint[A, R](f: A => R): A => R = recompute(f, _)

  /** Calls `f` as `checkpoint` would. */
  def recompute[A, R](f: A => R, x: A): R =
    rebuilt[R](Compiled.checkpoint(traced(f, x), Tree.arrays(x)))

  private def traced[A, R](f: A => R, x: A): JavaFunction[JavaList[Core], Compiled.Result] =
    inputs => {
      val result = f(Tree.rebuild(x, inputs))
      new Compiled.Result(Tree.arrays(result), Tree.hollowed(result))
    }

  private def rebuilt[R](result: Compiled.Result): R =
    Tree.rebuild(result.structure.asInstanceOf[R], result.arrays)

  /** `f`, with `backward(input, output, cotangent)` as its gradient. */
  def customVjp[A, R](f: A => R)(backward: (A, R, R) => A): A => R = x => {
    // The tape will hold `pull`, so that must hold no array.
    val input = Tree.hollowed(x)
    var output: Option[R] = None
    val forward: UnaryOperator[JavaList[Core]] = inputs => {
      val result = f(Tree.rebuild(input, inputs))
      output = Some(Tree.hollowed(result))
      Tree.arrays(result)
    }
    val pull: magnetite.Transforms.Backward = (xs, ys, cotangents) => {
      val gradient = backward(
        Tree.rebuild(input, xs),
        Tree.rebuild(output.get, ys),
        Tree.rebuild(output.get, cotangents)
      )
      Tree.alongside("custom-vjp", input, gradient)
    }
    val results = magnetite.Transforms.customVjp("custom-vjp", forward, pull, Tree.arrays(x))
    Tree.rebuild(output.get, results)
  }

  /** The gradient at `x` by central differences, in float64 if `f` takes that. */
  def numericalGrad[A](f: A => ArrayLike, x: A): A =
    Tree.rebuild(
      x,
      Differences.gradient(inputs => f(Tree.rebuild(x, inputs)).underlying, Tree.arrays(x))
    )

  /** Compares `grad` with `numericalGrad` at `x`. */
  def checkGrad[A](f: A => ArrayLike, x: A): GradCheck = {
    val verdict = Differences.check(inputs => f(Tree.rebuild(x, inputs)).underlying, Tree.arrays(x))
    GradCheck(verdict.ok, verdict.maxError)
  }
}
