package dev.midtick.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes one saved field. Generated code builds these; nothing changes them afterwards. */
public final class Field {
  private final String name;
  private final Kind kind;
  private final int column;
  private final @Nullable Class<?> type;
  private final List<Field> inner;
  private @Nullable Class<?> finalIn;
  private FieldType declared = FieldType.OBJECT;
  private final List<String> formerNames = new ArrayList<>();
  private boolean settable;
  private boolean leadsToBlend;
  private boolean derived;
  private boolean cache;
  private boolean backing;
  private boolean anyOrder;

  private Field(String name, Kind kind, int column, @Nullable Class<?> type, List<Field> inner) {
    this.name = name;
    this.kind = kind;
    this.column = column;
    this.type = type;
    this.inner = inner;
  }

  /** A field at {@code column} of the buffer for its kind. */
  public static Field of(String name, Kind kind, int column) {
    return new Field(name, kind, column, null, List.of());
  }

  /** A link to an object of exactly {@code type}, whose {@code fields} are in this row too. */
  public static Field part(String name, int column, Class<?> type, Field... fields) {
    return new Field(name, Kind.PART, column, type, List.of(fields)).declaredAs(FieldType.of(type));
  }

  /** The hidden link from an inner class to its enclosing instance. */
  public static Field outer(String name, int column, Class<?> type) {
    return new Field(name, Kind.LINK, column, type, List.of());
  }

  /** Returns a field like this one in another column. */
  public Field movedTo(int otherColumn) {
    Field moved = new Field(name, kind, otherColumn, type, inner);
    moved.finalIn = finalIn;
    moved.declared = declared;
    moved.formerNames.addAll(formerNames);
    moved.settable = settable;
    moved.cache = cache;
    moved.leadsToBlend = leadsToBlend;
    moved.derived = derived;
    moved.backing = backing;
    moved.anyOrder = anyOrder;
    return moved;
  }

  /**
   * Gives the field its type. Of the primitive ones, only {@code byte} and {@code short} need it.
   */
  public Field declaredAs(FieldType type) {
    declared = type;
    return this;
  }

  /** Returns the type of the field, or {@code Object} if that is not known. */
  public FieldType declared() {
    return declared;
  }

  /** Adds a name under which older save files have the field. */
  public Field formerly(String formerName) {
    formerNames.add(formerName);
    return this;
  }

  /** Returns what {@link #formerly} was told. */
  public List<String> formerNames() {
    return formerNames;
  }

  /** Marks this as a final field of {@code declaring}. */
  public Field finalIn(Class<?> declaring) {
    finalIn = declaring;
    return this;
  }

  /** Marks this final field as one that the weaver has opened to its accessor. */
  public Field settable() {
    settable = true;
    return this;
  }

  /** Marks this as a link that can lead to a blended field. */
  public Field leadingToBlend() {
    leadsToBlend = true;
    return this;
  }

  /** Marks this as a field that is saved and copied, but that checksums and diffs pass over. */
  public Field derived() {
    derived = true;
    return this;
  }

  /** Marks this as a derived field that readers of a snapshot do not even count. */
  public Field cache() {
    cache = true;
    return derived();
  }

  /** Returns whether readers of a snapshot have no slot for the field. */
  public boolean isCache() {
    return cache;
  }

  /** Marks this as one of the fields in which a library collection keeps its contents. */
  public Field backing() {
    backing = true;
    return this;
  }

  /** Marks this as a link to a hash table whose order no tick depends on. */
  public Field inAnyOrder() {
    anyOrder = true;
    return this;
  }

  /** Returns whether a restore may leave the table in this field in another order. */
  public boolean isInAnyOrder() {
    return anyOrder;
  }

  /** Returns whether checksums and diffs look at a collection's contents instead of this field. */
  public boolean isBacking() {
    return backing;
  }

  /** Returns the name for paths. A field that a subclass hides starts with {@code super.}. */
  public String name() {
    return name;
  }

  /** Returns how the field is stored. */
  public Kind kind() {
    return kind;
  }

  /** Returns the field's place within a row. */
  public int column() {
    return column;
  }

  /** Returns the class of a part or of an enclosing instance, else null. */
  public @Nullable Class<?> type() {
    return type;
  }

  /** Returns the fields of a part. */
  public List<Field> inner() {
    return inner;
  }

  /** Returns the declaring class if the field is final, else null. */
  public @Nullable Class<?> declaringClass() {
    return finalIn;
  }

  /** Returns whether the field is final. */
  public boolean isFinal() {
    return finalIn != null;
  }

  /** Returns whether the field is final, and a copy may set it in an object that it has created. */
  public boolean isSettable() {
    return settable;
  }

  /** Returns whether this is the link to an enclosing instance. */
  public boolean isOuter() {
    return kind == Kind.LINK && type != null;
  }

  /** Returns whether the link can lead to a blended field. */
  public boolean leadsToBlend() {
    return leadsToBlend;
  }

  /** Returns whether checksums and diffs look at the field. */
  public boolean isCompared() {
    return !derived && kind != Kind.SHARED;
  }
}
