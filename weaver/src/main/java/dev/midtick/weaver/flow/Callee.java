package dev.midtick.weaver.flow;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The methods of the build that a call may run. Equal calls share one, so that the work does not
 * grow with the calls times the overrides.
 */
public final class Callee {
  private final List<Method> methods;
  private @Nullable Summary summary;

  Callee(List<Method> methods) {
    this.methods = methods;
  }

  /** Returns the methods, which are none if only a library has code for the call. */
  public List<Method> methods() {
    return methods;
  }

  /** Returns whether one of them changes the object that it gets as an argument. */
  public boolean changes(int argument) {
    return writesBelow(argument, Place.CONTENTS);
  }

  /** Returns whether one of them changes the object in a field of its receiver. */
  public boolean changesObjectIn(String field) {
    return writesBelow(0, Place.step(field) + Place.CONTENTS);
  }

  private boolean writesBelow(int argument, String path) {
    for (Summary.ArgumentUse use : summary().uses) {
      if (use.index() == argument && use.kind() == Use.Kind.WRITE && use.path().startsWith(path)) {
        return true;
      }
    }
    return false;
  }

  /** Has the summary made again, since more of the methods have been analyzed. */
  void refresh() {
    summary = null;
  }

  Summary summary() {
    if (methods.size() == 1) {
      return methods.get(0).summary;
    } else if (summary == null) {
      summary = Summary.ofAny(methods);
    }
    return summary;
  }
}
