package dev.midtick.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The generated code for one class, or for a slice of a very large one. The bulk methods take all
 * objects of the class at once; a null among them is an empty row. A method is generated only where
 * it has work to do.
 */
public abstract class ClassAccessor {
  private final Description description;

  /** Takes the text of a {@code Description}, and the classes and curves that it refers to. */
  protected ClassAccessor(String description, Object... arguments) {
    this.description = new Description(description, arguments);
  }

  /** The usual case, which compiles faster without varargs. */
  protected ClassAccessor(String description, Class<?> type) {
    this(description, new Object[] {type});
  }

  /** For an accessor that is built at run time, which no catalog lists. */
  protected ClassAccessor(List<Field> fields, List<Blend> blends) {
    description = new Description(fields, blends);
  }

  /** Adds the class to a catalog. */
  public final void addTo(Catalog catalog) {
    description.addTo(catalog, new ClassAccessor[] {this});
  }

  /** Adds a class to a catalog, with this as its first slice. */
  public final void addTo(Catalog catalog, ClassAccessor... laterSlices) {
    ClassAccessor[] slices = new ClassAccessor[1 + laterSlices.length];
    slices[0] = this;
    System.arraycopy(laterSlices, 0, slices, 1, laterSlices.length);
    description.addTo(catalog, slices);
  }

  /** Returns the exception for a column that is not one of this slice's links. */
  protected static IllegalArgumentException noLink(int column) {
    return new IllegalArgumentException("No link " + column);
  }

  /** Gives an object the type of the field that it goes in, which it came out of earlier. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  protected static <T> @Nullable T cast(@Nullable Object value) {
    return (T) value;
  }

  /** Compares by identity, whatever the static types. */
  protected static boolean differ(@Nullable Object a, @Nullable Object b) {
    return a != b;
  }

  /** Returns the saved fields. */
  public final List<Field> fields() {
    return description.fields();
  }

  /** Returns the blended fields and the generation fields. */
  public final List<Blend> blends() {
    return description.blends();
  }

  /** Returns the names of the {@link #constants}, each after that of its class. */
  public final List<String> constantNames() {
    return description.constantNames();
  }

  /** Shows {@code links} every link that is not final. */
  public void track(@Nullable Object[] objects, int count, Links links) {}

  /** Saves everything but the links. */
  public void save(@Nullable Object[] objects, int count, Buffers out) {}

  /** Saves the immutable and shared objects. {@link #save} calls it if one of them differs. */
  public void saveRefs(@Nullable Object[] objects, int count, Buffers out) {}

  /** Writes back every field that is not final. */
  public void restore(
      @Nullable Object[] objects, int count, Buffers in, @Nullable Object[] links) {}

  /** Writes the settable final fields that are not links, in objects that are new. */
  public void restoreFinals(@Nullable Object[] objects, int count, Buffers in) {}

  /** Copies everything but links and final fields. The targets' parts must be in place. */
  public void copy(Object[] sources, Object[] targets, int count) {}

  /** Blends separate objects. Each of {@code outs} is already a copy of its one in {@code tos}. */
  public void lerp(Object[] froms, Object[] tos, float alpha, Object[] outs, int first, int end) {}

  /** Reads the blended fields and the generation fields. */
  public void readPose(@Nullable Object[] objects, int count, Buffers out) {}

  /**
   * Writes the blended fields.
   *
   * @param exact whether to put back the vectors and arrays that were read, instead of writing into
   *     those that the fields hold now
   */
  public void writePose(@Nullable Object[] objects, int count, Buffers in, boolean exact) {}

  /**
   * Returns a new vector of the class of {@code like} for a replaceable column of a pose, or null
   * if this slice cannot make one.
   */
  public @Nullable Object newHolder(int column, Object like) {
    return null;
  }

  /** Shows {@code log} an object's caches, and the fields that they are computed from. */
  public void keepCaches(Object object, CacheLog log) {}

  /** Returns whether a library's hash table finds a key, if its class has the trait for that. */
  public boolean finds(Object table, Object key) {
    throw new UnsupportedOperationException();
  }

  /** Returns what a link points at. */
  public @Nullable Object link(Object object, int column) {
    throw noLink(column);
  }

  /** Points a link that is not final, or is settable, at {@code target}. */
  public void setLink(Object object, int column, @Nullable Object target) {
    throw new IllegalArgumentException("No writable link " + column);
  }

  /** Returns the name of a final field, links aside, that differs, or null. */
  public @Nullable String differingFinal(Object a, Object b) {
    return null;
  }

  /** Returns what the class's static final fields hold, where that may also be in the state. */
  public @Nullable Object[] constants() {
    return new Object[0];
  }

  /** Returns whether a generation field differs. */
  public boolean renewed(Object a, Object b) {
    return false;
  }

  /** Returns whether a field moved further than its {@code snapAbove}. */
  public boolean jumped(Object a, Object b) {
    return false;
  }

  /**
   * Returns a new object on which none of the user's constructors has run, or null if the class is
   * not woven or needs its constructor. Its settable final fields are still to be set.
   */
  public @Nullable Object blank() {
    return null;
  }

  /**
   * Runs the initializer of one field in a new object, and returns whether the weaver could take
   * that from the constructors. For null it only answers.
   */
  public boolean initialize(@Nullable Object object, String field) {
    return false;
  }

  /** Copies the settable final fields that are not links into an object from {@link #blank}. */
  public void copyFinals(Object source, Object target) {}

  /**
   * Returns a new object like {@code source}, or null if the class has no usable constructor.
   *
   * @param links the copies of what the source links to, where the constructor needs them
   */
  public @Nullable Object create(Object source, @Nullable Object[] links) throws Throwable {
    return null;
  }

  /**
   * Returns a new object for a save file, if the class has the trait for that. A record gets the
   * values of a row, and an inner class its enclosing instance.
   */
  @SuppressWarnings("NullAway") // This is overridden wherever create reads its source.
  public @Nullable Object load(Buffers in, int row, @Nullable Object[] links) throws Throwable {
    return create(null, links);
  }
}
