package user

import clojure.java.api.Clojure

/** Runs the tests of a Clojure namespace that takes a session. */
abstract class ClojureTests(namespace: String) extends SparkSuite {
  test(namespace) {
    Clojure.`var`("clojure.core", "require").invoke(Clojure.read(namespace))
    assertEquals(
      Clojure.`var`("magnetite.session", "passes?").invoke(Clojure.read(namespace), spark),
      Boolean.box(true): AnyRef
    )
  }
}

class ClojureSuite extends ClojureTests("magnetite.spark-test")
class ClojureManualSuite extends ClojureTests("magnetite.spark-manual-test")
