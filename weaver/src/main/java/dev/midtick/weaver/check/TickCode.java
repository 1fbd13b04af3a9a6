package dev.midtick.weaver.check;

import dev.midtick.weaver.flow.Call;
import dev.midtick.weaver.flow.Callee;
import dev.midtick.weaver.flow.Creation;
import dev.midtick.weaver.flow.Facts;
import dev.midtick.weaver.flow.Field;
import dev.midtick.weaver.flow.Method;
import dev.midtick.weaver.flow.Place;
import dev.midtick.weaver.flow.Program;
import dev.midtick.weaver.flow.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.tree.MethodInsnNode;

/** The code that each predicted tick can run: not guarded code, effects, or what loads once. */
final class TickCode {
  /** A use, with the method that has it. */
  record Located(Method method, Use use) {}

  private record Caller(Method method, Facts facts) {}

  private final Program program;
  private final Set<Method> entries;
  private final Set<Method> methods = new LinkedHashSet<>();
  private final Map<Method, List<Callee>> calledAs = new HashMap<>();
  private final Map<Callee, List<Caller>> callers = new HashMap<>();
  private final Map<Field, List<Located>> uses = new LinkedHashMap<>();

  TickCode(Program program, Set<Method> entries) {
    this.program = program;
    this.entries = entries;
    methods.addAll(entries);
    Deque<Method> unread = new ArrayDeque<>(entries);
    while (!unread.isEmpty()) {
      Method method = unread.remove();
      for (Use use : method.uses) {
        if (!LazyLoads.covers(method, use.facts())) {
          add(method, use);
          if (use.kind() == Use.Kind.CALL) {
            followStaticClosures(method, use, unread);
          }
        }
      }
      for (Call call : callsIn(method)) {
        follow(method, call, unread);
      }
    }
  }

  private void add(Method method, Use use) {
    uses.computeIfAbsent(use.field(), unused -> new ArrayList<>()).add(new Located(method, use));
  }

  /** What a field holds is known only once all methods have been analyzed. */
  private void followStaticClosures(Method caller, Use call, Deque<Method> unread) {
    MethodInsnNode named = (MethodInsnNode) call.instruction();
    for (Creation made : call.field().held) {
      StaticClosure closure = StaticClosure.of(program, made, named);
      if (closure != null) {
        follow(caller, new Call(named, closure.callee(), call.facts()), unread);
        if (closure.changesItself()) {
          String path = call.path() + Place.CONTENTS;
          add(caller, new Use(Use.Kind.WRITE, call.field(), path, named, call.facts()));
        }
      }
    }
  }

  private void follow(Method caller, Call call, Deque<Method> unread) {
    List<Caller> known = callers.get(call.callee());
    if (known == null) {
      known = new ArrayList<>();
      callers.put(call.callee(), known);
      for (Method method : call.callee().methods()) {
        calledAs.computeIfAbsent(method, unused -> new ArrayList<>()).add(call.callee());
        if (methods.add(method)) {
          unread.add(method);
        }
      }
    }
    known.add(new Caller(caller, call.facts()));
  }

  Set<Method> methods() {
    return methods;
  }

  /** Returns the calls of a method that a predicted tick makes. */
  List<Call> callsIn(Method method) {
    List<Call> calls = new ArrayList<>();
    for (Call call : method.calls) {
      if (!call.facts().isGuarded()
          && !program.createsAction(call.instruction())
          && !LazyLoads.covers(method, call.facts())) {
        calls.add(call);
      }
    }
    return calls;
  }

  /** Returns the uses of each field. */
  Map<Field, List<Located>> uses() {
    return uses;
  }

  /** Returns whether a tick can come to one of the methods without having overwritten a place. */
  boolean reachesWithout(Place filled, Set<Method> targets) {
    Set<Object> seen = new HashSet<>(targets);
    Deque<Method> unread = new ArrayDeque<>(targets);
    while (!unread.isEmpty()) {
      Method method = unread.remove();
      if (entries.contains(method)) {
        return true;
      }
      for (Callee callee : calledAs.getOrDefault(method, List.of())) {
        for (Caller caller :
            seen.add(callee) ? Objects.requireNonNull(callers.get(callee)) : List.<Caller>of()) {
          if (!caller.facts.covers(filled) && seen.add(caller.method)) {
            unread.add(caller.method);
          }
        }
      }
    }
    return false;
  }
}
