package dev.midtick.processor.families;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The sources of one random family of state classes, over two packages. Each has a root, {@code
 * Root}, and a class {@code Tag} whose unique {@code id} lets it be a key.
 */
final class FamilySources {
  private static final String[] PRIMITIVES =
      "boolean byte char short int long float double".split(" ", -1);
  private static final String[] VALUES =
      "String Integer Double Character java.math.BigInteger".split(" ", -1);
  private static final String[] ACCESS = {"private ", "", "protected ", "public "};
  private static final String ATOMIC = "java.util.concurrent.atomic.Atomic";

  private enum Form {
    CLASS,
    ABSTRACT,
    RECORD,
    VALUE_RECORD
  }

  private record Member(String packageName, String name, Form form, boolean generic) {
    String fullName() {
      return packageName + "." + name;
    }
  }

  /** Whether constructors and final fields are too wild to copy without bypassing them. */
  final boolean bypass;

  final String home;
  final List<String> files = new ArrayList<>();
  private final List<Member> members = new ArrayList<>();
  private final Random random;

  FamilySources(int seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    bypass = seed % 2 == 1;
    home = "family" + seed;
    int count = 5 + random.nextInt(5);
    for (int i = 0; i < count; i++) {
      Form form =
          pick(
              Form.CLASS,
              Form.CLASS,
              Form.CLASS,
              Form.CLASS,
              Form.ABSTRACT,
              Form.RECORD,
              Form.VALUE_RECORD);
      members.add(
          new Member(
              pick(home, home + ".more"), "C" + i, form, form != Form.VALUE_RECORD && chance(3)));
    }
    add(home, "public enum Hue { RED, GREEN { }, BLUE }");
    add(home, "public interface Mark {}");
    add(home, tag());
    add(home, root());
    members.forEach(member -> add(member.packageName, declare(member)));
  }

  List<String> classNames() {
    return members.stream().map(Member::fullName).toList();
  }

  private void add(String packageName, String declaration) {
    files.add("package " + packageName + ";\n" + declaration);
  }

  private String tag() {
    String equality =
        """
        @Override public int hashCode() { return id; }
        @Override public boolean equals(Object o) { return o instanceof Tag t && t.id == id; }
        """;
    return "public final class Tag { int id; Mark owner; Set<Tag> peers;\n"
        + (chance(2) ? equality : "")
        + "}";
  }

  private String root() {
    String each =
        members.stream()
            .map(member -> "List<" + use(member, 1, false) + "> all" + member.name + ";\n")
            .collect(Collectors.joining());
    return "@GameState(bypassConstructors = "
        + bypass
        + ") public class Root implements Mark {\n"
        + each
        + fields(false)
        + "}";
  }

  private String declare(Member member) {
    String head = member.name + (member.generic ? "<T>" : "");
    String marks = chance(2) ? " implements " + home + ".Mark" : "";
    if (member.form == Form.RECORD || member.form == Form.VALUE_RECORD) {
      String components =
          IntStream.range(0, random.nextInt(4))
              .mapToObj(
                  i ->
                      (member.form == Form.RECORD
                              ? fieldType(member.generic)
                              : pick(pick(PRIMITIVES), pick(VALUES)))
                          + " f"
                          + i)
              .collect(Collectors.joining(", "));
      return "public record " + head + "(" + components + ")" + marks + " {}";
    }
    List<Member> parents =
        members.subList(0, members.indexOf(member)).stream()
            .filter(other -> other.form == Form.CLASS || other.form == Form.ABSTRACT)
            .toList();
    String parent =
        parents.isEmpty() || chance(3)
            ? ""
            : " extends " + use(parents.get(random.nextInt(parents.size())), 1, member.generic);
    String constructor =
        pick("protected ", "public ")
            + member.name
            + "(int unused) {"
            + (parent.isEmpty() ? "" : "super(0);")
            + "}\n";
    if (!bypass || chance(2)) {
      constructor += pick(ACCESS) + member.name + "() { this(0); }\n";
    }
    return "public "
        + (member.form == Form.ABSTRACT ? "abstract " : "")
        + "class "
        + head
        + parent
        + marks
        + " {\n"
        + fields(member.generic)
        + constructor
        + "}";
  }

  /** The names repeat from class to class, so that a subclass hides its parent's fields. */
  private String fields(boolean generic) {
    StringBuilder body = new StringBuilder();
    for (int i = random.nextInt(6); i > 0; i--) {
      String name = "f" + i;
      if (chance(4)) {
        body.append(finalField(name, generic));
      } else {
        body.append(
            pick(ACCESS)
                + (chance(12) ? "transient " : "")
                + fieldType(generic)
                + " "
                + name
                + ";\n");
      }
    }
    if (chance(2)) {
      body.append(pick(ACCESS) + (chance(2) ? "final Part part = new Part();\n" : "Part part;\n"));
      body.append(
          pick(ACCESS)
              + "static class Part { "
              + pick(ACCESS)
              + pick(PRIMITIVES)
              + " x; "
              + pick(ACCESS)
              + "float y; }\n");
    }
    return body.toString();
  }

  private String finalField(String name, boolean generic) {
    String[] typeAndValue =
        switch (random.nextInt(bypass ? 5 : 4)) {
          case 0 -> new String[] {"long", "7"};
          case 1 -> new String[] {"List<" + type(1, generic) + ">", "new ArrayList<>()"};
          case 2 ->
              new String[] {
                "Map<" + key() + ", " + type(1, generic) + ">", "new LinkedHashMap<>()"
              };
          case 3 -> new String[] {"double[]", "new double[2]"};
          default -> new String[] {type(2, generic), "null"};
        };
    return pick(ACCESS)
        + "final "
        + typeAndValue[0]
        + " "
        + name
        + "; { "
        + name
        + " = "
        + typeAndValue[1]
        + "; }\n";
  }

  private String fieldType(boolean generic) {
    return chance(3) ? pick(PRIMITIVES) : type(3, generic);
  }

  private String type(int depth, boolean generic) {
    if (generic && chance(4)) {
      return "T";
    } else if (depth == 0 || chance(6)) {
      return pick(
          pick(VALUES),
          home + pick(".Hue", ".Mark", ".Tag", ".Root"),
          pick(PRIMITIVES) + "[]",
          pick(
              "BitSet",
              "StringBuilder",
              ATOMIC + "Long",
              "PriorityQueue<Integer>",
              "EnumSet<" + home + ".Hue>"));
    } else if (chance(3)) {
      return use(members.get(random.nextInt(members.size())), depth, generic);
    }
    String item = type(depth - 1, generic);
    return pick(
        item + "[]",
        "Set<" + key() + ">",
        "Map<" + key() + ", " + item + ">",
        pick("List", "Collection", "Deque") + "<" + item + ">",
        pick("List", "Optional", ATOMIC + "Reference", ATOMIC + "ReferenceArray")
            + "<"
            + item
            + ">");
  }

  private String use(Member member, int depth, boolean generic) {
    return member.fullName() + (member.generic ? "<" + type(depth - 1, generic) + ">" : "");
  }

  private String key() {
    return pick("String", "Integer", home + ".Hue", home + ".Tag");
  }

  private boolean chance(int oneIn) {
    return random.nextInt(oneIn) == 0;
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
