package dev.midtick.internal.codec.write;

import dev.midtick.internal.OpenFields;
import dev.midtick.internal.SharedClosure;
import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.names.ClassNames;
import dev.midtick.internal.codec.names.Closure;
import dev.midtick.internal.codec.names.JdkValues;
import dev.midtick.internal.codec.names.SharedNames;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.type.ActionPools;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.Leaf;
import dev.midtick.internal.type.Shape;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives nodes to what a snapshot holds only by reference. Equal values get one node. */
final class LeafNodes {
  private static final int RECENT = 256;

  private final Draft draft;
  private final StoredState state;
  private final ObjectNodes objects;
  private final ValueRecords records;
  private final StatelessClosures closures;
  private final Map<Object, Integer> byEquality = new HashMap<>();
  private final IdentityHashMap<Object, Integer> byIdentity = new IdentityHashMap<>();

  // A field mostly holds the same few strings over and over.
  private final @Nullable String[] recentTexts = new String[RECENT];
  private final int[] recentNodes = new int[RECENT];

  LeafNodes(Draft draft, ObjectNodes objects) {
    this.draft = draft;
    state = draft.state;
    this.objects = objects;
    records = new ValueRecords(draft, this);
    closures = new StatelessClosures(draft, this);
  }

  /**
   * Returns the node of a value, of a shared object or of null.
   *
   * @param isFixed whether its holder keeps it for life, and so may have got it from a constructor
   */
  int nodeOf(@Nullable Object object, boolean isFixed) {
    return nodeOf(object, isFixed, false);
  }

  /** Does the same, given whether the object is in a field that a library declares. */
  int nodeOf(@Nullable Object object, boolean isFixed, boolean isInLibrary) {
    if (object == null) {
      return 0;
    } else if (object instanceof String text) {
      return nodeOfText(text);
    }
    Map<Object, Integer> known = CellType.isBox(object) ? byEquality : byIdentity;
    Integer node = known.get(object);
    if (node == null) {
      node = add(object, isFixed, isInLibrary);
      if (!state.is(node, Form.SUPPLIED)) {
        known.put(object, node);
      }
    }
    return node;
  }

  @SuppressWarnings({"ReferenceEquality", "StringEquality"}) // An equal one is in the map.
  private int nodeOfText(String text) {
    int slot = text.hashCode() & (RECENT - 1);
    if (recentTexts[slot] != text) {
      recentTexts[slot] = text;
      recentNodes[slot] =
          byEquality.computeIfAbsent(
              text, unused -> state.addText(Form.TEXT, String.class.getName(), text));
    }
    return recentNodes[slot];
  }

  /** Returns the node of a value or a shared object in a library, or 0 if it would be refused. */
  int wholeLeafOf(@Nullable Object object) {
    Shape shape = object == null ? Leaf.UNKNOWN : draft.types.shapeOf(object);
    int node = shape instanceof Leaf ? nodeOf(object, true, true) : 0;
    return node == 0 || draft.refusals.containsKey(node) || state.is(node, Form.SUPPLIED)
        ? 0
        : node;
  }

  /** Returns the node of what an adapter gives as a container's settings. */
  int settingsOf(@Nullable Object settings) {
    int node = nodeOf(settings, true);
    if (settings == null || !draft.refusals.containsKey(node)) {
      return node;
    }
    Shape shape = draft.types.shapeOf(settings);
    return shape == Leaf.UNKNOWN || shape.isNode()
        ? draft.refuse(
            "its adapter gives a "
                + ClassNames.nameOf(settings.getClass())
                + " as its settings. A file can hold a number, a string, an enum constant, or a"
                + " record of such values that @GameState(include = ...) names. Or name them with"
                + " sharedBy(type, nameOf, find) on the SaveFormat's builder.")
        : node;
  }

