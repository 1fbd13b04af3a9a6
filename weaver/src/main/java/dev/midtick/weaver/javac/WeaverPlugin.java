package dev.midtick.weaver.javac;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;

/**
 * Starts with every javac that has Midtick's processor on its path, whose jar lists it as a
 * service. It does nothing unless that processor runs and the compilation succeeds.
 */
public final class WeaverPlugin implements Plugin {
  /** For the compiler. */
  public WeaverPlugin() {}

  @Override
  public String getName() {
    return "Midtick";
  }

  @Override
  public boolean autoStart() {
    return true;
  }

  @Override
  public void init(JavacTask task, String... arguments) {
    task.addTaskListener(new Compilation(task));
  }
}
