package dev.midtick.processor.saves;

import dev.midtick.processor.saves.TwoVersions.Change;
import java.util.List;
import java.util.stream.Stream;

/** The ways in which a game changes between two versions. */
final class Changes {
  private static final String KEY =
      "static class K implements Comparable<K> { int n; public int compareTo(K o) { return n - o.n; }"
          + " public int hashCode() { return n; }"
          + " public boolean equals(Object o) { return o instanceof K k && k.n == n; } } ";

  static final List<Change> ALL =
      Stream.of(fields(), numbers(), classes(), enums(), collections(), migrations())
          .flatMap(group -> group)
          .toList();

  private Changes() {}

  private static Stream<Change> fields() {
    return Stream.of(
        new Change(
            "field added",
            "int hp;",
            "hp = 7;",
            "int hp; int armour = 3; final List<String> bag = new ArrayList<>(List.of(\"map\"));",
            "hp + \" \" + armour + bag",
            "",
            "7 3\\[map] \\| World.armour was added, and has its initial value. World.bag was added.*"),
        new Change(
            "field added to a vector",
            "static class V { float x; } final V at = new V();",
            "at.x = 2;",
            "static class V { float x, z = 1; } final V at = new V();",
            "at.x + \" \" + at.z",
            "",
            "2.0 1.0 \\| World.V.z was added.*"),
        new Change(
            "component added to a record",
            "record R(int a) {} R r;",
            "r = new R(4);",
            "record R(String s, int a) {} R r;",
            "r",
            "",
            "R\\[s=null, a=4] \\| World.R.s was added, and is null, since a record has no initializers."),
        new Change(
            "field removed with its class",
            "static class Gone { Gone next; } Gone gone; int hp;",
            "hp = 7; gone = new Gone();",
            "int hp;",
            "hp",
            "",
            "7 \\| World.gone was dropped."),
        new Change(
            "fields reordered",
            "int a, b; String c, d;",
            "a = 1; b = 2; c = \"c\"; d = \"d\";",
            "String d; int b; String c; int a;",
            "a + \" \" + b + c + d",
            "",
            "1 2cd \\|[ ]"),
        new Change(
            "shared field made state",
            "static class Size { int width = 3; } static Size one = new Size(); @Shared Size size = one;",
            "",
            "static class Size { int width = 3; } static Size one = new Size(); Size size;",
            "one.width + \" \" + (size == one)",
            ".shared(\"one\", World.one)",
            "3 true \\|[ ]",
            ".shared(\"one\", World.one)"),
        new Change(
            "hiding field added",
            "static class A { int v; } static class B extends A {} B b = new B();",
            "b.v = 4;",
            "static class A { int v; } static class B extends A { int v; } B b;",
            "b.v",
            "",
            "refused: World.b.v: a field of this name was added.*Give a new field another name.*"),
        new Change(
            "hiding field removed",
            "static class A { int v = 1; } static class B extends A { int v; } B b = new B();",
            "b.v = 4;",
            "static class A { int v; } static class B extends A {} B b;",
            "b.v",
            "",
            "refused: World.b.v: a field of this name .* put a removed one back.*migrate.*"),
        new Change(
            "hiding field removed, with a migration",
            "static class A { int v = 1; } static class B extends A { int v; } B b = new B();",
            "b.v = 4;",
            "static class A { int v; } static class B extends A {} B b;",
            "b.v",
            ".migrate(1, World.B.class, (old, b) -> b.v = old.getInt(\"super.v\") * 10 + old.getInt(\"v\"))",
            "14 \\| World.B.super.v was dropped."),
        new Change(
            "static class made inner",
            "int hp; static class Arm {} Arm arm = new Arm();",
            "hp = 7;",
            "int hp; class Arm { int owners() { return hp; } } Arm arm;",
            "arm.owners()",
            "",
            "7 \\|[ ]"),
        new Change(
            "static class made inner, with several outer objects",
            "static class Foe { static class Arm {} Arm arm = new Arm(); } Foe a = new Foe(), b = new Foe();",
            "",
            "static class Foe { class Arm { Foe owner() { return Foe.this; } } Arm arm; } Foe a, b;",
            "(a.arm != b.arm)",
            "",
            "true \\| The file does not say which World.Foe is around each World.Foe.Arm.*migrate.*"),
        new Change(
            "field renamed",
            "int hp;",
            "hp = 7;",
            "@Formerly({\"life\", \"hp\"}) int health;",
            "health",
            "",
            "7 \\|[ ]"),
        new Change(
            "field and constant of a saved enum renamed",
            "@GameState enum Gun { BOW, AXE; int shots; } Gun gun;",
            "Gun.BOW.shots = 7; Gun.AXE.shots = 8;",
            "@GameState enum Gun { BOW, @Formerly(\"AXE\") CLUB; @Formerly(\"shots\") int uses; } Gun gun;",
            "Gun.BOW.uses + \" \" + Gun.CLUB.uses",
            "",
            "7 8 \\|[ ]"),
        new Change(
            "field renamed without a word",
            "int hp;",
            "hp = 7;",
            "int health = 1;",
            "health",
            "",
            "1 \\| World.health was added.* World.hp was dropped. If it was renamed, add @Formerly\\(\"hp\"\\)."),
        new Change(
            "old name given to another field",
            "int a, b;",
            "a = 1; b = 2;",
            "@Formerly(\"b\") int c; @Formerly(\"a\") int b; int a = 9;",
            "a + \" \" + b + \" \" + c",
            "",
            "9 1 2 \\| World.a was added[^.]*."),
        new Change(
            "former name that is hard to quote",
            "int hp;",
            "hp = 7;",
            "@Formerly({\"\\\"; a, b: #0 */\", \"hp\"}) int health;",
            "health",
            "",
            "7 \\|[ ]"),
        new Change(
            "field moved to a superclass",
            "static class Base {} static class Foe extends Base { int hp; } Base foe;",
            "Foe f = new Foe(); f.hp = 7; foe = f;",
            "static class Base { int hp; } static class Foe extends Base {} Base foe;",
            "foe.hp + foe.getClass().getSimpleName()",
            "",
            "7Foe \\|[ ]"),
        new Change(
            "vector that gained a subclass",
            "static class V { float x; } V a, b;",
            "a = b = new V(); a.x = 2;",
            "static class V { float x; } static class W extends V { W w; } V a, b;",
            "a.x + \" \" + (a == b)",
            "",
            "2.0 true \\|[ ]"),
        new Change(
            "class that became a record",
            "static class P { int x; List<P> near = new ArrayList<>(); } P p;",
            "p = new P(); p.x = 3; p.near.add(new P());",
            "record P(int x, List<P> near) {} P p;",
            "p",
            "",
            "P\\[x=3, near=\\[P\\[x=0, near=\\[]]]] \\|[ ]"),
        new Change(
            "static field added and one kept",
            "@GameState static int a;",
            "a = 5;",
            "@GameState static int a, b = 2;",
            "a + \" \" + b",
            "",
            "5 2 \\| World.b was added, and keeps the value that it has in the running game."),
        new Change(
            "static final array of another length",
            "@GameState static final int[] BEST = new int[2];",
            "BEST[0] = 1;",
            "@GameState static final int[] BEST = new int[3];",
            "BEST[0]",
            "",
            "refused: World.BEST: it is final in a static object.* Remove final."),
        new Change(
            "constant that was tuned",
            "static class Gun { static final Gun PISTOL = new Gun(1); final int harm; Gun(int h) { harm = h; } } Gun gun;",
            "gun = Gun.PISTOL;",
            "static class Gun { static final Gun PISTOL = new Gun(2); final int harm; Gun(int h) { harm = h; } } Gun gun;",
            "gun.harm + \" \" + (gun == Gun.PISTOL)",
            "",
            "2 true \\| World.Gun.harm is final in a constant, and keeps.*"));
  }

