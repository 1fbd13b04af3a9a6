package dev.midtick.weaver.check;

import dev.midtick.weaver.flow.Call;
import dev.midtick.weaver.flow.Facts;
import dev.midtick.weaver.flow.Field;
import dev.midtick.weaver.flow.Method;
import dev.midtick.weaver.flow.Use;

/**
 * Recognizes code such as {@code if (table == null) table = build()}. It runs once, and gives the
 * same whichever tick comes first.
 */
final class LazyLoads {
  private LazyLoads() {}

  /** Returns whether the method comes to some facts only to fill what it has found missing. */
  static boolean covers(Method method, Facts facts) {
    for (Field field : facts.missing()) {
      // What is loaded once does not come from the state.
      if (!field.aliasesState() && fills(method, field)) {
        return true;
      }
    }
    return false;
  }

  private static boolean fills(Method method, Field field) {
    for (Use use : method.uses) {
      if (writes(use, field) && use.facts().missing().contains(field)) {
        return true;
      }
    }
    for (Call call : method.calls) {
      if (call.facts().missing().contains(field)) {
        for (Method loader : call.callee().methods()) {
          if (loader.uses.stream().anyMatch(use -> writes(use, field))) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static boolean writes(Use use, Field field) {
    return use.kind() == Use.Kind.WRITE && use.field() == field;
  }
}
