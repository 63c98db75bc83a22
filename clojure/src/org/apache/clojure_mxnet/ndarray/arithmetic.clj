(in-ns 'org.apache.clojure-mxnet.ndarray)

(defmacro ^:private defbinary [fn-name operation doc]
  `(defn ~fn-name ~(str doc "\n  Arrays broadcast, and either side may be a number.")
     [~'a ~'b]
     (.apply (. Arithmetic ~operation) ~'a ~'b)))

(defmacro ^:private defvariadic [fn-name operation doc unary]
  `(defn ~fn-name ~(str doc "\n  Arrays broadcast, and either side may be a number.")
     ([~'a] ~unary)
     ([~'a ~'b] (.apply (. Arithmetic ~operation) ~'a ~'b))
     ([~'a ~'b ~'& ~'more] (reduce ~fn-name (~fn-name ~'a ~'b) ~'more))))

(defmacro ^:private defupdate [fn-name operation doc]
  `(defn ~fn-name ~(str doc "\n  It writes in place, atomically, and returns `target`.")
     [~'target ~'operand]
     (.update (. Arithmetic ~operation) ~'target ~'operand)))

(defvariadic + ADD "Adds." (copy a))
(defvariadic - SUBTRACT "Subtracts, or negates one array." (negative a))
(defvariadic * MULTIPLY "Multiplies element by element." (copy a))
(defvariadic / DIVIDE "Divides, or inverts one array. Integers truncate." (reciprocal a))
(defvariadic div DIVIDE "The same as `/`." (reciprocal a))

(defbinary % MODULO "The remainder of `a` over `b`, with the sign of `b`.")
(defbinary ** POWER "Raises `a` to the power `b`.")
(defbinary power POWER "Raises `a` to the power `b`.")
(defbinary maximum MAXIMUM "The larger of each pair of elements. NaN wins.")
(defbinary minimum MINIMUM "The smaller of each pair of elements. NaN wins.")
(defbinary equal EQUAL "1 where `a` equals `b`, and 0 elsewhere.")
(defbinary not-equal NOT_EQUAL "1 where `a` differs from `b`, and 0 elsewhere.")
(defbinary < LESSER "1 where `a` is less than `b`, and 0 elsewhere.")
(defbinary <= LESSER_EQUAL "1 where `a` is at most `b`, and 0 elsewhere.")
(defbinary > GREATER "1 where `a` is greater than `b`, and 0 elsewhere.")
(defbinary >= GREATER_EQUAL "1 where `a` is at least `b`, and 0 elsewhere.")
(defbinary lesser LESSER "The same as `<`.")
(defbinary lesser-equal LESSER_EQUAL "The same as `<=`.")
(defbinary greater GREATER "The same as `>`.")
(defbinary greater-equal GREATER_EQUAL "The same as `>=`.")

(defupdate += ADD "Adds an array or a number to `target`.")
(defupdate -= SUBTRACT "Subtracts an array or a number from `target`.")
(defupdate *= MULTIPLY "Multiplies `target` by an array or a number.")
(defupdate div= DIVIDE "Divides `target` by an array or a number.")
(defupdate %= MODULO "Replaces `target` with its remainder over an array or a number.")
(defupdate **= POWER "Raises `target` to the power of an array or a number.")
