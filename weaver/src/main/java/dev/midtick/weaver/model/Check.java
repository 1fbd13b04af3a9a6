package dev.midtick.weaver.model;

import java.util.List;

/** One thing to warn of. A check changes no tree. */
@FunctionalInterface
public interface Check {
  /** Returns what it finds, in an order that depends only on the class files. */
  List<Finding> run(Build build);
}
