package dev.midtick.weaver.javac;

import dev.midtick.weaver.files.ClassDirectory;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.ClassPath;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** A compilation's output directory and class path, as the processor's {@code Filer} shows them. */
record FilerFiles(ProcessingEnvironment environment) implements ClassPath {
  /** Returns the output directory, or null if the classes do not go to a disk. */
  @Nullable ClassDirectory output() {
    Path directory = directoryOf(StandardLocation.CLASS_OUTPUT);
    return directory == null ? null : new ClassDirectory(directory);
  }

  /**
   * Returns the directory for what one compilation leaves for the next, or null. It is among the
   * generated sources, which build tools clean and cache with the classes but put in no jar.
   */
  @Nullable Path memory() {
    Path directory = directoryOf(StandardLocation.SOURCE_OUTPUT);
    return directory == null ? null : directory.resolve("META-INF/midtick");
  }

  private @Nullable Path directoryOf(StandardLocation location) {
    try {
      URI file = environment.getFiler().getResource(location, "", "any").toUri();
      return "file".equals(file.getScheme()) ? Path.of(file).getParent() : null;
    } catch (IOException | RuntimeException notOnDisk) {
      return null;
    }
  }

  @Override
  public byte @Nullable [] read(String name) {
    byte[] bytes = read(StandardLocation.CLASS_PATH, "", name);
    if (bytes != null) {
      return bytes;
    }
    String packageName = ClassFile.packageOf(name).replace('/', '.');
    for (PackageElement home : environment.getElementUtils().getAllPackageElements(packageName)) {
      if (bytes == null && home.getEnclosingElement() instanceof ModuleElement module) {
        bytes = read(StandardLocation.MODULE_PATH, module.getQualifiedName() + "/", name);
      }
    }
    return bytes;
  }

  private byte @Nullable [] read(StandardLocation location, String module, String name) {
    try (InputStream in =
        environment.getFiler().getResource(location, module, name + ".class").openInputStream()) {
      return in.readAllBytes();
    } catch (IOException | RuntimeException absent) {
      // A Filer has many ways to say that a location, a module or a file is not there.
      return null;
    }
  }
}