  private static Stream<Change> numbers() {
    return Stream.of(
        new Change(
            "numbers widened",
            "byte a; int b, c; float d;",
            "a = -3; b = Integer.MIN_VALUE; c = 1 << 24; d = 0.1f;",
            "int a; long b; float c; double d;",
            "a + \" \" + b + \" \" + (int) c + \" \" + (d == 0.1f)",
            "",
            "-3 -2147483648 16777216 true \\| World.a was converted from byte to int. .*"),
        new Change(
            "numbers narrowed that fit",
            "long a; double b, c; int d;",
            "a = 5; b = 0.5; c = -4; d = 127;",
            "int a; float b; short c; byte d;",
            "a + \" \" + b + \" \" + c + \" \" + d",
            "",
            "5 0.5 -4 127 \\| .*converted.*"),
        new Change(
            "int too large for a byte",
            "static class P { int n; } List<P> ps = new ArrayList<>();",
            "ps.add(new P()); ps.add(new P()); ps.get(1).n = 128;",
            "static class P { byte n; } List<P> ps;",
            "ps",
            "",
            "refused: World.ps\\[1].n: the file has the int 128, which does not fit in byte. .*migrate.*"),
        new Change(
            "int that a float would round",
            "int n;",
            "n = (1 << 24) + 1;",
            "float n;",
            "n",
            "",
            "refused: World.n: the file has the int 16777217, which does not fit in float.*"),
        new Change(
            "long that a double would round",
            "long n;",
            "n = Long.MAX_VALUE;",
            "double n;",
            "n",
            "",
            "refused: World.n: .*does not fit in double.*"),
        new Change(
            "double that a float would round",
            "double n;",
            "n = 0.1;",
            "float n;",
            "n",
            "",
            "refused: World.n: the file has the double 0.1, which does not fit in float.*"),
        new Change(
            "fraction for an int",
            "float n;",
            "n = 1.5f;",
            "int n;",
            "n",
            "",
            "refused: World.n: the file has the float 1.5, .*"),
        new Change(
            "flag that became a number",
            "boolean n;",
            "n = true;",
            "int n;",
            "n",
            "",
            "refused: World.n: the file has the boolean true, which does not fit in int.*"),
        new Change(
            "numbers boxed and unboxed",
            "int a; Integer b; List<Integer> c;",
            "a = 1; b = 2; c = new ArrayList<>(List.of(1));",
            "Long a; int b; List<Long> c;",
            "a + \" \" + b + \" \" + c.get(0).getClass().getSimpleName()",
            "",
            "1 2 Long \\| .*converted.*"),
        new Change(
            "null for a primitive",
            "Integer n;",
            "",
            "int n;",
            "n",
            "",
            "refused: World.n: the file has null, which does not fit in int.*"),
        new Change(
            "array of numbers widened",
            "int[] a; int[][] b;",
            "a = new int[] {1, -2}; b = new int[][] {{3}};",
            "long[] a; float[][] b;",
            "Arrays.toString(a) + Arrays.deepToString(b)",
            "",
            "\\[1, -2]\\[\\[3.0]] \\| World.a was converted from int\\[] to long\\[].*"));
  }

