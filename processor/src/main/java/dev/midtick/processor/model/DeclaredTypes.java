package dev.midtick.processor.model;

import java.util.List;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** The immutable types and the adapters that generated code tells the runtime about. */
public record DeclaredTypes(List<Target> immutables, List<Adapter> adapters) {
  /**
   * A class that a rule or an adapter is for.
   *
   * @param type the class, or null if it goes by name alone
   * @param subclasses whether its subclasses are meant too
   */
  public record Target(String binaryName, @Nullable TypeRef type, boolean subclasses) {}

  /**
   * An adapter.
   *
   * @param name the name in checksums and messages
   * @param traits the names of constants of {@code ContainerAdapter.Trait}
   * @param forwarded the abstract methods that generated code implements
   */
  public record Adapter(
      TypeRef type,
      boolean isContainer,
      String name,
      List<String> traits,
      List<Target> targets,
      List<ExecutableElement> forwarded) {}
}
