package org.magnetite;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Looks inside the collections of Java, Clojure and Scala. */
final class Containers {
  private static final Function<Object, Iterable<?>> OPAQUE = holder -> null;

  /** Scala may be absent, or in another class loader, so its types are known by name. */
  private static final ClassValue<Function<Object, Iterable<?>>> SCALA =
      new ClassValue<>() {
        @Override
        protected Function<Object, Iterable<?>> computeValue(Class<?> type) {
          try {
            ClassLoader loader = type.getClassLoader();
            Class<?> iterable = Class.forName("scala.collection.Iterable", false, loader);
            Class<?> product = Class.forName("scala.Product", false, loader);
            if (iterable.isAssignableFrom(type)) {
              return drain(iterable.getMethod("iterator"));
            }
            return product.isAssignableFrom(type)
                ? drain(product.getMethod("productIterator"))
                : OPAQUE;
          } catch (ReflectiveOperationException noScala) {
            return OPAQUE;
          }
        }
      };

  private Containers() {}

  /** What a collection, a map, an array, an option, a tuple or a case class holds; or else null. */
  static Iterable<?> contents(Object holder) {
    return switch (holder) {
      case null -> null;
      case Number _, NDArray _ -> null;
      case Wrapper wrapper -> wrapper.underlyingArrays();
      case Collection<?> items -> items;
      case Map<?, ?> map -> map.entrySet();
      case Map.Entry<?, ?> entry -> Arrays.asList(entry.getKey(), entry.getValue());
      case Optional<?> optional -> optional.stream().toList();
      case Object[] items -> Arrays.asList(items);
      default -> SCALA.get(holder.getClass()).apply(holder);
    };
  }

  private static Function<Object, Iterable<?>> drain(Method iterate) throws NoSuchMethodException {
    Method hasNext = iterate.getReturnType().getMethod("hasNext");
    Method next = iterate.getReturnType().getMethod("next");
    return holder -> {
      List<Object> items = new ArrayList<>();
      for (Object iterator = call(iterate, holder); (Boolean) call(hasNext, iterator); ) {
        items.add(call(next, iterator));
      }
      return items;
    };
  }

  private static Object call(Method method, Object receiver) {
    try {
      return method.invoke(receiver);
    } catch (IllegalAccessException | InvocationTargetException failure) {
      // A lazy collection runs the user's code.
      throw failure.getCause() instanceof RuntimeException own
          ? own
          : new IllegalStateException(failure);
    }
  }
}