  private static Stream<Change> classes() {
    return Stream.of(
        new Change(
            "class renamed with one inside it",
            "static class Foe { static class Arm { int n; } Arm[] arms = {new Arm()}; } Object foe;",
            "Foe f = new Foe(); f.arms[0].n = 2; foe = f;",
            "@Formerly(\"Foe\") static class Enemy { static class Arm { int n; } Arm[] arms; } Object foe;",
            "((Enemy) foe).arms[0].n",
            "",
            "2 \\|[ ]"),
        new Change(
            "class moved",
            "moved.Pet pet = new moved.Pet();",
            "pet.age = 4;",
            "moved.again.Animal pet;",
            "pet.age",
            "",
            "4 \\|[ ]"),
        new Change(
            "class renamed without a word",
            "static class Foe {} Foe foe;",
            "foe = new Foe();",
            "static class Enemy {} Enemy foe;",
            "foe",
            "",
            "refused: World.foe: the file has a World.Foe, which is no class of this state.* put @Formerly\\(\"World.Foe\"\\) on .*"),
        new Change(
            "class removed that a list holds",
            "interface T {} static class A implements T {} static class B implements T {} List<T> ts = new ArrayList<>();",
            "ts.add(new A()); ts.add(new B());",
            "interface T {} static class A implements T {} List<T> ts;",
            "ts",
            "",
            "refused: World.ts\\[1]: the file has a World.B, which is no class.*"),
        new Change(
            "class replaced by one that was there",
            "interface T {} static class A implements T { int n; } static class B implements T { int n = 2; } List<T> ts = new ArrayList<>();",
            "ts.add(new A()); ts.add(new B());",
            "interface T {} @Formerly(\"B\") static class A implements T { int n; } List<T> ts;",
            "((A) ts.get(0)).n + \" \" + ((A) ts.get(1)).n",
            "",
            "0 2 \\|[ ]"),
        new Change(
            "class that left its interface",
            "interface T {} static class A implements T {} List<T> ts = new ArrayList<>(); A a;",
            "ts.add(new A());",
            "interface T {} static class A {} List<T> ts; A a;",
            "ts",
            "",
            "refused: World.ts\\[0]: the file has a World.A, which does not fit in World.T.*"),
        new Change(
            "argument of a generic class changed",
            "static class Box<T> { T item; } Box<String> box = new Box<>();",
            "box.item = \"x\";",
            "static class Box<T> { T item; } Box<Integer> box;",
            "box",
            "",
            "refused: World.box.item: the file has a java.lang.String, which does not fit in java.lang.Integer.*"));
  }

