package dev.midtick.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a generated accessor says about its class. It says it in text, which compiles much faster
 * than calls would. An entry is a name, a colon and clauses, and ends in a semicolon, which no name
 * can contain. {@code #1} stands for the second of the arguments that follow the text.
 *
 * <pre>
 * game.Ship: class #0, HASHED, declares 3 0;   its traits, and the field counts of its lineage
 * game.Ids: statics;                      or else the static fields of a class
 * hull: INT 0, final #0, derived;         a saved field: its kind, its column, its marks
 * pos: PART 0 #1 2;                       a part's class, and how many entries are its fields
 * crew: LINK 1, is #4*1 #5;               its type: a class, and how many arguments follow
 * item: LINK 2, is #6=0, formerly #7;     the class's first type parameter; an earlier name
 * game.Ship.NONE: constant;               the next of {@link ClassAccessor#constants}
 * this: LINK 1 #2;                        the link to an enclosing instance, and its class
 * angle: blended, number FLOAT 0 #3, snapAbove 2.0;    the columns of a pose, with their curves
 * </pre>
 */
final class Description {
  private final List<Field> fields = new ArrayList<>();
  private final List<Blend> blends = new ArrayList<>();
  private final List<String> constantNames = new ArrayList<>();
  private final Set<Catalog.Trait> traits = EnumSet.noneOf(Catalog.Trait.class);
  private final Object[] arguments;
  private @Nullable Class<?> type;
  private String name = "";
  private @Nullable String staticsOwner;
  private int[] fieldCounts = {};

  /** A name, the words of its first clause, and those of each further clause. */
  private static final class Entry {
    final String name;
    final String[] head;
    final List<String[]> clauses = new ArrayList<>();

    Entry(String text) {
      int colon = text.lastIndexOf(':');
      name = text.substring(0, colon);
      for (String clause : text.substring(colon + 1).split(",", -1)) {
        clauses.add(clause.substring(1).split(" ", -1));
      }
      head = clauses.remove(0);
    }
  }

  Description(String text, Object[] arguments) {
    this.arguments = arguments;
    String[] texts = text.split(";", -1);
    Iterator<String> entries = Arrays.asList(texts).subList(0, texts.length - 1).iterator();
    while (entries.hasNext()) {
      Entry entry = new Entry(entries.next());
      switch (entry.head[0]) {
        case "class" -> readClass(entry);
        case "constant" -> constantNames.add(entry.name);
        case "statics" -> staticsOwner = entry.name;
        case "blended", "generation" -> blends.add(blend(entry));
        default -> fields.add(field(entry, entries));
      }
    }
  }

  Description(List<Field> fields, List<Blend> blends) {
    arguments = new Object[0];
    this.fields.addAll(fields);
    this.blends.addAll(blends);
  }

  List<Field> fields() {
    return List.copyOf(fields);
  }

  List<String> constantNames() {
    return constantNames;
  }

  List<Blend> blends() {
    return List.copyOf(blends);
  }

  /** Adds the class that this describes to a catalog. */
  void addTo(Catalog catalog, ClassAccessor[] slices) {
    if (staticsOwner != null) {
      catalog.addStatics(staticsOwner, slices);
      return;
    }
    Class<?> described = Objects.requireNonNull(type, "Only a first slice describes its class");
    if (fieldCounts.length > 0) {
      catalog.expectFields(described, fieldCounts);
    }
    catalog.name(described, name);
    catalog.add(described, traits, slices);
  }

  private void readClass(Entry entry) {
    type = (Class<?>) argument(entry.head[1]);
    name = entry.name;
    for (String[] words : entry.clauses) {
      if (words[0].equals("declares")) {
        fieldCounts = new int[words.length - 1];
        for (int i = 0; i < fieldCounts.length; i++) {
          fieldCounts[i] = Integer.parseInt(words[i + 1]);
        }
      } else {
        traits.add(Catalog.Trait.valueOf(words[0]));
      }
    }
  }

  private Field field(Entry entry, Iterator<String> following) {
    String[] head = entry.head;
    Kind kind = Kind.valueOf(head[0]);
    int column = Integer.parseInt(head[1]);
    Field field;
    if (kind == Kind.PART) {
      Field[] inner = new Field[Integer.parseInt(head[3])];
      for (int i = 0; i < inner.length; i++) {
        inner[i] = field(new Entry(following.next()), following);
      }
      field = Field.part(entry.name, column, (Class<?>) argument(head[2]), inner);
    } else if (head.length > 2) {
      field = Field.outer(entry.name, column, (Class<?>) argument(head[2]));
    } else {
      field = Field.of(entry.name, kind, column);
    }
    for (String[] words : entry.clauses) {
      field =
          switch (words[0]) {
            case "final" -> field.finalIn((Class<?>) argument(words[1]));
            case "is" -> field.declaredAs(type(List.of(words).listIterator(1)));
            case "formerly" -> field.formerly((String) argument(words[1]));
            case "settable" -> field.settable();
            case "leadsToBlend" -> field.leadingToBlend();
            case "derived" -> field.derived();
            case "cache" -> field.cache();
            case "backing" -> field.backing();
            case "anyOrder" -> field.inAnyOrder();
            default -> throw unknown(words[0]);
          };
    }
    return field;
  }

  private FieldType type(Iterator<String> words) {
    String word = words.next();
    int mark = Math.max(word.indexOf('*'), word.indexOf('='));
    if (mark < 0) {
      return FieldType.of((Class<?>) argument(word));
    }
    Class<?> erasure = (Class<?>) argument(word.substring(0, mark));
    int number = Integer.parseInt(word.substring(mark + 1));
    if (word.charAt(mark) == '=') {
      return new FieldType(erasure, List.of(), number);
    }
    List<FieldType> typeArguments = new ArrayList<>();
    while (typeArguments.size() < number) {
      typeArguments.add(type(words));
    }
    return new FieldType(erasure, List.copyOf(typeArguments), -1);
  }

  private Blend blend(Entry entry) {
    double snapAbove = Double.POSITIVE_INFINITY;
    List<PoseColumn> columns = new ArrayList<>();
    for (String[] words : entry.clauses) {
      if (words[0].equals("snapAbove")) {
        snapAbove = Double.parseDouble(words[1]);
      } else {
        columns.add(poseColumn(words));
      }
    }
    return new Blend(
        entry.name, entry.head[0].equals("generation"), snapAbove, List.copyOf(columns));
  }

  private PoseColumn poseColumn(String[] words) {
    return switch (words[0]) {
      case "number" ->
          PoseColumn.number(Kind.valueOf(words[1]), Integer.parseInt(words[2]), curve(words, 3));
      case "rotation" -> PoseColumn.rotation(Kind.valueOf(words[1]), Integer.parseInt(words[2]));
      case "holder" -> PoseColumn.holder(Integer.parseInt(words[1]));
      case "replaceable" -> PoseColumn.replaceable(Integer.parseInt(words[1]));
      case "array" -> PoseColumn.array(Integer.parseInt(words[1]), curve(words, 2));
      case "value" ->
          PoseColumn.value(
              Integer.parseInt(words[1]),
              words.length > 2 ? (PoseColumn.Mixer) argument(words[2]) : null);
      default -> throw unknown(words[0]);
    };
  }

  private Curve curve(String[] words, int index) {
    return index < words.length ? (Curve) argument(words[index]) : Curve.LINEAR;
  }

  private Object argument(String word) {
    return arguments[Integer.parseInt(word.substring(1))];
  }

  private static IllegalStateException unknown(String word) {
    return new IllegalStateException(
        "This runtime does not know \""
            + word
            + "\" in generated code: recompile the game, with midtick-processor at the same"
            + " version as midtick-runtime.");
  }
}
