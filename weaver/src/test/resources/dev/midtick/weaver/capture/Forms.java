package game;

import java.io.*;
import java.util.*;
import java.util.function.*;

/** Every form of closure that Java 8 has. Each gives a result that weaving must not change. */
public class Forms extends other.Base {
  static final List<Supplier<?>> ALL = new ArrayList<>();

  interface Marker {}

  interface Text {
    String get();
  }

  interface Generic<T> {
    T apply(T value);
  }

  interface Narrow {
    String apply(String value);
  }

  interface Bridged extends Generic<String>, Narrow {}

  interface Greeter {
    String name();

    default Supplier<String> greeting(String word) {
      return () -> word + name();
    }

    static Supplier<String> fixed(char c) {
      return () -> "fixed " + c;
    }
  }

  static class Secret {
    private int hidden = 4;

    private int twice() {
      return 2 * hidden;
    }
  }

  class Inner {
    final String text;

    Inner(String text) {
      this.text = text + count;
    }
  }

  static {
    int[] calls = {10};
    ALL.add(() -> ++calls[0]);
  }

  int count;
  final Supplier<Integer> initialized = () -> count += 2;

  Forms() {
    this(() -> "chained");
  }

  Forms(Text text) {
    ALL.add(text::get);
  }

  Forms(int start) {
    count = start;
    ALL.add(() -> count + start);
  }

  public static List<Supplier<?>> all() {
    Forms forms = new Forms();
    ALL.add(forms.initialized);
    ALL.add(new Forms(5).initialized);
    forms.captures(true, 'c', (byte) -1, (short) -2, 3, 1L << 40, 0.5f, -0.0);
    forms.targets();
    forms.conversions();
    forms.alternates("alt");
    forms.combinators(3);
    forms.classes(7, "word");
    return ALL;
  }

  void captures(boolean z, char c, byte b, short s, int i, long j, float f, double d) {
    ALL.add(() -> "" + d + f + j + i + s + b + c + z);
    int second = i + 1;
    int third = i + 2;
    ALL.add(() -> third * 100 + i * 10 + second);
    Supplier<Supplier<String>> nested = () -> () -> "nested " + j + count++;
    ALL.add(nested.get());
    Greeter greeter = () -> "name" + i;
    ALL.add(greeter.greeting("hello "));
    ALL.add(Greeter.fixed(c));
    try {
      count++;
    } finally {
      ALL.add(() -> "finally " + i);
    }
  }

  private String mine() {
    return "mine " + count;
  }

  @Override
  public String describe() {
    return "forms";
  }

  void targets() {
    ALL.add(this::mine);
    ALL.add(this::describe);
    ALL.add(super::describe);
    ALL.add(new Secret()::twice);
    Secret secret = new Secret();
    ALL.add(() -> secret.hidden++);
    IntFunction<String> guarded = this::guarded;
    ALL.add(() -> guarded.apply(1) + guardedStatic("s"));
    Function<String, Inner> inner = Inner::new;
    ALL.add(() -> inner.apply("inner").text);
    Supplier<int[]> cloned = new int[] {1, 2}::clone;
    ALL.add(() -> cloned.get()[1]);
    List<String> list = Arrays.asList("a", "b");
    ALL.add(list::size);
    ALL.add(list::toString);
    ALL.add(new StringBuilder("inherited")::length);
    ALL.add(
        () -> {
          try {
            Secret none = null;
            IntSupplier never = none::twice;
            return "no check";
          } catch (NullPointerException expected) {
            return "checked";
          }
        });
  }

  long widen(long value) {
    return value + 1;
  }

  int length(Object value) {
    return String.valueOf(value).length();
  }

  Integer boxed(Integer value) {
    return value * 2;
  }

  <T> T same(T value) {
    return value;
  }

  String join(String first, Object... more) {
    return first + Arrays.toString(more);
  }

  void conversions() {
    IntToDoubleFunction intToLong = this::widen;
    Function<Integer, Long> boxToLong = this::widen;
    Function<Character, Object> charToLong = this::widen;
    DoubleToLongFunction toObject = this::length;
    IntToLongFunction throughBox = this::boxed;
    IntUnaryOperator generic = this::same;
    ToDoubleFunction<Byte> genericBox = this::same;
    LongConsumer discarded = this::widen;
    BiFunction<String, Integer, String> varargs = this::join;
    Predicate<Boolean> truth = this::same;
    ALL.add(() -> intToLong.applyAsDouble(1) + " " + boxToLong.apply(2) + charToLong.apply('a'));
    ALL.add(() -> toObject.applyAsLong(0.25) + " " + throughBox.applyAsLong(4));
    ALL.add(() -> generic.applyAsInt(5) + " " + genericBox.applyAsDouble((byte) 6));
    ALL.add(
        () -> {
          discarded.accept(1);
          return varargs.apply("v", 1) + truth.test(true);
        });
    @SuppressWarnings("unchecked")
    Function<Object, Long> polluted = (Function<Object, Long>) (Function<?, ?>) boxToLong;
    ALL.add(
        () -> {
          try {
            return polluted.apply(1.5);
          } catch (ClassCastException expected) {
            return "cast";
          }
        });
  }

