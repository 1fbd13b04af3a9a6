package dev.midtick.processor.model;

import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;

/**
 * Which classes the weaver will rewrite once they are compiled.
 *
 * @param classes the canonical names of this module's classes
 */
public record Weaving(boolean isOn, Set<String> classes) {
  /** Returns whether a class, or the element class of an array, will be woven. */
  public boolean covers(TypeRef type) {
    return isOn && classes.contains(type.canonicalName());
  }

  /** Returns whether a stub can take the place of a handle on a field. */
  public boolean opens(Member member) {
    return covers(member.owner())
        && (member.route() instanceof Member.ByName || member.route() instanceof Member.Outer);
  }

  /** Returns whether a final field will lose its modifier, or has lost it in another module. */
  public boolean unlocks(Member member) {
    Element site = member.site();
    return isOn
        && member.isFinal()
        && !member.isStatic()
        && (opens(member)
            || (site.getKind().isField() && !site.getModifiers().contains(Modifier.FINAL)));
  }
}
