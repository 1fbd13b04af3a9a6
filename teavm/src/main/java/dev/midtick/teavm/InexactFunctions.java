package dev.midtick.teavm;

import java.util.Set;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.MethodReference;

/** Warns of a call to a function of {@link StrictMath} that {@link StrictMathMethods} lacks. */
final class InexactFunctions extends AbstractDependencyListener {
  private static final Set<String> NAMES =
      Set.of("sinh", "cosh", "tanh", "expm1", "log1p", "IEEEremainder");

  @Override
  public void methodReached(DependencyAgent agent, MethodDependency method) {
    MethodReference function = method.getReference();
    if (function.getClassName().equals(StrictMath.class.getName())
        && NAMES.contains(function.getName())) {
      String warning =
          ("StrictMath.%1$s may give another result in a browser than on a JVM. If a tick uses it,"
                  + " work it out from StrictMath.exp, log or %%. If not, call Math.%1$s.")
              .formatted(function.getName());
      method.addLocationListener(caller -> agent.getDiagnostics().warning(caller, warning));
    }
  }
}