  void alternates(String word) {
    Text marked = (Text & Marker) () -> word;
    ALL.add(() -> marked.get() + (marked instanceof Marker) + (marked instanceof Serializable));
    Bridged bridged = value -> value + word;
    ALL.add(() -> ((Generic<String>) bridged).apply("g") + ((Narrow) bridged).apply("n"));
    Text lambda = (Text & Serializable) () -> word + "!";
    Text reference = (Text & Serializable) word::toUpperCase;
    ALL.add(() -> throughStream(lambda).get() + throughStream(reference).get());
    Comparator<String> order =
        Comparator.comparing((Function<String, Integer> & Serializable) s -> s.indexOf(word));
    ALL.add(() -> throughStream(order).compare("salt", "alt"));
  }

  @SuppressWarnings("unchecked")
  static <T> T throughStream(T object) {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      new ObjectOutputStream(bytes).writeObject(object);
      return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  static class Always implements Predicate<String> {
    @Override
    public boolean test(String text) {
      return true;
    }

    @Override
    public Predicate<String> negate() {
      return new Always();
    }
  }

  void combinators(int n) {
    Function<Integer, Integer> add = x -> x + n;
    UnaryOperator<Integer> times = x -> x * n;
    Function<Integer, Integer> both = times.andThen(add).compose(add);
    ALL.add(() -> both.apply(1));
    Function<Integer, Integer> reduced =
        Arrays.asList(add, times).stream().reduce(Function::andThen).get();
    ALL.add(() -> reduced.apply(1));
    Comparator<Integer> order =
        Comparator.<Integer>comparingInt(x -> x % n).reversed().thenComparing(add);
    BinaryOperator<Integer> least = BinaryOperator.minBy(Collections.reverseOrder(order));
    ALL.add(() -> order.compare(4, 5) + " " + least.apply(4, 7));
    IntPredicate odd = x -> x % n == 1;
    IntPredicate either = odd.negate().or(x -> x > n);
    ALL.add(() -> either.test(1) + " " + either.test(4));
    Predicate<String> overridden = new Always().negate();
    Comparator<String> plain = Comparator.<String>naturalOrder().reversed();
    ALL.add(() -> (overridden instanceof Always) + " " + (plain == Comparator.<String>reverseOrder()));
  }

  void classes(int start, String word) {
    ALL.add(
        new Supplier<String>() {
          boolean z;
          char c = 'a';
          byte b = -1;
          short s = -2;
          int left = start;
          long j = 1L << 40;
          float f = -0.5f;
          double d = 0.25;
          final List<String> seen = new ArrayList<>();

          @Override
          public String get() {
            seen.add(word);
            return "" + (z = !z) + c++ + b-- + s-- + left-- + j++ + f++ + d++ + seen;
          }
        });
    ALL.add(
        new Supplier<String>() {
          @Override
          public String get() {
            return new Text() {
              @Override
              public String get() {
                return word + start + count;
              }
            }.get();
          }
        });
    abstract class Counter implements Supplier<Integer> {
      private int calls;

      int stride() {
        return start;
      }

      class Step {
        int take() {
          return calls += stride();
        }
      }

      final Step step = new Step();
    }
    class Doubled extends Counter {
      long calls = 1;

      @Override
      public Integer get() {
        return step.take() * 2 + (int) calls++;
      }
    }
    ALL.add(new Doubled());
    Supplier<Supplier<String>> inLambda =
        () ->
            new Supplier<String>() {
              @Override
              public String get() {
                Text again = () -> word + mine();
                return again.get();
              }
            };
    ALL.add(inLambda.get());
  }

  public static int lineOfThrow() {
    int[] none = {};
    Runnable fails =
        () -> {
          none[0]++; // The line of the throw.
        };
    try {
      fails.run();
      return 0;
    } catch (ArrayIndexOutOfBoundsException e) {
      return e.getStackTrace()[0].getLineNumber();
    }
  }
}