  private static Stream<Change> enums() {
    return Stream.of(
        new Change(
            "constants inserted and reordered",
            "enum K { A, B } K k; EnumSet<K> ks; EnumMap<K, K> m = new EnumMap<>(K.class);",
            "k = K.B; ks = EnumSet.allOf(K.class); m.put(K.A, K.B);",
            "enum K { Z, B, Y, A } K k; EnumSet<K> ks; EnumMap<K, K> m;",
            "k + \"\" + ks + m",
            "",
            "B\\[B, A]\\{A=B} \\|[ ]"),
        new Change(
            "constant and enum renamed",
            "enum K { A, B } K k;",
            "k = K.B;",
            "@Formerly(\"K\") enum Kind { A, @Formerly(\"B\") C } Kind k;",
            "k",
            "",
            "C \\|[ ]"),
        new Change(
            "constant removed",
            "enum K { A, B } Map<String, K> m = new TreeMap<>();",
            "m.put(\"x\", K.B);",
            "enum K { A } Map<String, K> m;",
            "m",
            "",
            "refused: World.m\\[x]: the file has the constant B, which World.K no longer has. Put @Formerly\\(\"B\"\\) .*"),
        new Change(
            "constant removed that the file does not use",
            "enum K { A, B } K k;",
            "k = K.A;",
            "enum K { A } K k;",
            "k",
            "",
            "A \\|[ ]"),
        new Change(
            "two keys merged into one constant",
            "enum K { A, B } Map<K, Integer> m = new EnumMap<>(K.class);",
            "m.put(K.A, 1); m.put(K.B, 2);",
            "enum K { @Formerly(\"B\") A } Map<K, Integer> m;",
            "m",
            "",
            "refused: World.m: some of the file's items are equal.*"));
  }

