package dev.midtick.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What generated code says about one state root. */
public final class Schema {
  private final String rootName;
  private final Class<?> rootType;
  private final Catalog catalog;

  private final List<Object> statics = new ArrayList<>();
  private final List<RegistryField> registries = new ArrayList<>();
  private boolean hasState = true;
  private boolean bypassesConstructors;
  private @Nullable String unpredictable;

  /**
   * A static field of a library's registry, which snapshots leave alone.
   *
   * @param values the binary name of the class of the values if it is one of the maps, else null
   */
  public record RegistryField(String owner, String name, @Nullable String values) {}

  /** Describes the root class with the simple name {@code rootName}. */
  public Schema(String rootName, Class<?> rootType, Catalog catalog) {
    this.rootName = rootName;
    this.rootType = rootType;
    this.catalog = catalog;
  }

  /** Stands for a root that had compile errors, under a compiler that emits classes anyway. */
  @SuppressWarnings("DoNotCallSuggester") // Only such a root's generated code calls it.
  public static Schema failed(String rootName) {
    throw new IllegalStateException(
        "Midtick reported errors for " + rootName + " when it was compiled. Fix them and rebuild.");
  }

  /** Adds the saved static fields of {@code owner} to this root's state. */
  public Schema withStatics(String owner) {
    statics.add(catalog.staticsOf(owner));
    return this;
  }

  /** Adds a {@link RegistryField}. */
  public Schema withRegistry(String owner, String field, @Nullable String values) {
    registries.add(new RegistryField(owner, field, values));
    return this;
  }

  /** Returns what {@link #withRegistry} was told. */
  public List<RegistryField> registries() {
    return registries;
  }

  /** Returns a description of the same classes, with no static fields and no registries. */
  public Schema withoutStatics() {
    Schema bare = new Schema(rootName, rootType, catalog);
    bare.bypassesConstructors = bypassesConstructors;
    return bare;
  }

  /** Says that only the paths to blended fields are known. */
  public Schema interpolateOnly() {
    hasState = false;
    return this;
  }

  /** Lets copies do without constructors. */
  public Schema bypassConstructors() {
    bypassesConstructors = true;
    return this;
  }

  /** Says that a predicted tick cannot be undone, and why. */
  public Schema unpredictable(String reason) {
    unpredictable = reason;
    return this;
  }

  /** Returns why a predicted tick cannot be undone, or null if it can. */
  public @Nullable String unpredictable() {
    return unpredictable;
  }

  /** Returns the simple name of the root class. */
  public String rootName() {
    return rootName;
  }

  /** Returns the root class. */
  public Class<?> rootType() {
    return rootType;
  }

  /** Returns whether snapshots are possible, as they are unless {@code interpolateOnly} is set. */
  public boolean hasState() {
    return hasState;
  }

  /** Returns whether copies may do without constructors. */
  public boolean bypassesConstructors() {
    return bypassesConstructors;
  }

  /** Returns one object for each class with saved static fields. */
  public List<Object> statics() {
    return statics;
  }

  /** Returns the classes that generated code covers. */
  public Catalog catalog() {
    return catalog;
  }
}
