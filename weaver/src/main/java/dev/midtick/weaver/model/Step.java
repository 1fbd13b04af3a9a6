package dev.midtick.weaver.model;

/**
 * One way of rewriting a build. An incremental build mixes fresh classes with woven ones, so a step
 * leaves alone what it has already done. It keeps stack map frames and line numbers right, and its
 * result depends on nothing but the class files.
 */
@FunctionalInterface
public interface Step {
  /**
   * Changes trees through {@link ClassFile#edit}, and adds classes through {@link Build#add}.
   *
   * @throws WeaveException if the build cannot be woven
   */
  void apply(Build build);
}
