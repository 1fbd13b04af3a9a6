package dev.midtick.teavm;

import dev.midtick.internal.ClosureIndex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;

/**
 * Keeps each woven closure index to the closures that the page's own code can create. An index
 * names every lambda of its class, so a game that loads a save would else drag in those of its
 * desktop windows and sockets, which TeaVM cannot build.
 *
 * <p>The index's methods are native while TeaVM finds what is reachable, and then get their code
 * back without the other cases.
 */
final class ReachedClosures extends AbstractDependencyListener implements ClassHolderTransformer {
  private final Map<MethodReference, IndexMethod> methods = new HashMap<>();

  /** By index, the classes of its closures by number. */
  private final Map<String, Map<Integer, String>> closures = new HashMap<>();

  private final Set<String> created = new HashSet<>();

  /** By a class that nothing creates so far, what to link once something does. */
  private final Map<String, List<Runnable>> waiting = new HashMap<>();

  private final List<MethodReference> reached = new ArrayList<>();

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (!type.getInterfaces().contains(ClosureIndex.class.getName())) {
      return;
    }
    for (MethodHolder method : type.getMethods()) {
      if (!method.hasModifier(ElementModifier.STATIC) && !method.getName().equals("<init>")) {
        IndexMethod code = new IndexMethod(method.getProgram());
        methods.put(method.getReference(), code);
        if (method.getName().equals("type")) {
          closures.put(type.getName(), code.classes());
        }
        method.setProgram(null);
        method.getModifiers().add(ElementModifier.NATIVE);
      }
    }
  }

  @Override
  public void methodReached(DependencyAgent agent, MethodDependency method) {
    MethodReference name = method.getReference();
    IndexMethod code = methods.get(name);
    if (code != null) {
      reached.add(name);
      closuresOf(name)
          .forEach((number, type) -> whenCreated(type, () -> code.link(number, method, agent)));
    } else if (name.getName().equals("<init>") && created.add(name.getClassName())) {
      waiting.getOrDefault(name.getClassName(), List.of()).forEach(Runnable::run);
    }
  }

  private void whenCreated(String type, Runnable link) {
    if (created.contains(type)) {
      link.run();
    } else {
      waiting.computeIfAbsent(type, unused -> new ArrayList<>()).add(link);
    }
  }

  @Override
  public void completing(DependencyAgent agent) {
    for (MethodReference name : reached) {
      Map<Integer, String> types = closuresOf(name);
      IndexMethod code = Objects.requireNonNull(methods.get(name));
      agent.submitMethod(name, code.keeping(number -> created.contains(types.get(number))));
    }
  }

  private Map<Integer, String> closuresOf(MethodReference method) {
    return Objects.requireNonNull(closures.get(method.getClassName()));
  }
}
