package dev.midtick.weaver.model;

import java.util.List;
import java.util.Set;

/**
 * Roots that share generated code, as its {@code @Covers} describes them.
 *
 * @param code the generated class that carries the description
 * @param classes the classes whose instance fields are state: the module's, abstract ones too, and
 *     those of libraries
 * @param guessed those of them that only a field such as one of type {@code Object} may reach
 * @param statics the classes whose static fields are saved
 * @param factories the classes whose code serves their anonymous subclasses
 * @param shared the types whose instances are never entered
 * @param packages the packages whose classes are all state, each ending in a slash
 * @param unpredictable the roots that hold something that cannot be undone
 * @param expectsWeaving whether the code was generated with {@code -Amidtick.weave}
 */
public record Family(
    String code,
    List<String> roots,
    Set<String> classes,
    Set<String> guessed,
    Set<String> statics,
    Set<String> factories,
    Set<String> shared,
    List<String> packages,
    Set<String> unpredictable,
    boolean interpolateOnly,
    boolean expectsWeaving) {
  /** After the name of the generated class, it names the table of the indexes of closures. */
  public static final String INDEXES_SUFFIX = "$$Indexes";

  /** Returns whether the declared types of fields lead to a class. */
  public boolean surelyHolds(String name) {
    return classes.contains(name) && !guessed.contains(name);
  }

  /** Returns whether a loop may predict or rewind the ticks of one of its roots. */
  public boolean undoesTicks() {
    return !interpolateOnly && !unpredictable.containsAll(roots);
  }
}