  private int add(Object object, boolean isFixed, boolean isInLibrary) {
    CellType primitive = CellType.of(object.getClass());
    if (primitive != null) {
      return state.addBox(primitive, primitive.unbox(object));
    } else if (object instanceof Enum<?> constant
        && draft.nameable.knows(constant.getDeclaringClass())) {
      return state.addText(
          Form.ENUM, BinaryNames.of(constant.getDeclaringClass()), constant.name());
    } else if (object instanceof Class<?> type && draft.names.classes().knows(type)) {
      return state.addText(Form.TEXT, Class.class.getName(), ClassNames.nameOf(type));
    } else if (object instanceof Class<?> type && OpenFields.class.isAssignableFrom(type)) {
      Closure closure = draft.names.classes().closures().ofClass(type);
      if (closure != null) {
        return state.addText(Form.TEXT, Class.class.getName(), closure.nameInFile());
      }
    }
    Shape shape = draft.types.shapeOf(object);
    String registered = shape.isNode() ? null : objects.registeredName(object);
    if (registered != null) {
      return text(Form.KNOWN, "", registered);
    } else if (shape instanceof ClassShape && !shape.isNode()) {
      return records.nodeOf(object);
    }
    JdkValues.Codec<?> codec = JdkValues.of(object);
    if (codec != null) {
      return text(Form.TEXT, BinaryNames.of(codec.type()), codec.print(object));
    }
    int node = shape.isNode() ? objects.nodeOf(object) : 0;
    return node != 0 ? node : addShared(object, isFixed, isInLibrary);
  }

  private int text(Form form, String table, String text) {
    return byEquality.computeIfAbsent(
        List.of(form, table, text), unused -> state.addText(form, table, text));
  }

  private int addShared(Object object, boolean isFixed, boolean isInLibrary) {
    SharedNames.Name name = draft.names.shared().nameOf(object);
    if (name != null) {
      int node = text(Form.SHARED, name.type(), name.name());
      draft.namedValues.set(node, draft.types.shapeOf(object) == Leaf.VALUE);
      return node;
    }
    String known = SharedNames.jdkNameOf(object);
    known = known != null ? known : objects.constantName(object);
    if (known != null) {
      return text(Form.KNOWN, "", known);
    }
    int stateless = object instanceof OpenFields woven ? closures.nodeOf(woven) : 0;
    if (stateless != 0) {
      return stateless;
    }
    known = ActionPools.isOne(object) ? ActionPools.NAME : draft.names.constants().nameOf(object);
    if (known != null) {
      return text(Form.KNOWN, "", known);
    }
    int rebuilt = RecipeNodes.add(object, isInLibrary, draft, this);
    if (rebuilt != 0) {
      return rebuilt;
    } else if (object instanceof Enum<?> constant) {
      return draft.refuse(unknownClass(constant.getDeclaringClass()));
    } else if (object instanceof Class<?> type) {
      return draft.refuse(unknownClass(type));
    } else if (isFixed && object.getClass() == Object.class) {
      return draft.addEmpty(Form.PLAIN);
    } else if (draft.types.shapeOf(object) == Leaf.VALUE) {
      return draft.refuse(
          "a rule makes "
              + ClassNames.nameOf(object.getClass())
              + " a value, and Midtick cannot create one. Give the SaveFormat's builder the"
              + " functions to text and back: sharedBy(type, toText, fromText).");
    } else if (!isClosure(object)) {
      return draft.refuse(
          "this "
              + ClassNames.nameOf(object.getClass())
              + " is shared, so a file can only refer to it, and it has no name. Give it one with"
              + " shared(name, object) or sharedBy(type, nameOf, find) on the SaveFormat's builder,"
              + " or make the field transient and set it in afterLoad.");
    }
    String refusal =
        (object instanceof OpenFields && !(object instanceof SharedClosure)
                ? "it is a closure that is shared, by its field or its type, so a file can only refer"
                    + " to it. Make the field transient and set it in afterLoad"
                : "it is a lambda, a comparator or an anonymous class that has no name. Compile the"
                    + " class that creates it with -Amidtick.weave"
                    + (object instanceof Comparator
                        ? " (a named comparator class also needs @GameState(include = ...))"
                        : ""))
            + ", or name it with shared(name, object) on the SaveFormat's builder.";
    if (!isFixed) {
      return draft.refuse(refusal);
    }
    int node = draft.addEmpty(Form.SUPPLIED);
    draft.suppliedClosures.put(node, refusal);
    return node;
  }

  private static boolean isClosure(Object object) {
    return object instanceof Comparator
        || object.getClass().isSynthetic()
        || Classes.isAnonymous(object.getClass());
  }

  /** Returns the refusal for an array, an enum constant or a {@code Class} of an unknown class. */
  String unknownClass(Class<?> type) {
    return "no field of the state leads to the class "
        + ClassNames.nameOf(type)
        + ", so a file may not name it. Add it to @GameState(include = ...) on "
        + draft.types.rootName()
        + ", or name the object with shared(name, object) on the SaveFormat's builder.";
  }
}
