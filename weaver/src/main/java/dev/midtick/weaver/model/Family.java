package dev.midtick.weaver.model;

import java.util.List;
import java.util.Set;

/**
 * Roots that share generated code, as its {@code @Covers} describes them.
 *
 * @param code the generated class that carries the description
 * @param classes the classes whose instance fields are state: the module's, abstract ones too, and
 *     those of libraries
 * @param statics the classes whose static fields are saved
 * @param shared the types whose instances are never entered
 * @param expectsWeaving whether the code was generated with {@code -Amidtick.weave}
 */
public record Family(
    String code,
    List<String> roots,
    Set<String> classes,
    Set<String> statics,
    Set<String> shared,
    boolean interpolateOnly,
    boolean expectsWeaving) {}
