package dev.midtick.processor.saves;

import dev.midtick.processor.saves.TwoVersions.Change;
import java.util.List;

/** Fields that are added to a woven class which has no constructor without parameters. */
final class AddedFields {
  private static final String INITIAL =
      " \\|( World.Foe.\\w+ was added, and has its initial value.)+";
  private static final String ZERO =
      "0 \\| World.Foe.armour was added, and is 0: its initializer cannot run.*";

  static final List<Change> ALL =
      List.of(
          added("number", "", "private int armour = 3;", "foe.armour", "3" + INITIAL),
          added(
              "objects of each one's own",
              "",
              "final List<String> bag = new ArrayList<>(); final Base at = new Base(); String name = \"orc\";",
              "foe.name + foe.bag + (foe.bag != other.bag) + (foe.at != null && foe.at != other.at)",
              "orc\\[]truetrue" + INITIAL),
          added(
              "inherited",
              "private final long luck = Long.valueOf(4);",
              "",
              "((Base) foe).luck",
              "4" + INITIAL),
          added("lambda", "", "IntSupplier roll = () -> 6;", "foe.roll.getAsInt()", "6" + INITIAL),
          added(
              "drawn from a saved counter",
              "",
              "@GameState static int ids = 5; int id = ids++;",
              "(foe.id + other.id) + \" \" + Foe.ids",
              "11 5 \\|.*Foe.id was added, and has its initial value.*"),
          added("reading another field", "", "int armour = hp + 1;", "foe.armour", ZERO),
          added(
              "set otherwise by another constructor",
              "",
              "int armour = 3; Foe(String boss) { armour = 9; }",
              "foe.armour",
              ZERO),
          added(
              "hiding one with a value",
              "int armour = 3;",
              "int armour;",
              "foe.armour",
              "0 .*World.Foe.armour was added, and is 0.*"));

  private AddedFields() {}

  private static Change added(
      String name, String toBase, String toFoe, String show, String expected) {
    String members =
        "static class Base { %s } static class Foe extends Base { int hp; %s Foe(int hp) { this.hp = hp; } } Foe foe, other;";
    return new Change(
        "added without a constructor: " + name,
        members.formatted("", ""),
        "foe = new Foe(7); other = new Foe(8);",
        members.formatted(toBase, toFoe),
        "foe.hp + \" \" + " + show,
        "",
        "7 " + expected);
  }
}
