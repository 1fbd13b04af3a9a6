package dev.midtick.weaver.capture;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Names closures for checksums and files, by what the source says and not by the compiler's
 * numbering: {@code game.World$spawn$Timer#5c1e07} has the class, the method, the supertype and a
 * {@link Fingerprint}. So a name survives when another closure is added. Those that would share one
 * end in {@code -1of2} and so on; adding a third renames all, and never gives one another's name.
 * Two such closures trade names when they trade places, so files go by a {@link CodeDigest} too.
 */
final class StableNames {
  private final Build build;
  private final Map<String, String> ofClasses = new HashMap<>();
  private final Map<String, Map<String, String>> enclosingMethods = new HashMap<>();

  StableNames(Build build, List<ClassFile> locals) {
    this.build = build;
    // A name starts with that of the enclosing class, which is nested less deeply.
    Map<Integer, List<ClassNode>> byDepth =
        locals.stream()
            .map(ClassFile::node)
            .sorted(Comparator.comparingInt(StableNames::firstLine))
            .collect(Collectors.groupingBy(this::depth, TreeMap::new, Collectors.toList()));
    for (List<ClassNode> types : byDepth.values()) {
      Map<String, String> wished = new LinkedHashMap<>();
      types.forEach(type -> wished.put(type.name, wishOf(type)));
      ofClasses.putAll(madeUnique(wished));
    }
  }

  String ofClass(String internalName) {
    return ofClasses.getOrDefault(internalName, internalName.replace('/', '.'));
  }

  /** Returns a name for each lambda. Only copies of one expression share one. */
  Map<AbstractInsnNode, String> ofLambdasIn(ClassNode host) {
    record Site(Lambda lambda, String method, int line) {
      Object key() {
        return List.of(method, lambda.key());
      }
    }
    List<Site> sites = new ArrayList<>();
    for (MethodNode method : CallSites.compiledMethods(host)) {
      int line = 0;
      for (AbstractInsnNode instruction : method.instructions) {
        line = instruction instanceof LineNumberNode number ? number.line : line;
        Lambda lambda = Lambda.at(instruction);
        if (lambda != null) {
          sites.add(new Site(lambda, inSource(host, method.name), line));
        }
      }
    }
    sites.sort(Comparator.comparingInt(Site::line));
    Map<Object, String> wished = new LinkedHashMap<>();
    sites.forEach(site -> wished.put(site.key(), wishOf(site.lambda, host, site.method)));
    Map<Object, String> unique = madeUnique(wished);
    IdentityHashMap<AbstractInsnNode, String> names = new IdentityHashMap<>();
    sites.forEach(site -> names.put(site.lambda.site(), unique.get(site.key())));
    return names;
  }

  private String wishOf(Lambda lambda, ClassNode host, String method) {
    Fingerprint fingerprint = new Fingerprint(build);
    MethodNode body = lambda.bodyIn(host);
    if (body != null) {
      fingerprint.add(body);
    } else {
      fingerprint.add(lambda.callOfTarget());
    }
    String type = simpleName(Type.getReturnType(lambda.site().desc));
    // One that captures nothing is in no checksum, so it must not rename one that is.
    String end = fingerprint.suffix() + (lambda.captures() ? "" : "-shared");
    return String.join("$", ofClass(host.name), method, type) + end;
  }

  private String wishOf(ClassNode type) {
    String outer = Objects.requireNonNull(Nesting.enclosingClass(type));
    String name = Nesting.simpleName(type);
    if (type.outerClass == null) {
      return ofClass(outer) + "$" + name;
    }
    if (name == null) {
      Fingerprint fingerprint = new Fingerprint(build);
      type.methods.forEach(fingerprint::add);
      String supertype = type.interfaces.isEmpty() ? type.superName : type.interfaces.get(0);
      name = simpleName(Type.getObjectType(supertype)) + fingerprint.suffix();
    }
    ClassFile host = build.find(outer);
    String method = inSource(host == null ? type : host.node(), type.outerMethod);
    return String.join("$", ofClass(outer), method, name);
  }

  private static <K> Map<K, String> madeUnique(Map<K, String> wished) {
    Map<String, Integer> totals = new HashMap<>();
    wished.values().forEach(name -> totals.merge(name, 1, Integer::sum));
    Map<String, Integer> counts = new HashMap<>();
    Map<K, String> unique = new HashMap<>();
    wished.forEach(
        (key, name) -> {
          int total = totals.getOrDefault(name, 1);
          int place = counts.merge(name, 1, Integer::sum);
          unique.put(key, total == 1 ? name : name + "-" + place + "of" + total);
        });
    return unique;
  }

  /** Returns the method of the source that holds the code of a compiled one. */
  private String inSource(ClassNode host, @Nullable String compiled) {
    Map<String, String> enclosing =
        enclosingMethods.computeIfAbsent(host.name, unused -> enclosingMethodsOfBodies(host));
    String method = compiled;
    for (int left = enclosing.size(); left > 0 && enclosing.containsKey(method); left--) {
      method = enclosing.get(method);
    }
    return method == null || method.startsWith("<") ? "new" : method;
  }

  private static Map<String, String> enclosingMethodsOfBodies(ClassNode host) {
    Map<String, String> enclosing = new HashMap<>();
    for (MethodNode method : CallSites.compiledMethods(host)) {
      for (AbstractInsnNode instruction : method.instructions) {
        Lambda lambda = Lambda.at(instruction);
        MethodNode body = lambda == null ? null : lambda.bodyIn(host);
        if (body != null && !method.name.equals("$deserializeLambda$")) {
          enclosing.putIfAbsent(body.name, method.name);
        }
      }
    }
    return enclosing;
  }

  private int depth(ClassNode type) {
    return Nesting.withEnclosing(type, build).size();
  }

  private static int firstLine(ClassNode type) {
    int first = Integer.MAX_VALUE;
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof LineNumberNode number && method.name.equals("<init>")) {
          first = Math.min(first, number.line);
        }
      }
    }
    return first;
  }

  /** Returns the name of a type without its package, its enclosing classes or their numbers. */
  static String simpleName(Type type) {
    String name = type.getClassName().replace("[]", "Array").replaceFirst(".*[.$][0-9]*", "");
    return name.isEmpty() ? "anonymous" : name;
  }
}
