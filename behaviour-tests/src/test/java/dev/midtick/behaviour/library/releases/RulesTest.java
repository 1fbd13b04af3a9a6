package dev.midtick.behaviour.library.releases;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.behaviour.library.releases.Rules.Rule;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Compares Midtick's rules with the fields that the classes have, in every release at hand. */
class RulesTest {
  private static final List<Rule> RULES = new ArrayList<>();

  @BeforeAll
  static void readRules() {
    Release.all().forEach(release -> RULES.addAll(Rules.of(release)));
    List<Path> own =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .toList();
    Stream.of("gdx", "jme", "joml").forEach(library -> RULES.addAll(Rules.of(library, own)));
  }

  @Test
  void eachClassAndFieldThatARuleNamesIsInSomeRelease() {
    Set<String> named = new TreeSet<>();
    Set<String> found = new HashSet<>();
    for (Rule rule : RULES) {
      named.add(rule.name());
      rule.named().forEach(field -> named.add(rule.name() + "." + field));
      if (rule.type() != null) {
        found.add(rule.name());
        rule.fields().forEach(field -> found.add(rule.name() + "." + field.getSimpleName()));
      }
    }
    named.removeAll(found);
    // These are in a jar that no test has.
    named.removeIf(name -> name.startsWith("com.jme3.bullet."));

    assertThat(named).isEmpty();
    assertThat(found)
        .containsAtLeast("com.badlogic.gdx.utils.LongSet", "com.jme3.math.Triangle.pointa");
  }

  @Test
  void noFieldGoesUnsavedUnlessItsRuleSaysSo() {
    Set<String> dropped = new TreeSet<>();
    for (Rule rule : RULES) {
      for (VariableElement field :
          rule.type() != null && rule.isState() ? rule.fields() : List.<VariableElement>of()) {
        boolean saved =
            rule.rule().only().length == 0 && !field.getModifiers().contains(Modifier.TRANSIENT);
        if (!saved && !rule.named().contains(field.getSimpleName().toString())) {
          dropped.add(rule.type().getSimpleName() + "." + field.getSimpleName());
        }
      }
    }

    assertThat(dropped)
        .containsExactly(
            "ModelInstance.animations", "ModelInstance.materials", "ModelInstance.nodes");
  }
}
