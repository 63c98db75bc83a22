package org.magnetite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.mxnet.MXNetError;

/**
 * Packs a call's arguments into longs, each a tag and a word. Native code gives them their meaning.
 * Only {@code out} is picked out here, because the caller gets those very objects back.
 */
final class Message {
  static final int NOTHING = 0;
  static final int ARRAY = 1;
  static final int INT = 2;
  static final int FLOAT = 3;
  private static final int TEXT = 4;
  private static final int LIST = 5;
  private static final int MAP = 6;
  private static final int OUT = 7;

  private static final int MAX_DEPTH = 4;
  private static final int MAX_ITEMS = 1 << 20;

  final List<NDArray> inputs = new ArrayList<>(4);
  final List<NDArray> out = new ArrayList<>(0);

  private long[] words = new long[32];
  private int length;

  Message(Iterable<?> arguments) {
    for (Iterator<?> rest = arguments.iterator(); rest.hasNext(); ) {
      Object argument = rest.next();
      if (isOut(argument) && rest.hasNext()) {
        addOut(rest.next());
      } else if (argument instanceof Map<?, ?> map) {
        addMap(map);
      } else {
        add(argument, 0);
      }
    }
    for (NDArray target : out) {
      put(OUT, target.handle.value);
    }
  }

  long[] words() {
    return Arrays.copyOf(words, length);
  }

  /** Whether it is all in one word: nothing, an array or a number. */
  static boolean isPlain(Object value) {
    return value == null || value instanceof NDArray || value instanceof Number;
  }

  static int tag(Object plain) {
    if (!(plain instanceof Number number)) {
      return plain == null ? NOTHING : ARRAY;
    } else if (number instanceof Double || number instanceof Float) {
      return FLOAT;
    }
    return number instanceof Long || number.longValue() == number.doubleValue() ? INT : FLOAT;
  }

  static long word(Object plain, int tag) {
    return switch (tag) {
      case ARRAY -> ((NDArray) plain).handle.value;
      case INT -> ((Number) plain).longValue();
      case FLOAT -> Double.doubleToRawLongBits(((Number) plain).doubleValue());
      default -> 0;
    };
  }

  /** Text, or what else prints as its name: a dtype, a context, or a keyword less its colon. */
  static String name(Object named) {
    String text = Objects.toString(named, "");
    return !(named instanceof String) && text.startsWith(":") ? text.substring(1) : text;
  }

  private static boolean isOut(Object key) {
    boolean data =
        key == null
            || Wrapper.unwrap(key) instanceof NDArray
            || key instanceof Number
            || key instanceof Iterable
            || key instanceof Map;
    return !data && (key.toString().equals(":out") || key.equals("out"));
  }

  private void addOut(Object given) {
    Iterable<?> targets = Elements.asSequence(given);
    for (Object target : targets == null ? Collections.singleton(given) : targets) {
      if (Wrapper.unwrap(target) instanceof NDArray array) {
        out.add(array);
      } else if (given != null) {
        throw new MXNetError("out must be an array or several, not " + Errors.describe(target));
      }
    }
  }

  private void addMap(Map<?, ?> map) {
    int count = put(MAP, 0);
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      if (isOut(entry.getKey())) {
        addOut(entry.getValue());
      } else {
        add(entry.getKey(), 1);
        add(entry.getValue(), 1);
        words[count] += 2;
      }
    }
  }

  private void add(Object value, int depth) {
    if (value == null) {
      put(NOTHING, 0);
    } else if (Wrapper.unwrap(value) instanceof NDArray array) {
      inputs.add(array);
      put(ARRAY, array.handle.value);
    } else if (value instanceof Number number) {
      put(tag(number), word(number, tag(number)));
    } else if (value instanceof Boolean flag) {
      put(INT, flag ? 1 : 0);
    } else {
      Iterable<?> items = Elements.asSequence(value);
      if (items == null) {
        addText(name(value));
      } else {
        addList(items, depth);
      }
    }
  }

  private void addList(Iterable<?> items, int depth) {
    int count = put(LIST, 0);
    for (Object item : items) {
      if (depth == MAX_DEPTH || ++words[count] > MAX_ITEMS) {
        throw new MXNetError(
            "an argument has more than " + MAX_ITEMS + " items or " + MAX_DEPTH + " levels");
      }
      add(item, depth + 1);
    }
  }

  /** Four characters to a word. */
  private void addText(String text) {
    put(TEXT, text.length());
    int first = reserve((text.length() + 3) / 4);
    for (int index = 0; index < text.length(); index++) {
      words[first + index / 4] |= (long) text.charAt(index) << index % 4 * 16;
    }
  }

  /** Returns where the word went. */
  private int put(int tag, long word) {
    int first = reserve(2);
    words[first] = tag;
    words[first + 1] = word;
    return first + 1;
  }

  private int reserve(int count) {
    if (length + count > words.length) {
      words = Arrays.copyOf(words, 2 * (length + count));
    }
    length += count;
    return length - count;
  }
}
