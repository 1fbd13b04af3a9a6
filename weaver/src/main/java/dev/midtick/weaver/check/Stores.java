package dev.midtick.weaver.check;

import dev.midtick.weaver.flow.Creation;
import dev.midtick.weaver.flow.Method;
import dev.midtick.weaver.flow.Program;
import dev.midtick.weaver.flow.Store;
import dev.midtick.weaver.model.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/** Lists the new objects that any code of a build puts in the state, in a tick or not. */
final class Stores {
  private Stores() {}

  /** Returns one store for each place that creates such an object. */
  static List<Store> in(Program program) {
    State state = program.build().state();
    Deque<Store> sure = new ArrayDeque<>();
    Map<String, List<Store>> inGuessedClass = new HashMap<>();
    for (Method method : program.methods()) {
      program.analyze(method);
      for (Store store : method.stores) {
        if (state.isGuessed(store.field().owner) && !store.field().is(Opcodes.ACC_STATIC)) {
          inGuessedClass
              .computeIfAbsent(store.field().owner, unused -> new ArrayList<>())
              .add(store);
        } else {
          sure.add(store);
        }
      }
    }
    List<Store> stores = new ArrayList<>();
    Set<Creation> seen = new HashSet<>();
    while (!sure.isEmpty()) {
      Store store = sure.remove();
      if (seen.add(store.creation())) {
        stores.add(store);
        // One field of type Object makes a guess of every class. Now this one is seen in the state.
        for (String type : program.ancestry(store.creation().type)) {
          sure.addAll(inGuessedClass.getOrDefault(type, List.of()));
          inGuessedClass.remove(type);
        }
      }
    }
    return stores;
  }
}
