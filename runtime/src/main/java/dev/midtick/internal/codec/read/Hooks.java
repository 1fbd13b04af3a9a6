package dev.midtick.internal.codec.read;

import static java.util.stream.Collectors.toList;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The game's code that runs on loaded objects. */
public record Hooks(List<Migration> migrations, List<AfterLoad> afterLoads) {
  /** Code for the objects of a type in files of at most {@code version}. */
  public record Migration(int version, Class<?> type, BiConsumer<StoredRow, Object> code) {}

  /** Code for the objects of a type in every file. */
  public record AfterLoad(Class<?> type, Consumer<Object> code) {}

  /** Returns the hooks for a file of a version, with the oldest migrations first. */
  Hooks forFile(int version) {
    return new Hooks(
        migrations.stream()
            .filter(each -> version <= each.version)
            .sorted(Comparator.comparingInt(Migration::version))
            .collect(toList()),
        afterLoads);
  }

  boolean migrates(Class<?> type) {
    return migrations.stream().anyMatch(each -> each.type.isAssignableFrom(type));
  }
}