  private static Stream<Change> collections() {
    return Stream.of(
        new Change(
            "list that became a set",
            "List<String> a = new ArrayList<>(); final List<String> b = new ArrayList<>();",
            "a.addAll(List.of(\"z\", \"y\")); b.addAll(a);",
            "Set<String> a; final Set<String> b = new TreeSet<>();",
            "a + \"\" + new TreeSet<>(b) + b.getClass().getSimpleName()",
            "",
            "\\[z, y]\\[y, z]TreeSet \\| World.a was converted from java.util.ArrayList to java.util.Set<java.lang.String>.*"),
        new Change(
            "list with equal items that became a set",
            "List<String> a = new ArrayList<>();",
            "a.addAll(List.of(\"z\", \"z\"));",
            "Set<String> a;",
            "a",
            "",
            "refused: World.a: some of the file's items are equal.* would lose them.*"),
        new Change(
            "lists that became arrays, and back",
            "List<String> a = new ArrayList<>(); List<Integer> b = List.of(4); int[] c = {5};",
            "a.add(\"z\");",
            "String[] a; int[] b; Deque<Integer> c;",
            "a[0] + b[0] + c",
            "",
            "z4\\[5] \\| .*converted.*"),
        new Change(
            "one list in two fields that became a set in both",
            "List<String> a = new ArrayList<>(), b = a;",
            "a.add(\"z\");",
            "Set<String> a, b;",
            "a + \" \" + (a == b)",
            "",
            "\\[z] true \\| .*"),
        new Change(
            "one list in two fields that became a set in one",
            "List<String> a = new ArrayList<>(), b = a;",
            "a.add(\"z\");",
            "Set<String> a; List<String> b;",
            "a",
            "",
            "refused: World.b: another field held this same collection.*"),
        new Change(
            "items of another type",
            "Map<String, List<String>> m = new TreeMap<>();",
            "m.put(\"k\", new ArrayList<>(List.of(\"z\")));",
            "Map<String, List<Integer>> m;",
            "m",
            "",
            "refused: World.m\\[k]\\[0]: the file has a java.lang.String, which does not fit in java.lang.Integer.*"),
        new Change(
            "list that became a map",
            "List<String> a = new ArrayList<>();",
            "",
            "Map<String, String> a;",
            "a",
            "",
            "refused: World.a: the file has a java.util.ArrayList, which does not fit in java.util.Map.*"));
  }

