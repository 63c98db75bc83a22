package demo

class ExamplesSuite extends munit.FunSuite {
  test("the digits are learnt") {
    assert(Digits.train() >= 0.97)
  }

  test("plain Java calls operators") {
    assertEquals(FromJava.rowTotals().toSeq, Seq(60f, 150f))
  }
}
