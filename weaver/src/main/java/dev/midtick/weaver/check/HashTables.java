package dev.midtick.weaver.check;

import dev.midtick.weaver.flow.Creation;
import dev.midtick.weaver.flow.Field;
import dev.midtick.weaver.flow.Program;
import dev.midtick.weaver.flow.Store;
import dev.midtick.weaver.flow.Use;
import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Finds a {@code HashMap} or its like in the state whose order can go wrong. With any kind of key,
 * that happens when the table grows, and when it is loaded: a file has neither its capacity nor the
 * order of keys that collide. With keys that hash by identity it differs in every run.
 */
final class HashTables {
  /**
   * A class of table.
   *
   * @param ordered the class to use in its place
   * @param room how many keys one of the default size takes before it grows
   */
  private record Table(String name, String ordered, int room) {
    boolean isLinkable() {
      return ordered.equals("Linked" + name);
    }
  }

  private static final Table MAP = new Table("HashMap", "LinkedHashMap", 12);
  private static final Table SET = new Table("HashSet", "LinkedHashSet", 12);

  private static final Pattern KEY = Pattern.compile("L[^<;]+<L([^<;]+);");
  private static final Pattern TABLE_TYPE =
      Pattern.compile(
          "Ljava/(util/(\\w+/)?(\\w*(Map|Set|Collection)|Dictionary)|lang/(Iterable|Object))\\b");

  private final Program program;
  private final TickCode ticks;
  private final boolean writesSaveFiles;

  HashTables(Program program, TickCode ticks) {
    this.program = program;
    this.ticks = ticks;
    writesSaveFiles = program.hasCall(call -> call.owner.equals("dev/midtick/SaveFormat"));
  }

  List<Finding> find(List<Store> stores) {
    Build build = program.build();
    List<Finding> findings = new ArrayList<>();
    for (Store store : stores) {
      Creation made = store.creation();
      Table table = tableOf(made);
      if (table == null || isDeclaredAs(table, store.field())) {
        continue;
      }
      boolean isLinkable =
          table.isLinkable() && build.state().isInSavedClass(made.method.owner.name);
      Warning warning = isLinkable && build.isWoven() ? null : warningOf(table, store);
      if (warning != null) {
        findings.add(
            warning.at(
                made.method,
                made.instruction,
                store.field(),
                table.name,
                Warning.nameOf(store.field()),
                table.ordered + (isLinkable ? ", or compile with -Amidtick.weave" : "")));
      }
    }
    return findings;
  }

  private static @Nullable Table tableOf(Creation made) {
    if (made.instruction instanceof MethodInsnNode call) {
      return switch (call.owner + "." + call.name) {
        case "java/util/HashSet.newHashSet", "java/util/stream/Collectors.toSet" -> SET;
        case "java/util/HashMap.newHashMap" -> MAP;
        case "java/util/stream/Collectors.toMap", "java/util/stream/Collectors.groupingBy" ->
            call.desc.contains("Supplier") ? null : MAP;
        case "java/util/concurrent/ConcurrentHashMap.newKeySet" ->
            new Table("ConcurrentHashMap", SET.ordered, 11);
        default -> null;
      };
    }
    return switch (made.type) {
      case "java/util/HashMap" -> MAP;
      case "java/util/HashSet" -> SET;
      case "java/util/IdentityHashMap" -> new Table("IdentityHashMap", MAP.ordered, 21);
      case "java/util/Hashtable" -> new Table("Hashtable", MAP.ordered, 8);
      case "java/util/concurrent/ConcurrentHashMap" ->
          new Table("ConcurrentHashMap", MAP.ordered, 11);
      default -> null;
    };
  }

  /** The processor warns of such a field, unless it expects the weaver to link the table. */
  private boolean isDeclaredAs(Table table, Field field) {
    return !(program.build().isWoven() && table.isLinkable())
        && typeOf(field).contains("/" + table.name);
  }

  private static String typeOf(Field field) {
    return field.node == null || field.node.signature == null
        ? field.descriptor
        : field.node.signature;
  }

  private @Nullable Warning warningOf(Table table, Store store) {
    // A table that the field does not hold itself is one of the items of what it holds.
    boolean isOuter =
        store.isAssigned() && typeOf(store.field()).matches("Ljava/util/(Map|Set|Collection)\\b.*");
    boolean grows = false;
    boolean isIterated = false;
    for (TickCode.Located located : ticks.uses().getOrDefault(store.field(), List.of())) {
      Use use = located.use();
      if (!isOuter || use.path().isEmpty()) {
        grows |= use.kind() == Use.Kind.GROW;
      }
      isIterated |= use.kind() == Use.Kind.ITERATE && mayBeTable(store, use.path());
    }
    Matcher keyType = KEY.matcher(typeOf(store.field()));
    ClassNode key = isOuter && keyType.lookingAt() ? program.find(keyType.group(1)) : null;
    if (grows && !(key != null && fitsFirstTable(table, key, store.creation().instruction))) {
      return Warning.GROWING_TABLE;
    }
    if (!isIterated) {
      return null;
    }
    if (key != null && hashesByIdentity(key)) {
      return Warning.IDENTITY_TABLE;
    }
    return writesSaveFiles ? Warning.ITERATED_TABLE : null;
  }

  /** Returns whether what a path leads to from the field may be the table that was stored. */
  private static boolean mayBeTable(Store store, String path) {
    String type = typeOf(store.field());
    boolean fitsField = TABLE_TYPE.matcher(type).lookingAt();
    boolean fitsItems = TABLE_TYPE.matcher(type).find(1);
    // What a constructor or a setter keeps does not count as assigned.
    return path.isEmpty()
        ? fitsField && (store.isAssigned() || !fitsItems)
        : !fitsField || fitsItems;
  }

  private static boolean fitsFirstTable(Table table, ClassNode key, AbstractInsnNode made) {
    return (key.access & Opcodes.ACC_ENUM) != 0
        && key.fields.stream().filter(field -> (field.access & Opcodes.ACC_ENUM) != 0).count()
            <= table.room
        && made.getOpcode() == Opcodes.NEW
        && made.getNext().getNext() instanceof MethodInsnNode constructor
        && constructor.desc.equals("()V");
  }

  private boolean hashesByIdentity(ClassNode key) {
    return (key.access & Opcodes.ACC_ENUM) != 0
        || ((key.access & Opcodes.ACC_ABSTRACT) == 0
            && program.build().lineage(key.name).stream()
                .filter(type -> !type.name().equals("java/lang/Object"))
                .flatMap(type -> type.outline().methods.stream())
                .noneMatch(method -> method.name.equals("hashCode")));
  }
}