  private static Stream<Change> migrations() {
    return Stream.of(
        new Change(
            "value computed from a dropped field",
            "int hearts;",
            "hearts = 3;",
            "int health;",
            "health",
            ".migrate(1, World.class, (old, w) -> w.health = old.getInt(\"hearts\") * 20)",
            "60 \\| .*hearts was dropped.*"),
        new Change(
            "each kind of primitive, as it is and widened",
            "long big; int small; float part; boolean on; char letter;",
            "big = -5_000_000_001L; small = 7; part = 0.1f; on = true; letter = 'q';",
            "String all;",
            "all",
            ".migrate(1, World.class, (old, w) -> w.all = old.getLong(\"big\") + \" \""
                + " + old.getLong(\"small\") + \" \" + old.getFloat(\"part\") + \" \""
                + " + old.getFloat(\"small\") + \" \" + old.getBoolean(\"on\") + old.getChar(\"letter\"))",
            "-5000000001 7 0.1 7.0 trueq \\| .*"),
        new Change(
            "long that a float would round",
            "long big;",
            "big = 5_000_000_001L;",
            "float size;",
            "size",
            ".migrate(1, World.class, (old, w) -> w.size = old.getFloat(\"big\"))",
            "refused: World.big: the file has the long 5000000001, which is no float.*"),
        new Change(
            "fraction that a long would lose",
            "float part;",
            "part = 1.5f;",
            "long size;",
            "size",
            ".migrate(1, World.class, (old, w) -> w.size = old.getLong(\"part\"))",
            "refused: World.part: the file has the float 1.5, which is no long.*"),
        new Change(
            "sorted keys that a migration changes",
            KEY + "TreeSet<K> set = new TreeSet<>(); Queue<K> heap = new PriorityQueue<>();",
            "for (int i = 1; i < 5; i++) { K k = new K(); k.n = i; set.add(k); heap.add(k); }",
            KEY + "TreeSet<K> set; Queue<K> heap;",
            "set.first().n + \" \" + heap.peek().n",
            ".migrate(1, World.K.class, (old, k) -> k.n = -k.n)",
            "-4 -4 \\|[ ]"),
        new Change(
            "keys that a migration makes equal",
            KEY + "Set<K> set = new LinkedHashSet<>();",
            "for (int i = 1; i < 5; i++) { K k = new K(); k.n = i; set.add(k); }",
            KEY + "Set<K> set;",
            "set.size()",
            ".migrate(1, World.K.class, (old, k) -> k.n = 0)",
            "refused: World.set: a migration.* changed its keys.*"),
        new Change(
            "keys of an immutable set that a migration changes",
            KEY + "Set<K> set = new LinkedHashSet<>();",
            "for (int i = 1; i < 5; i++) { K k = new K(); k.n = i; set.add(k); } set = Set.copyOf(set);",
            KEY + "Set<K> set;",
            "set.size()",
            ".migrate(1, World.K.class, (old, k) -> k.n += 4)",
            "refused: World.set: a migration.* changed its keys.*"),
        new Change(
            "field whose type changed",
            "enum K { A, B } K k; double x;",
            "k = K.B; x = 0.1;",
            "String k; float x;",
            "k + x",
            ".migrate(1, World.class, (old, w) -> { w.k = old.getString(\"k\"); w.x = (float) old.getDouble(\"x\"); })",
            "B0.1 \\| .*"),
        new Change(
            "migration that passes over such a field",
            "String n; int hp;",
            "n = \"x\";",
            "int n, hp;",
            "n",
            ".migrate(1, World.class, (old, w) -> w.hp++)",
            "refused: World.n: the file has a java.lang.String, which does not fit in int.*"),
        new Change(
            "objects of classes that are gone",
            "static class P { int n; } P one = new P(); List<P> all = new ArrayList<>();",
            "one.n = 2; all.add(one); all.add(one);",
            "int sum;",
            "sum",
            ".migrate(1, World.class, (old, w) -> { w.sum = old.getFields(\"one\").getInt(\"n\"); old.getFieldsOfEach(\"all\").forEach(p -> w.sum += p.getInt(\"n\")); })",
            "6 \\| .*"),
        new Change(
            "object that only a dropped field held",
            "static class P { P friend; int n; } P a = new P(), b = new P();",
            "b.friend = a; b.n = 5;",
            "static class P { P friend; int n; } P a; List<P> others = new ArrayList<>();",
            "others.get(0).n + \" \" + (others.get(0).friend == a)",
            ".migrate(1, World.P.class, (old, p) -> p.n++).migrate(1, World.class, (old, w) -> w.others.add(old.getObject(\"b\", World.P.class)))",
            "6 true \\| .*"),
        new Change(
            "migration that changes the hash of a key",
            "static class P { int a; } Set<P> ps = new LinkedHashSet<>(); P p = new P();",
            "p.a = 77; ps.add(p);",
            "static class P { int id; public int hashCode() { return id; } public boolean equals(Object o) { return o == this; } } Set<P> ps; P p;",
            "ps.contains(p)",
            ".migrate(1, World.P.class, (old, p) -> p.id = old.getInt(\"a\"))",
            "true \\| .*"),
        new Change(
            "migration that asks for a field that was never there",
            "int hp;",
            "",
            "int hp;",
            "hp",
            ".migrate(1, World.class, (old, w) -> old.getInt(\"lives\"))",
            "refused: World: a migration asks for the field lives, but this file has \\[hp].*"));
  }
}
