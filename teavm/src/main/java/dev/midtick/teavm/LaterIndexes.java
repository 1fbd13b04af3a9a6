package dev.midtick.teavm;

import dev.midtick.internal.ClosureIndex;
import dev.midtick.internal.OpenFields;
import dev.midtick.internal.codec.names.ClosureNames;
import java.util.Map;
import java.util.TreeMap;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.model.CallLocation;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Writes the runtime's search for a closure index by name, which serves modules that were compiled
 * after the state. On a JVM it loads a class, but TeaVM leaves out one that no code names.
 */
final class LaterIndexes extends AbstractDependencyListener implements ClassHolderTransformer {
  private static final MethodReference LOOK_UP =
      new MethodReference(ClosureNames.class, "lookUp", String.class, ClosureIndex.class);

  /** By a top-level class with a closure in the page, the field that holds its index. */
  private final Map<String, FieldReference> indexes = new TreeMap<>();

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals(LOOK_UP.getClassName())) {
      MethodHolder method = type.getMethod(LOOK_UP.getDescriptor());
      method.setProgram(null);
      method.getModifiers().add(ElementModifier.NATIVE);
    }
  }

  @Override
  public void classReached(DependencyAgent agent, String name) {
    if (!agent.getClassHierarchy().isSuperType(OpenFields.class.getName(), name, false)) {
      return;
    }
    // The name of a top-level class may have dollar signs of its own.
    for (int end = name.indexOf('$'); end >= 0; end = name.indexOf('$', end + 1)) {
      String host = name.substring(0, end);
      FieldReference index = new FieldReference(host + "$$Closures", "INSTANCE");
      if (agent.getClassSource().get(index.getClassName()) != null
          && indexes.put(host, index) == null) {
        agent.linkClass(index.getClassName()).initClass(new CallLocation(LOOK_UP));
        agent.linkField(index).getValue().connect(agent.linkMethod(LOOK_UP).getResult());
      }
    }
  }

  @Override
  public void completing(DependencyAgent agent) {
    if (agent.getMethod(LOOK_UP) == null) {
      return;
    }
    ProgramEmitter code = ProgramEmitter.create(LOOK_UP.getDescriptor(), agent.getClassHierarchy());
    ValueEmitter wanted = code.var(1, Object.class);
    indexes.forEach(
        (host, index) ->
            code.when(code.constant(host).invokeVirtual("equals", boolean.class, wanted).isTrue())
                .thenDo(
                    () ->
                        code.initClass(index.getClassName())
                            .getField(index, ValueType.object(index.getClassName()))
                            .returnValue()));
    code.constantNull(ClosureIndex.class).returnValue();
    agent.submitMethod(LOOK_UP, code.getProgram());
  }
}
