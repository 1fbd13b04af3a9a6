import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;

/** Runs a main class in a jar as Android would: with no class files that it can read. */
public final class Device {
  private Device() {}

  public static void main(String[] arguments) throws Exception {
    URL[] jar = {new File(arguments[0]).toURI().toURL()};
    ClassLoader loader =
        new URLClassLoader(jar, ClassLoader.getPlatformClassLoader()) {
          @Override
          public URL getResource(String name) {
            return null;
          }

          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            // Files name these, which Android has only from API 30.
            if (name.startsWith("java.util.ImmutableCollections")) {
              throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
          }
        };
    loader
        .loadClass(arguments[1])
        .getMethod("main", String[].class)
        .invoke(null, (Object) Arrays.copyOfRange(arguments, 2, arguments.length));
  }
}
